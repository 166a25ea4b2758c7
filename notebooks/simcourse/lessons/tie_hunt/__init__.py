"""The activities of lesson 2."""

from simcourse.boards import Board
from simcourse.lessons.course import waits_for
from simcourse.lessons.tie_hunt.by_computer import Census, Tries
from simcourse.lessons.tie_hunt.by_hand import SAVED_AS, Hunt, Untangle
from simcourse.tables.colourings.explorer import Explorer
from simlib.common import BLUE, RED
from simlib.ramsey import Colouring, circle

__all__ = ["by_hand", "check_them_all", "one_more_try", "toss_coins", "untangle"]


def by_hand() -> Board:
    """Colour 4, 5 and 6 dots, with as few one-colour triangles as you can."""
    return Board(Hunt(), SAVED_AS)


def untangle() -> Board:
    """Move the dots of some colourings, to see whether they really differ."""
    return Board(Untangle(), "2.untangle", after=waits_for(2, "hunt"))


def toss_coins(dots: int = 6) -> Board:
    """Random colourings. Beyond six dots, it takes four dots joined in blue to spoil one."""
    dots = Colouring(dots).dots
    tries = Tries(dots, blue=4 if dots > 6 else 3)
    return Board(tries, f"2.tries_{dots}", after=waits_for(2, "hunt") if dots <= 6 else None)


def one_more_try() -> Board:
    """A colouring of eight dots that was made by a rule."""
    prompt = (
        "Try number 1,001 was not made by tossing coins. Each dot has red lines to its two "
        "neighbours and to the dot opposite. **Can you find a red triangle, or a blue four?**"
    )
    explorer = Explorer(circle(8, red=[1, 4]), {RED: 3, BLUE: 4}, prompt)
    return Board(explorer, "2.one_more_try", after=waits_for(2, "eight_dots"))


def check_them_all() -> Board:
    """Count the one-colour triangles in every colouring."""
    return Board(Census(), "2.census", after=waits_for(2, "colourings"))
