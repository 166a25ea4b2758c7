"""Mark the free lines of a Sim board with the coach's verdicts."""

from collections.abc import Mapping

from simlib.common.dots import Line
from simlib.draw import INK, PENS, WHITE, DotBoard, Style
from simlib.sim.reviews import Verdict

SIGNS = {Verdict.WINS: "✓", Verdict.TIES: "=", Verdict.LOSES_LATER: "×", Verdict.LOSES_NOW: "!"}


def mark(board: DotBoard, verdicts: Mapping[Line, Verdict]) -> None:
    """Winning lines get a solid badge, so that they stand out in grey too."""
    spots = board.handles()
    for verdict, sign in SIGNS.items():
        places = [spots[line] for line in verdicts if verdicts[line] == verdict]
        wins = verdict == Verdict.WINS
        style = Style(PENS["green"]) if wins else Style(WHITE, INK, 0.012)
        board.circles(places, 0.078 if wins else 0.068, style)
        for place in places:
            board.label(place, sign, 0.1, WHITE if wins else INK, bold=True)


def key(dots: int) -> str:
    """What the signs mean. On six dots nothing ties, so that sign is left out."""
    shown = [verdict for verdict in SIGNS if verdict != Verdict.TIES or dots < 6]
    return " · ".join(f"{SIGNS[verdict]} {verdict}" for verdict in shown)
