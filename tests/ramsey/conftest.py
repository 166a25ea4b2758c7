"""Every red and blue colouring, listed the slow and obvious way."""

from functools import cache
from itertools import compress, product

import pytest

from simlib.common.dots import all_lines
from simlib.ramsey import Colouring


@pytest.fixture(scope="session")
def every_colouring():
    @cache
    def on(dots):
        lines = all_lines(dots)
        choices = product([False, True], repeat=len(lines))
        return [Colouring.from_red(compress(lines, is_red), dots) for is_red in choices]

    yield on
    on.cache_clear()
