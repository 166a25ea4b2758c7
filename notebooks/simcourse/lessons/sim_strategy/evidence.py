"""How often does the first player win? The class's results, beside simulated games."""

from functools import partial
from typing import Any

from simcourse.boards import Activity, Job, View, ui
from simcourse.boards.charts import rates
from simcourse.quiz.numbers import read_number
from simlib import sim
from simlib.common import RED, counted
from simlib.draw import PENCIL, Picture, framed
from simlib.errors import RecordError
from simlib.sim.players import read_level
from simlib.sim.simulation import MOST_GAMES, Tally

GAMES = 10_000
KEPT_RUNS = 6
SHAPE = 1.85
PLAYERS = [level for level in sim.LEVELS if level != "perfect"]  # which would give the result away
INVITATION = "Enter any results of your own, then let the computers play."
WHISKER = "A bar's black whisker shows where the true chance probably lies. More games shorten it."


class Evidence(Activity):
    def __init__(self) -> None:
        self.ours = [0, 0]  # the class's wins for the first player and the second
        self.levels = ["random", "random"]
        self.runs: dict[tuple[str, str], int] = {}  # the first player's wins, for each pairing
        self.news = INVITATION

    def enter(self, player: int, typed: str) -> None:
        wins = read_number(typed.strip() or "0", whole=True, units=["game", "games", "win", "wins"])
        if wins.denominator != 1 or not 0 <= wins <= MOST_GAMES:
            raise RecordError(f"Type a whole number of games, from 0 to {MOST_GAMES:,}.")
        self.ours[player] = int(wins)
        tally = Tally(*self.ours)
        low, high = tally.interval(RED)
        self.news = INVITATION
        if tally.games:
            self.news = (
                f"The first player won {tally.red:,} of your {counted(tally.games, 'game')}. "
                f"Their true chance is probably between {low:.0%} and {high:.0%}."
            )

    def simulate(self) -> Job:
        first, second = self.levels
        yield None
        self.runs.pop((first, second), None)
        self.runs[first, second] = sim.simulate(first, second, GAMES).red
        self.runs = dict(list(self.runs.items())[-KEPT_RUNS:])
        self.report_last_run()

    def report_last_run(self) -> None:
        *_, ((first, second), wins) = self.runs.items()
        exact = float(sim.chance_of_winning(first, second))
        self.news = (
            f"{first.title()} against {second}: the first player won {wins:,} of {GAMES:,} games. "
            f"The exact chance rounds to {exact:.1%}."
        )

    def chart(self) -> Picture:
        tallies = {"your class": Tally(*self.ours)} if any(self.ours) else {}
        for (first, second), wins in self.runs.items():
            tallies[f"{first} v {second}"] = Tally(wins, GAMES - wins)
        rows = {name: (tally.rate(RED), *tally.interval(RED)) for name, tally in tallies.items()}
        chart = rates(rows, "Games won by the first player")
        if not rows:
            chart.label((31, -22), "The results will appear here.", 4.6, PENCIL)
        chart.box = (-48, -10 * KEPT_RUNS - 19, 120, 12)
        return framed(chart, SHAPE)

    def view(self) -> View:
        boxes = [
            ui.entry(label, str(self.ours[player] or ""), partial(self.enter, player), example="0")
            for player, label in enumerate(["First player won", "Second player won"])
        ]
        menus = [
            ui.menu(label, PLAYERS, self.levels[player], partial(self.levels.__setitem__, player))
            for player, label in enumerate(["First", "Second"])
        ]
        play = ui.button(
            f"Play {GAMES:,} games", lambda: setattr(self, "job", self.simulate()), primary=True
        )
        return View(
            "Playing…" if self.job else self.news,
            self.chart(),
            [
                ui.prose("**Your class**"),
                *boxes,
                ui.prose("**Two computers**"),
                ui.row(*menus),
                play,
                ui.text("Now change both players, and play again.", "note")
                if len(self.runs) == 1
                else None,
            ],
            below=[ui.text(WHISKER, "quiet") if self.runs or any(self.ours) else None],
            height=270,
        )

    def done(self) -> bool:
        return len(self.runs) > 1  # the point is to compare

    def save(self) -> dict[str, Any]:
        return {"class": self.ours[:], "runs": [[*pair, wins] for pair, wins in self.runs.items()]}

    def restore(self, saved: Any) -> None:
        self.ours, self.news = [0, 0], INVITATION
        for player, wins in enumerate(saved["class"]):
            if wins:
                self.enter(player, str(wins))
        self.runs = {
            (read_level(first), read_level(second)): min(max(int(wins), 0), GAMES)
            for first, second, wins in saved["runs"][-KEPT_RUNS:]
        }
        if self.runs:
            self.levels[:] = list(self.runs)[-1]
            self.report_last_run()
