"""Have matplotlib turn a picture's marks into SVG that is short enough to send on every move."""

import re
from collections.abc import Hashable
from functools import lru_cache
from html import escape

from simlib.draw.marks import Box, Label, Marks, Shape
from simlib.draw.painter import painter
from simlib.draw.writer import TagWriter

SVG_SIDE = 2000  # so fine that whole numbers will do for coordinates
COMMON = (
    'font-family="DejaVu Sans,Verdana,sans-serif" stroke-linejoin="round" stroke-linecap="round"'
)


def svg_scale(box: Box) -> float:
    return SVG_SIDE / max(box[2] - box[0], box[3] - box[1])


def svg_marks(marks: Marks, box: Box) -> str:
    """The inside of an SVG."""
    seen = [mark for mark in marks if isinstance(mark, Shape) or mark.text.strip()]
    keys = [mark if isinstance(mark, Label) else mark.key for mark in seen]
    known = _last_drawn(box).copy()  # another thread may be drawing in the same box
    new = {key: mark for key, mark in zip(keys, seen, strict=True) if key not in known}
    writer = TagWriter((box[3] - box[1]) * svg_scale(box))
    painter([*new.values()], box, svg_scale(box)).draw(writer)
    known.update(zip(new, writer.tags, strict=True))
    tags = [known[key] for key in keys]
    _last_drawn(box).clear()
    _last_drawn(box).update(zip(keys, tags, strict=True))
    run = r'<text( style="[^"]*")[^>]*>[^<]*</text>(?:<text\1[^>]*>[^<]*</text>)+'
    return f"<g {COMMON}>{re.sub(run, _grouped, ''.join(tags))}</g>"


@lru_cache(maxsize=32)
def _last_drawn(box: Box) -> dict[Hashable, str]:
    """The tags of the latest picture in this box. Most of a board is as it was before the move."""
    return {}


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
