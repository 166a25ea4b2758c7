"""The symmetries, mirror lines and counts of shapes."""

from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simcourse.lessons.symmetry.kinds import by_symmetry, symmetry_class
from simcourse.lessons.symmetry.mirror_lines import candidate_mirrors, misfits
from simlib import hexes
from simlib.errors import SimlibError, TooLargeError
from simlib.hexes.grid import groups, neighbours
from simlib.hexes.lines import Line
from simlib.hexes.symmetry import copies_through
from tests.hexes.test_motions import cells, motions

RING = frozenset(neighbours((0, 0)))
TRIANGLE = frozenset((q, r) for q in range(3) for r in range(3 - q))
LINE = frozenset((q, 0) for q in range(6))
PARALLELOGRAM = frozenset((q, r) for q in range(3) for r in range(2))

# Random cells are almost never symmetric, so mix in the small shapes, which often are.
small_shapes = st.integers(1, 6).flatmap(lambda size: st.sampled_from(hexes.polyhexes(size)))
shapes = st.frozensets(cells, min_size=1, max_size=8) | small_shapes


@pytest.mark.parametrize(
    ("shape", "turns", "mirrors", "orientations", "through_a_cell"),
    [(RING, 6, 6, 1, 6), (TRIANGLE, 3, 3, 2, 12), (LINE, 2, 2, 3, 18)],
)
def test_the_winning_shapes(shape, turns, mirrors, orientations, through_a_cell):
    flipped = [motion.flipped for motion in hexes.symmetries(shape)]
    assert flipped == [False] * turns + [True] * mirrors
    assert len(hexes.orientations(shape)) == orientations
    assert not hexes.is_chiral(shape)
    copies = copies_through(shape, (2, -1))
    assert len(copies) == len(set(copies)) == through_a_cell
    assert all((2, -1) in copy and hexes.motions_between(shape, copy) for copy in copies)


def test_the_winning_shapes_turn_about_a_cell_a_corner_and_an_edge():
    kinds = [hexes.symmetries(shape)[1].centre_kind for shape in (RING, TRIANGLE, LINE)]
    assert kinds == ["cell", "corner", "edge"]


@given(shapes, motions)
def test_symmetries_form_a_group_and_times_orientations_make_twelve(shape, motion):
    shape = motion(shape)
    group = hexes.symmetries(shape)
    assert len(group) * len(hexes.orientations(shape)) == 12
    assert all(symmetry(shape) == shape for symmetry in group)
    assert {a.then(b.inverse()) for a in group for b in group} == set(group)


@given(shapes, motions)
def test_every_motion_between_two_copies_is_found(shape, motion):
    expected = {symmetry.then(motion) for symmetry in hexes.symmetries(shape)}
    assert set(hexes.motions_between(shape, motion(shape))) == expected
    assert hexes.motions_between(shape, motion(shape) | {(99, 99)}) == []


def test_two_of_blacks_openings_are_mirror_images():
    def after(cell):
        return {"red": {(0, 0)}, "black": {(1, 0), cell}}

    _, flip = hexes.symmetries({"red": {(0, 0)}, "black": {(1, 0)}})
    assert (flip((0, -1)), flip((-1, 0))) == ((-1, 1), (-1, 0))
    # A third-turn matches the two positions too, by swapping the old black tile with the new.
    turn, same_flip = hexes.motions_between(after((0, -1)), after((-1, 1)))
    assert (turn.angle, same_flip) == (240, flip)
    assert hexes.motions_between(after((0, -1)), after((-1, 0))) == []


@pytest.mark.parametrize(
    ("up_to", "counts"),
    [
        ("slides", [1, 3, 11, 44, 186, 814, 3652, 16689]),
        ("turns", [1, 1, 3, 10, 33, 147, 620, 2821]),
        ("flips", [1, 1, 3, 7, 22, 82, 333, 1448]),
    ],
)
def test_counts_of_shapes(up_to, counts):
    assert [len(hexes.polyhexes(size, up_to)) for size in range(1, 9)] == counts
    assert all([*map(len, groups(shape))] == [6] for shape in hexes.polyhexes(6, up_to))


def test_the_82_by_symmetry():
    gallery = by_symmetry(hexes.polyhexes(6))
    assert [(name, len(members)) for name, members in gallery.items()] == [
        ("six mirror lines", 1),
        ("three mirror lines", 1),
        ("two mirror lines", 3),
        ("third-turn only", 1),
        ("half-turn only", 7),
        ("one mirror line", 12),
        ("no symmetry", 57),
    ]
    assert sum(map(hexes.is_chiral, hexes.polyhexes(6))) == 65


def test_a_pinwheel_has_a_sixth_turn_only():
    pinwheel = RING | {hexes.Motion(sixths=i)((2, 1)) for i in range(6)}
    assert symmetry_class(pinwheel) == "sixth-turn only"


def test_the_candidate_lines_that_fit_are_exactly_the_mirror_lines():
    for shape in [*hexes.polyhexes(1), *hexes.polyhexes(4), RING, TRIANGLE, LINE]:
        shape = hexes.Motion(slide=(3, -5))(shape)
        fitting = {line for line in candidate_mirrors(shape) if not misfits(shape, line)}
        assert fitting == {motion.mirror for motion in hexes.symmetries(shape) if motion.flipped}


def test_a_parallelograms_diagonals_are_not_mirror_lines():
    lines = [Line.through((0, 0), (2, 1)), Line.through((2, 0), (0, 1))]
    assert all(misfits(PARALLELOGRAM, line) for line in lines)


def test_a_tile_whose_centre_stays_put_can_still_land_askew():
    assert misfits({(0, 0)}, Line.through((0, 0), (2, 1))) == {(0, 0)}


@given(cells, cells, cells)
def test_a_line_is_the_same_however_it_is_made_and_reflects_back(a, b, cell):
    if a != b:
        line = Line.through(a, b)
        assert (
            line
            == Line.through(b, a)
            == Line.through(b, (3 * a[0] - 2 * b[0], 3 * a[1] - 2 * b[1]))
        )
        assert (line.reflect(a), line.reflect(b)) == (a, b)
        assert line.reflect(line.reflect(cell)) == cell


def test_cells_can_come_in_any_container():
    expected = hexes.symmetries(LINE)
    assert (
        hexes.symmetries([list(cell) for cell in LINE]) == hexes.symmetries(iter(LINE)) == expected
    )


@pytest.mark.parametrize(
    "shape", [set(), None, "ring", (0, 0), [(0.5, 0)], [(1, 2, 3)], {"red": RING, "black": RING}]
)
def test_what_is_not_a_shape_is_refused(shape):
    with pytest.raises(SimlibError):
        hexes.symmetries(shape)


@pytest.mark.parametrize("arguments", [(0,), (2.5,), ("six",), (6, "spins"), (6, None)])
def test_a_bad_request_for_shapes_is_refused(arguments):
    with pytest.raises(SimlibError):
        hexes.polyhexes(*arguments)


def test_limits_are_stated():
    with pytest.raises(TooLargeError, match="8 hexagons"):
        hexes.polyhexes(9)
    with pytest.raises(TooLargeError, match="10,000"):
        hexes.symmetries((q, 0) for q in count())
