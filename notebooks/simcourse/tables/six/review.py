"""The review of a game of SIX: missed wins, undeclared shapes, and the move that lost it."""

from dataclasses import replace
from functools import partial

from simcourse.boards import Job, View, paced, ui
from simcourse.tables.review import Review
from simcourse.tables.six.advice import mark_move, mark_shapes
from simcourse.tables.table import Table
from simcourse.tables.timeline import NEITHER
from simlib import six
from simlib.common import BLACK, RED
from simlib.draw import Picture, box_around, framed
from simlib.draw.six import mark_latest, tiles_picture
from simlib.hexes.grid import border, on_page
from simlib.six.hints import Threats, as_threats, named
from simlib.six.positions import other
from simlib.six.reviews import Finding, reviewing

SHAPE = 1.2  # of the board: its width over its height
MOST_BUTTONS = 4
KEY = (
    "? is the move played, and ★ one to try instead. A tall bar is a win that the search proved. "
    "It looks for missed wins up to 3 moves ahead, or 2 once tiles move, so it cannot see them all."
)


class SixReview(Review[six.Game]):
    def __init__(self, table: Table[six.Game]) -> None:
        super().__init__(table)
        self.findings: tuple[Finding, ...] = ()
        self.progress, self.job = 0.0, self.study()

    def study(self) -> Job:
        yield None
        for step in paced(reviewing(self.games[-1])):
            if isinstance(step, float):
                self.progress = step
                yield None
            else:
                self.findings = step.findings
        point = self.turning_point()
        self.at = self.at if point is None else point

    def here(self) -> list[Finding]:
        """What there is to say about the next move."""
        return [found for found in self.findings if found.before.played == self.at]

    def losing_move(self) -> Finding | None:
        return next((found for found in self.findings if found.kind == "losing move"), None)

    def sides(self) -> list[str]:
        return [BLACK, RED]

    def leaders(self) -> list[str]:
        leaders = [NEITHER] * len(self.games)
        if lost := self.losing_move():
            leaders[lost.number :] = [other(lost.colour)] * (len(leaders) - lost.number)
        for found in self.findings:
            if found.kind != "losing move" or found.shapes:
                leaders[found.before.played] = found.colour
        return leaders

    def mistakes(self) -> set[int]:
        return {found.number for found in self.findings}

    def turning_point(self) -> int | None:
        found = self.losing_move() or next(reversed(self.findings), None)
        return found.before.played if found else None

    def status(self) -> str:
        game = self.games[self.at]
        if self.job:
            return "Searching the game for missed wins and the losing move…"
        if game.outcome:
            return str(game.outcome)
        if found := self.here():
            kinds = " and ".join(each.kind for each in found)
            return f"Next came move {self.at + 1} ({kinds}): {game.turn} played {found[0].played}."
        if not game.previous:
            return "The start of the game."
        news = [f"Move {self.at}: {game.previous.turn} played {game.last_move}."]
        news += [f"{c.title()} has {named(made)}, not yet called." for c, made in self.uncalled()]
        if threats := self.threats():
            news.append(f"That leaves {as_threats(threats)}.")
        if game.passed:
            news.append(f"{game.passed.title()} cannot move.")
        return " ".join(news)

    def uncalled(self) -> list[tuple[str, tuple[six.Shape, ...]]]:
        """Each colour that has shapes on the table and has yet to declare, with the shapes."""
        game = self.games[self.at]
        return [] if game.outcome else [(c, made) for c in self.sides() if (made := game.shapes(c))]

    def threats(self) -> Threats:
        """Those of the colour that has just moved. A finished shape matters more."""
        game = self.games[self.at]
        if game.outcome or not game.previous or self.uncalled():
            return {}
        return six.threats(game, game.previous.turn)

    def board(self) -> Picture:
        game, found = self.games[self.at], self.here()
        # Leaving room for the last position keeps the board still while tiles are being placed.
        box = box_around(map(on_page, game.table | self.games[-1].table), 1.7)
        board = tiles_picture(game, border(game.table), coordinates=True, box=box)
        if not found:
            mark_shapes(board, (shape for _, made in self.uncalled() for shape in made))
            mark_shapes(board, (shapes[0] for shapes in self.threats().values()))
            mark_latest(board, game)
            return framed(board, SHAPE)
        better = next((each.better for each in found if each.better), None)
        mark_shapes(board, dict.fromkeys(shape for each in found for shape in each.shapes))
        mark_move(board, found[0].played, "?", "orange", "Played next")
        if better:
            mark_move(board, better, "★", "green", "To try instead")
        return framed(board, SHAPE)

    def summary(self) -> str:
        if lost := self.losing_move():
            return f"The turning point was {lost.colour}'s move {lost.number}."
        found = "a missed win or a missed call" if self.findings else "no missed win"
        return f"There is no losing move to show. The search found {found}."

    def jumps(self) -> ui.Part | None:
        """A way to each finding, as a long game's strip is too fine to click."""
        names = {found.before.played: f"{found.number}: {found.kind}" for found in self.findings}
        if len(names) > MOST_BUTTONS:
            options = {"": "choose"} | {str(at): f"move {name}" for at, name in names.items()}
            chosen = str(self.at) if self.at in names else ""
            return ui.menu("Go to", options, chosen, lambda at: self.go(int(at or self.at)))
        buttons = (
            ui.button(f"Move {name}", partial(self.go, at), pressed=at == self.at)
            for at, name in names.items()
        )
        return ui.row(*buttons) if len(names) > 1 else None

    def notes(self) -> ui.Parts:
        if self.job:
            return [ui.progress("Progress", self.progress)]
        return [
            *(ui.text(found.text, "note") for found in self.here()),
            None if self.here() else ui.text(self.summary()),
            self.jumps(),
        ]

    def view(self) -> View:
        return replace(super().view(), below=[ui.text(KEY, "quiet")], height=440)
