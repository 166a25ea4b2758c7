"""Dots that a student can drag about, or send gliding to new places."""

from math import dist
from typing import Any

from simcourse.boards import Activity, Job, between, glide
from simlib.common.dots import Dot
from simlib.draw import Point
from simlib.draw.dots import round_the_circle


class MovableDots(Activity):
    """Draw a `DotBoard` at `places`, with `dot_targets(drags=True)`, and give the view `drag`."""

    def __init__(self, dots: int) -> None:
        self.put(round_the_circle(dots))

    def put(self, places: dict[Dot, Point]) -> None:
        self.places, self.job = places, None
        self.at_rest = places  # where a glide will leave them, and so what is worth saving

    def put_back(self, saved: Any) -> None:
        """Restore `at_rest` from a work file. One that has none leaves the dots where they are."""
        if saved:
            self.put({dot: on_the_board(saved[dot]) for dot in self.places})

    def drag(self, target: str, to: Point) -> None:
        dot, to = target.removeprefix("dot "), on_the_board(to)
        # One dot on top of another could never be picked up again.
        clear = all(dist(to, place) > 0.2 for other, place in self.places.items() if other != dot)
        self.put(self.places | {dot: to} if clear else self.places)

    def move_to(self, goal: dict[Dot, Point]) -> None:
        def moving(start: dict[Dot, Point]) -> Job:
            for part in glide(0.9):
                self.places = {dot: between(start[dot], goal[dot], part) for dot in start}
                yield None

        self.job, self.at_rest = moving(self.places), goal


def on_the_board(point: Point) -> Point:
    x, y = (min(1.07, max(-1.07, value)) for value in point)
    return x, y
