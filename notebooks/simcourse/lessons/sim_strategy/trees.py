"""Small endgames of Sim as trees, for a student to solve backwards."""

from dataclasses import dataclass

from simlib.common import Colour
from simlib.errors import TooLargeError
from simlib.sim.position import checked
from simlib.sim.puzzles import positions
from simlib.sim.rules import Game, other

MOST_FREE_LINES = 6  # a tree then has at most 1,957 branches


@dataclass(frozen=True)
class Tree:
    """A game, with a branch for each safe move. With no branch, the player to move is stuck."""

    game: Game
    branches: tuple["Tree", ...]

    @property
    def winner(self) -> Colour | None:
        """Reasoned backwards, as a student does: I win if one of my branches is a win for me."""
        if self.game.outcome:
            return self.game.outcome.winner
        me, results = self.game.turn, [branch.winner for branch in self.branches]
        return me if me in results else None if None in results else other(me)

    def nodes(self) -> list["Tree"]:
        """This tree and all those below it, each before its own branches."""
        return [self, *(node for branch in self.branches for node in branch.nodes())]


def tree(game: Game) -> Tree:
    """Every way in which an endgame can go on, until someone has no safe line."""
    if (free := len(checked(game).legal_moves())) > MOST_FREE_LINES:
        raise TooLargeError(
            f"A tree can start from {MOST_FREE_LINES} free lines or fewer. This game has {free}."
        )
    return Tree(game, tuple(tree(game.play(line)) for line in game.safe_moves()))


def endgame(seed: int | None = None) -> Tree:
    """A tree of 8 to 12 positions, small enough to solve by hand.

    Just one first move wins. A first move that loses can still lead to a win, so that hoping
    is not enough: one must reason backwards.
    """
    trees = (tree(game) for game in positions(seed) if len(game.legal_moves()) in (4, 5))
    return next(filter(is_instructive, trees))


def is_instructive(root: Tree) -> bool:
    me = root.game.turn
    good = [branch for branch in root.branches if branch.winner == me]
    bad = [branch for branch in root.branches if branch.winner != me]
    return (
        8 <= len(root.nodes()) <= 12
        and len(good) == 1
        and any(reply.winner == me for branch in bad for reply in branch.branches)
    )
