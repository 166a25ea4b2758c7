"""Have matplotlib turn a picture's marks into SVG, PNG or PDF."""

import re
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from html import escape
from io import BytesIO, StringIO
from math import pi

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox, BboxTransformTo

from simlib.draw.lettering import font, text_width
from simlib.draw.marks import Box, Label, Shape, Style
from simlib.draw.settings import drawing
from simlib.draw.theme import PAPER, WHITE

Marks = Sequence[Shape | Label]

SVG_SIDE = 2000  # so fine that whole numbers will do for coordinates
POINTS_PER_MM = 72 / 25.4


class Painter(Artist):
    """Paints all the marks. One artist for the lot is several times quicker than one each.

    Widths and writing are measured in the picture's units, so they grow and shrink with it.
    """

    zorder = 0.5  # under anything that a user adds to the Axes

    def __init__(self, marks: Marks, alt: str = "") -> None:
        super().__init__()
        self.marks = marks
        self.set_label(alt)
        self.set_in_layout(False)

    def draw(self, renderer: RendererBase) -> None:
        if not self.get_visible():
            return
        self.to_page = Affine2D(self.get_transform().get_matrix())
        (x0, _), (x1, _) = self.to_page.transform([(0, 0), (1, 0)])
        self.pixels = abs(x1 - x0)  # to each of the picture's units
        self.scale = self.pixels / float(np.asarray(renderer.points_to_pixels(1)))
        anchor = Text(transform=self.to_page)
        for mark in self.marks:
            pen = renderer.new_gc()
            pen.set_clip_rectangle(self.axes.bbox if self.axes else None)
            if isinstance(mark, Shape):
                self.paint(renderer, pen, mark)
            elif mark.text.strip():
                self.write(renderer, pen, mark, anchor)
            pen.restore()

    def paint(self, renderer: RendererBase, pen: GraphicsContextBase, shape: Shape) -> None:
        style = shape.style
        shape.path.should_simplify = False  # which the user's settings decided when it was made
        width = style.width * self.scale if style.edge else 0
        pen.set_foreground(to_rgba(style.edge or "none", style.alpha))
        pen.set_linewidth(width)
        pen.set_capstyle("round")
        pen.set_snap(False)
        if style.dashes:
            pen.set_dashes(0, [length * width for length in style.dashes])
        fill = to_rgba(style.fill, style.alpha) if style.fill else None
        renderer.draw_path(pen, shape.path, self.to_page, fill)

    def write(
        self, renderer: RendererBase, pen: GraphicsContextBase, label: Label, anchor: Text
    ) -> None:
        size = label.size * self.pixels
        text = "".join(c if c.isprintable() else " " for c in label.text)
        pen.set_foreground(label.colour)
        # SVG is told the anchor, so text stays centred whichever font the browser has.
        anchor.set_position(label.at)
        anchor.set_horizontalalignment(label.align)
        x, y = self.to_page.transform(label.at)
        x -= (
            size * text_width(text, label.bold) * ("left", "center", "right").index(label.align) / 2
        )
        y -= size * 0.36  # half the height of a capital
        if renderer.flipy():
            y = renderer.get_canvas_width_height()[1] - y
        vector = self.axes is None and isinstance(renderer, RendererSVG)
        renderer.draw_text(
            pen,
            x,
            y,
            text,
            font(label.size * self.scale, label.bold),
            0,
            mtext=anchor if vector else None,
        )


def painter(marks: Marks, box: Box, scale: float) -> Painter:
    artist = Painter(marks)
    artist.set_transform(Affine2D().translate(-box[0], -box[1]).scale(scale))
    return artist


def figure(marks: Marks, box: Box, scale: float, paper: str = PAPER) -> Figure:
    """A figure with `scale` points to each of the picture's units."""
    inches = (box[2] - box[0]) * scale / 72, (box[3] - box[1]) * scale / 72
    sheet = Figure(figsize=inches, dpi=72, facecolor=paper)
    sheet.add_artist(painter(marks, box, scale))
    return sheet


def svg_scale(box: Box) -> float:
    return SVG_SIDE / max(box[2] - box[0], box[3] - box[1])


def svg_marks(marks: Marks, box: Box) -> str:
    """The inside of an SVG, without the page-wide style and the ids that would clash."""
    paper = Shape(
        Path.unit_rectangle().transformed(BboxTransformTo(Bbox.from_extents(*box))), Style(PAPER)
    )
    seen = [mark for mark in (paper, *marks) if isinstance(mark, Shape) or mark.text.strip()]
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
    painter(marks, box, scale).draw(RendererSVG(*size, text))  # type: ignore[no-untyped-call]
    tags = re.findall(r"(<path [^>]*>|<text [^>]*>)([^<]*</text>)?", text.getvalue())
    return [_shortened(tag) + words for tag, words in tags]


def _shortened(tag: str) -> str:
    tag = re.sub(r""" font-family: [^;"]*;?| transform="[^"]*\"""", "", tag)
    tag = re.sub(r"-?\d{2,}\.\d+|-0(?![.\d])", lambda number: str(round(float(number[0]))), tag)
    tag = re.sub(r"(\.\d\d)\d+", r"\1", tag)
    return re.sub(r"\s*\n|(?<=[MLC:;]) ", "", tag)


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


def png(marks: Marks, box: Box, width: int) -> bytes:
    data = BytesIO()
    with drawing():
        canvas = FigureCanvasAgg(figure(marks, box, width / (box[2] - box[0])))
        canvas.print_png(data, metadata=png_label(marks))  # type: ignore[no-untyped-call]
    return data.getvalue()


def png_label(marks: Marks) -> dict[str, str | None]:
    """A PNG says which drawing it is, so that a check can compare two from different computers."""
    return {"Software": None, "Comment": fingerprint(marks, 100)}


def pdf(pages: Iterable[tuple[Marks, Box]], title: str, keywords: str = "") -> bytes:
    """A vector PDF of pages measured in millimetres. The same pages give the same bytes."""
    from matplotlib.backends.backend_pdf import PdfPages

    data = BytesIO()
    about = {
        "Title": title,
        "Keywords": keywords,
        "Creator": "Sim and SIX",
        "Producer": None,
        "CreationDate": None,
    }
    with (
        drawing(),
        PdfPages(data, metadata=about) as book,
    ):
        for marks, box in pages:
            book.savefig(figure(marks, box, POINTS_PER_MM, WHITE))
    return data.getvalue()


def fingerprint(marks: Marks, fineness: float) -> str:
    """A digest of every word and stroke. Unlike a file's bytes, it is the same on any computer."""

    def rounded(numbers: object) -> list[int]:
        # No length is so odd as to lie at π, where rounding turns.
        return [int(n) for n in np.floor(np.ravel(np.array(numbers, dtype=float)) * fineness + pi)]

    seen: list[object] = []
    for mark in marks:
        if isinstance(mark, Label):
            place = rounded([*mark.at, mark.size])
            seen.append((place, mark.text, mark.colour, mark.bold, mark.align))
        else:
            style = mark.style
            pen = rounded([style.width, style.alpha, *style.dashes])
            seen.append((rounded(mark.path.vertices), pen, style.fill, style.edge))
    return f"drawing-{sha256(ascii(seen).encode()).hexdigest()[:16]}"
