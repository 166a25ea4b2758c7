"""Have matplotlib turn a picture's marks into SVG that is short enough to send on every move."""

import re
from collections.abc import Hashable
from functools import lru_cache
from html import escape
from io import StringIO

import numpy as np
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.path import Path

from simlib.draw.marks import Box, Label, Marks, Shape
from simlib.draw.painter import painter
from simlib.draw.settings import drawing

SVG_SIDE = 2000  # so fine that whole numbers will do for coordinates
SHORTER = {"-0 ": "0 ", " \n": "", "\n": "", "M ": "M", "L ": "L", "C ": "C"}


def svg_scale(box: Box) -> float:
    return SVG_SIDE / max(box[2] - box[0], box[3] - box[1])


def svg_marks(marks: Marks, box: Box) -> str:
    """The inside of an SVG, without the page-wide style and the ids that would clash."""
    seen = [mark for mark in marks if isinstance(mark, Shape) or mark.text.strip()]
    keys = [mark if isinstance(mark, Label) else mark.key for mark in seen]
    with drawing():
        known = _last_drawn(box)
        new = {key: mark for key, mark in zip(keys, seen, strict=True) if key not in known}
        known.update(zip(new, _svg_tags([*new.values()], box), strict=True))
        inside = "".join(known[key] for key in keys)
        for key in known.keys() - keys:
            del known[key]
    inside = re.sub(
        r'<text( style="[^"]*")[^>]*>[^<]*</text>(?:<text\1[^>]*>[^<]*</text>)+', _grouped, inside
    )
    return f'<g font-family="DejaVu Sans,Verdana,sans-serif" stroke-linejoin="round">{inside}</g>'


@lru_cache(maxsize=32)
def _last_drawn(box: Box) -> dict[Hashable, str]:
    """The tags of the latest picture in this box. Most of a board is as it was before the move."""
    return {}


def _svg_tags(marks: Marks, box: Box) -> list[str]:
    text, scale = StringIO(), svg_scale(box)
    size = (box[2] - box[0]) * scale, (box[3] - box[1]) * scale
    marks = [_rounded(mark, box) if isinstance(mark, Shape) else mark for mark in marks]
    painter(marks, box, scale).draw(RendererSVG(*size, text))  # type: ignore[no-untyped-call]
    tags = re.findall(r"(<path [^>]*>|<text [^>]*>)([^<]*</text>)?", text.getvalue())
    return [_shortened(tag) + words for tag, words in tags]


def _rounded(shape: Shape, box: Box) -> Shape:
    """On the SVG's whole numbers. Rounding twice keeps last-digit noise from deciding a half."""
    top_left, scale = np.array([box[0], box[3]]), svg_scale(box)
    whole = ((shape.path.vertices - top_left) * scale).round(4).round()
    return Shape(Path(top_left + whole / scale, shape.path.codes), shape.style)


def _shortened(tag: str) -> str:
    outline, style, look = tag.partition(" style=")
    for long, short in SHORTER.items():
        outline = outline.replace(long, short)
    look = re.sub(r""" font-family: [^;"]*;?| transform="[^"]*\"|(?<=[:;]) """, "", look)
    look = re.sub(r"-?\d{2,}\.\d+|-0(?![.\d])", lambda number: str(round(float(number[0]))), look)
    return outline + style + re.sub(r"(\.\d\d)\d+", r"\1", look)


def _grouped(labels: re.Match[str]) -> str:
    """A run of labels in one style, with the style said once."""
    style = labels[1]
    return f"<g{style}>{labels[0].replace(f'<text{style}', '<text')}</g>"


def view_box(box: Box) -> tuple[int, int]:
    return round((box[2] - box[0]) * svg_scale(box)), round((box[3] - box[1]) * svg_scale(box))


def svg(marks: Marks, box: Box, alt: str) -> str:
    width, height = view_box(box)
    shown = 0.18 if width < 1.6 * height else 0.36  # a wide picture may take a wide space
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * shown:.0f}" height="{height * shown:.0f}" role="img">'
        f"<title>{escape(alt)}</title>{svg_marks(marks, box)}</svg>"
    )
