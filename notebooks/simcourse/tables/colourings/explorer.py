"""Inspect a crowded colouring: one colour, one dot or one group of dots at a time."""

from collections.abc import Mapping
from functools import partial
from math import comb
from typing import Any

from simcourse.boards import Activity, View, ui
from simlib.common import Colour, listed
from simlib.common.dots import Line, all_lines, join, sides
from simlib.draw import DotBoard
from simlib.draw.ramsey import colouring_picture
from simlib.ramsey import Colouring


class Explorer(Activity):
    """`avoid` says, for each colour, how many dots must not be joined wholly in it."""

    def __init__(self, colouring: Colouring, avoid: Mapping[Colour, int], prompt: str = "") -> None:
        self.colouring, self.avoid, self.prompt = colouring, avoid, prompt
        self.shown: Colour | None = None
        self.chosen: list[str] = []
        self.checked = False

    def show(self, colour: Colour | None) -> None:
        self.shown, self.chosen = colour, []

    def pick(self, target: str) -> None:
        dot = target.removeprefix("dot ")
        if dot in self.chosen:
            self.chosen.remove(dot)
        elif len(self.chosen) < max(self.avoid.values()):
            self.chosen.append(dot)
        else:
            self.chosen = [dot]

    def in_view(self) -> list[Line]:
        if len(self.chosen) > 1:
            return list(sides(join(*self.chosen)))
        lines = self.colouring.lines(self.shown) if self.shown else all_lines(self.colouring.dots)
        return [line for line in lines if set(self.chosen) <= set(line)]

    def picture(self) -> DotBoard:
        only = self.in_view() if self.chosen or self.shown else None
        board = colouring_picture(self.colouring, only=only, ringed=self.chosen)
        board.dot_targets()
        return board

    def about_the_chosen(self) -> str:
        if not self.chosen:
            return "Click a dot to see its lines. Click more dots to test them as a group."
        colours = [self.colouring[line] for line in self.in_view()]
        tally = listed(
            f"{colours.count(c)} {c}"
            for c in self.avoid
            if self.shown in (None, c) or len(self.chosen) > 1
        )
        if len(self.chosen) == 1:
            return f"Lines from {self.chosen[0]}: {tally}. Click another dot."
        return f"Lines among {listed(sorted(self.chosen))}: {tally}."

    def colour_buttons(self) -> ui.Part:
        return ui.row(
            ui.text("Show"),
            *(
                ui.button(
                    c or "all", partial(self.show, c), pressed=c == self.shown and not self.chosen
                )
                for c in (None, *self.avoid)
            ),
        )

    def spoilers(self) -> dict[Colour, tuple[str, ...]]:
        return {colour: self.colouring.cliques(size, colour) for colour, size in self.avoid.items()}

    def group(self, colour: Colour) -> str:
        return f"{colour} {'triangle' if self.avoid[colour] == 3 else 'four'}"

    def findings(self) -> ui.Part:
        found = self.spoilers()
        return ui.table(
            ["Looking for", "Groups checked", "Found"],
            (
                [
                    f"{self.group(colour)}s",
                    f"all {comb(self.colouring.dots, size):,}",
                    f"{len(found[colour]):,}",
                ]
                for colour, size in self.avoid.items()
            ),
        )

    def view(self) -> View:
        check = ui.button(
            "Check every group", partial(setattr, self, "checked", True), primary=True
        )
        verdict = None
        if self.checked and not any(self.spoilers().values()):
            verdict = ui.text(f"Not one! These {self.colouring.dots} dots escape.", "good")
        return View(
            self.about_the_chosen(),
            self.picture(),
            [self.colour_buttons(), *([self.findings(), verdict] if self.checked else [check])],
            self.pick,
            prompt=self.prompt,
            height=440,
        )

    def save(self) -> Any:
        return self.checked

    def restore(self, saved: Any) -> None:
        self.checked = bool(saved)

    def done(self) -> bool:
        return self.checked
