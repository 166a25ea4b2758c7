"""A lesson's worksheet and exit ticket, and its other handouts, from its question file."""

from collections.abc import Sequence
from functools import partial

from simcourse.paper.flow import Block, Flow, width_of, words_of
from simcourse.paper.sheets import CUT, NAME_LINE, RULE, Sheet
from simcourse.quiz.files import Item, Lesson
from simcourse.quiz.pictures import named_figure
from simcourse.quiz.questions import Question, letters

SIZE, INDENT, GAP = 3.7, 7, 4
INSTRUCTIONS = {
    "choice": "Tick one.",
    "choices": "Tick all that fit.",
    "order": "Number the true ones in order.",
}


def parts(lesson: Lesson) -> tuple[list[Item], Item | None]:
    """The worksheet, and the exit ticket that is cut from the foot of it."""
    if not (question := lesson.questions.get("exit")):
        return list(lesson.worksheet), None
    tickets = (item for item in lesson.worksheet if item.question is question)
    ticket = next(tickets, Item(question, picture=question.picture))
    return [item for item in lesson.worksheet if item is not ticket], ticket


def worksheet(lesson: Lesson, paper: str) -> list[Sheet]:
    items, ticket = parts(lesson)
    flow = laid_out(Flow(paper, lesson.heading, NAME_LINE), items)
    if ticket:
        block = Block(flow.width, SIZE)
        block.lines([[(0, 0), (flow.width, 0)]], CUT)
        block.label((flow.width, -5.5), NAME_LINE, 3.4, align="right")
        if ticket.turn_over:
            flow.new_page()
        flow.add(item_block(block.skip(3).write("**Exit ticket**").skip(2), "", ticket))
    return flow.sheets


def handout(title: str, items: Sequence[Item], paper: str) -> list[Sheet]:
    return laid_out(Flow(paper, title), items).sheets


def laid_out(flow: Flow, items: Sequence[Item]) -> Flow:
    number = 0
    for item in items:
        if item.turn_over:
            if flow.room > 30:
                flow.add(
                    Block(flow.width, SIZE).write("Room for working. Turn over when asked to.")
                )
            flow.new_page()
        number += bool(item.question)
        flow.add(item_block(Block(flow.width, SIZE), f"{number}." * bool(item.question), item), GAP)
    return flow


def item_block(block: Block, tag: str, item: Item) -> Block:
    picture, indent = named_figure(item.picture) if item.picture else None, INDENT if tag else 0
    if not (question := item.question):
        return block.illustrated(item.say, picture, item.height)
    words = (
        f"{(question.on_paper or question.prompt).strip()} {INSTRUCTIONS.get(question.kind, '')}"
    )
    space = partial(answer_space, block, question, item.lines, indent)
    return block.illustrated(words, picture, item.height, indent, tag, space)


def answer_space(block: Block, question: Question, lines: int, indent: float, right: float) -> None:
    if question.options:
        options, wide = list(question.options.values()), block.width - indent - right
        longest = max(sum(map(width_of, words_of(option))) for option in options) * SIZE + 14
        across = len(options) if longest * len(options) < wide else 2 if longest * 2 < wide else 1
        for place, (name, letter) in enumerate(letters(question).items()):
            if place % across == 0:
                top = block.skip(1.8).y
            x, block.y = indent + wide / across * (place % across), top
            block.rectangles([(x, top - 4.6, x + 4.6, top)], RULE)
            lettered = f"**{letter}**  " if question.kind == "order" else ""
            block.write(lettered + question.options[name], x + 6.5, right=right)
    elif question.kind == "number":
        block.skip(2.5 * lines).write("Answer: " + "\\_" * 14, indent, right=right)
    else:
        block.rule(lines, indent=indent, right=right)
