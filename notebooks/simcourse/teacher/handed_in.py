"""Drop in the files that students hand in, and see what the class made of a lesson."""

from functools import partial

from simcourse.boards import Activity, Board, View, ui
from simcourse.lessons.course import every_lesson
from simcourse.lessons.in_a_cell import asked_in_cells
from simcourse.paper.markup import plain
from simcourse.quiz.files import Lesson
from simcourse.quiz.pictures import named_figure
from simcourse.quiz.questions import Question
from simcourse.teacher.summary import RIGHT_FIRST, ClassWork, asked
from simlib.common import counted

TABS = PROGRESS, WRONG, OPEN = "Who got how far", "Wrong answers", "Open answers"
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
        return [*every_lesson()[0], asked_in_cells(one.work for one in self.work.files)]

    def download(self) -> ui.File:
        return ui.File("class-work.csv", self.work.to_csv(self.lessons()))

    def view(self) -> View:
        work = self.work
        upload = ui.upload("Choose work files, or drop them here", self.add, many=True)
        if not work.files and not work.refused:
            return View("No files yet. They are read here, and not kept.", None, [upload])
        status = f"Work from {counted(len(work.files), 'student')}."
        if work.refused:
            status += f" {counted(len(work.refused), 'file')} left out."
        files = ui.row(
            upload,
            ui.button("Download a CSV", self.download, enabled=bool(work.files)),
            ui.button("Clear", self.clear),
        )
        # File names can be students' names, so they stay off the tabs that are for projecting.
        refused = [ui.text(f"{name}: {why}", "bad") for name, why in work.refused]
        below = [*self.summary(), *(refused if self.tab == PROGRESS else [])]
        return View(status, None, [files], below=below, wide=True)

    def summary(self) -> ui.Parts:
        started = {one.key: one for one in self.work.started(self.lessons())}
        if self.job or not started:
            return []
        lesson = started.get(self.chosen) or list(started.values())[-1]
        titles = {number: one.heading for number, one in started.items()}
        menu = ui.menu("Lesson", titles, lesson.key, partial(setattr, self, "chosen"))
        tabs = [
            ui.button(tab, partial(setattr, self, "tab", tab), pressed=tab == self.tab)
            for tab in TABS
        ]
        show = {PROGRESS: self.progress, WRONG: self.wrong_answers, OPEN: self.open_answers}
        return [ui.row(menu, *tabs), *show[self.tab](lesson)]

    def progress(self, lesson: Lesson) -> ui.Parts:
        total, marked = len(asked(lesson)), sum(one.marked for one in asked(lesson).values())
        rows = []
        for student in self.work.students:
            answered, right, finished = student.progress(lesson)
            ticket = "exit" in lesson.questions and student.result(lesson, "exit")
            counts = f"{answered} of {total}", f"{right} of {marked}", finished
            rows.append([student.name, *counts, ticket or "–"])
        headings = ["Name", "Answered", "Right first time", "Activities finished", "Exit ticket"]
        return [ui.table(headings, rows)]

    def wrong_answers(self, lesson: Lesson) -> ui.Parts:
        """The questions that most students got wrong come first; predictions come last."""
        found = []
        for key, question in asked(lesson).items():
            if wrong := self.work.wrong_answers(lesson, key):
                results = [student.result(lesson, key) for student in self.work.files]
                right, tried = results.count(RIGHT_FIRST), sum(map(bool, results))
                heading = f"Wrong answer ({right} of {tried} were right first time)"
                found.append((right - tried, question, heading, wrong[:SHOWN_WRONG]))
            elif question.predict and (guesses := self.work.first_answers(lesson, key)):
                found.append((1, question, "Prediction", guesses))
        return [
            ui.stack(*recalled(question), ui.table([heading, "Students"], rows))
            for _, question, heading, rows in sorted(found, key=lambda entry: entry[0])
        ] or [ui.text("No wrong answers in this lesson.")]

    def open_answers(self, lesson: Lesson) -> ui.Parts:
        shown: list[ui.Part] = []
        for key, question in asked(lesson).items():
            if question.kind == "text" and (written := self.work.open_answers(lesson, key)):
                answers = [ui.text(f"{n}. {words}") for n, words in enumerate(written, 1)]
                model = ui.fold(f"Model answer ({key})", ui.text(plain(question.why)))
                shown.append(ui.stack(*recalled(question), *answers, model))
        return shown or [ui.text("No open answers in this lesson yet.")]


def recalled(question: Question) -> ui.Parts:
    """The question as the class saw it."""
    picture = ui.figure(named_figure(question.picture), 200) if question.picture else None
    return [ui.prose(question.prompt, "note"), picture]
