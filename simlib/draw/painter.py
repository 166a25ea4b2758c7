"""The matplotlib artist that paints a picture's marks, on any kind of page."""

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.colors import to_rgba
from matplotlib.transforms import Affine2D

from simlib.draw.lettering import font, text_width
from simlib.draw.marks import Box, Label, Marks, Shape
from simlib.draw.writer import TagWriter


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
        self.pixels = abs(float(self.to_page.get_matrix()[0, 0]))  # to each of the picture's units
        self.scale = self.pixels / float(np.asarray(renderer.points_to_pixels(1)))
        for mark in self.marks:
            pen = renderer.new_gc()
            pen.set_clip_rectangle(self.axes.bbox if self.axes else None)
            if isinstance(mark, Shape):
                self.paint(renderer, pen, mark)
            elif mark.text.strip():
                self.write(renderer, pen, mark)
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

    def write(self, renderer: RendererBase, pen: GraphicsContextBase, label: Label) -> None:
        text = "".join(c if c.isprintable() else " " for c in label.text)
        size = label.size * self.pixels
        x, y = self.to_page.transform(label.at)
        y -= size * 0.36  # half the height of a capital
        if isinstance(renderer, TagWriter):
            renderer.draw_label(label, text, (x, y), size)
            return
        if renderer.flipy():
            y = renderer.get_canvas_width_height()[1] - y
        share = {"left": 0, "center": 0.5, "right": 1}[label.align]
        x -= share * size * text_width(text, label.bold)
        pen.set_foreground(label.colour)
        renderer.draw_text(pen, x, y, text, font(label.size * self.scale, label.bold), 0)


def painter(marks: Marks, box: Box, scale: float) -> Painter:
    artist = Painter(marks)
    artist.set_transform(Affine2D.from_values(scale, 0, 0, scale, -box[0] * scale, -box[1] * scale))
    return artist
