"""What must be true of every lesson's notebook and data file."""

import re

import pytest

from simcourse.hosting.notebooks import NOTEBOOKS
from simcourse.lessons.course import course
from simcourse.quiz.marking import mistake_in
from simcourse.quiz.pictures import named_figure
from simcourse.teacher.guide_sheets import PERIOD
from tests.course import ALL, LESSONS, notebook, run_alone, sources
from tests.lessons.timing import estimate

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
            assert "jupyter-only" in cell.metadata.get("tags", []), cell.source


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
    texts, lesson = sources(name, "markdown"), COURSE[name]
    prose = "\n".join(texts)
    assert prose.startswith(f"# {lesson.heading}") and "(00_start_here.ipynb)" in prose
    headings = "|".join(re.findall(r"(?m)^## ([^:\n]*)", prose))
    assert re.fullmatch(r"(Task \d\|){1,5}What we found\|Before you go(\|Extension)+", headings)
    assert not [text for text in texts if re.search(r".\n+## ", text)], "A heading starts a cell."
    assert len(prose.split()) < 1500
    cells = [cell.source for cell in notebook(name).cells]
    found, leave, more = (
        next(n for n, cell in enumerate(cells) if cell.startswith(f"## {heading}"))
        for heading in ("What we found", "Before you go", "Extension")
    )
    shown = [code for code in sources(name, "code") if code in cells[found:leave]]
    assert any(re.search(r"\b(plot|gallery)\(", code) for code in shown)
    assert not [board for code in shown for board in run_alone(code)], "It needs no click."
    assert {f'ask({lesson.number}, "exit")', "my_work()"} <= {*cells[leave:more]}


@pytest.mark.parametrize("name", LESSONS[1:])
def test_a_plan_gives_each_part_the_time_that_it_takes(name):
    stages = iter(COURSE[name].guide["plan"])
    for period in estimate(name):
        planned = {}
        while sum(planned.values()) < PERIOD:
            minutes, what = next(stages)
            part = re.match(r"\*\*([^*:.]*)", what)[1]  # anything else is talk, or work on paper
            planned[part] = planned.get(part, 0) + minutes
        assert sum(planned.values()) == PERIOD
        assert [part for part in planned if part in period] == list(period)
        assert not {part: needed for part, needed in period.items() if planned[part] < needed}
    assert not list(stages)


@pytest.mark.parametrize("name", LESSONS)
def test_each_cover_names_the_part_that_opens_it_and_waits_for_the_tasks_before(name):
    lesson, part, places, covers = COURSE[name], "the opening", {}, []
    for cell in notebook(name).cells:
        heading = re.match(r"## (Task \d|Extension|Before you go)", cell.source)
        part = heading[1] if heading else part
        for board in run_alone(cell.source) if cell.cell_type == "code" else ():
            assert board.after.keys() <= places.keys(), "A cover waits for something further down."
            covers += board.after
            if board.save_as:
                places[board.save_as] = part
    saved = [key.partition(".")[2] for key in places]
    assert sorted(saved) == sorted([*lesson.questions, *lesson.activities])
    assert list(lesson.gates) == [key for key in saved if f"{lesson.key}.{key}" in covers]
    for gate, where in lesson.gates.items():
        assert places[f"{lesson.key}.{gate}"].lower() in where.lower(), gate


@pytest.mark.parametrize("name", LESSONS)
def test_a_mistake_in_a_cell_that_invites_editing_does_not_stop_run_all(name):
    for cell in notebook(name).cells:
        tags = cell.metadata.get("tags", [])
        if cell.cell_type == "code" and "jupyter-only" in tags:
            assert "raises-exception" in tags, cell.source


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
