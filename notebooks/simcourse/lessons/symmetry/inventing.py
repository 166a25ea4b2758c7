"""Choose winning shapes from all those that six tiles make, and play that game."""

from dataclasses import replace
from typing import Any

from simcourse.boards import Activity, View, ui
from simcourse.lessons.symmetry.figures import WINNERS
from simcourse.lessons.symmetry.galleries import catalogue, shelf_of, sorted_hexes
from simcourse.tables.six.table import SixTable
from simlib import six
from simlib.common import counted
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
        self.table: SixTable | None = None  # kept while the gallery is showing

    def toggle(self, target: str) -> None:
        number = int(target.removeprefix("shape "))
        if number not in self.chosen and len(self.chosen) == MOST_CHOSEN:
            raise TooLargeError(f"{MOST_CHOSEN} shapes are plenty. Click a chosen one to drop it.")
        self.chosen = sorted({*self.chosen} ^ {number})

    def play(self) -> None:
        shapes = tuple(map(shape_numbered, self.chosen))
        if not self.table or self.table.game.rules.shapes != shapes:
            self.table = SixTable(six.Game(six.Rules(shapes=shapes)))
        self.inner = self.table

    def gallery(self) -> Picture:
        page = catalogue()
        chosen = {f"shape {number}" for number in self.chosen}
        targets = [replace(target, chosen=target.name in chosen) for target in page.targets]
        return replace(page, targets=targets)

    def view(self) -> View:
        shapes = [shape_numbered(number) for number in self.chosen]
        if self.inner:
            view = self.inner.view()
            back = ui.button("Choose other shapes", lambda: setattr(self, "inner", None))
            return replace(view, below=[ui.row(ui.figure(shelf_of(shapes), 56), back), *view.below])
        ways = sum(len(copies_through(shape.cells)) for shape in shapes)
        status = "Click the shapes that will win your game."
        if shapes:
            status = f"{counted(len(shapes), 'winning shape')}: {ways} ways to win through a cell."
        play = ui.button("Play this game", self.play, enabled=bool(shapes), primary=True)
        controls = [ui.row(play, ui.text("Green lines are mirror lines.", "quiet"))]
        return View(status, self.gallery(), controls, self.toggle, wide=True, height=390)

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
        if saved["playing"] and self.chosen:
            self.play()

    def done(self) -> bool:
        return bool(self.table and self.table.done())
