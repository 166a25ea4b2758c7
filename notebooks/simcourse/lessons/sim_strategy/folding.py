"""Slide the dots of every next move's board, until the boards that are really alike look alike."""

from simcourse.boards import Activity, Job, View, between, glide, ui
from simcourse.lessons.sim_strategy.figures import moves_sheet
from simcourse.lessons.sim_strategy.twins import fold, renaming
from simlib import sim
from simlib.common import counted, listed
from simlib.draw.dots import round_the_circle


class Folding(Activity):
    def __init__(self, game: sim.Game) -> None:
        self.game, self.groups = game, fold(game)
        self.games = [game.play(line) for group in self.groups for line in group]
        self.renamings = [
            renaming(game.play(line), game.play(group[0]))
            for group in self.groups
            for line in group
        ]
        self.part = 0.0  # how far the dots have gone

    def slide(self) -> Job:
        start, goal = self.part, float(self.part < 1)
        for part in glide(1.6):
            self.part = goal if part == 1 else start + (goal - start) * part
            yield None

    def status(self) -> str:
        moves = f"{len(self.games)} {'replies' if self.game.moves else 'first moves'}"
        if self.job:
            return "The dots are moving, and taking their lines with them…"
        if self.part < 1:
            return f"Here are all {moves}. Is each a different game?"
        sizes = f": {listed(map(len, self.groups))} of a kind" if len(self.groups) > 1 else ""
        return f"The {moves} make only {counted(len(self.groups), 'picture')}{sizes}."

    def view(self) -> View:
        home, folded = round_the_circle(self.game.dots), self.part == 1 and not self.job
        places = [
            {dot: between(home[dot], home[new[dot]], self.part) for dot in home}
            for new in self.renamings
        ]
        alt = f"A small board for each of {listed(game.moves[-1] for game in self.games)}."
        if folded:
            alt = " ".join(f"The boards for {listed(group)} look alike." for group in self.groups)
        move = ui.button(
            "Put the dots back" if folded else "Move the dots",
            lambda: setattr(self, "job", self.slide()),
            enabled=not self.job,
            primary=not folded,
            name="Move the dots",
        )
        why = "Only the letters differ, so whatever wins on one board wins on all that match it."
        return View(
            self.status(),
            moves_sheet(self.games, places, alt),
            [move, ui.text(why) if folded else None],
            tone="good" if folded else "plain",
            height=360,
        )
