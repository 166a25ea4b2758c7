"""The exercises of "Solving Sim". A position is the mover's lines, the other's, and the dots."""

from collections.abc import Iterator
from itertools import permutations, product, zip_longest
from math import factorial, prod
from random import Random

from simcourse.exercises.proof import line_sets
from simcourse.exercises.trying import Case, Exercise, OneOf
from simlib.common.dots import all_lines, join, letters
from simlib.draw import Picture
from simlib.draw.things import picture_of
from simlib.ramsey import Colouring
from simlib.sim import Game
from simlib.sim.solver import scores

Lines = frozenset[str]
LEGEND = "Mine are red, and theirs are blue. It is my move."


def position(record: str) -> Case:
    return position_in(Game.from_text(record))


def position_in(game: Game) -> Case:
    mine = game.lines(game.turn)
    return mine, frozenset(game.moves) - mine, "".join(letters(game.dots))


def game_at(mine: Lines, theirs: Lines, dots: str) -> Game:
    red, blue = (mine, theirs) if len(mine) == len(theirs) else (theirs, mine)
    moves = [move for pair in zip_longest(sorted(red), sorted(blue)) for move in pair if move]
    return Game.from_text(" ".join(moves), len(dots))


def positions(most_free: int = 6) -> list[Case]:
    """From careful random games on three to six dots, with few enough lines left to search."""
    dice, found = Random(1), {}
    for dots in [3, 4, 5, 6] * 10:
        game = Game(dots)
        while not game.outcome:
            if len(game.legal_moves()) <= most_free:
                found[position_in(game)] = dots, len(game.moves)
            game = game.play(dice.choice(game.safe_moves() or game.legal_moves()))
    return sorted(found, key=found.__getitem__)


def drawn(mine: Lines, theirs: Lines, dots: str) -> Colouring:
    return Colouring(len(dots), mine, theirs)


def losing_moves(game: Game) -> set[str]:
    return set(game.legal_moves()) - set(game.safe_moves())


def endings(game: Game) -> int:
    return 1 if game.outcome else sum(endings(game.play(move)) for move in game.legal_moves())


def best_moves(game: Game) -> OneOf:
    """A slow win is as good as a quick one."""
    results = {move: (score > 0) - (score < 0) for move, score in scores(game).items()}
    return OneOf(move for move in results if results[move] == max(results.values()))


def boards(dots: str, moves: int) -> int:
    lines = len(all_lines(len(dots)))
    return factorial(lines) // prod(map(factorial, [moves - moves // 2, moves // 2, lines - moves]))


def pairs_of_sets() -> Iterator[Case]:
    """Sets of one size, but for the first. Five dots are the fewest where counting lines fails."""
    yield set(), {"AB"}, "ABC"
    for dots in ("ABC", "ABCD"):
        for one, other in product(line_sets(len(dots), every_one_to=3), repeat=2):
            if len(one) == len(other):
                yield one, other, dots
    yield {"AB", "BC", "CD", "DE"}, {"AB", "AC", "BC", "DE"}, "ABCDE"


def are_twins(one: Lines, other: Lines, dots: str) -> bool:
    renamings = (dict(zip(dots, order, strict=True)) for order in permutations(dots))
    return any({join(*map(new.__getitem__, line)) for line in one} == other for new in renamings)


def side_by_side(one: Lines, other: Lines, dots: str) -> Picture:
    left, right = (picture_of(Colouring(len(dots), lines)) for lines in (one, other))
    both = Picture(f"On the left: {left.alt} On the right: {right.alt}", (0, 0, 2, 1))
    both.inset(left, (0, 0, 1, 1))
    both.inset(right, (1, 0, 2, 1))
    return both


def race_value(game: Game) -> int:
    if losing_moves(game):
        return 1
    return max((-race_value(game.play(move)) for move in game.legal_moves()), default=0)


EXERCISES = {
    "losing_moves": Exercise(
        lambda: positions(most_free=15),
        position("5 dots: AB CD AC BE AE DE"),
        lambda *at: losing_moves(game_at(*at)),
        drawn,
        LEGEND,
    ),
    "count_games": Exercise(
        lambda: [*positions(most_free=4), position("4 dots: AB")],
        position("4 dots: AB CD AC AD"),
        lambda *at: endings(game_at(*at)),
        drawn,
        LEGEND,
    ),
    "best_move": Exercise(
        lambda: positions(most_free=5),
        position("4 dots: AB CD AC AD"),
        lambda *at: best_moves(game_at(*at)),
        drawn,
        LEGEND,
    ),
    "count_boards": Exercise(
        lambda: [("ABCDEF"[:n], moves) for n in (3, 4, 5, 6) for moves in range(n * (n - 1) // 2)],
        ("ABCD", 3),
        boards,
        lambda dots, _: Game(len(dots)),
    ),
    "are_twins": Exercise(
        pairs_of_sets, ({"AB", "AC"}, {"BD", "CD"}, "ABCD"), are_twins, side_by_side
    ),
    "race_value": Exercise(
        lambda: [*positions(most_free=5), position("5 dots: AB CD AC BC")],
        position("4 dots: AB CD AC AD"),
        lambda *at: race_value(game_at(*at)),
        drawn,
        LEGEND,
    ),
}
