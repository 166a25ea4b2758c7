"""Everything that there is to print, and writing it all out."""

from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from tqdm import tqdm

from simcourse import lessons
from simcourse.lessons.course import course
from simcourse.paper.sheets import Printable
from simcourse.teacher.guide_sheets import guide_sheets
from simcourse.teacher.worksheets import worksheet


def printables() -> list[Printable]:
    """What each lesson's `sheets` module offers, then the worksheets and guides."""
    homes = (f"{lessons.__name__}.{name}.sheets" for name in lessons.__all__)
    pack = [one for home in homes if find_spec(home) for one in import_module(home).PRINTABLES]
    for lesson in course():
        if lesson.guide:
            name, title = f"lesson-{lesson.number}", f"Lesson {lesson.number}"
            sheet, guide = partial(worksheet, lesson), partial(guide_sheets, lesson)
            pack += [
                Printable(f"{name}-worksheet", f"{title} worksheet and exit ticket", sheet),
                Printable(f"{name}-guide-and-key", f"{title} guide and key", guide),
            ]
    return pack


def write_pack(folder: Path) -> list[Path]:
    """Write every PDF, in a folder for each size of paper."""
    written = []
    wanted = [(printable, paper) for printable in printables() for paper in printable.papers]
    for one, paper in tqdm(wanted, unit="PDF"):
        path = folder / one.path(paper)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(one.pdf(paper))
        written.append(path)
    return written
