"""Read any lesson's guide on screen, and download anything that there is to print."""

from functools import partial

from simcourse.boards import Activity, Board, View, ui
from simcourse.lessons.course import every_lesson
from simcourse.teacher.guide_sheets import Sections, guide, key
from simcourse.teacher.pack import printables


def guides() -> Board:
    """Each lesson's guide, with its key folded away."""
    return Board(Guides())


def printing() -> Board:
    """A look at each printable, and its PDF."""
    return Board(Printing())


class Guides(Activity):
    chosen = "1"

    def view(self) -> View:
        found, slips = every_lesson()
        lessons = {one.key: one for one in found if one.number != 0}
        titles = {name: one.heading for name, one in lessons.items()}
        lesson = lessons.get(self.chosen) or next(iter(lessons.values()))
        return View(
            lesson.heading,
            None,
            [
                ui.menu("Lesson", titles, lesson.key, partial(setattr, self, "chosen")),
                *(ui.text(slip, "bad") for slip in slips),
            ],
            # The fold's label changes with the lesson, so that each key starts closed.
            below=[
                *on_screen(guide(lesson)),
                ui.fold(f"The key to lesson {lesson.key}", *on_screen(key(lesson))),
            ],
            wide=True,
        )


def on_screen(sections: Sections) -> ui.Parts:
    shown = []
    for heading, entries in sections.items():
        shown.append(ui.prose(f"**{heading}**"))
        for tag, item, picture in entries:
            lead = f"{tag} " if tag in ("", "•") else f"**{tag}** "
            shown += [ui.prose(lead + item.say), *([ui.figure(picture, 170)] if picture else [])]
    return shown


class Printing(Activity):
    def __init__(self) -> None:
        found, self.slips = every_lesson()
        self.pack = {one.name: one for one in printables(found)}
        self.paper = "Letter"
        self.choose(next(iter(self.pack)))

    def choose(self, name: str) -> None:
        self.printable, self.page = self.pack[name], 0
        self.set_paper(self.paper)

    def set_paper(self, paper: str) -> None:
        smaller = {"Tabloid": "Letter", "A3": "A4"}
        self.paper = paper if paper in self.printable.papers else smaller[paper]
        self.sheets = self.printable.sheets(self.paper)
        self.page = min(self.page, len(self.sheets) - 1)

    def download(self) -> ui.File:
        name = f"{self.printable.name}-{self.paper.lower()}.pdf"
        return ui.File(name, self.printable.pdf(self.paper))

    def view(self) -> View:
        titles, last = {name: one.title for name, one in self.pack.items()}, len(self.sheets) - 1
        return View(
            f"{self.printable.title}: page {self.page + 1} of {last + 1}",
            self.sheets[self.page],
            [
                ui.menu("Print", titles, self.printable.name, self.choose),
                ui.menu("Paper", self.printable.papers, self.paper, self.set_paper),
                ui.button("Download the PDF", self.download, primary=True),
                ui.stepper(self.page, last, partial(setattr, self, "page"), "Page")
                if last
                else None,
                ui.text("Print at 100% (actual size). Black and white is enough.", "quiet"),
                *(ui.text(slip, "bad") for slip in self.slips),
            ],
            height=480,
        )
