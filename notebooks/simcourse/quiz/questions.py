"""Read a lesson's data file: its questions, with their keys, hints and feedback."""

import tomllib
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from simcourse.quiz.numbers import read_number
from simlib.common import listed, quoted
from simlib.common.text import decode
from simlib.errors import RecordError, SimlibError, TooLargeError

LARGEST_FILE = 200_000
# tomllib takes quadratic time over a dotted name, and a number can be too long to print.
LONGEST_LINE, MOST_FULL_STOPS = 3_000, 50
KINDS = ("number", "choice", "choices", "order", "click", "text", "reveal")
UNMARKED = ("text", "reveal")
Figure = dict[str, Any]  # {"draw": "sim.position", "record": "AB"}


@dataclass(frozen=True)
class Feedback:
    say: str
    picture: Figure = field(default_factory=dict)


@dataclass(frozen=True)
class Question:
    """One question. docs/lessons.md says what each field is for."""

    kind: str
    prompt: str
    answer: list[str] = field(default_factory=list)
    why: str = ""
    options: dict[str, str] = field(default_factory=dict)
    hints: list[str] = field(default_factory=list)
    mistakes: dict[str, Feedback] = field(default_factory=dict)
    picture: Figure = field(default_factory=dict)
    why_picture: Figure = field(default_factory=dict)
    predict: bool = False
    after: str = ""
    within: str = "0"
    also: list[list[str]] = field(default_factory=list)
    needs: dict[str, list[str]] = field(default_factory=dict)
    click: str = ""
    on_paper: str = ""

    @property
    def marked(self) -> bool:
        return not self.predict and self.kind not in UNMARKED

    def worded(self, answer: list[str]) -> str:
        """An answer as a person would say it."""
        words = [self.options.get(part, part) for part in answer]
        if self.kind == "order":
            return "\n".join(f"{n}. {card}" for n, card in enumerate(words, 1))
        return "; ".join(words) if self.options else listed(words)


@dataclass(frozen=True)
class Lesson:
    number: int
    notebook: str  # its file name, without .ipynb
    title: str
    questions: dict[str, Question]
    guide: dict[str, Any]


@lru_cache(maxsize=16)
def read_lesson(data: bytes, name: str) -> Lesson:
    whole = read_toml(data, name)
    if not isinstance(tables := whole.get("questions", {}), dict):
        raise RecordError(f"{name}: each question goes under a heading like [questions.my_name].")
    questions = {}
    for key, fields in tables.items():
        try:
            questions[key] = read_question(fields)
        except SimlibError as cause:
            raise RecordError(f"{name}, question {quoted(key)}: {cause}") from None
    return Lesson(
        int(name[:2]),
        Path(name).stem,
        str(whole.get("title", "")),
        questions,
        read_guide(whole.get("guide", {}), name),
    )


def read_toml(data: bytes, name: str) -> dict[str, Any]:
    if len(data) > LARGEST_FILE:
        raise TooLargeError(f"A question file can be {LARGEST_FILE:,} bytes. {name} is larger.")
    text = decode(data)
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE or line.count(".") > MOST_FULL_STOPS:
            raise TooLargeError(
                f"{name}, line {number}: a line can have {LONGEST_LINE:,} characters and "
                f"{MOST_FULL_STOPS} full stops. Split it up."
            )
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as cause:
        raise RecordError(f"{name} cannot be read: {cause}.") from None
    except RecursionError:
        raise RecordError(f"{name} cannot be read: it has too many brackets open.") from None


def read_guide(guide: object, name: str) -> dict[str, Any]:
    if not isinstance(guide, dict):
        raise RecordError(f"{name}: the teacher's guide goes under the heading [guide].")
    for key, entry in guide.items():
        if key == "plan":
            if not (isinstance(entry, list) and all(map(is_stage, entry))):
                raise RecordError(f'{name}: the plan should look like [[5, "what happens"]].')
        elif not (is_texts(entry) or (isinstance(entry, str) and key != "worksheet")):
            raise RecordError(f'{name}: the guide\'s {quoted(key)} should look like ["a", "list"].')
    return guide


def is_stage(stage: object) -> bool:
    match stage:
        case [int() | float() | str(), str()]:
            return True
    return False


def is_texts(entry: object) -> bool:
    return isinstance(entry, list) and all(isinstance(text, str) for text in entry)


def read_question(fields: Any) -> Question:
    if not isinstance(fields, dict) or not {"kind", "prompt"} <= fields.keys():
        raise RecordError("it needs a kind and a prompt.")
    blank, ready = vars(Question("", "")), dict(fields)
    answer = fields.get("answer", [])
    ready["answer"] = [str(part) for part in (answer if isinstance(answer, list) else [answer])]
    ready["within"] = str(fields.get("within", 0))
    for key, value in ready.items():
        if key not in blank:
            raise RecordError(f"{quoted(key)} is not one of {listed(blank, 'or')}.")
        if type(value) is not type(blank[key]):
            example = {str: '"text"', list: '["a", "list"]', dict: "{ a = ... }", bool: "true"}
            raise RecordError(f"{key} should look like {example[type(blank[key])]}.")
    ready["mistakes"] = {
        key: read_feedback(said) for key, said in ready.get("mistakes", {}).items()
    }
    question = Question(**ready)
    check(question)
    return question


def read_feedback(said: Any) -> Feedback:
    match said:
        case str():
            return Feedback(said)
        case {"say": str(say), "picture": dict(picture)}:
            return Feedback(say, picture)
    raise RecordError('a mistake is "what to say", or { say = "...", picture = { ... } }.')


def check(question: Question) -> None:
    if question.kind not in KINDS:
        raise RecordError(f"its kind must be {listed(KINDS, 'or')}.")
    for name, texts in {"hints": question.hints, "options": question.options.values()}.items():
        if not is_texts([*texts]):
            raise RecordError(f"{name} should each be text in quotes.")
    if not all(map(is_texts, [*question.also, *question.needs.values()])):
        raise RecordError('also and needs should hold lists, like ["a", "b"].')
    if question.marked and not question.answer:
        raise RecordError("it needs an answer.")
    if question.kind in ("choice", "choices", "order"):
        if not question.options:
            raise RecordError("it needs options.")
        needed = [card for cards in question.needs.values() for card in cards]
        for name in [*question.answer, *question.mistakes, *question.needs, *needed]:
            if name not in question.options:
                raise RecordError(f"{quoted(name)} is not one of its options.")
    if question.kind == "click" and not question.picture:
        raise RecordError("it needs a picture to click.")
    if question.kind == "number":
        for number in [*question.answer, *question.mistakes, question.within]:
            key_number(number)


def key_number(text: str) -> Fraction:
    """A number in a data file, where a comma can only separate thousands."""
    return read_number(text, whole="." not in text)


def letters(question: Question) -> dict[str, str]:
    return dict(zip(question.options, ascii_lowercase, strict=False))
