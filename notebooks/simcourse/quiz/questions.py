"""A question, with its key, hints and feedback, and the slips that can be made in writing one."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import chain
from string import ascii_lowercase
from typing import Any

from simcourse.paper.markup import plain
from simcourse.quiz.numbers import read_number
from simcourse.quiz.pictures import Figure, as_figure, named_figure
from simlib.common import listed, quoted
from simlib.errors import RecordError

KINDS = ("number", "choice", "choices", "order", "click", "text", "reveal")
UNMARKED = ("text", "reveal")
EATEN_BACKSLASH = re.compile(
    r"\$[^$\n]*[\a\b\t\v\f\r][a-z]+[^$\n]*(?<!\s)\$"
)  # \times is a tab + imes
KEEP_BACKSLASHES = "To keep backslashes, write 'single quotes' in a file, or r\"…\" in Python."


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
    was: str = ""

    @property
    def marked(self) -> bool:
        return not self.predict and self.kind not in UNMARKED

    def worded(self, answer: list[str]) -> str:
        """An answer as a person would say it."""
        words = [self.options.get(part, part) for part in answer]
        if self.kind == "order":
            return "\n".join(f"{n}. {card}" for n, card in enumerate(words, 1))
        return "; ".join(words) if self.options else listed(words)

    def apart(self, saved: Any) -> tuple[Any, Any]:
        """A saved state's work on this question, and its work on the one that this `was`."""
        if not (self.was and isinstance(saved, dict)):
            return saved, None
        if "was" in saved:
            return saved, saved["was"]
        return {"draft": [], "tries": [], "hints": 0, "told": False}, saved

    def earlier_answer(self, saved: Any) -> str:
        """Any writing from before the question changed, with the words that it answered."""
        match self.apart(saved)[1]:
            case {"draft": [str(words)]} if words.strip():
                return f"This question used to be: “{plain(self.was)}” The answer given: {words}"
        return ""


def is_texts(entry: object) -> bool:
    return isinstance(entry, list) and all(isinstance(text, str) for text in entry)


def read_question(fields: Any) -> Question:
    if not isinstance(fields, dict) or not {"kind", "prompt"} <= fields.keys():
        raise RecordError("it needs a kind and a prompt.")
    blank, ready = vars(Question("", "")), dict(fields)
    answer = fields.get("answer", [])
    ready["answer"] = [str(part) for part in (answer if isinstance(answer, list) else [answer])]
    for key in {"picture", "why_picture"} & fields.keys():
        ready[key] = as_figure(fields[key])
    ready["within"] = str(fields.get("within", 0))
    for key, value in ready.items():
        if key not in blank:
            raise RecordError(f"{quoted(key)} is not one of {listed(blank, 'or')}.")
        if type(value) is not type(blank[key]):
            example = {str: '"text"', list: '["a", "list"]', dict: "{ a = ... }", bool: "true"}
            raise RecordError(f"{key} should look like {example[type(blank[key])]}.")
    ready["mistakes"] = {
        str(key): read_feedback(said) for key, said in ready.get("mistakes", {}).items()
    }
    question = Question(**ready)
    check(question)
    return question


def read_feedback(said: Any) -> Feedback:
    match said:
        case str():
            return Feedback(said)
        case {"say": str(say), "picture": picture}:
            return Feedback(say, as_figure(picture))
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
    if len({*map(plain, question.options.values())}) < len(question.options):
        raise RecordError("two of its options have the same words.")
    if question.kind == "choice" and len(question.answer) > 1:
        raise RecordError('a "choice" has one answer. For several, make its kind "choices".')
    said = [feedback.say for feedback in question.mistakes.values()]
    for text in question.prompt, question.why, *question.hints, *question.options.values(), *said:
        if EATEN_BACKSLASH.search(text):
            raise RecordError(f"a formula has lost a backslash. {KEEP_BACKSLASHES}")
    if question.was and question.kind != "text":
        raise RecordError('only a "text" question has a was. Give this one a new name instead.')
    if question.kind == "click" and not question.picture:
        raise RecordError("it needs a picture to click.")
    if question.kind == "number":
        for number in [*question.answer, *question.mistakes, question.within]:
            key_number(number)


def check_pictures(question: Question) -> None:
    """Each can be drawn, and holds whatever is to be clicked."""
    for figure in question.why_picture, *(said.picture for said in question.mistakes.values()):
        if figure:
            named_figure(figure)
    targets = named_figure(question.picture).targets if question.picture else []
    offered = [target.name for target in targets if target.name.startswith(question.click)]
    wrong = [part for key in question.mistakes for part in key.split(" + ")]
    for name in chain(question.answer, *question.also, wrong) if question.kind == "click" else ():
        if name not in offered:
            some = listed([*map(quoted, offered[:3]), "so on"] if offered else [])
            raise RecordError(f"{quoted(name)} is not in its picture, which has {some} to click.")


def key_number(text: str) -> Fraction:
    """A number in a data file, where a comma can only separate thousands."""
    return read_number(text, whole="." not in text)


def letters(question: Question) -> dict[str, str]:
    return dict(zip(question.options, ascii_lowercase, strict=False))
