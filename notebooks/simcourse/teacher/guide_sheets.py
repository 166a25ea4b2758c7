"""A lesson's guide for the teacher, and its key, from the lesson's own data file."""

from collections.abc import Iterator
from typing import NamedTuple

from simcourse.boards.markup import plain, runs
from simcourse.paper.flow import Block, Flow
from simcourse.paper.sheets import Sheet
from simcourse.quiz.figures import named_figure
from simcourse.quiz.questions import Lesson, Question, letters
from simcourse.teacher.worksheets import printed
from simlib.common import listed
from simlib.draw import INK, WHITE, Picture, Style

HEADINGS = {
    "aims": "Aims",
    "materials": "Materials",
    "plan": "The 45-minute plan",
    "short": "In 15 minutes",
    "long": "In 90 minutes",
    "ask": "What to ask",
    "mistakes": "Likely mistakes",
    "paper": "With no computers",
    "links": "Curriculum links",
}
Sizes = tuple[float, ...]
SIZES = (3.7, 3.4, 3.2, 3.0, 2.8, 2.6)  # of the text, in millimetres; 2.8 is 8 points


class Item(NamedTuple):
    tag: str  # a bullet, a number or a length of time
    markdown: str
    picture: Picture | None = None


Sections = dict[str, list[Item]]


def guide(lesson: Lesson) -> Sections:
    sections = {}
    for field, heading in HEADINGS.items():
        if not (entry := lesson.guide.get(field)):
            continue
        if field == "plan":
            sections[heading] = [Item(f"{minutes} min", what) for minutes, what in entry]
        elif isinstance(entry, list):
            sections[heading] = [Item("•", line) for line in entry]
        else:
            sections[heading] = [Item("", entry)]
    return sections


def key(lesson: Lesson) -> Sections:
    """Worksheet questions go by their numbers. The notebook's others follow in its order."""
    on_sheet, ticket = printed(lesson), lesson.questions.get("exit")
    others = [
        question
        for name, question in lesson.questions.items()
        if name not in (*on_sheet, "exit") and not question.predict and not is_glossary(question)
    ]
    sections = {
        "Key: worksheet": [
            Item(f"{number}.", solution(question, on_paper=True), answer_picture(question))
            for number, question in enumerate(on_sheet.values(), 1)
        ],
        "Key: exit ticket": [Item("", solution(ticket, on_paper=True))] if ticket else [],
        "Key: other questions in the notebook": [Item("•", solution(one)) for one in others],
    }
    return {heading: items for heading, items in sections.items() if items}


def is_glossary(question: Question) -> bool:
    return question.kind == "reveal" and question.why.lstrip().startswith("- ")


def solution(question: Question, on_paper: bool = False) -> str:
    """The question in brief, its answer in bold, and the reason."""
    prompt = (on_paper and question.on_paper) or question.prompt
    gist = " … ".join(run.text for run in runs(prompt) if run.bold and len(run.text) > 15)
    if not gist.endswith(("?", ".")):
        gist = plain(prompt)
    if question.predict:
        answer = "A prediction: accept any."
    elif not question.marked:
        answer = "Model answer:" if question.kind == "text" else "Revealed:"
    elif is_cells(question):
        cells = listed(f"({name.removeprefix('cell ')})" for name in question.answer)
        answer = "Picked out below." if on_paper and not question.why_picture else f"{cells}."
    elif question.kind == "order":
        order = ", ".join(letters(question)[card] for card in question.answer)
        answer = f"One good order of the printed cards: {order}."
    else:
        answer = " ".join(plain(question.worded(question.answer)).split()).rstrip(".")
        answer = answer.replace(".;", ";") + (", for one." if question.also else ".")
    why = plain(question.why)
    lead = "Why: " if question.marked and why[:1].isdigit() else ""  # or two numbers run together
    return f"{capital(gist)} **{capital(answer)}** {lead}{why}"


def is_cells(question: Question) -> bool:
    return question.kind == "click" and all(name.startswith("cell ") for name in question.answer)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def answer_picture(question: Question) -> Picture | None:
    """Cells have no names on the worksheet, so the key shows where they are."""
    if question.why_picture:
        return named_figure(question.why_picture)
    if not is_cells(question):
        return None
    picture = named_figure(question.picture)
    cells = [target.points for target in picture.targets if target.name in question.answer]
    others = [target.points for target in picture.targets if target.points not in cells]
    picture.polygons((points for points in others if len(points) > 2), Style(WHITE, alpha=0.7))
    picture.polygons(cells, Style(edge=INK, width=0.09))
    picture.alt += f" Outlined: {listed(question.answer)}."
    return picture


def guide_sheets(lesson: Lesson, paper: str) -> list[Sheet]:
    """One page if the key fits too, and otherwise the key goes on the back."""
    title, front, back = f"{lesson.number}. {lesson.title}", guide(lesson), key(lesson)

    def set_in(sections: Sections, aside: str, columns: int, sizes: Sizes) -> list[Sheet]:
        for size in sizes:
            flow = Flow(paper, title, aside, columns)
            flow.extend(blocks(sections, flow.width, size), 0.4 * size)
            if len(flow.sheets) == 1:
                break
        return flow.sheets

    if len(together := set_in(front | back, "Teacher's guide and key", 2, SIZES[2:-1])) == 1:
        return together
    return set_in(front, "Teacher's guide", 1, SIZES) + set_in(back, "Key", 2, SIZES[1:])


def blocks(sections: Sections, width: float, size: float) -> Iterator[Block]:
    for heading, items in sections.items():
        indent = size * max(0.72 * len(item.tag) + 0.4 if item.tag else 0 for item in items)
        for place, (tag, markdown, picture) in enumerate(items):
            block = Block(width, size)
            if place == 0:  # a heading stays with what it heads
                block.skip(0.5 * size).write(f"**{heading}**").rule(step=0)
                block.skip(0.3 * size)
            block.write(markdown, indent, tag)
            if picture:
                tall = min(10 * size, (width - indent) / picture.shape)
                block.inset(picture, (indent, block.y - tall, width, block.y))
                block.skip(tall)
            yield block
