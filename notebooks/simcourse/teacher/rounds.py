"""Run a class tournament on the projector."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from simcourse.boards import Activity, Board, View, ui
from simcourse.teacher.names import read_names
from simcourse.teacher.pairings import FIRST, RESULTS, TIE, Match, Tournament
from simcourse.teacher.scoreboard import round_picture, standings_picture
from simlib.common import counted

PICTURE_HEIGHT = 385


def tournament() -> Board:
    """Pairings, results and standings for 2 to 40 names. It is saved as it goes."""
    return Board(TournamentDay(), "teacher.tournament", large=True)


class TournamentDay(Activity):
    def __init__(self) -> None:
        self.day: Tournament | None = None
        self.turn = 0
        self.screen = "names"  # or "games" or "standings"

    def start(self, pasted: str) -> None:
        day = Tournament(tuple(read_names(pasted)))
        if not self.day or day.names != self.day.names:
            self.day, self.turn = day, 0
        self.screen = "games"

    def rub_out(self, day: Tournament, matches: Iterable[Match], turn: int) -> None:
        for match in matches:
            day = day.record(match, None)
        self.day, self.turn, self.screen = day, turn, "games"

    def enter(self, day: Tournament, target: str) -> None:
        _, table, result = target.split()
        self.day = day.record(day.matches(self.turn)[int(table) - 1], result)

    def go(self, label: str, screen: str) -> ui.Part:
        return ui.button(label, partial(setattr, self, "screen", screen))

    def view(self) -> View:
        day = self.day
        if not day or self.screen == "names":
            return self.names_view()
        matches, bye, games = day.matches(self.turn), day.bye(self.turn), self.screen == "games"
        waiting = sum(match not in day.results for match in matches)
        status = f"Round {self.turn + 1} of {day.rounds}. "
        status += f"Click each winner: {waiting} to go." if waiting else "Every result is in."
        turn_to = partial(setattr, self, "turn")
        buttons = ui.row(
            ui.button("◀ Round", partial(turn_to, self.turn - 1), enabled=self.turn > 0),
            ui.button(
                "Next round ▶",
                partial(turn_to, self.turn + 1),
                enabled=self.turn + 1 < day.rounds,
                primary=not waiting,
            ),
            self.go("Standings", "standings"),
            self.go("Names", "names"),
            ui.text(first_player_rate(day)),
        )
        if not games:
            status = f"Standings, by wins minus losses. {first_player_rate(day)}"
            buttons = self.go("Back to the games", "games")
        return View(
            f"{status} {bye} has a bye." if bye and games else status,
            round_picture(day, self.turn) if games else standings_picture(day),
            [buttons],
            pick=partial(self.enter, day) if games else None,
            height=PICTURE_HEIGHT,
            wide=True,
        )

    def names_view(self) -> View:
        day = self.day
        box = ui.entry(
            "Names, one to a line or with commas between",
            "\n".join(day.names) if day else "",
            self.start,
            send="Make the pairings",
            rows=8,
        )
        if not day or not day.results:
            return View("Paste 2 to 40 names.", None, [box])
        warning = f"Changing the names rubs out {counted(len(day.results), 'result')}."
        this_round = partial(self.rub_out, day, day.matches(self.turn), self.turn)
        buttons = ui.row(
            self.go("Back to the games", "games"),
            ui.button(f"Rub out round {self.turn + 1}", this_round),
            ui.button("Rub out every result", partial(self.rub_out, day, day.results, 0)),
        )
        return View(warning, None, [box, buttons])

    def save(self) -> dict[str, Any] | None:
        if not (day := self.day):
            return None
        results = [[*match, result] for match, result in sorted(day.results.items())]
        return {"names": list(day.names), "round": self.turn, "results": results}

    def restore(self, saved: Any) -> None:
        self.day, self.turn, self.screen = None, 0, "names"
        if saved:
            day = Tournament(tuple(str(name) for name in saved["names"]))
            entered = {(first, second): result for first, second, result in saved["results"]}
            matches = [match for turn in range(day.rounds) for match in day.matches(turn)]
            results = {match: entered[match] for match in matches if entered.get(match) in RESULTS}
            self.day = Tournament(day.names, results)
            self.turn, self.screen = int(saved["round"]) % day.rounds, "games"


def first_player_rate(day: Tournament) -> str:
    if not day.results:
        return ""
    wins, games, ties = day.count(FIRST), len(day.results), day.count(TIE)
    tied = f" Ties: {ties}." if ties else ""
    return f"First player won {wins} of {games} ({wins / games:.0%}).{tied}"
