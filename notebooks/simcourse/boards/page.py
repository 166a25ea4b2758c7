"""Lay a view out: as HTML for a live board, and as a picture and words for a stored one."""

import re
from hashlib import sha256

from markupsafe import Markup

from simcourse.boards import ui
from simcourse.boards.activity import View
from simcourse.boards.targets import inline_svg
from simcourse.boards.ui import Part
from simlib.draw import HIGHLIGHT, Picture, Style

CAPTION = "Picture only: choose Run All to play"


def lay_out(view: View, notice: str = "", crashed: bool = False) -> Part:
    """The whole view as one part. `notice` says why the last thing was refused."""
    status = Part(
        ui.fill(
            '<div role="status" data-key="status" class="sl-status sl-{}">{}</div>',
            view.tone,
            view.status,
        )
    )
    alert = Part(
        ui.fill(
            '<div role="alert" data-key="alert" class="sl-notice {}">{}</div>',
            "sl-crash" * crashed,
            notice,
        )
    )
    controls = ui.stack(*view.controls)
    picture = None
    if view.picture:
        picture = Part(inline_svg(view.picture, view.height, live=bool(view.pick or view.drag)))
    below = ui.stack(*view.below)
    if view.status_last:
        main = [picture, ui.group("side sl-reply", [controls, status, alert, below])]
    elif view.wide:
        main = [status, picture, ui.group("side", [alert, controls])]
    else:
        main = [picture, ui.group("side", [status, alert, controls])]
    return ui.group(
        "page",
        [
            ui.group("prompt", [ui.prose(view.prompt)] if view.prompt else []),
            ui.group("main sl-wide" if view.wide else "main", main),
            None if view.status_last else below,
        ],
    )


def words(html: Markup) -> str:
    """What can be read on the page, outside its pictures."""
    outside = re.sub(r"<svg.*?</svg>", "", html, flags=re.DOTALL)
    pieces = re.split(r"</(?:p|div|button|label|summary|option|li|t[dh])>", outside)
    return " | ".join(filter(None, (Markup(piece).striptags() for piece in pieces)))


def describe(view: View) -> str:
    """The same for the same view, and different when any word or stroke is. nbval compares it."""
    html = lay_out(view).html
    drawings = "".join(re.findall(r"<svg.*?</svg>", html, flags=re.DOTALL))
    if not drawings:
        return words(html)
    alt = view.picture.alt if view.picture else ""
    return f"{words(html)}\n{alt} [drawing {sha256(drawings.encode()).hexdigest()[:12]}]"


def stand_in(view: View) -> bytes:
    """A PNG to show when the notebook is opened without a running kernel."""
    width, left = 720, 16
    card = Picture("", (0, 0, width, 0))
    bottom = 0.0
    if view.picture:
        x0, y0, x1, y1 = view.picture.box
        scale = min(260 / (y1 - y0), 380 / (x1 - x0))
        bottom, left = -8 - scale * (y1 - y0), int(24 + scale * (x1 - x0))
        card.inset(view.picture, (8, bottom, left - 16, -8))
    y = -8.0
    for text in (words(ui.prose(view.prompt).html).replace(" | ", "\n"), view.status):
        if text:
            y = card.paragraph((left, y - 8), text, width - left - 16, 15)
    card.rectangles([(left, y - 40, left + 300, y - 12)], Style(fill=HIGHLIGHT))
    card.label((left + 150, y - 26), CAPTION, 14)
    card.box = (0, round(min(bottom - 8, y - 54)), width, 0)
    return card.png(width)
