"""Recognise the pentagon and star, wherever its dots are."""

from cmath import phase

from simlib.common import RED
from simlib.common.dots import Dot, join, letters
from simlib.draw import Point
from simlib.draw.dots import round_the_circle
from simlib.errors import SimlibError
from simlib.ramsey import Colouring
from simlib.ramsey.colourings import checked
from simlib.ramsey.exhaustive import ties


def pentagon_order(tie: Colouring) -> str:
    """An order for the dots of a five-dot tie that shows a red pentagon round a blue star.

    >>> pentagon_order(Colouring.from_red("AC CE EB BD DA", dots=5))
    'ACEBD'
    """
    if checked(tie) not in ties(5):
        raise SimlibError("Only a red and blue tie on five dots makes the pentagon and star.")
    order = "A"
    while len(order) < 5:
        unvisited = (dot for dot in letters(5) if dot not in order)
        order += next(dot for dot in unvisited if tie[join(order[-1], dot)] == RED)
    return order


def pentagon_places(tie: Colouring) -> dict[Dot, Point]:
    """Where the dots of a five-dot tie go, to show the pentagon and star."""
    return dict(zip(pentagon_order(tie), round_the_circle(5).values(), strict=True))


def red_outside(tie: Colouring, places: dict[Dot, Point]) -> bool:
    """Do the dots make a shape with no dents, whose sides are all red?"""
    spot = {dot: complex(*place) for dot, place in places.items()}
    middle = sum(spot.values()) / len(spot)
    ring = sorted(spot, key=lambda dot: phase(spot[dot] - middle))
    return all(
        tie[a + b] == RED and ((spot[c] - spot[b]) * (spot[b] - spot[a]).conjugate()).imag > 0
        for a, b, c in zip(ring, ring[1:] + ring[:1], ring[2:] + ring[:2], strict=True)
    )
