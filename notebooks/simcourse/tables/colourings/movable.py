"""Dots that a student can drag about, or send gliding to new places."""

from math import dist

from simcourse.boards import Activity, Job, between, glide
from simlib.common.dots import Dot
from simlib.draw import Point
from simlib.draw.dots import round_the_circle


class MovableDots(Activity):
    """Draw a `DotBoard` at `places`, with `dot_targets(drags=True)`, and give the view `drag`."""

    def __init__(self, dots: int) -> None:
        self.places = round_the_circle(dots)

    def drag(self, target: str, to: Point) -> None:
        self.job = None
        x, y = (min(max(value, -1.07), 1.07) for value in to)
        dot = target.removeprefix("dot ")
        # One dot on top of another could never be picked up again.
        if all(dist((x, y), place) > 0.2 for other, place in self.places.items() if other != dot):
            self.places = self.places | {dot: (x, y)}

    def move_to(self, goal: dict[Dot, Point]) -> None:
        def moving(start: dict[Dot, Point]) -> Job:
            for part in glide(0.9):
                self.places = {dot: between(start[dot], goal[dot], part) for dot in start}
                yield None

        self.job = moving(self.places)
