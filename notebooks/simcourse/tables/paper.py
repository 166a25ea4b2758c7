"""Type in a game that was played on paper, and review it."""

from abc import abstractmethod
from typing import Any

from simcourse.boards import Activity, View, ui
from simlib.draw import Picture


class PaperReview(Activity):
    example: str  # a record
    advice = ""  # on how to type one

    def __init__(self) -> None:
        self.record, self.note = "", ""

    @abstractmethod
    def picture(self, record: str) -> Picture: ...

    @abstractmethod
    def review(self, record: str) -> tuple[Activity, str]:
        """A table with the review open, and anything to say about the record itself."""

    def read(self, record: str) -> None:
        self.inner, self.note = self.review(record)
        self.record = record

    def view(self) -> View:
        if self.inner:
            note = ui.text(self.note, "note") if self.note else None
            return self.inner_view("Type another game", note)
        record = self.record or self.example
        return View(
            "Review this game, or type or paste your own over it.",
            self.picture(record),
            [
                ui.entry("The moves, in order", record, self.read, send="Review", rows=3),
                ui.text(self.advice, "quiet") if self.advice else None,
            ],
            height=300,
        )

    def save(self) -> str:
        return self.record

    def restore(self, saved: Any) -> None:
        self.record, self.inner = "", None
        if saved:
            self.read(saved)
