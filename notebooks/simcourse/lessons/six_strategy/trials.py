"""Experiments with many games: black's edge, and a match for a player written in Python."""

from collections.abc import Callable
from functools import partial
from typing import Any

from simcourse.boards import Activity, Job, View, paced, ui
from simcourse.boards.charts import rates
from simcourse.lessons.six_strategy.matches import PlayerError, Score, matching, self_play
from simcourse.tables.six.table import SixTable
from simlib import six
from simlib.common import counted
from simlib.common.matches import interval
from simlib.draw import PENCIL, Picture, framed
from simlib.draw.six import game_picture
from simlib.errors import SimlibError
from simlib.six.players import LEVELS

RUNS = (20, 200, 1000)
KEPT_RUNS = 6
SELF_PLAYERS = {"easy": "easy (quick)", "random": "random (slow)", "medium": "medium (very slow)"}
MATCH = 20  # games


def verdict(score: Score) -> str:
    """What a run of games says about black's edge.

    >>> verdict(Score(12, 8))
    'Black won 12 and red won 8. The interval is 39% to 78%, so this could easily be luck.'
    """
    low, high = interval(score.won, score.won + score.lost)
    drawn = f", with {counted(score.drawn, 'draw')} left out" if score.drawn else ""
    meaning = "so this could easily be luck"
    if low > 0.5 or high < 0.5:
        meaning = f"which is evidence that {'black' if low > 0.5 else 'red'} has an edge here"
    return (
        f"Black won {score.won:,} and red won {score.lost:,}{drawn}. "
        f"The interval is {low:.0%} to {high:.0%}, {meaning}."
    )


class Edge(Activity):
    def __init__(self) -> None:
        self.level, self.goal = "easy", 0
        self.runs: list[tuple[str, Score]] = []  # the latest one grows while the job runs

    def start(self, games: int) -> None:
        self.stop()
        self.runs = [*self.runs, (self.level, Score())][-KEPT_RUNS:]
        self.goal, self.job = games, self.run(self.level, games)

    def run(self, level: str, games: int) -> Job:
        for score in paced(self_play(level, games)):
            self.runs[-1] = level, score
            yield None

    def stop(self) -> None:
        self.job, self.runs = None, [run for run in self.runs if run[1].games]

    def chart(self) -> Picture:
        rows = {}
        for number, (level, score) in enumerate(self.runs, 1):
            decided = score.won + score.lost
            share = score.won / max(decided, 1), *interval(score.won, decided)
            rows[f"{number}. {level}, {counted(score.games, 'game')}"] = share
        chart = rates(rows, "Black's share of the wins")
        if not rows:
            chart.label((31, -22), "The results will appear here.", 4.6, PENCIL)
        chart.box = (-58, -10 * KEPT_RUNS - 9, 120, 12)
        return framed(chart, 2)

    def view(self) -> View:
        status, running = "One computer plays both colours. Start with 20 games.", None
        if self.runs:
            score = self.runs[-1][1]
            status = f"Playing {self.goal:,} games…" if self.job else verdict(score)
        if self.job:
            bar = ui.progress("Progress", score.games / self.goal)
            running = ui.row(bar, ui.button("Stop", self.stop))
        return View(
            status,
            self.chart(),
            [
                ui.menu("Computer", SELF_PLAYERS, self.level, partial(setattr, self, "level")),
                ui.row(*(ui.button(f"{n:,} games", partial(self.start, n)) for n in RUNS)),
                running,
            ],
            below=[
                ui.text(
                    "The thin black line is the interval: where black's true share probably lies. "
                    "About 19 intervals in 20 catch it.",
                    "quiet",
                )
            ],
            height=260,
        )

    def done(self) -> bool:
        return len(self.runs) > 1  # the point is to compare

    def save(self) -> list[list[Any]]:
        return [[level, score.won, score.lost, score.drawn] for level, score in self.runs]

    def restore(self, saved: Any) -> None:
        self.job = None
        self.runs = [
            (str(level)[:10], Score(*(max(int(count), 0) for count in counts)))
            for level, *counts in saved[-KEPT_RUNS:]
        ]


class Match(Activity):
    def __init__(self, player: Callable[[six.Game], object]) -> None:
        self.player, self.level = player, LEVELS[0]
        self.scores: dict[str, Score] = {}
        self.loss: six.Game | None = None
        self.game, self.progress = six.Game(), 0.0
        self.say(f"Your player will play {MATCH} games, taking black and red by turns.")

    def say(self, news: str, tone: ui.Tone = "plain") -> None:
        self.news, self.tone = news, tone

    def start(self) -> None:
        self.scores.pop(self.level, None)
        self.loss, self.progress, self.job = None, 0.0, self.play(self.level)
        self.say(f"Playing the {self.level} computer…")

    def play(self, level: str) -> Job:
        try:
            for standing in paced(matching(self.player, level, MATCH)):
                self.scores[level] = score = standing.score
                self.game, self.loss = standing.game, standing.loss
                self.progress = score.games / MATCH
                yield None
        except SimlibError as fault:
            self.game = fault.game if isinstance(fault, PlayerError) else self.game
            self.say(str(fault), "bad")
        else:
            self.say(f"Your player won {score.won} of {MATCH} games against {level}.")

    def stop(self) -> None:
        self.job = None
        self.say("The match was stopped.")

    def review(self) -> None:
        self.inner = table = SixTable(self.loss or self.game)
        table.open_review()

    def results(self) -> ui.Part | None:
        rows = []
        for level, score in self.scores.items():
            low, high = interval(score.won, score.games)
            rows.append((level, score.won, score.drawn, score.lost, f"{low:.0%} to {high:.0%}"))
        headings = ["Against", "Won", "Drawn", "Lost", "Chance of a win"]
        return ui.table(headings, rows) if rows else None

    def view(self) -> View:
        if self.inner:
            return self.inner_view("Back to the match")
        running = ui.row(ui.progress("Progress", self.progress), ui.button("Stop", self.stop))
        return View(
            self.news,
            framed(game_picture(self.game, coordinates=self.tone == "bad"), 1.2),
            [
                ui.menu("Opponent", LEVELS, self.level, partial(setattr, self, "level")),
                ui.row(
                    ui.button("Play the match", self.start, enabled=not self.job, primary=True),
                    ui.button(
                        "Review a loss", self.review, enabled=bool(self.loss) and not self.job
                    ),
                ),
                running if self.job else None,
                self.results(),
            ],
            tone=self.tone,
            height=340,
        )
