"""Turn a prism in space, and count its faces, edges and corners."""

from dataclasses import replace
from functools import partial
from typing import Any

from simcourse.boards import Activity, View, ui
from simcourse.lessons.prisms.figures import countable, pieces
from simlib.common import counted
from simlib.draw import Point
from simlib.draw.solids import Camera, centred
from simlib.hexes.prisms import BASE_NAMES, Prism

KINDS = ("face", "edge", "corner")


class CountThePrism(Activity):
    def __init__(self) -> None:
        self.sides, self.kind, self.camera = 6, "face", Camera()
        self.marked: dict[str, list[int]] = {}  # under names such as "6 edge", in the order counted

    def so_far(self, sides: int, kind: str) -> list[int]:
        return self.marked.get(f"{sides} {kind}", [])

    def complete(self, sides: int, kind: str) -> bool:
        return len(self.so_far(sides, kind)) == len(pieces(Prism(sides))[kind])

    def count(self, target: str) -> None:
        kind, number = target.split()
        if kind == self.kind and int(number) not in (before := self.so_far(self.sides, kind)):
            self.marked[f"{self.sides} {kind}"] = [*before, int(number)]

    def pull(self, target: str, to: Point) -> None:
        if target.startswith("handle"):
            corner = centred(Prism(self.sides))[int(target.split()[1]) - 1]
            self.camera = self.camera.pulled(corner, to)

    def aim(self, angle: str, degrees: int) -> None:
        self.camera = replace(self.camera, **{angle: degrees})

    def row(self, sides: int) -> list[str]:
        counts = (
            f"{len(self.so_far(sides, kind))}{' ✓' if self.complete(sides, kind) else '…'}"
            for kind in KINDS
        )
        return [BASE_NAMES[sides], *counts]

    def view(self) -> View:
        marked, complete = self.so_far(self.sides, self.kind), self.complete(self.sides, self.kind)
        picture = countable(Prism(self.sides), self.camera, self.kind, marked)
        status = f"Click each {self.kind} to count it. So far: {len(marked)}."
        if complete:
            status = f"✓ That is all of them: {counted(len(marked), self.kind)}."
            if left := [kind for kind in KINDS if not self.complete(self.sides, kind)]:
                status += f" Now choose {left[0].title()}s."
        elif all(target.detail != "not counted" for target in picture.targets):
            status = f"{len(marked)} so far, and more are hidden. Spin it, or tilt it."
        kinds = (
            ui.button(
                f"{kind.title()}s", partial(setattr, self, "kind", kind), pressed=kind == self.kind
            )
            for kind in KINDS
        )
        bases = {str(sides): name for sides, name in BASE_NAMES.items()}
        begun = [n for n in BASE_NAMES if n == self.sides or any(self.so_far(n, k) for k in KINDS)]
        controls = [
            ui.row(*kinds),
            ui.slider("Spin", round(self.camera.spin), -180, 180, partial(self.aim, "spin")),
            ui.slider("Tilt", round(self.camera.tilt), -90, 90, partial(self.aim, "tilt")),
            None if self.kind == "corner" else ui.text("Or drag a white dot to turn it.", "quiet"),
            ui.table(["Base", "Faces", "Edges", "Corners"], map(self.row, begun)),
            ui.menu("Base", bases, str(self.sides), lambda n: setattr(self, "sides", int(n))),
        ]
        tone: ui.Tone = "good" if complete else "plain"
        return View(status, picture, controls, self.count, self.pull, tone=tone)

    def save(self) -> dict[str, list[int]]:
        return dict(self.marked)

    def restore(self, saved: Any) -> None:
        self.marked = {
            name: [n for n in dict.fromkeys(saved[name]) if n in range(1, len(all_of_them) + 1)]
            for sides in BASE_NAMES
            for kind, all_of_them in pieces(Prism(sides)).items()
            if (name := f"{sides} {kind}") in saved
        }

    def done(self) -> bool:
        return all(self.complete(6, kind) for kind in KINDS)
