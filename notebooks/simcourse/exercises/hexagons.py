"""The exercises of "Hexagons and SIX". A shape is a set of cells, and a cell is a pair."""

from functools import cache
from itertools import product

from simcourse.exercises.trying import Case, Exercise, OneOf
from simlib import hexes, six
from simlib.hexes.grid import Cells, border

LEGEND = "Mine are black, and theirs are red. It is my move."
FOUR_IN_A_ROW = {(0, 0), (1, 0), (2, 0), (3, 0)}


def shapes() -> list[Case]:
    """Those of up to six hexagons, and then the small ones again, away from (0, 0)."""
    found = [set(shape) for size in range(1, 7) for shape in hexes.polyhexes(size)]
    moved = [{(q + 2, r - 1) for q, r in shape} for shape in found if len(shape) < 5]
    return [(shape,) for shape in sorted([*found, *moved], key=len)]


def cell_pairs() -> list[Case]:
    cells = list(product(range(-2, 3), repeat=2))
    return sorted(product(cells, cells), key=lambda pair: sum(map(abs, [*pair[0], *pair[1]])))


def game_at(mine: Cells, theirs: Cells) -> six.Game:
    return six.Game.from_tiles(red=theirs, black=mine, in_hand=5)


@cache
def positions() -> list[Case]:
    """From games that the easy computer plays against itself, seen from both sides."""
    player, found = six.computer("easy", seed=1), []
    for _ in range(8):
        game = six.Game(six.Rules(declare=False))
        while not game.outcome and len(game.table) < 20:
            black, red = set(game.tiles["black"]), set(game.tiles["red"])
            found += [(black, red), (red, black)]
            game = game.play(player(game))
    return sorted(found, key=lambda sides: len(sides[0] | sides[1]))


def urgent_cells(mine: Cells, theirs: Cells) -> OneOf:
    game = game_at(mine, theirs)
    return OneOf(six.threats(game, "black") or six.threats(game, "red"))


def urgent_positions() -> list[Case]:
    """The last has a threat for each side, where winning comes before blocking."""
    race = {(q, 0) for q in range(5)}, {(q, 1) for q in range(5)}
    return [*(at for at in positions() if urgent_cells(*at)), race]


def quiet_positions() -> list[Case]:
    """A few where I have no threat yet: some with a fork to make, and some with none."""
    quiet = [at for at in positions() if len(at[0]) < 7 and not six.threats(game_at(*at))]
    some = [at for at in quiet if six.forks(game_at(*at))][:6] + quiet[::16]
    return sorted(some, key=lambda sides: len(sides[0] | sides[1]))


EXERCISES = {
    "border": Exercise(shapes, ({(0, 0), (1, 0)},), lambda shape: set(border(shape)), set),
    "turn_about": Exercise(
        cell_pairs,
        ((2, 0), (1, 0)),
        lambda cell, centre: hexes.Motion.turn(60, centre)(cell),
        lambda cell, centre: {cell, centre},
        "The cell and the centre.",
    ),
    "count_symmetries": Exercise(
        shapes, ({(0, 0), (1, 0), (0, 1)},), lambda shape: len(hexes.symmetries(shape)), set
    ),
    "is_chiral": Exercise(shapes, ({(0, 0), (1, 0), (2, 0), (2, 1)},), hexes.is_chiral, set),
    "urgent_move": Exercise(
        urgent_positions,
        ({(-1, 0), (0, 1), (1, 1), (2, 1)}, FOUR_IN_A_ROW | {(4, 0)}),
        urgent_cells,
        game_at,
        LEGEND,
    ),
    "forks": Exercise(
        quiet_positions,
        (FOUR_IN_A_ROW, {(0, 1), (1, 1), (3, 1)}),
        lambda *at: {move.to for move in six.forks(game_at(*at))},
        game_at,
        LEGEND,
    ),
}
