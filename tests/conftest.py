"""Settings for every test."""

import pytest
from hypothesis import settings
from matplotlib import pyplot

from simcourse.boards.board import Board

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Begin with the slowest test, or one core would be left to finish it alone."""
    items.sort(key=lambda item: item.path.name != "test_packaging.py")


@pytest.fixture(autouse=True)
def work_path(tmp_path_factory, monkeypatch):
    """Each test has its own work file, and leaves no board open."""
    path = tmp_path_factory.mktemp("work") / "my-work.json"
    monkeypatch.setenv("SIMLIB_WORK", str(path))
    yield path
    for board in Board.live[:]:
        board.close()
    pyplot.close("all")
