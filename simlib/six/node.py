"""A position for the searches: the rules again, on a bitboard, seen by the colour to move."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from simlib.common import Colour, quoted
from simlib.errors import SimlibError
from simlib.six.bitboard import Bitboard, Needs, bits
from simlib.six.moves import Move
from simlib.six.outcomes import QUIET_LIMIT
from simlib.six.positions import other
from simlib.six.rules import Game

WON, DRAWN, LOST = 1, 0, -1


@dataclass(slots=True, eq=False)
class Node:
    """A move has two halves: `lifts` puts a tile in the hand, and `land` puts it down.

    A completed shape is a win here, whether or not the rules ask for it to be declared.
    """

    board: Bitboard
    advanced: bool
    mine: int
    theirs: int
    my_needs: Needs
    their_needs: Needs
    my_hand: int
    their_hand: int
    quiet: int
    result: int | None = None
    barred: int = 0  # empty cells on which this tile may not land
    source: int | None = None  # where the tile in the air came from
    chose: bool = False  # whether its lift left equal groups

    @property
    def key(self) -> tuple[int, ...]:
        return self.mine, self.theirs, self.my_hand, self.their_hand, self.quiet

    def passed(self) -> Node:
        """The same table, with the other colour to move."""
        return Node(
            self.board, self.advanced, self.theirs, self.mine,
            self.their_needs, self.my_needs, self.their_hand, self.my_hand, self.quiet,
        )  # fmt: skip

    def splits(self) -> Iterator[tuple[int, int, bool]]:
        return self.board.splits(self.mine | self.theirs, self.mine, self.advanced)

    def loose(self) -> int:
        return self.board.loose(self.mine | self.theirs)

    def is_stuck(self) -> bool:
        return not self.my_hand and not any(self.splits())

    def lifts(self) -> Iterator[Node]:
        """Every first half of a move. While placing, the tile is in the hand already."""
        return iter([self]) if self.my_hand else (self.lift(*split) for split in self.splits())

    def lift(self, source: int, kept: int, chose: bool) -> Node:
        self.board.spend()
        my_needs, their_needs = self.my_needs, self.their_needs
        gone = bits((self.mine | self.theirs) ^ kept)
        for cell in gone:
            own, enemy = self.board.stamps(cell)
            if self.mine >> cell & 1:
                my_needs, their_needs = my_needs + own, their_needs - enemy
            else:
                my_needs, their_needs = my_needs - enemy, their_needs + own
        return Node(
            self.board, self.advanced, self.mine & kept, self.theirs & kept,
            my_needs, their_needs, 1, self.their_hand, self.quiet + 1 if len(gone) == 1 else 0,
            None, 1 << source, source, chose,
        )  # fmt: skip

    def landings(self) -> int:
        tiles = self.mine | self.theirs
        return self.board.spread(tiles) & self.board.inside & ~(tiles | self.barred)

    def land(self, cell: int) -> Node:
        self.board.spend()
        own, enemy = self.board.stamps(cell)
        after = Node(
            self.board, self.advanced, self.theirs, self.mine | 1 << cell,
            self.their_needs + enemy, self.my_needs - own, self.their_hand, self.my_hand - 1,
            0 if self.source is None else self.quiet,
        )  # fmt: skip
        captures = self.advanced and self.source is not None
        if captures and self.is_short():
            after.result = DRAWN if after.is_short() else WON
        elif 0 in after.their_needs.tobytes() or (captures and after.is_short()):
            after.result = LOST
        elif after.quiet >= QUIET_LIMIT:
            after.result = DRAWN
        elif after.has_shape():  # left undeclared earlier, and still there
            after.result = WON
        return after

    def has_shape(self) -> bool:
        return 0 in self.my_needs.tobytes()

    def is_short(self) -> bool:
        """Has the colour to move too few tiles left, under rules where that loses?"""
        return self.advanced and self.mine.bit_count() + self.my_hand < 6

    def steps(self) -> Iterator[Step]:
        """Every legal move."""
        return ((lift, cell) for lift in self.lifts() for cell in bits(lift.landings()))

    def move(self, cell: int) -> Move:
        """The public name of landing on this cell."""
        name = self.board.cell
        keep = min(map(name, bits(self.mine | self.theirs))) if self.chose else None
        return Move(name(cell), None if self.source is None else name(self.source), keep)

    def threats(self) -> int:
        """The cells on which the colour to move can complete a shape."""
        cells = 0
        for shape in self.board.lacking(self.my_needs, 1):
            if self.can_finish(shape):
                cells |= shape & ~self.mine
        return cells & ~self.barred

    def can_finish(self, shape: int) -> bool:
        """Has the colour to move a tile to spare for the one gap in this shape?"""
        return bool(self.my_hand) or any(
            not shape & self.mine & ~kept and self._survives(kept) for _, kept, _ in self.splits()
        )

    def can_win(self) -> bool:
        """Is there a move that wins at once? A shape already on the table is not looked for."""
        if self.threats():
            return True
        if self.my_hand or not self.advanced:
            return False
        return any(
            (self.theirs & kept).bit_count() + self.their_hand < 6 and self._survives(kept)
            for _, kept, _ in self.splits()
        )

    def _survives(self, kept: int) -> bool:
        return not self.advanced or (self.mine & kept).bit_count() + 1 >= 6


Step = tuple[Node, int]  # a node with a tile in the hand, and the cell on which it lands


def as_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise SimlibError(f"This needs a game of SIX, such as six.Game(), not {quoted(game)}.")
    return game


def node_of(game: Game, margin: int, colour: Colour | None = None) -> Node:
    """The game's position, with room for the group to grow by `margin` cells each way."""
    me = colour or game.turn
    you = other(me)
    board = Bitboard(game.table, game.rules.shapes, margin)
    needs = {me: board.empty.copy(), you: board.empty.copy()}
    for owner in needs:
        for cell in game.tiles[owner]:
            own, enemy = board.stamps(board.number(cell))
            needs[owner] -= own
            needs[other(owner)] += enemy
    node = Node(
        board, game.rules.advanced, board.mask(game.tiles[me]), board.mask(game.tiles[you]),
        needs[me], needs[you], game.hand[me], game.hand[you], game.quiet_moves,
    )  # fmt: skip
    if not game.played and me == game.turn and node.my_hand:  # the opening has its own rule
        node.barred = node.landings() ^ board.mask(move.to for move in game.legal_moves())
    return node
