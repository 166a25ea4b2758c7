"""Stored notebooks hold pictures, and no live widgets."""

import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from simcourse.hosting import notebooks, refresh
from simcourse.hosting.saving import WIDGET_VIEW, strip


def test_saving_drops_the_widget_and_keeps_its_picture():
    shown = new_output("display_data", {WIDGET_VIEW: {"model_id": "1"}, "image/png": "picture"})
    cells = [new_markdown_cell(), new_code_cell(outputs=[shown, new_output("stream", text="hi")])]
    notebook = new_notebook(cells=cells, metadata={"widgets": {}, "title": "Sim"})
    strip(model={"type": "notebook", "content": notebook}, path="", contents_manager=None)
    assert notebook.cells[1].outputs[0].data == {"image/png": "picture"}
    assert notebook.metadata == {"title": "Sim"}


def test_other_files_are_saved_as_they_are():
    model = {"type": "file", "content": WIDGET_VIEW}
    strip(model=model)
    assert model == {"type": "file", "content": WIDGET_VIEW}


def test_refreshing_twice_gives_the_same_clean_file(tmp_path):
    path = tmp_path / "lesson.ipynb"
    code = "import ipywidgets, os; ipywidgets.Label('work is ' + os.environ['SIMLIB_WORK'])"
    nbformat.write(new_notebook(cells=[new_code_cell(code)]), path)
    refresh.refresh(path)
    first = path.read_text()
    refresh.refresh(path)
    assert path.read_text() == first
    assert "work is off" in first
    assert "vnd.jupyter.widget" not in first


def test_a_notebook_that_fails_is_reported_and_left_alone(tmp_path, capsys):
    path = tmp_path / "lesson.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell("1 / 0")]), path)
    before = path.read_text()
    assert refresh.main([str(path)]) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert path.read_text() == before


@pytest.mark.parametrize("name", notebooks.names())
def test_each_notebook_is_stored_run_and_without_live_widgets(name):
    text = (notebooks.NOTEBOOKS / name).read_text(encoding="utf-8")
    notebook, advice = json.loads(text), f"Run: python run.py refresh {name}"
    assert "vnd.jupyter.widget" not in text, advice
    assert notebook["metadata"]["kernelspec"]["name"] == "python3", advice
    # nbval compares nothing in a cell that was stored without being run.
    counts = [cell["execution_count"] for cell in notebook["cells"] if cell["cell_type"] == "code"]
    assert counts == list(range(1, len(counts) + 1)), advice
