"""Measure text, and break it into lines."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from matplotlib import get_data_path
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from simlib.draw.settings import drawing

Word = TypeVar("Word")


@lru_cache(maxsize=256)
def font(size: float, bold: bool) -> FontProperties:
    """Naming the file saves a search of every font on the computer, for each new size."""
    return FontProperties(
        fname=Path(get_data_path(), "fonts/ttf", f"DejaVuSans{'-Bold' * bold}.ttf"),
        family=["DejaVu Sans"],
        size=size,
        weight="bold" if bold else "normal",
        style="normal",
        stretch="normal",
    )


@lru_cache(maxsize=4096)
def _ink_width(text: str, bold: bool) -> float:
    with drawing():
        return text_to_path.get_text_width_height_descent(text, font(1, bold), False)[0]


@lru_cache(maxsize=4096)
def letter_width(letter: str, bold: bool) -> float:
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    return _ink_width(f"|{letter}|", bold) - _ink_width("||", bold)


def text_width(text: str, bold: bool = False) -> float:
    """How wide the text is at size 1."""
    return sum(letter_width(letter, bold) for letter in text)


def wrap(words: Iterable[Word], width: float, measure: Callable[[Word], float]) -> list[list[Word]]:
    """Words in lines, none wider than `width` unless one word is. Each includes its space."""
    lines: list[list[Word]] = [[]]
    used = -text_width(" ")  # the last space on a line takes no room
    for word in words:
        if lines[-1] and used + measure(word) > width:
            lines.append([])
            used = -text_width(" ")
        lines[-1].append(word)
        used += measure(word)
    return lines
