"""A net to cut out and glue, at true size."""

from cmath import rect
from math import radians

from simcourse.lessons.prisms.specimens import net_number
from simcourse.paper.sheets import Printable, Sheet
from simlib.draw import INK, MIST, Box, Point, Style, box_around
from simlib.draw.nets import all_corners, in_words, middle
from simlib.errors import SimlibError
from simlib.hexes.folding import best_wrap, judge
from simlib.hexes.nets import Net, overlap
from simlib.hexes.prisms import Edge, Prism, seams
from simlib.hexes.unfolding import prism_nets

# In millimetres. Every net of a tile fits at the first, so that a class's tiles all match.
EDGE_LENGTHS = (25, 20, 15)
HEADING, FOOTING = 24, 10
STEPS = (
    "Cut along the solid lines. Fold back along the dashed lines, with the print outside. "
    "Glue each grey tab under the edge with the same number."
)


def glued_edges(net: Net) -> list[tuple[Edge, Edge]]:
    """The pairs of free edges that meet when a net is folded. Each pair needs one glue tab."""
    landed = best_wrap(net)
    if not (folding := judge(net, landed)):
        raise SimlibError(f"Only a net that folds can have glue tabs. {folding}")
    at = {place: edge for edge, place in landed.items()}
    pairs = [(edge, at[seams(net.sides)[landed[edge]]]) for edge in net.free_edges()]
    return [(edge, partner) for edge, partner in pairs if edge < partner]


def beside(net: Net, edge: Edge, along: float, out: float) -> Point:
    """The point that is this far along an edge, and this far out from its face."""
    start, end = (complex(*point) for point in net.ends(edge))
    point = start + (end - start) * complex(along, -out)
    return point.real, point.imag


def tab_on(net: Net, edge: Edge) -> list[Point]:
    """A tab's corners, counterclockwise."""
    return [beside(net, edge, *at) for at in [(0, 0), (0.25, 0.25), (0.75, 0.25), (1, 0)]]


def glue_tabs(net: Net) -> dict[Edge, Edge]:
    """Which edge of each glued pair gets the tab, and the edge that the tab goes under."""

    def place(pairs: list[tuple[Edge, Edge]], taken: list[list[Point]]) -> dict[Edge, Edge] | None:
        if not pairs:
            return {}
        # Tabs go on sides where they can, so that a base closes last, like a lid.
        for edge, partner in sorted([pairs[0], pairs[0][::-1]], key=lambda p: net.size(p[0].face)):
            tab = tab_on(net, edge)
            if not any(overlap(tab, other) for other in taken):
                rest = place(pairs[1:], [*taken, tab])
                if rest is not None:
                    return {edge: partner} | rest
        return None

    tabs = place(glued_edges(net), list(net.outlines.values()))
    if tabs is None:
        raise SimlibError("This net leaves no room for its glue tabs. Print another one.")
    return tabs


def best_fit(points: list[Point], room: Box) -> tuple[float, complex, complex]:
    """The most millimetres to an edge that fit, the turn that allows them, and the middle."""
    fits = []
    for degrees in sorted(range(0, 180, 5), key=lambda degrees: degrees % 90 != 0):
        turn = rect(1, radians(degrees))
        turned = [complex(*point) * turn for point in points]
        left, bottom, right, top = box_around([(z.real, z.imag) for z in turned], 0)
        most = min((room[2] - room[0]) / (right - left), (room[3] - room[1]) / (top - bottom))
        edge = max((length for length in EDGE_LENGTHS if length <= most), default=0)
        fits.append((edge, turn, complex(left + right, bottom + top) / 2))
    return max(fits, key=lambda fit: fit[0])


def net_sheet(net: Net, paper: str = "Letter", *, numbered: bool = True) -> Sheet:
    """A net with numbered glue tabs. One that does not fold is refused, with the reason."""
    tabs = glue_tabs(net)
    outlines = [tab_on(net, edge) for edge in tabs]
    sheet = Sheet(paper, f"A sheet of {paper} paper with a net to cut out. {in_words(net)}")
    left, bottom, right, top = sheet.inside
    room = left, bottom + FOOTING, right, top - HEADING
    length, turn, centre = best_fit(all_corners(net) + [p for tab in outlines for p in tab], room)

    def on_sheet(*points: Point) -> list[Point]:
        spots = [(complex(*point) * turn - centre) * length for point in points]
        x, y = middle([room[:2], room[2:]])
        return [(x + spot.real, y + spot.imag) for spot in spots]

    cuts = [net.ends(edge) for edge in net.free_edges() if edge not in tabs]
    creases = [net.ends(edge) for edge in [*net.parents.values(), *tabs]]
    sheet.polygons((on_sheet(*tab) for tab in outlines), Style(fill=MIST))
    sheet.lines((on_sheet(*cut) for cut in [*cuts, *outlines]), Style(edge=INK, width=0.5))
    sheet.lines((on_sheet(*ends) for ends in creases), Style(edge=INK, width=0.3, dashes=(5, 5)))
    for number, (edge, partner) in enumerate(tabs.items(), 1):
        for spot in on_sheet(beside(net, edge, 0.5, 0.125), beside(net, partner, 0.5, -0.125)):
            sheet.label(spot, str(number), 3)
    if numbered:
        which = f"Net {net_number(net)} of {len(prism_nets(net.sides)):,}"
        sheet.label((right, top - 5), which, 3.6, align="right")
    add_words(sheet, net, length)
    return sheet


def add_words(sheet: Sheet, net: Net, length: float) -> None:
    left, bottom, right, top = sheet.inside
    solid = "a tile" if net.sides == 6 else f"a prism with {Prism(net.sides).base_name} bases"
    sheet.label((left, top - 4), f"A net of {solid}", 7, bold=True, align="left")
    sheet.paragraph((left, top - 10), STEPS, right - left, 3.6)
    ruler = [(left, bottom + 4), (left, bottom + 1), (left + length, bottom + 1)]
    sheet.lines([[*ruler, (left + length, bottom + 4)]], Style(edge=INK, width=0.4))
    advice = f"Every edge is {length:g} mm long. Print at 100% (actual size), on card if you can."
    sheet.label((left + length + 4, bottom + 2.5), advice, 3.4, align="left")


def net_sheets(paper: str) -> list[Sheet]:
    """Four very different nets, with no numbers: the class has yet to guess how many there are."""
    nets = list(prism_nets(6))
    spread = (nets[(len(nets) - 1) * third // 3] for third in range(4))
    return [net_sheet(net, paper, numbered=False) for net in spread]


PRINTABLES = [Printable("nets", "Nets of a tile", net_sheets)]
