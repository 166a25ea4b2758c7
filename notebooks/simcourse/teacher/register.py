"""Show a pasted class list as it was read, for the teacher to put right and confirm."""

from collections.abc import Callable, Sequence
from functools import partial

from markupsafe import escape

from simcourse.boards import Activity, View, ui
from simcourse.teacher.names import ClassList
from simcourse.teacher.results import MOST_PLAYERS
from simlib.common import counted, listed, quoted
from simlib.errors import SimlibError


class Register(Activity):
    def __init__(self, confirm: Callable[[list[str]], object]) -> None:
        self.confirm = confirm
        self.paste("")

    def paste(self, pasted: str) -> None:
        self.pasted, self.list = pasted, ClassList()  # a refused list leaves nothing to confirm
        self.list = ClassList(pasted)

    def tick_column(self, column: int, on: bool) -> None:
        others = [other for other in self.list.columns if other != column]
        self.list.columns = [*others, column] if on else others

    def tick_row(self, row: int, on: bool) -> None:
        self.list.people = self.list.people | {row} if on else self.list.people - {row}

    def view(self) -> View:
        box = ui.entry("Names, or columns from a spreadsheet", self.pasted, self.paste, rows=3)
        try:
            names = self.list.names()
            status = f"{counted(len(names), 'player')}. Check that each tick is one person's name."
        except SimlibError as cause:
            names, status = [], str(cause)
        if not self.list.rows:
            status = f"Paste 2 to {MOST_PLAYERS} names, one to a line or with commas between."
        go = ui.button(
            "Make the pairings", partial(self.confirm, names), enabled=bool(names), primary=True
        )
        by_cell = ui.switch("Each cell is a different person", self.list.by_cell, self.list.lay_out)
        several = any(len(row) > 1 for row in self.list.table)
        controls = [box, ui.row(go, by_cell if several else None)]
        return View(status, None, controls, below=[*self.doubts(names), self.table()], wide=True)

    def doubts(self, names: list[str]) -> ui.Parts:
        """What is easy to miss in a long list."""
        rows = range(len(self.list.rows))
        out = [str(n + 1) for n in rows if n not in self.list.people or not self.list.name(n)]
        odd = [quoted(name) for name in names if {*name} & {*"0123456789:@&?"} or " and " in name]
        return [
            ui.text(f"Rows left out: {listed(out)}.", "note") if out else None,
            ui.text(f"Look twice at {listed(odd)}.", "bad") if 0 < len(odd) <= 5 else None,
        ]

    def table(self) -> ui.Part:
        rows, columns = self.list.rows, self.list.columns
        people = [
            ui.switch(
                f"{n + 1}. {self.list.name(n)}", n in self.list.people, partial(self.tick_row, n)
            )
            for n in range(len(rows))
        ]
        if not rows or len(rows[0]) == 1:
            return ui.row(*people)
        headings = [
            ui.switch(f"Column {n + 1}", n in columns, partial(self.tick_column, n))
            for n in range(len(rows[0]))
        ]
        body = [[person, *row] for person, row in zip(people, rows, strict=True)]
        how = ui.text("Tick the columns that make a name, in the order that you say them.", "quiet")
        return ui.stack(how, table_of_controls(["Player", *headings], body))


def table_of_controls(headings: Sequence[object], rows: Sequence[Sequence[object]]) -> ui.Part:
    """A table whose cells may be controls. It scrolls sideways if it is too wide."""
    parts = [cell for row in (headings, *rows) for cell in row if isinstance(cell, ui.Part)]
    top, *body = ([getattr(cell, "html", cell) for cell in row] for row in (headings, *rows))
    html = ui.fill(
        '<div style="overflow-x: auto">{}</div>', ui.table([*map(escape, top)], body).html
    )
    return ui.Part(html, ui.row(*parts).actions)
