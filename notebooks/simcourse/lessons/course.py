"""Find each lesson's question file, so that the lesson and the teacher's kit read the same one."""

from importlib import import_module
from pathlib import Path

from simcourse import lessons
from simcourse.boards import Board
from simcourse.boards.folders import course_folder
from simcourse.quiz.asking import Asking
from simcourse.quiz.questions import LARGEST_FILE, Lesson, read_lesson
from simlib.common import listed, quoted
from simlib.errors import SimlibError

HERE = Path(__file__).parent
FILES = sorted(HERE.glob("*/*.toml"), key=lambda path: path.name)


def lesson(number: int) -> Lesson:
    """A teacher's copy beside the notebooks comes first, and the installed file last."""
    if not isinstance(number, int) or number not in range(len(FILES)):
        raise SimlibError(f"There is no lesson {quoted(number)}.")
    ours, folder = FILES[number], course_folder()
    pulled = folder / ours.relative_to(HERE.parents[1])  # a hub has the repository as well
    path = next(path for path in (folder / ours.name, pulled, ours) if path.is_file())
    # Importing a lesson's figures gives them their names. A teacher may use any lesson's.
    for name in lessons.__all__ if path.parent == folder else [ours.parent.name]:
        if (HERE / name / "figures.py").exists():
            import_module(f"{lessons.__name__}.{name}.figures")
    with path.open("rb") as file:
        return read_lesson(file.read(LARGEST_FILE + 1), path.name)


def course() -> list[Lesson]:
    return [lesson(number) for number in range(len(FILES))]


_find = lesson


def ask(lesson: int, name: str) -> Board:
    """The question with this name in this lesson's file."""
    known = _find(lesson).questions
    if not isinstance(name, str) or name not in known:
        raise SimlibError(
            f"Lesson {lesson} has no question {quoted(name)}. It has {listed(known)}."
        )
    after = f"{lesson}.{known[name].after}" if known[name].after else None
    return Board(Asking(known[name]), f"{lesson}.{name}", after=after)
