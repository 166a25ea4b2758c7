"""What a board leaves in its notebook, for a reader who has no running kernel."""

import json
import os
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython

from simcourse.boards import page
from simcourse.boards.activity import View


class Run(NamedTuple):
    """One run of a cell. Only JupyterLab gives the cell's `id`."""

    id: str | None
    code: str
    request: str

    def replaces(self, other: "Run") -> bool:
        return (self.id or self.code) == (other.id or other.code) and self.request != other.request


def running_cell() -> Run | None:
    request = getattr(get_ipython(), "parent_header", None)
    if not request or "code" not in request["content"]:
        return None
    cell = request["metadata"].get("cellId")
    return Run(cell, request["content"]["code"], request["header"]["msg_id"])


def bundle(model: str, view: View, run: Run | None) -> tuple[dict[str, Any], dict[str, Any]]:
    """The live widget and, unless nobody will ever see them, its picture and its words."""
    widget = {"version_major": 2, "version_minor": 1, "model_id": model}
    data: dict[str, Any] = {"application/vnd.jupyter.widget-view+json": widget}
    if "VOILA_REQUEST_URL" in os.environ or (run and is_kept(run)):
        data["text/plain"] = "A board. Choose Run All to play."
    else:
        data |= {"text/plain": page.describe(view), "image/png": page.stand_in(view)}
    return data, {"sim-and-six": "board"}


def is_kept(run: Run) -> bool:
    """Has the saved notebook a picture for this cell, which `hosting.saving` is going to keep?"""
    path = Path(Path(os.environ.get("JPY_SESSION_NAME", "")).name)
    if not (run.id and os.environ.get("SIMLIB_KEEPS_PICTURES") and path.is_file()):
        return False
    return (run.id, run.code) in pictured(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=1)
def pictured(path: Path, _version: int) -> set[tuple[str, str]]:
    try:
        cells = json.loads(path.read_bytes())["cells"]
    except (OSError, ValueError, KeyError):  # it may be in the middle of being saved
        return set()
    return {
        (cell.get("id"), "".join(cell["source"]))
        for cell in cells
        if any("image/png" in output.get("data", {}) for output in cell.get("outputs", []))
    }
