"""Lesson 3 on paper."""

from math import ceil

from simcourse.lessons.course import find
from simcourse.paper.flow import Block
from simcourse.paper.sheets import CUT, Printable, Sheet
from simcourse.quiz.questions import letters


def proof_cards(paper: str) -> Sheet:
    """Lesson 3's cards, shuffled, and lettered as in its key."""
    question = find(3).questions["cards"]
    sheet = Sheet(paper, "The steps of a proof, on cards to cut out")
    left, bottom, right, top = sheet.heading(
        "Proof cards",
        "One set for each pair",
        "Cut them out. Set aside any card that is false, and put the rest in order, so that each "
        "follows from the ones before it.",
    )
    wide, tall = (right - left) / 2, (top - bottom) / ceil(len(question.options) / 2)
    for place, (name, letter) in enumerate(letters(question).items()):
        x, y = left + wide * (place % 2), top - tall * (place // 2)
        card = Block(wide - 10, 4.6).write(question.options[name], 7, letter)
        card.place(sheet, x + 5, y - max(3, (tall + card.y) / 2), tall - 6)
    across = [top - tall * row for row in range(ceil(len(question.options) / 2) + 1)]
    sheet.lines([[(left, y), (right, y)] for y in across], CUT)
    sheet.lines([[(x, bottom), (x, top)] for x in (left, left + wide, right)], CUT)
    return sheet


PRINTABLES = [Printable("proof-cards", "Proof cards", proof_cards)]
