"""Try a teacher's question out as it loads, so that a slip shows before the class meets it."""

from itertools import chain

from simcourse.quiz.marking import mistake_in
from simcourse.quiz.pictures import named_figure, nearest
from simcourse.quiz.questions import Question
from simlib.common import quoted
from simlib.errors import RecordError


def try_out(question: Question) -> None:
    """Each picture can be drawn and holds whatever is to be clicked, and the key is accepted."""
    for figure in question.why_picture, *(said.picture for said in question.mistakes.values()):
        if figure:
            named_figure(figure)
    targets = named_figure(question.picture).targets if question.picture else []
    offered = [target.name for target in targets if target.name.startswith(question.click)]
    wrong = [part for key in question.mistakes for part in key.split(" + ")]
    for name in chain(question.answer, *question.also, wrong) if question.kind == "click" else ():
        if name not in offered:
            raise RecordError(
                f"{quoted(name)} is not a thing to click in its picture. {nearest(name, offered)}"
            )
    if question.kind == "order" and mistake_in(question, question.answer):
        raise RecordError("its answer has a card twice, or before a card that it needs.")
