"""The exercises of the notebooks in python/, which check themselves."""

import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from ipywidgets import Box

from simcourse.boards import Board
from simcourse.exercises import hexagons, proof, solving
from simcourse.exercises.report import Report
from simcourse.quiz.files import Lesson
from simlib.common import listed, quoted
from simlib.errors import SimlibError

__all__ = ["caption_widgets", "check", "notebooks"]

NOTEBOOKS = {
    "python1": ("Python 1: Sim and the proof", proof.EXERCISES),
    "python2": ("Python 2: Solving Sim", solving.EXERCISES),
    "python3": ("Python 3: Hexagons and SIX", hexagons.EXERCISES),
}
CAPTION = "Sliders and buttons appear here when you choose Run All."


def notebooks() -> list[Lesson]:
    """Each notebook as a lesson whose activities are its exercises, for the class summary."""
    return [
        Lesson(key, None, title, {}, activities=list(exercises))
        for key, (title, exercises) in NOTEBOOKS.items()
    ]


def check(function: Callable[..., object]) -> Board:
    """Try a function on the cases of the exercise that has its name. A pass is saved."""
    if not callable(function):
        raise SimlibError(
            f"check needs a function, not {quoted(function)}. Give its name, with no brackets."
        )
    name = getattr(function, "__name__", "")
    for key, (_, exercises) in NOTEBOOKS.items():
        if name in exercises:
            return Board(Report(f"{key}.{name}", exercises[name], function, **answers()[name]))
    raise SimlibError(
        f"There is no exercise called {quoted(name)}. Keep the name that the function came with: "
        f"{listed(answers(), 'or')}."
    )


@cache
def answers() -> dict[str, Any]:
    """Each exercise's hint and solution."""
    return tomllib.loads(Path(__file__).with_name("answers.toml").read_text("utf-8"))


def caption_widgets() -> None:
    """A saved notebook cannot show stock ipywidgets. Have it say so, and not list their parts."""
    if (shell := get_ipython()) and shell.display_formatter:
        as_text = shell.display_formatter.formatters["text/plain"]
        as_text.for_type(Box, lambda _, printer, __: printer.text(CAPTION))
