"""Whose turn it is at a SIX table. With declaring on, a turn lasts until "Done" or "SIX!"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from simcourse.boards import Job
from simcourse.tables.table import PERSON, Played, Seating, Table
from simlib.common import BLACK, RED, Colour
from simlib.errors import IllegalMoveError, SimlibError
from simlib.six import Game, Move
from simlib.six.players import LEVELS, computer, take_turn


def still_to_finish(game: Game) -> list[int]:
    """The seats that may declare before the next move: the last mover's, then one that passed."""
    if game.outcome or not game.rules.declare:
        return []
    seats = [game.previous.seat if game.previous else None, game.passed_seat]
    return [seat for seat in seats if seat is not None]


class SixTurns(Table[Game]):
    """The history of a SIX game, with its seats. `SixTable` adds the clicks and the view."""

    colours = BLACK, RED
    example = "such as -1,0"

    def __init__(
        self, game: Game, names: Sequence[str], opponent: str | None, starter: int, seed: int | None
    ) -> None:
        if not isinstance(game, Game):
            raise SimlibError("Start from a SIX game, such as six.Game(six.Rules(tiles=8)).")
        self.unfinished: list[int] = []  # seats yet to press "Done" after the latest move
        super().__init__(game, names, opponent, starter, seed)

    def fresh(self) -> Game:
        return Game(self.game.rules)

    def read(self, record: str) -> Game:
        return Game.from_text(record)

    def history(self, game: Game) -> list[Game]:
        return game.history()

    def levels(self) -> Sequence[str]:
        return LEVELS

    def finishing(self, game: Game) -> list[int]:
        """The seats that must finish their turns before anyone moves in this game."""
        last = self.games[-1]
        if game is last:
            return self.unfinished
        if last.declared and game is last.previous:  # undoing "SIX!" gives the chance back
            return [s for s in still_to_finish(game) if game.rules.seats[s] == last.declared]
        return []

    def seat(self, game: Game) -> int:
        """The seat that is to act or, when the game is over, the one that moved last."""
        if game.outcome and game.previous:
            return game.previous.seat
        return next(iter(self.finishing(game)), game.seat)

    @property
    def acting(self) -> Colour:
        return self.game.rules.seats[self.seat(self.game)]

    def player(self, seat: int) -> int:
        return (seat + self.starter) % 2 + seat // 2 * 2

    def side_name(self, side: int) -> str:
        players = map(self.player, range(self.game.rules.players))
        return " and ".join(dict.fromkeys(self.name(p) for p in players if p % 2 == side))

    def seated_now(self) -> Seating:
        names = [self.name(self.player(seat)) for seat in range(self.games[-1].rules.players)]
        return replace(super().seated_now(), names=names)

    def who(self, *seats: int) -> str:
        """The colour of some seats and, if they are known, the names of those who sit there."""
        colour, seating = self.game.rules.seats[seats[0]].title(), self.seating()
        if not seating:
            return colour
        return f"{colour} ({' and '.join(dict.fromkeys(seating.names[seat] for seat in seats))})"

    def is_computer(self, seat: int) -> bool:
        return self.opponent != PERSON and self.player(seat) % 2 == 1

    def computers_turn(self, game: Game) -> bool:
        return not game.outcome and self.is_computer(self.seat(game))

    def computer_turn(self, seed: int) -> Game:
        return take_turn(self.game, computer(self.opponent, seed))

    def think(self) -> Job:
        if not self.unfinished:
            yield from super().think()
        elif self.game.shapes(self.acting):  # it cannot move, but it may still declare
            self.advance(self.game.declare(self.acting))
        else:
            self.finish()

    def advance(self, game: Game) -> None:
        seats = still_to_finish(game)
        self.unfinished = seats[1:] if self.computers_turn(self.game) else seats
        super().advance(game)

    def play(self, move: Move | str) -> None:
        self.check_turn()
        if self.finishing(self.game):
            raise IllegalMoveError(f'{self.acting.title()} must first press "Done" or "SIX!".')
        super().play(move)

    def finish(self) -> None:
        self.unfinished = self.finishing(self.game)[1:]
        self.branch(self.at)
        self.go(self.at)

    def play_on(self, at: int) -> None:
        self.unfinished = self.finishing(self.games[at])
        super().play_on(at)

    def begin(self, game: Game, swap: bool = False, source: Played | None = None) -> None:
        self.unfinished = []
        # Of three players, the pair is always black. Swapping colours would split it up.
        super().begin(game, self.starter == 1 if game.rules.players == 3 else swap, source)

    def save(self) -> dict[str, Any]:
        return super().save() | {"unfinished": len(self.unfinished)}

    def restore(self, saved: Any) -> None:
        self.unfinished = []
        super().restore(saved)
        if count := int(saved["unfinished"]):
            self.unfinished = still_to_finish(self.games[-1])[-count:]
            self.go(self.at)
