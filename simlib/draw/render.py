"""Have matplotlib turn a picture's marks into PNG or PDF, labelled with what they show."""

from collections.abc import Iterable
from hashlib import sha256
from io import BytesIO
from math import pi

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from simlib.draw.marks import Box, Label, Marks
from simlib.draw.painter import painter
from simlib.draw.settings import drawing
from simlib.draw.theme import PAPER, WHITE

POINTS_PER_MM = 72 / 25.4


def figure(marks: Marks, box: Box, scale: float, paper: str = PAPER) -> Figure:
    """A figure with `scale` points to each of the picture's units."""
    inches = (box[2] - box[0]) * scale / 72, (box[3] - box[1]) * scale / 72
    sheet = Figure(figsize=inches, dpi=72, facecolor=paper)
    sheet.add_artist(painter(marks, box, scale))
    return sheet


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
