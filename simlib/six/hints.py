"""A hint: the expert's move, with its reason in words and as things to mark on the board."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from simlib.common import Colour, counted, listed
from simlib.errors import TooLargeError
from simlib.hexes.grid import Cell, cell_name
from simlib.six.analysis import forks, possible, threats
from simlib.six.forcing import Proof
from simlib.six.moves import Move
from simlib.six.node import node_of
from simlib.six.players import checked, computer, unfinished
from simlib.six.positions import other
from simlib.six.rules import Game
from simlib.six.shapes import Shape

Threats = Mapping[Cell, tuple[Shape, ...]]

LOOK_AHEAD, MOST_POSITIONS = 4, 20_000
NUMBERS = {2: "two", 3: "three", 4: "four"}


@dataclass(frozen=True)
class Hint:
    """`move` is None when the thing to do is to declare. The reason speaks of the marked things."""

    move: Move | None
    reason: str
    cells: tuple[Cell, ...] = ()
    shapes: tuple[Shape, ...] = ()

    def __str__(self) -> str:
        return f"Try {self.move}. {self.reason}" if self.move else self.reason


def hint(game: Game) -> Hint:
    """A good move for the colour to play, and why. The same game always gets the same hint.

    >>> print(hint(Game.from_picture("B B B B\\n R R . R", in_hand=5)))
    Try -1,0. This makes two threats: a line at -2,0 and a line at 4,0.
    """
    if made := unfinished(game).shapes(game.turn):
        return Hint(None, f'You already have {named(made)}. Call "SIX!"', shapes=made)
    move = computer("expert", seed=0)(game)
    # A hint can spare the time to look for a loss one move deeper than the expert does.
    if (safer := checked(game, move, 3, MOST_POSITIONS)) != move:
        move = toughest(game, safer)
    return explain(game, move)


def toughest(game: Game, move: Move) -> Move:
    """With a loss so near, look deeper still: the first defence that the search cannot beat."""
    proof = Proof(game, LOOK_AHEAD, 4 * MOST_POSITIONS)
    with suppress(TooLargeError):
        others = proof.safe_moves(LOOK_AHEAD - 1)
        while proof.wins(proof.after(move), LOOK_AHEAD) and (another := next(others, None)):
            move = another
    return move


def explain(game: Game, move: Move) -> Hint:
    """The most pressing thing that this move does. It must be safe, if any move is."""
    after = game.play(move)
    kinds = wins, loses, meets_threats, attacks, guards
    reasons = (reason(game, after, move) for reason in kinds)
    return next(filter(None, reasons), None) or builds(game, after, move)


def wins(game: Game, after: Game, move: Move) -> Hint | None:
    won = after.outcome and after.outcome.winner == game.turn
    if (made := after.shapes(game.turn)) and (won or after.may_declare(game.turn)):
        return Hint(move, f"This completes {named(made)}.", (move.to,), made)
    if won:
        reason = f"This leaves {other(game.turn)} with fewer than six tiles."
        return Hint(move, reason, captured(game, after, move))
    return None


def loses(game: Game, after: Game, move: Move) -> Hint | None:
    """The move ends the game without a win, or the enemy can win straight after it."""
    enemy = other(game.turn)
    if after.outcome:
        return Hint(move, f"This ends the game. {after.outcome}", captured(game, after, move))
    if made := after.shapes(enemy):
        reason = f"{enemy.title()} has {named(made)}, and wins by calling it."
        return Hint(move, reason, shapes=made)
    if not can_win(after, enemy):
        return None
    if before := threats(game, enemy):
        return marked(move, f"{enemy.title()} threatens {where(before)}. No move is safe.", before)
    left = threats(after, enemy)
    danger = f"make {where(left, 'or')}" if left else "leave you with fewer than six tiles"
    return marked(move, f"No move is safe. After this one, {enemy} can {danger}.", left)


def meets_threats(game: Game, after: Game, move: Move) -> Hint | None:
    enemy = other(game.turn)
    if before := threats(game, enemy):
        verb = "blocks" if before.keys() == {move.to} else "stops"
        reason = f"This {verb} {enemy}, who threatens {where(before)}."
    elif can_win(game, enemy):
        reason = f"This stops {enemy} from leaving you with fewer than six tiles."
    else:
        return None
    mine = threats(after, game.turn)
    also = f" It also makes {as_threats(mine)}." if mine else ""
    return marked(move, reason + also, before | mine)


def attacks(game: Game, after: Game, move: Move) -> Hint | None:
    mine = threats(after, game.turn)
    if len(mine) >= 2:
        return marked(move, f"This makes {as_threats(mine)}.", mine)
    moves = forced_in(game, move)
    promise = f" It forces a win in {moves} moves, counting this one." if moves else ""
    if mine:
        return marked(move, f"This makes {as_threats(mine)}.{promise}", mine)
    if moves:
        plan = guards(game, after, move) or builds(game, after, move)
        return Hint(move, plan.reason + promise, plan.cells, plan.shapes)
    return None


def guards(game: Game, after: Game, move: Move) -> Hint | None:
    enemy = other(game.turn)
    cells = sorted({fork.to for fork in forks(game, enemy)})
    if cells and not forks(after, enemy):
        reason = f"This stops {enemy} from making a fork at {listed(map(cell_name, cells), 'or')}."
        return Hint(move, reason, tuple(cells))
    if taken := captured(game, after, move):
        lost = len(game.tiles[game.turn].intersection(taken))
        reason = f"This removes {counted(len(taken) - lost, f'{enemy} tile')}"
        return Hint(move, reason + (f" and {lost} of yours." if lost else "."), taken)
    return None


def builds(game: Game, after: Game, move: Move) -> Hint:
    """The fullest placement through the cell, whether the move adds to it or blocks it."""
    enemy = other(game.turn)
    mine = possible(after, game.turn, through=move.to)
    theirs = [place for place in possible(game, enemy, through=move.to) if place.filled]
    if theirs and (not mine or len(theirs[0].gaps) <= len(mine[0].gaps)):
        best = theirs[0]
        reason = f"This blocks {counted(len(theirs), 'shape')} that {enemy} has begun."
    elif mine:
        best = mine[0]
        reason = f"This tile is part of {counted(len(mine), 'shape')} that {enemy} has not blocked."
    else:
        return Hint(move, "This is a waiting move.")
    reason += f" The fullest is {a(best.name)} with {len(best.filled)} of {len(best.cells)} tiles."
    return Hint(move, reason, (move.to,), (Shape(best.name, best.cells),))


def forced_in(game: Game, move: Move) -> int | None:
    """The fewest moves in which this move is proved to win, if a short search proves it."""
    proof = Proof(game, LOOK_AHEAD, MOST_POSITIONS)
    with suppress(TooLargeError):
        return next((n for n in range(2, LOOK_AHEAD + 1) if proof.move_wins(move, n)), None)
    return None


def can_win(game: Game, colour: Colour) -> bool:
    return node_of(game, margin=1, colour=colour).can_win()


def captured(game: Game, after: Game, move: Move) -> tuple[Cell, ...]:
    return tuple(sorted(game.table - after.table - {move.source}))


def marked(move: Move, reason: str, found: Threats) -> Hint:
    return Hint(move, reason, tuple(found), tuple(shapes[0] for shapes in found.values()))


def as_threats(found: Threats) -> str:
    many = "a threat" if len(found) == 1 else f"{NUMBERS.get(len(found), len(found))} threats"
    return f"{many}: {where(found)}"


def where(found: Threats, word: str = "and") -> str:
    gaps = (f"{a(shapes[0].name)} at {cell_name(cell)}" for cell, shapes in found.items())
    return listed(gaps, word)


def named(shapes: Iterable[Shape]) -> str:
    return listed(dict.fromkeys(a(shape.name) for shape in shapes))


def a(name: str) -> str:
    return f"an {name}" if name[0].lower() in "aeiou" else f"a {name}"
