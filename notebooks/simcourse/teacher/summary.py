"""Sum up the work files that a class hands in."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import StringIO
from pathlib import PurePath
from typing import NamedTuple
from zlib import crc32

from simcourse.boards.work import Work
from simcourse.paper.markup import plain
from simcourse.quiz.files import Lesson
from simcourse.quiz.marking import as_it_was, mistake_in, number_meant
from simcourse.quiz.questions import Question
from simcourse.teacher.names import one_line, told_apart
from simlib.common import counted
from simlib.errors import SimlibError, TooLargeError

MOST_FILES = 300
MOST_TRIES, LONGEST_ANSWER = 20, 5000  # no lesson saves more
RIGHT_FIRST = "right first time"


class Try(NamedTuple):
    words: str
    right: bool


@dataclass(frozen=True)
class Student:
    name: str
    work: Work

    def tries(self, lesson: Lesson, key: str) -> list[Try]:
        """Each answer given, marked afresh. A file can hold anything: the rest is passed over."""
        question, state = lesson.questions[key], self.work.state(f"{lesson.key}.{key}")
        if not isinstance(state, dict) or not isinstance(answers := state.get("tries"), list):
            return []
        # Writing counts even if the student never went on to the model answer.
        drafts = [state.get("draft")] if question.kind == "text" else []
        found = []
        for answer in answers[:MOST_TRIES] + drafts:
            if is_answer(answer):
                with suppress(SimlibError):
                    right = mistake_in(as_it_was(question, answer), answer) is None
                    found.append(Try(worded(question, answer), right))
        return found

    def result(self, lesson: Lesson, key: str) -> str:
        tries = self.tries(lesson, key)
        if not tries or not lesson.questions[key].marked:
            return "answered" if tries else ""
        if tries[0].right:
            return RIGHT_FIRST
        return "right later" if any(one.right for one in tries) else "not yet right"

    def progress(self, lesson: Lesson) -> tuple[int, int, int]:
        """Questions answered, questions right first time, and other activities finished."""
        results = [self.result(lesson, key) for key in asked(lesson)]
        finished = [key.partition(".") for key in self.work.activities if self.work.is_done(key)]
        others = sum(
            number == lesson.key and name not in lesson.questions for number, _, name in finished
        )
        return sum(map(bool, results)), results.count(RIGHT_FIRST), others


def is_answer(answer: object) -> bool:
    return (
        isinstance(answer, list)
        and all(isinstance(part, str) for part in answer)
        and len(answer) + sum(map(len, answer)) <= 2 * LONGEST_ANSWER
    )


def asked(lesson: Lesson) -> dict[str, Question]:
    return {key: one for key, one in lesson.questions.items() if one.kind != "reveal"}


def worded(question: Question, answer: list[str]) -> str:
    """The same words for the same answer, however it was typed or in whatever order clicked."""
    if question.kind == "text":
        return "".join(answer).strip()
    if question.kind == "number":
        number = number_meant(as_it_was(question, answer), answer[0])
        return str(round(number)) if abs(number) > 1e6 else f"{float(number):.7g}"
    words = question.worded(answer if question.kind == "order" else sorted(answer))
    # Only the lesson's own options are Markdown.
    return plain(words) if set(answer) <= question.options.keys() else words


class ClassWork:
    """The files handed in so far. `refused` says, for each file left out, why."""

    def __init__(self) -> None:
        self.files: list[Student] = []
        self.refused: list[tuple[str, str]] = []

    def add(self, file_name: str, data: bytes) -> None:
        try:
            work = Work.from_bytes(data)
            student = Student(one_line(work.name) or one_line(PurePath(file_name).stem), work)
            if student in self.files:
                raise SimlibError("The same work is already here.")
            if len(self.files) >= MOST_FILES:
                raise TooLargeError(f"A class can have {counted(MOST_FILES, 'file')}.")
            self.files.append(student)
        except SimlibError as cause:
            self.refused.append((one_line(file_name), str(cause)))

    @property
    def students(self) -> list[Student]:
        ordered = sorted(self.files, key=lambda student: student.name.casefold())
        names = told_apart(student.name for student in ordered)
        return [Student(name, one.work) for name, one in zip(names, ordered, strict=True)]

    def started(self, lessons: Iterable[Lesson]) -> list[Lesson]:
        numbers = {key.partition(".")[0] for one in self.files for key in one.work.activities}
        return [lesson for lesson in lessons if lesson.key in numbers]

    def wrong_answers(self, lesson: Lesson, key: str) -> list[tuple[str, int]]:
        """How many students gave each wrong answer at some point, commonest first."""
        wrong = [{t.words for t in one.tries(lesson, key) if not t.right} for one in self.files]
        return commonest(words for given in wrong for words in given)

    def first_answers(self, lesson: Lesson, key: str) -> list[tuple[str, int]]:
        return commonest(t.words for one in self.files for t in one.tries(lesson, key)[:1])

    def open_answers(self, lesson: Lesson, key: str) -> list[str]:
        """What each student last wrote, with the class's names blanked, in no telling order."""
        names = {word for one in self.files for word in re.findall(r"\w{2,}", one.work.name)}
        names |= {name.title() for name in names}
        written = [t.words for one in self.files for t in one.tries(lesson, key)[-1:]]
        hidden = [re.sub(r"\w+", lambda w: "▒▒▒" if w[0] in names else w[0], t) for t in written]
        return sorted(hidden, key=lambda text: crc32(text.encode()))

    def to_csv(self, lessons: Iterable[Lesson]) -> bytes:
        """A row for each student. The byte order mark tells Excel that it is UTF-8."""
        lessons = self.started(lessons)
        heading = ["Name"]
        for lesson in lessons:
            totals = f"answered (of {len(asked(lesson))})", RIGHT_FIRST, "activities finished"
            heading += [f"Lesson {lesson.key}: {total}" for total in totals]
            for key in asked(lesson):
                name = f"{lesson.key}.{key}"
                heading += [f"{name}: first answer", f"{name}: last answer", f"{name}: result"]
        text = StringIO()
        csv.writer(text).writerows([heading, *(csv_row(one, lessons) for one in self.students)])
        return text.getvalue().encode("utf-8-sig")


def csv_row(student: Student, lessons: Sequence[Lesson]) -> list[object]:
    row: list[object] = [as_text(student.name)]
    for lesson in lessons:
        row += student.progress(lesson)
        for key in asked(lesson):
            given = [one.words for one in student.tries(lesson, key)] or [""]
            row += [as_text(given[0]), as_text(given[-1]), student.result(lesson, key)]
    return row


def as_text(words: str) -> str:
    """A cell that a spreadsheet will not take for a formula or a date.

    Where Excel splits rows at semicolons, a cell can also begin after one of those.

    >>> as_text("=1+1"), as_text("3/4"), as_text("a; @b"), as_text("-2")
    ("'=1+1", "'3/4", "a; '@b", '-2')
    """
    words = one_line(words)
    if re.fullmatch(r"-?\d+(\.\d+)?", words):
        return words
    return re.sub(r"""(^|; ?)(?=[" ]*[-=+@＝＋－＠]|\d+[-/:]\d)""", r"\1'", words)


def commonest(answers: Iterable[str]) -> list[tuple[str, int]]:
    return Counter(sorted(answers)).most_common()
