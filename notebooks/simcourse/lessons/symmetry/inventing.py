"""Choose winning shapes from all those that six tiles make, and play that game."""

from dataclasses import replace
from typing import Any

from simcourse.boards import Activity, View, ui
from simcourse.lessons.symmetry.figures import WINNERS
from simcourse.lessons.symmetry.galleries import catalogue, shelf_of, sorted_hexes
from simcourse.tables.six.table import SixTable
from simlib import six
from simlib.common import listed
from simlib.draw import Picture
from simlib.errors import TooLargeError
from simlib.hexes.cells import as_cells
from simlib.hexes.grid import Cells
from simlib.hexes.symmetry import copies_through, motions_between

MOST_CHOSEN = 4


def shape_numbered(number: int) -> six.Shape:
    cells = sorted_hexes()[number - 1][1]
    usual = (name for name, winner in WINNERS.items() if motions_between(winner, cells))
    return six.Shape(next(usual, f"shape {number}"), cells)


def number_of(cells: Cells) -> int:
    return [shape for _, shape in sorted_hexes()].index(cells) + 1


class InventAGame(Activity):
    def __init__(self) -> None:
        self.chosen: list[int] = []
        self.table: SixTable | None = None  # one for every game, so that it keeps them all

    def toggle(self, target: str) -> None:
        number = int(target.removeprefix("shape "))
        if number not in self.chosen and len(self.chosen) == MOST_CHOSEN:
            raise TooLargeError(f"{MOST_CHOSEN} shapes are plenty. Click a chosen one to drop it.")
        self.chosen = sorted({*self.chosen} ^ {number})

    def play(self) -> None:
        shapes = tuple(map(shape_numbered, self.chosen))
        self.inner = self.table = self.table or SixTable(six.Game(six.Rules(shapes=shapes)))
        if (rules := self.table.game.rules).shapes != shapes:
            self.table.begin(six.Game(replace(rules, shapes=shapes)))

    def gallery(self) -> Picture:
        page = catalogue()
        chosen = {f"shape {number}" for number in self.chosen}
        targets = [replace(target, chosen=target.name in chosen) for target in page.targets]
        return replace(page, targets=targets)

    def view(self) -> View:
        if self.table and self.inner:
            view = self.inner_view("Choose other shapes")
            shapes = ui.figure(shelf_of(self.table.game.rules.shapes), 130)
            return replace(view, controls=[shapes, *view.controls])
        chosen = [shape_numbered(number) for number in self.chosen]
        ways = sum(len(copies_through(shape.cells)) for shape in chosen)
        status = "Click the shapes that will win your game."
        if chosen:
            names = listed(shape.name for shape in chosen)
            status = f"Chosen: {names}. That is {ways} ways to win through a cell."
        play = ui.button("Play this game", self.play, enabled=bool(chosen), primary=True)
        back = ui.button("Back to the table", lambda: setattr(self, "inner", self.table))
        key = ui.text("Sorted by order of rotational symmetry, and lines of symmetry.", "quiet")
        controls = [ui.row(play, back if self.table else None, key)]
        return View(status, self.gallery(), controls, self.toggle, wide=True, height=420)

    def save(self) -> dict[str, Any]:
        shapes = [sorted_hexes()[number - 1][1] for number in self.chosen]
        return {
            "shapes": [[list(cell) for cell in sorted(cells)] for cells in shapes],
            "table": self.table.save() if self.table else None,
            "playing": bool(self.inner),
        }

    def restore(self, saved: Any) -> None:
        self.chosen = sorted({number_of(as_cells(cells)) for cells in saved["shapes"]})
        self.table = self.inner = None
        if saved["table"]:
            self.table = SixTable(six.Game())
            self.table.restore(saved["table"])
            self.inner = self.table if saved["playing"] else None

    def done(self) -> bool:
        return bool(self.table and self.table.done())
