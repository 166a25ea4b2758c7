"""Drop in the files that students hand in, and see what the class made of a lesson."""

import re
from functools import partial

from markupsafe import Markup

from simcourse import exercises
from simcourse.boards import Activity, Board, View, ui
from simcourse.lessons.course import every_lesson
from simcourse.lessons.in_a_cell import asked_in_cells
from simcourse.paper.markup import inline_html, runs
from simcourse.quiz.files import Lesson
from simcourse.quiz.pictures import named_figure
from simcourse.quiz.questions import Question
from simcourse.teacher.register import table_of_controls
from simcourse.teacher.student import RIGHT_FIRST, asked
from simcourse.teacher.summary import ClassWork
from simcourse.teacher.unzip import LARGEST_ZIP
from simlib.common import counted, listed, quoted

TABS = PROGRESS, WRONG, OPEN, FILES = "Who got how far", "Wrong answers", "Open answers", "Files"
SHOWN_WRONG = 3


def class_work() -> Board:
    """Progress, the commonest wrong answers, open answers without names, and a CSV."""
    return Board(Marking(), large=True)


class Marking(Activity):
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.work, self.tab, self.chosen = ClassWork(), PROGRESS, ""

    def add(self, file: ui.File) -> None:
        self.work.add(file.name, file.data)
        # Files come one by one. A job runs only after the last, so they are marked just once.
        self.job = iter(())

    def lessons(self) -> list[Lesson]:
        in_cells = asked_in_cells(one.work for one in self.work.students)
        return [*every_lesson()[0], in_cells, *exercises.notebooks()]

    def download(self) -> ui.File:
        return ui.File("class-work.csv", self.work.to_csv(self.lessons()))

    def view(self) -> View:
        work = self.work
        upload = ui.upload(
            "Choose work files, or drop them here", self.add, many=True, limit=LARGEST_ZIP
        )
        if not work.files and not work.refused:
            status = "No files yet. Add work files, or a zip. They are read here, and not kept."
            return View(status, None, [upload])
        buttons = ui.row(
            upload,
            ui.button("Download a CSV", self.download, enabled=bool(work.files)),
            ui.button("Clear", self.clear),
        )
        if self.job:
            return View("Reading the files…", None, [buttons], wide=True)
        status = f"Work from {counted(len(work.students), 'student')}."
        if work.replaced:
            status += f" {counted(len(work.replaced), 'earlier hand-in')} set aside."
        if work.refused:
            status += f" {counted(len(work.refused), 'file')} left out."
        return View(status, None, [buttons], below=self.summary(), wide=True)

    def summary(self) -> ui.Parts:
        """File names can be students' names, so they stay off the tabs that are for projecting."""
        started = {one.key: one for one in self.work.started(self.lessons())}
        if not started:
            return [*self.troubles(), self.files()]
        lesson = started.get(self.chosen) or self.work.main_lesson([*started.values()])
        titles = {number: one.heading for number, one in started.items()}
        menu = ui.menu("Lesson", titles, lesson.key, partial(setattr, self, "chosen"))
        tabs = [
            ui.button(tab, partial(setattr, self, "tab", tab), pressed=tab == self.tab)
            for tab in TABS
        ]
        if self.tab in (WRONG, OPEN):
            shown = (self.wrong_answers if self.tab == WRONG else self.open_answers)(lesson)
        else:
            shown = [*self.troubles(), self.files() if self.tab == FILES else self.progress(lesson)]
        return [ui.row(menu, *tabs), *shown]

    def troubles(self) -> ui.Parts:
        """Everything that is not being counted, and why."""
        work = self.work
        slips = [*every_lesson()[1], *(f"{name}: {why}" for name, why in work.refused)]
        if unmarked := work.unmarked(self.lessons()):
            slips.append(
                f"There are answers to {listed(map(quoted, unmarked[:5]))}, but no question file "
                "to mark them from. Put it beside this notebook."
            )
        earlier = [
            ui.row(
                ui.text(f"{old.name}: {new.file} counts in place of {old.file}.", "note"),
                ui.button(
                    "Count both", partial(work.count_separately, old), name=f"both {id(old)}"
                ),
            )
            for old, new in work.replaced.items()
        ]
        return [*(ui.text(slip, "bad") for slip in slips), *earlier]

    def files(self) -> ui.Part | None:
        names = {student: name for name, student in self.work.by_name().items()}
        rows = [
            [
                names.get(one, f"{one.name} (set aside)"),
                one.file,
                len(one.work.activities),
                ui.button("Remove", partial(self.work.remove, one), name=f"remove {id(one)}"),
            ]
            for one in [*names, *self.work.replaced]
        ]
        return (
            table_of_controls(["Name", "File", "Pieces of work", "Remove"], rows) if rows else None
        )

    def progress(self, lesson: Lesson) -> ui.Part:
        """A column that this lesson has nothing for is left out."""
        questions = asked(lesson).values()
        totals = {
            "Answered": len(questions),
            "Right first time": sum(one.marked for one in questions),
            "Activities finished": len(lesson.activities),
        }
        ticket, rows = ["Exit ticket"] * ("exit" in lesson.questions), []
        for name, student in self.work.by_name().items():
            counts = zip(student.progress(lesson), totals.values(), strict=True)
            row = [name, *(f"{count} of {total}" for count, total in counts if total)]
            rows.append(
                [*row, *(student.result(lesson, "exit") or "–" for _ in ticket), student.file]
            )
        return ui.table(["Name", *filter(totals.get, totals), *ticket, "File"], rows)

    def wrong_answers(self, lesson: Lesson) -> ui.Parts:
        """The questions that most students got wrong come first; predictions come last."""
        found = []
        for key, question in asked(lesson).items():
            if wrong := self.work.wrong_answers(lesson, key):
                results = [student.result(lesson, key) for student in self.work.students]
                right, tried = results.count(RIGHT_FIRST), sum(map(bool, results))
                heading = f"Wrong answer ({right} of {tried} were right first time)"
                found.append((right - tried, question, heading, wrong[:SHOWN_WRONG]))
            elif question.predict and (guesses := self.work.first_answers(lesson, key)):
                found.append((1, question, "Prediction", guesses))
        return [
            ui.stack(*recalled(question), ui.table([heading, "Students"], typeset(question, rows)))
            for _, question, heading, rows in sorted(found, key=lambda entry: entry[0])
        ] or [ui.text("No wrong answers in this lesson.")]

    def open_answers(self, lesson: Lesson) -> ui.Parts:
        shown: list[ui.Part] = []
        blanker = self.work.blanker(self.lessons())
        for key, question in asked(lesson).items():
            if question.kind == "text" and (
                written := self.work.open_answers(lesson, key, blanker)
            ):
                answers = [ui.text(f"{n}. {words}") for n, words in enumerate(written, 1)]
                model = ui.fold(f"Model answer ({key})", ui.prose(question.why))
                shown.append(
                    ui.stack(*recalled(question), *answers, model if question.why else None)
                )
        return shown or [ui.text("No open answers in this lesson yet.")]


def typeset(question: Question, rows: list[tuple[str, int]]) -> list[tuple[Markup, int]]:
    """Answers as text, except for the formulas that the question's own options hold."""
    formulas = {r.text for words in question.options.values() for r in runs(words) if r.formula}
    longest_first = "|".join(map(re.escape, sorted(formulas, key=len, reverse=True)))

    def shown(words: str) -> Markup:
        parts = re.split(rf"(?<!\w)({longest_first})(?!\w)", words) if formulas else [words]
        return Markup().join(inline_html(f"${p}$") if p in formulas else p for p in parts)

    return [(shown(words), count) for words, count in rows]


def recalled(question: Question) -> ui.Parts:
    """The question as the class saw it."""
    picture = ui.figure(named_figure(question.picture), 200) if question.picture else None
    return [ui.prose(question.prompt, "note"), picture]
