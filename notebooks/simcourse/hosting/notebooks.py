"""Find the course's notebooks, and copy them to where a student can work on them."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# A wheel carries the notebooks inside the package. In a checkout, the package is among them.
NOTEBOOKS = PACKAGE / "notebooks" if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent


def names() -> list[str]:
    """The lessons in order, then the other notebooks, as in "teacher/live_demo.ipynb"."""
    return [name for name in shipped() if name.endswith(".ipynb")]


def shipped() -> list[str]:
    patterns = "[0-9]*.ipynb", "python/*.ipynb", "teacher/*.ipynb", "teacher/write_a_lesson.toml"
    paths = [path for pattern in patterns for path in sorted(NOTEBOOKS.glob(pattern))]
    return [path.relative_to(NOTEBOOKS).as_posix() for path in paths]


def copy_to(folder: Path) -> list[str]:
    return copy_files({name: NOTEBOOKS / name for name in shipped()}, folder)


def copy_files(files: dict[str, Path], folder: Path) -> list[str]:
    """Copy the files that `folder` lacks. Return the names of those changed there, and kept."""
    folder.mkdir(parents=True, exist_ok=True)
    changed = []
    for name, path in files.items():
        original, copy = path.read_bytes(), folder / name
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            # Via a second name, or a full disk would leave half a notebook to be kept for ever.
            unfinished = copy.with_name(f".{copy.name}.part")
            unfinished.write_bytes(original)
            unfinished.replace(copy)
        elif copy.read_bytes() != original:
            changed.append(name)
    return changed
