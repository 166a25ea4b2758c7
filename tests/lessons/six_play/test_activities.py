"""Lesson 5's activities."""

from simcourse.lessons import six_play as tiles
from tests.hand import Hand


def test_black_forgets_a_line_and_red_wins():
    hand = Hand(tiles.forgotten_shape())
    assert "five in a row" in hand.pick("cell -2,2").notice
    for end in ("cell 1,-3", "cell 1,3"):
        assert "Done" in hand.press("Step", 0).pick(end).status
        assert [shape.name for shape in hand.board.activity.line.shapes("black")] == ["line"]
        assert "Red wins with the triangle" in hand.press("Step", 4).status


def test_the_secret_move_is_hidden_until_the_finder_has_guessed():
    hand = Hand(tiles.describe_a_move())
    blank = hand.board.view.picture.svg()
    assert "tile there" in hand.pick("cell 0,0").notice
    assert hand.pick("cell 3,0").press("Hide it").board.view.picture.svg() == blank
    assert "Missed" in hand.pick("cell 2,1", "cell 3,0").status
    hand.press("Swap roles").pick("cell 2,1").press("Hide it")
    assert "Found it" in hand.pick("cell 2,1").status
    assert "Found: 1 of 2" in Hand(tiles.describe_a_move()).words


def test_a_move_is_shown_as_a_vector():
    hand = Hand(tiles.slide_a_tile()).pick("cell -1,0", "cell 2,1")
    assert hand.status.startswith("(-1, 0) + (3, 1) = (2, 1): 3 steps right, then 1 step down")
    assert "one move" in hand.pick("cell 0,0").notice
    assert "That is it!" in hand.press("Try again").pick("cell -1,0", "cell 2,-2").status
    assert Hand(tiles.slide_a_tile()).board.activity.done()


def test_lifting_shows_the_groups_but_only_after_the_prediction():
    hand = Hand(tiles.lift_and_see())
    assert not hand.targets
    assert "groups of 10 and 2" in hand.press("Open it anyway").pick("cell 1,1").status
    assert hand.pick("cell 3,0").status.startswith("Free")


def test_only_the_whole_arm_wins():
    hand = Hand(tiles.capture_an_arm())
    assert hand.status == "Red has 9 tiles, and black has 9."
    assert "Nobody is under six" in hand.pick("cell 5,1", "cell -1,0").status
    assert "Black wins" in hand.press("Try again").pick("cell 2,1", "cell -1,0").status


def test_one_equal_group_wins_and_the_other_loses():
    hand = Hand(tiles.equal_split()).pick("cell 2,1", "cell 4,1", "cell 6,0")
    assert "Red wins" in hand.status
    assert "Black wins" in hand.press("Try again").pick("cell 2,1", "cell 0,1", "cell -1,0").status
