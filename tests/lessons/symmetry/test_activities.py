"""Lesson 6's activities, used by hand."""

import json

import pytest

from simcourse.boards import activity
from simcourse.boards.board import Board
from simcourse.lessons import symmetry
from simcourse.lessons.symmetry import carrying, mirrors
from simcourse.lessons.symmetry.figures import SHAPES
from simcourse.lessons.symmetry.sketching import DrawAShape
from simcourse.lessons.symmetry.turning import TRIALS, TurnAndFlip
from simlib import hexes, six
from simlib.errors import SimlibError
from simlib.hexes.grid import cell_name
from tests.hand import Hand


@pytest.fixture(autouse=True)
def hurried_clock(monkeypatch):
    seconds = iter(range(10**6))
    monkeypatch.setattr(activity, "monotonic", lambda: next(seconds))


def opened(board):
    return Hand(board).press("Open it anyway")


def cells(*names):
    return [f"cell {name}" for name in names]


def reopened(hand):
    """A new activity of the same kind, given this one's saved work."""
    fresh = type(hand.board.activity)()
    fresh.restore(json.loads(json.dumps(hand.board.activity.save())))
    assert fresh.save() == hand.board.activity.save()
    return Hand(Board(fresh))


def attempt(hand, trial):
    return hand.pick(trial) if trial.startswith("mirror") else hand.press(trial)


def test_nothing_turns_before_a_prediction_and_each_symmetry_is_collected_once():
    hand = Hand(symmetry.turn_and_flip())
    for name, count in [("Ring", 12), ("Triangle", 6), ("Line", 4)]:
        assert not hand.board.activity.done()
        assert not hand.press(name).targets
        assert "Not yet" in hand.press("5").press("Have I found them all?").status
        assert sum("not fit" not in attempt(hand, trial).status for trial in TRIALS) == count
        hand.press("turn 360°").press("Have I found them all?")
        assert f"{count} ways. You predicted 5" in hand.status
    assert reopened(hand).board.activity.done()


def test_a_student_who_leaves_out_only_staying_still_is_told_so():
    hand = Hand(symmetry.turn_and_flip()).press("Line").press("4").press("turn 180°")
    assert "another mirror" in hand.press("Have I found them all?").status
    hand.pick("mirror 1", "mirror 4").press("Have I found them all?")
    assert "Leaving it alone" in hand.status and "★" not in hand.words
    assert "Line ★" in hand.press("turn 360°").words


def test_a_result_waits_until_the_shape_has_landed():
    hand = Hand(symmetry.turn_and_flip()).press("6").press("turn 60°", wait=False)
    assert "fits" not in hand.status and "none yet" in hand.html
    assert "Found: turn 60°" in hand.wait().html


def test_any_shape_can_be_loaded():
    table, sketch = TurnAndFlip(predict=False), DrawAShape(challenges=False)
    far = hexes.Motion(slide=(40, -7))(SHAPES["propeller"])
    table.load(far)
    sketch.load(far)
    assert table.fits() == ["turn 360°", "turn 120°", "turn 240°"]
    assert sketch.view().status.startswith("3 symmetries")
    with pytest.raises(SimlibError, match="too big"):
        sketch.load((q, 0) for q in range(8))


def test_mirrors_are_placed_tested_and_claimed():
    hand = Hand(symmetry.place_mirrors())
    claim = "There are no more mirror lines"
    assert "Not yet" in hand.press(claim).status
    assert "Click two cells" in hand.pick(*cells("0,0", "0,0")).status
    assert "A mirror line!" in hand.pick(*cells("0,3", "0,-3")).status
    assert "has 1 mirror line" in hand.press(claim).status
    assert "Not yet" in hand.press("diamond").pick(*cells("-1,-1", "1,1")).press(claim).status
    assert "has 2 mirror lines" in hand.pick(*cells("1,-1", "-1,1")).press(claim).status
    assert "Not a mirror" in hand.press("parallelogram").pick(*cells("-1,0", "1,1")).status
    assert "180°" in hand.press(claim).status
    assert "120°" in hand.press("propeller").press(claim).status
    assert reopened(hand).board.activity.done()
    assert all(shape <= {*mirrors.GRID} for shape in mirrors.PUZZLES.values())


def test_the_challenges_are_ticked_and_an_empty_grid_is_fine():
    hand = Hand(symmetry.draw_a_shape())
    assert "180° about the middle of an edge; 2 mirror lines" in hand.status
    assert "☑ A half-turn" in hand.pick(*cells("0,-1", "1,1")).words
    assert "Click a cell" in hand.press("Clear").status
    hand.pick(*cells(*map(cell_name, SHAPES["propeller"])))
    assert "about a corner; no mirror line" in hand.press("Watch its symmetries").status
    assert "☐ A quarter-turn" in hand.words
    assert reopened(hand).board.activity.done()


def test_turning_and_flipping_finds_twelve_divided_by_the_symmetries():
    hand = opened(symmetry.collect_orientations())
    for name, count in [("triangle", 2), ("line", 3), ("parallelogram", 6), ("hook", 12)]:
        assert "That is all" not in hand.press("Shape", name).status
        for move in [*["Turn"] * 5, "Flip", *["Turn"] * 5]:
            hand.press(move, wait=False)
        assert f"That is all: {count} orientations" in hand.wait().status
    assert "hook | 1 | 12" in reopened(hand).words


def test_all_36_cover_the_star():
    hand = opened(symmetry.through_one_cell())
    assert len(hand.targets) == 36
    assert hand.pick("copy 18").status.startswith("Triangle 12 of 12: 2 orientations")
    assert hand.press("Next").status.startswith("Line 1 of 18: 3 orientations")
    assert (0, 0) in hand.board.activity.places


def test_each_motion_can_be_made_by_clicking():
    hand = Hand(symmetry.carry_the_copy())
    assert "a slide" in hand.pick(*cells("-3,1", "1,-2")).status
    assert (
        "half-turn" in hand.press("2").press("Turn").press("Angle", "180").pick("cell 0,0").status
    )
    assert "a flip" in hand.press("3").press("Flip").pick(*cells("0,0", "-1,2")).status
    hand.press("4").press("Turn").press("Angle", "240").pick("cell 0,1")
    assert "No flip alone" in hand.press("5").press("Glide").pick(*cells("0,0", "3,0")).status
    hand.press("6").pick(*cells("0,0", "1,0", "0,0", "1,-1"))
    assert "Two flips made a third-turn" in hand.status and "Turn" not in hand.controls
    assert "made a slide" in hand.press("7").pick(*cells("-1,0", "0,-2", "0,1", "1,-1")).status
    assert reopened(hand).board.activity.done()


def test_long_ways_shown_ways_and_bad_moves_earn_no_star():
    hand = Hand(symmetry.carry_the_copy())
    assert "off the board" in hand.pick(*cells("4,0", "0,0")).notice
    assert "after 2 moves" in hand.pick(*cells("0,0", "1,0", "0,0", "3,-3")).status
    assert (
        "off the grid" in hand.press("Start again").press("Flip").pick(*cells("0,0", "2,1")).notice
    )
    for name, puzzle in carrying.PUZZLES.items():
        assert "✓" in hand.press(name).press("Show me a way").status
        assert puzzle.goal <= carrying.GRID
    assert hand.board.activity.save() == []


def test_only_one_flip_keeps_the_colours_of_the_start():
    hand = opened(symmetry.turn_the_start())
    assert "changed places" in hand.press("turn 180°").status
    assert "changed places" in hand.pick("mirror 4").status
    assert "not fit" in hand.pick("mirror 2").status and not hand.board.activity.done()
    assert "A and C change places" in hand.pick("mirror 1").status
    assert reopened(hand).board.activity.done()


def test_an_invented_game_is_played_by_its_own_shapes_and_kept():
    hand = opened(symmetry.invent_a_game())
    assert len(hand.targets) == 82 and "Play this game" not in hand.controls
    assert "plenty" in hand.pick(*(f"shape {n}" for n in (1, 2, 6, 82, 50))).notice
    assert "96 ways" in hand.pick("shape 1", "shape 2").status
    hand.press("Play this game").pick("cell -1,0")
    game = reopened(hand).board.activity.inner.game
    assert [shape.name for shape in game.rules.shapes] == ["shape 6", "shape 82"]
    assert hexes.motions_between(game.rules.shapes[0].cells, SHAPES["propeller"])
    assert game.moves == (six.Move((-1, 0)),)
    assert (
        hand.press("Choose other shapes").press("Play this game").board.activity.inner.game == game
    )
