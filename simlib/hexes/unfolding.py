"""Every net of a prism, and arrangements that only just fail to be one.

Cutting a prism open breaks its ring of sides into strips. One strip, the bridge, stays hinged
to both bases, and each other strip hangs from one base by one hinge. A strip is written with a
mark for each square: t if it is hinged to the top, b to the bottom, x to both, and a dot if
to neither.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

from simlib.hexes.nets import LETTERS, Hinge, Net
from simlib.hexes.prisms import Edge, Prism, kind_of, seams

Strips = tuple[str, ...]

UPSIDE_DOWN = str.maketrans("tb", "bt")


def hanging_strips(squares: int) -> Iterator[Strips]:
    """Every way to cut a row of squares into strips that each hang from one base."""
    if squares == 0:
        yield ()
    for length in range(1, squares + 1):
        strips = ["." * i + base + "." * (length - i - 1) for i in range(length) for base in "bt"]
        for strip, rest in product(strips, hanging_strips(squares - length)):
            yield strip, *rest


def cuttings(sides: int) -> Iterator[Strips]:
    """Every way to cut a prism open, once it is turned so that the bridge starts at side 1."""
    for length in range(sides, 0, -1):
        rests = list(hanging_strips(sides - length))
        for bottom, top in product(range(length), repeat=2):
            marks = {top: "t", bottom: "x" if bottom == top else "b"}
            bridge = "".join(marks.get(i, ".") for i in range(length))
            yield from ((bridge, *rest) for rest in rests)


def lookalikes(strips: Strips) -> list[Strips]:
    """The same cutting as it is, in a mirror, upside down, and both."""
    bridge, *rest = (strip[::-1] for strip in strips)
    both_ways = [strips, (bridge, *reversed(rest))]
    return both_ways + [tuple(s.translate(UPSIDE_DOWN) for s in way) for way in both_ways]


def unfold(strips: Strips) -> Net:
    """Lay a cutting flat, working outwards from the bottom."""
    sides, uncut, side = sum(map(len, strips)), set(), 0
    for strip in strips:
        for i, mark in enumerate(strip):
            side += 1
            # A side's edges are its bottom, right, top and left.
            hinged = {1: mark in "bx", 3: mark in "tx", 4: i > 0}
            uncut |= {Edge(f"side {side}", number) for number in hinged if hinged[number]}
    across = seams(sides)
    uncut |= {across[edge] for edge in uncut}
    hinges, laid = [], [across[Edge("side 1", 1)]]
    for letter, (face, first) in zip(LETTERS, laid, strict=False):
        size = sides if kind_of(face) == "base" else 4
        for i in range(0 if letter == "A" else 1, size):
            if (edge := Edge(face, (first - 1 + i) % size + 1)) in uncut:
                laid.append(across[edge])
                hinges.append(Hinge(Edge(letter, i + 1), kind_of(across[edge].face)))
    return Net(sides, tuple(hinges))


@cache
def all_nets(sides: int) -> tuple[Net, ...]:
    return tuple(unfold(cut) for cut in cuttings(sides) if cut == max(lookalikes(cut)))


def prism_nets(sides: int = 6) -> list[Net]:
    """Every different net of a prism with square sides, in a fixed order: longest strips first.

    A base never stands in for a side, so a four-sided prism has more nets than a cube.

    >>> len(prism_nets(3))
    9
    """
    return list(all_nets(Prism(sides).sides))
