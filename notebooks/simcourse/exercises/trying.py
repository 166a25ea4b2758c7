"""Try a student's function on an exercise's cases, smallest first, whatever the function does."""

from collections.abc import Callable, Iterable, Set
from contextlib import redirect_stdout, suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from io import StringIO
from time import monotonic
from typing import Any

from simlib.common.deadline import OutOfTime, deadline
from simlib.common.watchdog import described

Case = tuple[Any, ...]  # the arguments of one call
PATIENCE = 5.0  # seconds, for one case
IN_ALL = 30.0  # seconds: a server that a whole class shares can be many times slower
MOST_PRINTED, LONGEST_VALUE = 2_000, 600  # characters
MOST_LINES = 20  # of printing, so that the hint stays in sight


@dataclass(frozen=True)
class Exercise:
    """`expected` and `drawn` take the same arguments as the student's function."""

    cases: Callable[[], Iterable[Case]]  # smallest first
    example: Case  # shown until the function gives answers
    expected: Callable[..., object]
    drawn: Callable[..., object]  # anything that `plot` takes
    legend: str = ""


class OneOf(frozenset[Any]):
    """The right answers, where any one of them will do."""


@dataclass(frozen=True)
class Attempt:
    """One call. `fault` carries on from the function's name, and is empty if it was right."""

    case: Case
    expected: object
    returned: str = ""
    fault: str = ""
    printed: str = ""
    seconds: float = 0


class Printout(StringIO):
    """Keeps only the start of what is printed, since an endless loop may be printing."""

    def write(self, text: str) -> int:
        super().write(text[: MOST_PRINTED - self.tell()])
        return len(text)

    def start(self) -> str:
        lines = self.getvalue().splitlines()
        more = len(lines) > MOST_LINES or self.tell() == MOST_PRINTED
        return "\n".join(lines[:MOST_LINES] + ["… and more"] * more)


def attempts(function: Callable[..., object], exercise: Exercise) -> list[Attempt]:
    """Each call, up to the first that goes wrong. With no answer yet, the example alone."""
    example = attempt(function, exercise, exercise.example, PATIENCE)
    if example.returned == "None":
        return [replace(example, fault='is not finished. Does every path end with "return"?')]
    made, left = [], IN_ALL
    # An endless loop has had its wait already, so it is given only a short one now.
    each = min(1, PATIENCE) if ran_out(example) else PATIENCE
    for case in exercise.cases():
        made.append(attempt(function, exercise, case, min(left, each)))
        left -= made[-1].seconds
        if made[-1].fault:  # a crash says more than a wrong answer, even to a smaller case
            return [example] if made[-1].returned and not example.returned else made
    return [*made, example]


def ran_out(tried: Attempt) -> bool:
    return tried.seconds >= PATIENCE


def attempt(
    function: Callable[..., object], exercise: Exercise, case: Case, patience: float
) -> Attempt:
    expected, arguments, printout = exercise.expected(*case), deepcopy(case), Printout()
    returned, start = "", monotonic()
    try:
        with redirect_stdout(printout), deadline(patience):
            answer = function(*arguments)
            returned = written(answer)
            fault = "" if agrees(answer, expected) else "gives the wrong answer here."
            if not fault and arguments != case:
                fault = "has the right answer, but changes what it was given. Work on a copy."
    except OutOfTime:
        fault = "took too long. Is there a loop that never ends?"
    except BaseException as error:  # exit() raises SystemExit, which is not an Exception
        fault = f"stopped with {described(error)}"
    return Attempt(case, expected, returned, fault, printout.start(), monotonic() - start)


def agrees(answer: Any, expected: object) -> bool:
    """A list will do for a set, or for a pair."""
    with suppress(TypeError, ValueError):  # it cannot go in a set, or cannot be compared
        if isinstance(answer, list):
            answer = set(answer) if type(expected) in (set, frozenset) else tuple(answer)
        return bool(answer in expected if isinstance(expected, OneOf) else answer == expected)
    return False


def written(value: object) -> str:
    """A value as Python writes it, with sets in order.

    >>> written({"BC", "AB"}), written(frozenset()), written(OneOf({2, 1}))
    ("{'AB', 'BC'}", 'frozenset()', '1 or 2')
    """
    if isinstance(value, OneOf):
        return " or ".join(sorted(map(repr, value)))
    text = repr(value)
    if isinstance(value, Set) and value:
        text = "{" + ", ".join(sorted(map(repr, value))) + "}"
        text = f"frozenset({text})" if isinstance(value, frozenset) else text
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}…"
