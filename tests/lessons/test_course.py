"""What must be true of every lesson's notebook and data file."""

import re

import pytest

from simcourse.hosting.notebooks import NOTEBOOKS
from simcourse.lessons.course import course
from simcourse.quiz.figures import named_figure
from simcourse.quiz.marking import mistake_in
from tests.course import ALL, LESSONS, notebook, sources

COURSE = {lesson.notebook: lesson for lesson in course()}
QUESTIONS = {
    f"{lesson.number}.{name}": asked
    for lesson in COURSE.values()
    for name, asked in lesson.questions.items()
}
MARKED = [name for name, asked in QUESTIONS.items() if asked.marked]


def test_every_lesson_has_its_data_file():
    assert list(COURSE) == LESSONS


@pytest.mark.parametrize("name", ALL)
def test_a_stored_notebook_shows_pictures_and_no_dead_widgets(name):
    stored = notebook(name)
    outputs = [output for cell in stored.cells for output in cell.get("outputs", [])]
    assert "widgets" not in stored.metadata
    assert stored.metadata.kernelspec.name == "python3"
    assert any("image/png" in output.get("data", {}) for output in outputs)
    for output in outputs:
        assert output.output_type != "error" and output.get("name") != "stderr"
        assert not any("widget" in kind for kind in output.get("data", {}))


@pytest.mark.parametrize("name", ALL)
def test_the_code_free_view_leaves_out_advice_about_jupyter(name):
    for cell in notebook(name).cells:
        if "Run All" in cell.source or "**Shift**" in cell.source:
            assert cell.metadata.get("tags") == ["jupyter-only"], cell.source


@pytest.mark.parametrize("name", ALL)
def test_links_lead_somewhere(name):
    for link in re.findall(r"\]\((?!https?:|#)(.*?)\)", "\n".join(sources(name, "markdown"))):
        assert ((NOTEBOOKS / name).parent / link).exists(), link


@pytest.mark.parametrize("name", LESSONS)
def test_a_notebook_asks_each_of_its_questions_once(name):
    asked = re.findall(r'\bask\((\d+), "(\w+)"\)', "\n".join(sources(name, "code")))
    assert sorted(asked) == sorted(
        (str(COURSE[name].number), key) for key in COURSE[name].questions
    )


@pytest.mark.parametrize("name", LESSONS[1:])
def test_a_lesson_has_the_shape_of_a_lesson(name):
    prose, lesson = "\n".join(sources(name, "markdown")), COURSE[name]
    assert prose.startswith(f"# {lesson.number}. {lesson.title}")
    assert 1 <= prose.count("## Task") <= 4
    assert len(prose.split()) < 1000
    assert "## Words" in prose
    assert "exit" in lesson.questions
    assert "my_work()" in sources(name, "code")
    assert sum(minutes for minutes, _ in lesson.guide["plan"]) == 45
    assert set(lesson.guide["worksheet"]) <= set(lesson.questions)


@pytest.mark.parametrize("name", MARKED)
def test_the_key_is_accepted_and_each_likely_mistake_gets_its_feedback(name):
    asked = QUESTIONS[name]
    assert len(asked.hints) == 3 and asked.why and asked.mistakes
    for right in [asked.answer, *asked.also]:
        assert mistake_in(asked, right) is None
    if asked.kind == "order":
        return
    for key, feedback in asked.mistakes.items():
        wrong = key.split(" + ")
        if (
            len(wrong) == 1
            and (asked.kind == "choices" or len(asked.answer) > 1)
            and asked.kind != "number"
        ):
            wrong = sorted(set(asked.answer) ^ {key})  # the key with this one added, or left out
        if wrong:
            assert mistake_in(asked, wrong) == feedback, key


@pytest.mark.parametrize(
    "name", [name for name, asked in QUESTIONS.items() if asked.kind == "click"]
)
def test_what_is_to_be_clicked_is_on_the_picture(name):
    asked = QUESTIONS[name]
    offered = {
        target.name
        for target in named_figure(asked.picture).targets
        if target.name.startswith(asked.click)
    }
    assert {
        *asked.answer,
        *(part for key in asked.mistakes for part in key.split(" + ")),
    } <= offered


def test_every_picture_in_a_question_can_be_drawn_and_described():
    for name, asked in QUESTIONS.items():
        for figure in [
            asked.picture,
            asked.why_picture,
            *(said.picture for said in asked.mistakes.values()),
        ]:
            assert not figure or named_figure(figure).alt, name
