"""Students on a real JupyterHub, with nbgitpuller. No part of the usual checks:

    .venv/bin/pytest tests/hub/test_hub.py

It needs git, Chromium and configurable-http-proxy on PATH, and the network to install the hub.
"""

import shutil
from contextlib import contextmanager

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.boards import board_in, target
from tests.browser.jupyter import QUIET, find_chromium
from tests.browser.lesson import PATIENCE, Lesson
from tests.hub.school import COURSE, open_school


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    for program in ("git", "configurable-http-proxy"):
        assert shutil.which(program), f"Put {program} on PATH: see docs/hosting.md."
    with open_school(tmp_path_factory.mktemp("school")) as school:
        yield school


@pytest.fixture(scope="module")
def visit(school):
    """Follow a lesson's link in a new browser, log in, press Run All, then stop the server."""

    @contextmanager
    def visit(name, notebook):
        with browser.new_context() as context:
            context.set_default_timeout(PATIENCE * 1000)
            path = school.homes / name / COURSE / "notebooks" / f"{notebook}.ipynb"
            lesson = Lesson(page := context.new_page(), path)
            page.goto(school.link(notebook))
            page.get_by_label("Username").fill(name)
            page.get_by_label("Password").fill(school.password)
            page.get_by_role("button", name="Sign in").click()
            page.wait_for_url(f"**/user/{name}/doc/tree/**")
            run_all = lesson.ready().page.get_by_text("▶ Run All")
            expect(run_all).to_have_css("font-weight", "700")  # so the style sheet is in use too
            run_all.click()
            yield lesson.idle()
            assert lesson.problems() == []
            lesson.save()
            page.goto(f"{school.hub}/hub/home")
            page.get_by_role("button", name="Stop My Server").click()
            expect(page.locator("#start")).to_have_text("Start My Server")

    expect.set_options(timeout=PATIENCE * 1000 / 2)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=QUIET) as browser,
    ):
        yield visit


def sim_board(lesson):
    return board_in(lesson, '"1.partner"')


def draw(lesson, line):
    target(sim_board(lesson), f"line {line}").click()
    expect(sim_board(lesson).get_by_role("status")).to_contain_text(f"drew {line}")


def red_lines(lesson):
    lines = sim_board(lesson).locator('[data-target^="line"][aria-label*="red"]')
    return lines.evaluate_all("lines => lines.map(line => line.dataset.target.slice(5))")


def test_a_link_opens_a_board_and_each_students_own_game_outlasts_their_server(visit):
    moves = {"student1": "AB", "student2": "CD"}
    for name, line in moves.items():
        with visit(name, "01_play_sim") as lesson:
            assert red_lines(lesson) == []
            draw(lesson, line)
    for name, line in moves.items():
        with visit(name, "01_play_sim") as lesson:
            assert red_lines(lesson) == [line]


def sources(path):
    return [cell.source for cell in nbformat.read(path, as_version=4).cells]


def revise(path):
    """Delete a question, add a heading, and number the cells again as running them would."""
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.remove(next(cell for cell in notebook.cells if cell.source.startswith("ask(")))
    notebook.cells.insert(1, nbformat.v4.new_markdown_cell("## Bring a ruler"))
    for count, cell in enumerate((cell for cell in notebook.cells if "outputs" in cell), start=1):
        for part in [cell, *cell.outputs]:
            if part.get("execution_count"):
                part.execution_count = count
    nbformat.write(notebook, path)


def test_a_teachers_change_reaches_a_student_who_has_run_and_saved_the_lesson(school, visit):
    original = school.teachers_copy / "notebooks" / "01_play_sim.ipynb"
    with visit("student3", original.stem) as lesson:
        draw(lesson, "EF")
        lesson.run_all()  # a second time, so that every cell has a new number
    assert lesson.path.read_bytes() == original.read_bytes()

    revise(original)
    school.publish()
    with visit("student3", original.stem) as lesson:
        expect(lesson.page.get_by_role("heading", name="Bring a ruler")).to_be_visible()
        assert sources(lesson.path) == sources(original)
        assert red_lines(lesson) == ["EF"]


def test_a_students_edit_is_kept_until_they_rename_the_notebook(school, visit):
    original = school.teachers_copy / "notebooks" / "01_play_sim.ipynb"
    with visit("student4", original.stem) as lesson:
        draw(lesson, "BC")
        lesson.page.locator(".cm-line", has_text='game.play("EF")').click()
        lesson.page.keyboard.press("End")
        lesson.page.keyboard.type("  # mine")
        lesson.run_all()

    original.write_text(
        original.read_text("utf-8").replace(r"play(\"EF\")", r"play(\"BE\")"), "utf-8"
    )
    revise(original)
    school.publish()
    with visit("student4", original.stem) as lesson:
        edited = [
            source.replace('play("BE")', 'play("EF")  # mine') for source in sources(original)
        ]
        assert sources(lesson.path) == edited != sources(original)

    lesson.path.rename(lesson.path.with_name("mine.ipynb"))
    with visit("student4", original.stem) as lesson:
        assert sources(lesson.path) == sources(original)
        assert red_lines(lesson) == ["BC"]
