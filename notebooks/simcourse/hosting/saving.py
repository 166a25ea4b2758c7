"""Keep live widgets out of saved notebooks.

A widget dies with its kernel, and a notebook that still points at one shows "model not found"
when it is opened again. Without the pointer, Jupyter shows the widget's picture instead.
"""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def forget_widgets(notebook: dict[str, Any]) -> None:
    """Remove every trace of live widgets from a notebook, in place."""
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def strip(model: dict[str, Any], **_: object) -> None:
    """Jupyter Server's pre-save hook."""
    if model.get("type") == "notebook" and model.get("content"):
        forget_widgets(model["content"])
