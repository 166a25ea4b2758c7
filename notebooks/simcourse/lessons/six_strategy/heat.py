"""A heat map of every cell's chances, and the placements behind each number."""

from functools import partial

from simcourse.boards import Activity, View, ui
from simcourse.lessons.six_strategy.figures import heat_map
from simcourse.tables.six.framing import frame_round
from simlib import six
from simlib.common import counted
from simlib.draw import cell_of
from simlib.hexes.grid import Cell, cell_name
from simlib.six.analysis import Placement
from simlib.six.shapes import placements

START = six.Game.from_text("declaring off: -1,1 0,1 -2,1 1,-1 -1,0")
SHAPE = 1.25
HOLDING = {"0": "every chance"} | {str(n): f"chances with {n} or more tiles" for n in range(1, 6)}


class HeatMap(Activity):
    def __init__(self) -> None:
        self.holding, self.frame = 0, frame_round(START.table, SHAPE)
        self.show(START)

    def show(self, game: six.Game) -> None:
        self.game, self.colour = game, str(game.turn)
        self.frame = self.frame.follow(game.table)
        self.look_at(None)

    def look_at(self, cell: Cell | None) -> None:
        self.cell, self.at = cell, 0

    def count_for(self, colour: str) -> None:
        self.colour, self.at = colour, 0

    def count_from(self, holding: str) -> None:
        self.holding, self.at = int(holding), 0

    def found(self) -> list[Placement]:
        through = six.possible(self.game, self.colour, self.cell) if self.cell else ()
        return [place for place in through if len(place.filled) >= self.holding]

    def status(self, found: list[Placement], most: int) -> str:
        if not self.cell:
            return f"Each number counts {self.colour}'s chances through that cell. Click one."
        parts = (
            f"{sum(place.name == shape.name for place in found)} of {len(placements(shape))} "
            f"{shape.name}s"
            for shape in self.game.rules.shapes
        )
        count = f"{cell_name(self.cell)} has {counted(len(found), 'chance')}: {' + '.join(parts)}."
        return count + " No cell is hotter!" * (0 < len(found) == most)

    def view(self) -> View:
        game, found, cell = self.game, self.found(), self.cell
        counts = six.chances(game, self.colour, self.holding)
        board = heat_map(game, counts, self.frame.box)
        details = {at: counted(count, "chance") for at, count in counts.items()}
        board.cell_targets(details, [cell] if cell else [])
        shown = ""
        if found:
            place = found[self.at]
            board.outline(place.cells, "blue")
            tiles = counted(len(place.filled), f"{self.colour} tile")
            shown = f"Outlined: chance {self.at + 1} of {len(found)}, a {place.name} with {tiles}."
        move = six.Move(cell) if cell else None
        return View(
            self.status(found, max(counts.values())),
            board,
            [
                ui.menu("Chances for", ["black", "red"], self.colour, self.count_for),
                ui.menu("Count", HOLDING, str(self.holding), self.count_from),
                ui.row(
                    ui.button(
                        f"Place {game.turn} here",
                        lambda: self.show(game.play(move or "")),
                        enabled=move in game.legal_moves(),
                        name="Place",
                    ),
                    ui.button(
                        "Take a tile back",
                        lambda: self.show(game.previous or game),
                        enabled=bool(game.previous),
                    ),
                ),
                ui.stepper(self.at, len(found) - 1, partial(setattr, self, "at"), "Chance")
                if found
                else None,
                ui.text(shown) if found else None,
                ui.text(str(game.outcome), "good") if game.outcome else None,
            ],
            pick=lambda name: self.look_at(cell_of(name)),
        )
