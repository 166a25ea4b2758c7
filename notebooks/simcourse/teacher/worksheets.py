"""A lesson's worksheet and exit ticket, made from the same questions as its notebook."""

from itertools import product
from string import ascii_lowercase

from simcourse.paper.flow import Block, Flow
from simcourse.paper.sheets import CUT, NAME_LINE, RULE, Sheet
from simcourse.quiz.figures import named_figure
from simcourse.quiz.questions import Lesson, Question
from simlib.common import quoted
from simlib.draw import Picture
from simlib.draw.lettering import text_width
from simlib.draw.marks import Label
from simlib.errors import RecordError

SIZE, INDENT, GAP = 3.7, 7, 6
SMALLEST_WRITING = 2.6
Room = tuple[int, int]  # a picture's height, and lines to write on
# Each side takes the most room that still keeps the worksheet to one sheet.
ROOMINESS = ((80, 6), (68, 5), (56, 4), (46, 3), (38, 3))
INSTRUCTIONS = {
    "choice": "Tick one.",
    "choices": "Tick all that fit.",
    "order": "Number the true ones in order.",
}


def printed(lesson: Lesson) -> dict[str, Question]:
    """The questions on the worksheet, in order, without the exit ticket."""
    keys = [key for key in lesson.guide.get("worksheet", []) if key != "exit"]
    for key in keys:
        if key not in lesson.questions:
            raise RecordError(f"Lesson {lesson.number} has no question {quoted(key)} to print.")
    return {key: lesson.questions[key] for key in keys}


def worksheet(lesson: Lesson, paper: str) -> list[Sheet]:
    """What the notebook keeps covered until later starts on the back, if that leaves it room.

    After an opening prediction it always does, because it may give the result away.
    """
    predicts = any(question.predict for question in list(printed(lesson).values())[:1])
    rooms = sorted(product(ROOMINESS, repeat=2), key=lambda pair: -pair[0][0] * pair[1][0])
    for shown, (front, back) in product([1] if predicts else [2, len(lesson.questions)], rooms):
        if len(sheets := laid_out(lesson, paper, front, back, shown)) <= 2:
            break
    return sheets


def laid_out(lesson: Lesson, paper: str, front: Room, back: Room, shown: int) -> list[Sheet]:
    """The first `shown` questions may stay on the front even if the notebook covers them."""
    flow = Flow(paper, f"{lesson.number}. {lesson.title}", NAME_LINE)
    for number, question in enumerate(printed(lesson).values(), 1):
        if question.after and number > shown:
            turn_over(flow)
        room = front if len(flow.sheets) == 1 else back
        flow.add(question_block(Block(flow.width, SIZE), f"{number}.", question, *room), GAP)
    if "exit" in lesson.questions:
        turn_over(flow)
        ticket = Block(flow.width, SIZE)
        ticket.lines([[(0, 0), (flow.width, 0)]], CUT)
        ticket.skip(4).write("**Exit ticket**").skip(2)
        flow.add(question_block(ticket, "", lesson.questions["exit"], *back))
    return flow.sheets


def turn_over(flow: Flow) -> None:
    if len(flow.sheets) == 1:
        if flow.room > 30:
            flow.add(Block(flow.width, SIZE).write("Room for working. Turn over when asked to."))
        flow.new_page()


def question_block(block: Block, tag: str, question: Question, tall: float, lines: int) -> Block:
    """A simple picture stands to the right of the words. A wide or detailed one goes under them."""
    top, indent, right, foot = block.y, INDENT if tag else 0, 0.0, block.y
    picture = named_figure(question.picture) if question.picture else None
    if picture:
        wide = min(tall * picture.shape, block.width * 0.5)
        if picture.shape < 1.2 or wide >= max(legible_width(picture), 0.6 * tall * picture.shape):
            right, foot = wide + 4, top - wide / picture.shape
            block.inset(picture, (block.width - wide, foot, block.width, top))
    how = INSTRUCTIONS.get(question.kind, "")
    block.write(f"{(question.on_paper or question.prompt).strip()} {how}", indent, tag, right)
    if picture and not right:
        wide = max(0.8 * tall * picture.shape, legible_width(picture))
        height = min(1.3 * tall, min(wide, block.width - indent) / picture.shape)
        block.inset(picture, (indent, block.y - 1 - height, block.width, block.y - 1))
        block.skip(height + 1)
    answer_space(block, question, lines, indent, right)
    block.y = min(block.y, foot)
    return block


def answer_space(block: Block, question: Question, lines: int, indent: float, right: float) -> None:
    if question.options:
        options, wide = list(question.options.values()), block.width - indent - right
        longest = max(text_width(option) for option in options) * SIZE + 10
        across = len(options) if longest * len(options) < wide else 2 if longest * 2 < wide else 1
        for place, option in enumerate(options):
            if place % across == 0:
                top = block.skip(1.8).y
            x, block.y = indent + wide / across * (place % across), top
            block.rectangles([(x, top - 4.6, x + 4.6, top)], RULE)
            letter = f"**{ascii_lowercase[place]}**  " if question.kind == "order" else ""
            block.write(letter + option, x + 6.5, right=right)
    elif question.kind == "number":
        block.skip(2.5 * lines).write("Answer: " + "_" * 14, indent, right=right)
    else:
        block.rule(
            max(2, lines - 3) if question.kind == "click" else lines, indent=indent, right=right
        )


def legible_width(picture: Picture) -> float:
    """How wide it must be printed for its smallest writing to be read."""
    sizes = [mark.size for mark in picture.marks if isinstance(mark, Label) and mark.text]
    return SMALLEST_WRITING * (picture.box[2] - picture.box[0]) / min(sizes) if sizes else 0
