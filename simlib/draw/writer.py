"""A matplotlib renderer that writes SVG short enough, and soon enough, to send on every move.

matplotlib's own writes a whole document, with ids and a style sheet that would clash in a page.
"""

from functools import lru_cache
from html import escape
from typing import Any

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.colors import to_hex
from matplotlib.path import Path
from matplotlib.transforms import Transform

from simlib.draw.marks import Label, Point

# What to write for each step of a path. A curve takes several points; "%.0s" swallows a number.
STEPS = {
    bytes([Path.MOVETO]): b"M%d %d",
    bytes([Path.LINETO]): b"L%d %d",
    bytes([Path.CURVE3] * 2): b"Q%d %d %d %d",
    bytes([Path.CURVE4] * 3): b"C%d %d %d %d %d %d",
    bytes([Path.CLOSEPOLY]): b"z%.0s%.0s",
}
ANCHORS = {"left": "start", "center": "middle", "right": "end"}


class TagWriter(RendererBase):
    """Adds one tag to `tags` for each mark, in whole numbers, on a page of this height."""

    def __init__(self, height: float) -> None:
        super().__init__()
        self.height = height
        self.tags: list[str] = []

    def draw_path(
        self, gc: GraphicsContextBase, path: Path, transform: Transform, rgbFace: Any = None
    ) -> None:
        steps = np.asarray(path.codes).tobytes()
        for codes, step in STEPS.items():
            steps = steps.replace(codes, step)
        outline = steps.decode() % self._whole(transform.transform(path.vertices))
        look = _paint("fill", rgbFace) if rgbFace else "fill:none"
        if width := gc.get_linewidth():
            look += f";{_paint('stroke', gc.get_rgb())};stroke-width:{_short(width)}"
        if dashes := gc.get_dashes()[1]:
            look += f";stroke-dasharray:{','.join(map(_short, np.ravel(dashes).tolist()))}"
        self.tags.append(f'<path d="{outline}" style="{look}"/>')

    def draw_label(self, label: Label, text: str, baseline: Point, size: float) -> None:
        """The browser aligns the text, so it stays centred in whichever font that has."""
        x, y = self._whole([baseline])
        look = "font-weight:700;" * label.bold + f"font-size:{_short(size)}px;"
        look += f"text-anchor:{ANCHORS[label.align]};fill:{to_hex(label.colour)}"
        self.tags.append(f'<text style="{look}" x="{x}" y="{y}">{escape(text, False)}</text>')

    def _whole(self, points: Any) -> tuple[int, ...]:
        """With y downwards. Rounding twice keeps last-digit noise from deciding a half."""
        flipped = np.multiply(points, (1, -1)) + np.array([0, self.height])
        return tuple(flipped.round(4).round().astype(int).ravel().tolist())


@lru_cache(maxsize=256)
def _paint(part: str, colour: tuple[float, float, float, float]) -> str:
    opacity = f";{part}-opacity:{_short(colour[3])}" if colour[3] < 1 else ""
    return f"{part}:{to_hex(colour)}{opacity}"


def _short(number: float) -> str:
    return f"{round(round(number, 4), 0 if number >= 10 else 2):g}"
