"""The exercises of "Sim and the proof". Lines come as a set, such as {"AB", "AC"}."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from simcourse.exercises.trying import Case, Exercise
from simlib.common.dots import all_lines, letters
from simlib.ramsey import Colouring

Lines = set[str]


def line_sets(dots: int = 6, every_one_to: int = 3) -> Iterator[Lines]:
    """Every set of a few lines, then a dozen of each larger size."""
    lines, dice = all_lines(dots), Random(1)
    for size in range(len(lines) + 1):
        if size <= every_one_to:
            yield from map(set, combinations(lines, size))
        else:
            yield from (set(dice.sample(lines, size)) for _ in range(12))


def with_each_dot() -> Iterator[Case]:
    return ((dot, lines) for lines in line_sets(every_one_to=2) for dot in letters(6))


def with_each_free_line() -> Iterator[Case]:
    """Only positions that a game can reach, where the player has no triangle yet."""
    sets = (mine for mine in line_sets() if not triangles(mine))
    return ((line, mine) for mine in sets for line in all_lines(6) if line not in mine)


def triangles(lines: Lines) -> int:
    return len(Colouring(6, lines).triangles("red"))


def lines_at(dot: str, lines: Lines) -> Lines:
    return {line for line in lines if dot in line}


EXERCISES = {
    "lines_at": Exercise(
        with_each_dot, ("C", {"AB", "AC", "CE"}), lines_at, lambda _, lines: Colouring(6, lines)
    ),
    "count_triangles": Exercise(
        lambda: zip(line_sets()),
        ({"AB", "AC", "AE", "BC", "CE"},),
        triangles,
        lambda lines: Colouring(6, lines),
    ),
    "is_safe": Exercise(
        with_each_free_line,
        ("CE", {"AB", "AC", "AE"}),
        lambda line, mine: not triangles(mine | {line}),
        lambda line, mine: Colouring(6, mine, [line]),
        "My lines are red. The line that I am thinking of is blue.",
    ),
    "two_at_every_dot": Exercise(
        lambda: zip(line_sets(5, every_one_to=10)),
        ({"AB", "BC", "CD", "DE", "AE"},),
        lambda red: not Colouring.from_red(red, 5).triangles(),
        lambda red: Colouring.from_red(red, 5),
    ),
    "commoner_colour": Exercise(
        with_each_dot,
        ("A", {"AB", "AD", "AE", "BC"}),
        lambda dot, red: "red" if len(lines_at(dot, red)) >= 3 else "blue",
        lambda _, red: Colouring.from_red(red),
    ),
    "mixed_corners": Exercise(
        lambda: zip(line_sets()),
        ({"AB", "AC"},),
        lambda red: 2 * (20 - len(Colouring.from_red(red).triangles())),
        Colouring.from_red,
    ),
}
