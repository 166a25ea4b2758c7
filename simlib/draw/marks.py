"""What a picture is made of."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from matplotlib.path import Path

Point = tuple[float, float]
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Style:
    """`dashes` are lengths on and off, as multiples of the line's `width`."""

    fill: str | None = None
    edge: str | None = None
    width: float = 0
    dashes: tuple[float, ...] = ()
    alpha: float = 1


@dataclass(frozen=True)
class Shape:
    path: Path
    style: Style

    @property
    def key(self) -> Hashable:
        """Equal for shapes that look the same, which their paths are not."""
        return (
            np.asarray(self.path.vertices).tobytes(),
            np.asarray(self.path.codes).tobytes(),
            self.style,
        )


@dataclass(frozen=True)
class Label:
    at: Point
    text: str
    size: float
    colour: str
    bold: bool
    align: Literal["left", "center", "right"]


Marks = Sequence[Shape | Label]


@dataclass(frozen=True)
class Target:
    """Something to click, such as "dot A", "line AB" or "cell -1,0".

    One point makes a disc of this `radius`; three or more make an area. Two make a line, which
    takes clicks within `radius` unless another line is nearer, and is grasped at `handle`.
    A screen reader hears the name and then the `detail`.
    """

    name: str
    points: tuple[Point, ...]
    radius: float = 0
    detail: str = ""
    handle: Point | None = None
    keys: str = ""  # typing any of these characters picks it
    joins: bool = False  # picking dots A and B, one after the other, picks "line AB"
    drags: bool = False
    chosen: bool | None = None  # shown, and spoken, as pressed or not
