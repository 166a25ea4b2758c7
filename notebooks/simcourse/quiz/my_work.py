"""Download the student's work, and load it again on another day or machine."""

import re

from simcourse.boards import Activity, Board, View, ui
from simcourse.boards.work import FILE_NAME, my_file
from simlib.common import counted


def my_work() -> Board:
    """The "Download my work" and "Load my work" buttons."""
    return Board(MyWork())


class MyWork(Activity):
    news = "Your work is saved as you go, but Binder forgets it when you leave. So download it."

    def download(self) -> ui.File:
        work = my_file().read()
        name = "-".join(re.findall(r"\w+", work.name))
        self.news = (
            f"Downloaded {counted(len(work.activities), 'piece')} of work, from all lessons."
        )
        return ui.File(f"{name}-{FILE_NAME}" if name else FILE_NAME, work.to_bytes())

    def load(self, file: ui.File) -> None:
        loaded = my_file().load(file.data)
        self.news = f"Loaded {counted(len(loaded.activities), 'piece')} of work."
        for board in Board.live:
            board.reload()

    def view(self) -> View:
        file = my_file()
        controls = ui.row(
            ui.entry("Name (optional)", file.read().name, file.rename),
            ui.button("Download my work", self.download),
            ui.upload("Load my work", self.load),
        )
        return View(
            self.news,
            None,
            [controls, ui.text(file.trouble, "bad") if file.trouble else None],
            tone="quiet",
        )
