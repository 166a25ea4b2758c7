"""Find the folder that holds the lessons, from a notebook in it or in one of its subfolders."""

from pathlib import Path

SUBFOLDERS = ("python", "teacher")


def course_folder() -> Path:
    """A kernel starts in its notebook's folder."""
    here = Path.cwd()
    return here.parent if here.name in SUBFOLDERS and any(here.parent.glob("*.ipynb")) else here
