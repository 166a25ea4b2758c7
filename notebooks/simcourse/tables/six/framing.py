"""Choose the part of an endless table to show, and change it as seldom as possible."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from simcourse.boards import glide
from simlib.draw import Box, box_around
from simlib.hexes.grid import Cell, on_page

PAUSE = 0.25  # seconds: a tile lands where it was clicked, and only then does the view move
NARROWEST = 12  # cells across
CLOSE_UP = 21  # cells across, each still large enough for a finger
REACH = 1.55  # from a tile's centre to the far side of the cells round it
SPARE = 0.9  # room to grow on every side, so that the next few moves change nothing


class Frame(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def box(self) -> Box:
        across, up = self.width / 2, self.height / 2
        return self.x - across, self.y - up, self.x + across, self.y + up

    def holds(self, cells: Collection[Cell], margin: float) -> bool:
        left, bottom, right, top = self.box
        x0, y0, x1, y1 = box_around(map(on_page, cells), margin)
        return left <= x0 and bottom <= y0 and x1 <= right and y1 <= top

    def towards(self, goal: "Frame", part: float) -> "Frame":
        return Frame(*(a * (1 - part) + b * part for a, b in zip(self, goal, strict=True)))

    def pan(self, tiles: Collection[Cell]) -> Iterator["Frame"]:
        """The frames of a glide to where `follow` leads. There are none if that is here."""
        if (goal := self.follow(tiles)) != self:
            yield from (self.towards(goal, part) for part in glide(0.25))

    def follow(self, tiles: Collection[Cell]) -> "Frame":
        """This frame, unless the tiles have reached its edge or have become lost in it."""
        best = frame_round(tiles, self.width / self.height)
        return self if self.holds(tiles, REACH) and best.width > 0.7 * self.width else best

    def close_up(self, tiles: Collection[Cell], part: float) -> "Frame":
        """A smaller frame, this part of the way along the tiles from one end to the other."""
        points = sorted(map(on_page, tiles))
        left, bottom, right, top = box_around(points, 0)
        if (top - bottom) / self.height > (right - left) / self.width:
            points.sort(key=lambda point: -point[1])
        x, y = points[round(part * (len(points) - 1))]
        return Frame(x, y, CLOSE_UP, CLOSE_UP * self.height / self.width)


def frame_round(tiles: Collection[Cell], shape: float) -> Frame:
    """The tiles in the middle of a frame that is `shape` times as wide as it is tall."""
    left, bottom, right, top = box_around(map(on_page, tiles), REACH + SPARE)
    width = max(NARROWEST, right - left, (top - bottom) * shape)
    return Frame((left + right) / 2, (bottom + top) / 2, width, width / shape)
