"""The activities of lesson 5, apart from the SIX table itself."""

from simcourse.boards import Board
from simcourse.lessons.course import waits_for
from simcourse.lessons.six_play.activities import (
    HUDDLE,
    Describe,
    Forgotten,
    LiftAndSee,
    OneMove,
    Slide,
    ThreeShapes,
)
from simcourse.lessons.six_play.figures import axes, move_as_vector
from simlib.draw import Picture
from simlib.six import Game

__all__ = [
    "axes",
    "capture_an_arm",
    "describe_a_move",
    "equal_split",
    "forgotten_shape",
    "lift_and_see",
    "slide_a_tile",
    "three_shapes",
    "translation",
]

ARM = """advanced, declaring off, red tiles: 0,0 2,0 0,1 0,2 -1,3 3,1 4,1 6,1 5,2
    black tiles: 1,0 -1,1 1,1 2,1 5,1 -1,2 1,2 0,3 1,3"""
EQUAL = """advanced, declaring off, red tiles: 1,0 -1,2 3,1 4,0 5,0 4,1 3,2 4,2
    black tiles: 0,0 -1,1 0,1 1,1 0,2 2,1 5,1"""


def three_shapes() -> Board:
    """The ring, the triangle and the line."""
    return Board(ThreeShapes())


def translation(move: str = "-1,0 to 2,1") -> Picture:
    """A move of one of black's tiles in Task 3, drawn as a vector."""
    return move_as_vector(Game.from_text(HUDDLE).play(move))


def forgotten_shape() -> Board:
    """Step through the end of a game that was lost by not calling "SIX!"."""
    return Board(Forgotten())


def describe_a_move() -> Board:
    """One student picks a cell and describes it, and the other finds it."""
    return Board(Describe(), "5.describe")


def slide_a_tile() -> Board:
    """Move a tile, and see the move as a vector."""
    return Board(Slide(), "5.slide")


def lift_and_see() -> Board:
    """Lift any tile, and see what it was holding together."""
    return Board(LiftAndSee(), after=waits_for(5, "pinned"))


def capture_an_arm() -> Board:
    """Win with one lift, under the advanced rules."""
    return Board(OneMove(ARM, "You are black. Win in one move."), "5.arm")


def equal_split() -> Board:
    """Choose between equal groups. One choice wins and the other loses."""
    return Board(OneMove(EQUAL, "You are black. Win in one move: choose with care!"), "5.equal")
