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


def bundle(model: str, view: View, words: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The live widget, its words and, unless nobody would ever see it, its picture."""
    widget = {"version_major": 2, "version_minor": 1, "model_id": model}
    data: dict[str, Any] = {"application/vnd.jupyter.widget-view+json": widget, "text/plain": words}
    if "VOILA_REQUEST_URL" not in os.environ and not is_kept(words):
        data["image/png"] = page.stand_in(view)
    return data, {"sim-and-six": "board"}


def is_kept(words: str) -> bool:
    """Has the saved notebook a picture with these words, which `hosting.saving` will keep?"""
    path = Path(Path(os.environ.get("JPY_SESSION_NAME", "")).name)
    if not (os.environ.get("SIMLIB_KEEPS_PICTURES") and path.is_file()):
        return False
    return words in pictured(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=1)
def pictured(path: Path, _version: int) -> set[str]:
    try:
        cells = json.loads(path.read_bytes())["cells"]
    except (OSError, ValueError, KeyError):  # it may be in the middle of being saved
        return set()
    shown = (output.get("data", {}) for cell in cells for output in cell.get("outputs", []))
    return {"".join(data.get("text/plain", "")) for data in shown if "image/png" in data}
