"""Type in games that were played on paper, keep them all, and review any of them."""

from abc import abstractmethod
from contextlib import suppress
from typing import Any

from simcourse.boards import Activity, View, ui
from simcourse.tables.table import KEPT_GAMES
from simlib.common import quoted
from simlib.draw import Picture
from simlib.errors import SimlibError


class TypedGames(Activity):
    example: str  # a record

    def __init__(self) -> None:
        self.records: list[str] = []
        self.record = ""  # the one that was accepted last

    @abstractmethod
    def open(self, record: str) -> None:
        """Put a record's game on show, or refuse it."""

    def read(self, record: str) -> None:
        self.open(record)
        self.records = [*dict.fromkeys([*self.records, record])][-KEPT_GAMES:]
        self.record = record

    def boxes(self, send: str) -> ui.Parts:
        names = {str(n): f"{n + 1}: {quoted(record)}" for n, record in enumerate(self.records)}
        now = str(self.records.index(self.record)) if self.record in self.records else ""
        menu = ui.menu("Your games", names, now, lambda n: self.read(self.records[int(n)]))
        shown = self.record or self.example
        return [
            ui.entry("The moves, in order", shown, self.read, send=send, rows=3),
            menu if len(self.records) > 1 else None,
        ]

    def save(self) -> dict[str, Any]:
        return {"record": self.record, "records": self.records}

    def restore(self, saved: Any) -> None:
        if isinstance(saved, str):  # version 1 kept only the last game
            saved = {"record": saved, "records": [saved] if saved else []}
        self.records, self.record, self.inner = [*map(str, saved["records"])], "", None
        # A record that an earlier version let through stays in the list, to be mended.
        with suppress(SimlibError):
            self.record = str(saved["record"])
            if self.record:
                self.open(self.record)

    def done(self) -> bool:
        return bool(self.records)


class PaperReview(TypedGames):
    advice = ""  # on how to type a record
    note = ""  # about the record under review

    @abstractmethod
    def picture(self, record: str) -> Picture: ...

    @abstractmethod
    def review(self, record: str) -> tuple[Activity, str]:
        """A table with the review open, and anything to say about the record itself."""

    def open(self, record: str) -> None:
        self.inner, self.note = self.review(record)

    def view(self) -> View:
        if self.inner:
            note = ui.text(self.note, "note") if self.note else None
            return self.inner_view("Type another game", note)
        picture = None
        with suppress(SimlibError):
            picture = self.picture(self.record or self.example)
        return View(
            "Review this game, or type or paste your own over it.",
            picture,
            [*self.boxes("Review"), ui.text(self.advice, "quiet") if self.advice else None],
            height=300,
        )
