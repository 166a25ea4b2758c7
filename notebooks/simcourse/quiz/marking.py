"""Judge an answer, and find the feedback for that very mistake."""

import re
from dataclasses import replace
from fractions import Fraction

from simcourse.quiz.numbers import SPELLED, read_number
from simcourse.quiz.questions import Feedback, Question, key_number
from simlib.errors import RecordError

NOT_YET = Feedback("Have another look, or take a hint.")
UNITS = {"about", "move", "moves", "degrees", "deg", "cm", "mm", "sq", "square", "cubic"}
NOT_UNITS = {*SPELLED, *"or and to out of per cent percent hundred thousand million times".split()}  # noqa: SIM905


def mistake_in(question: Question, answer: list[str]) -> Feedback | None:
    """None if the answer is right, or is of a kind that is never marked.

    An answer that cannot be read is refused, which does not count as a try.
    """
    if not any(part.strip() for part in answer):
        raise RecordError(
            "Type your answer first." if question.kind in ("number", "text") else "Choose first."
        )
    if question.kind == "number":
        number = number_meant(question, answer[0])
        return number_mistake(question, number) if question.marked else None
    if not question.marked:
        return None
    return (
        order_mistake(question, answer)
        if question.kind == "order"
        else set_mistake(question, answer)
    )


def judged(question: Question, answer: list[str]) -> Feedback | None:
    """The mistake in an answer that was saved, perhaps before the question was reworded."""
    try:
        return mistake_in(as_it_was(question, answer), answer)
    except RecordError:
        return Feedback("This question has changed since you answered it. Have another go.")


def as_it_was(question: Question, answer: list[str]) -> Question:
    """A saved answer's words were units that the prompt named then, even if it does not now."""
    return replace(question, prompt=" ".join([question.prompt, *answer]))


def number_meant(question: Question, typed: str) -> Fraction:
    key = key_number(question.answer[0]) if question.answer else Fraction(1)
    units = (set(re.findall("[a-z]+", question.prompt.lower())) | UNITS) - NOT_UNITS
    whole = key.denominator == 1 and key_number(question.within).denominator == 1
    number = read_number(typed, whole=whole, units=units)
    if 0 < key < 1 and 1 < number <= 100 and not re.search("[%/]", typed):
        raise RecordError(f"Do you mean {float(number):g}%? If so, type the % sign too.")
    return number


def number_mistake(question: Question, number: Fraction) -> Feedback | None:
    def close_to(key: str) -> bool:
        return abs(number - key_number(key)) <= key_number(question.within)

    if any(map(close_to, question.answer)):
        return None
    return next((said for key, said in question.mistakes.items() if close_to(key)), NOT_YET)


def set_mistake(question: Question, answer: list[str]) -> Feedback | None:
    chosen = set(answer)
    right = min(map(set, [question.answer, *question.also]), key=lambda key: len(key ^ chosen))
    if chosen == right:
        return None
    for key, said in question.mistakes.items():
        if set(key.split(" + ")) == chosen and not chosen <= right:
            return said
    if extra := [part for part in answer if part not in right]:
        wrong = NOT_YET if len(chosen) == 1 else Feedback("At least one of those does not belong.")
        return next((question.mistakes[part] for part in extra if part in question.mistakes), wrong)
    missing = Feedback("Right so far, but there is more to find.")
    return next((said for key, said in question.mistakes.items() if key in right - chosen), missing)


def order_mistake(question: Question, answer: list[str]) -> Feedback | None:
    """Any order is right in which each card follows the cards that it needs."""
    key = question.answer
    needs = question.needs or {card: key[:place] for place, card in enumerate(key)}
    for place, card in enumerate(answer, 1):
        if card not in key:
            return question.mistakes.get(card, Feedback(f"Card {place} is not true."))
    for place, card in enumerate(answer):
        if not set(needs.get(card, ())) <= set(answer[:place]):
            early = Feedback(f"Card {place + 1} relies on something that has not been said yet.")
            return question.mistakes.get(card, early)
    return None if len(answer) == len(key) else Feedback("Right so far, but a step is missing.")
