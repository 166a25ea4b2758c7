"""Find the course's notebooks, and copy them to where a student can work on them."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# A wheel carries the notebooks inside the package. In a checkout, the package is among them.
NOTEBOOKS = PACKAGE / "notebooks" if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent


def names() -> list[str]:
    """The lessons in order, then the teacher's notebooks, as in "teacher/live_demo.ipynb"."""
    paths = [*sorted(NOTEBOOKS.glob("*.ipynb")), *sorted(NOTEBOOKS.glob("teacher/*.ipynb"))]
    return [path.relative_to(NOTEBOOKS).as_posix() for path in paths]


def copy_to(folder: Path) -> list[str]:
    """Copy the notebooks that `folder` lacks. Return the names of those changed there, and kept."""
    folder.mkdir(parents=True, exist_ok=True)
    changed = []
    for name in names():
        original, copy = (NOTEBOOKS / name).read_bytes(), folder / name
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            # Via a second name, or a full disk would leave half a notebook to be kept for ever.
            unfinished = copy.with_name(f".{copy.name}.part")
            unfinished.write_bytes(original)
            unfinished.replace(copy)
        elif copy.read_bytes() != original:
            changed.append(name)
    return changed
