"""Sim puzzles, at three levels of difficulty."""

from typing import Any

from simcourse.boards import Activity, View, ui
from simcourse.tables.sim.table import SimTable
from simcourse.tables.sim.verdicts import mark
from simlib import sim
from simlib.common import BLUE
from simlib.draw.sim import playable
from simlib.sim.puzzles import DIFFICULTIES


def coached_table(game: sim.Game, opponent: str | None = None) -> SimTable:
    """A table at which the student has the next move."""
    table = SimTable(game, opponent=opponent, starter=int(bool(opponent) and game.turn == BLUE))
    table.tells_all = True
    return table


class Puzzles(Activity):
    def __init__(self) -> None:
        self.solved = dict.fromkeys(DIFFICULTIES, 0)  # at the first try
        self.numbers = dict.fromkeys(DIFFICULTIES, 1)  # each is its puzzle's seed
        self.set_difficulty(DIFFICULTIES[0])

    def set_difficulty(self, difficulty: str) -> None:
        self.puzzle = sim.puzzle(difficulty, self.numbers[difficulty])
        self.number = self.numbers[difficulty]
        self.tried: list[str] = []

    def attempt(self, target: str) -> None:
        line = self.puzzle.game.play(target.removeprefix("line ")).moves[-1]
        level = self.puzzle.difficulty
        if not self.tried:
            self.solved[level] += self.puzzle.accepts(line)
            self.numbers[level] = self.number + 1
        self.tried.append(line)

    def next_puzzle(self) -> None:
        self.numbers[self.puzzle.difficulty] = self.number + 1
        self.set_difficulty(self.puzzle.difficulty)

    def play_it_out(self) -> None:
        self.inner = coached_table(self.puzzle.game, "perfect")

    def view(self) -> View:
        if self.inner:
            return self.inner_view("Back to the puzzles")
        puzzle, verdicts = self.puzzle, sim.coach(self.puzzle.game)
        tried = {line: verdicts[line] for line in self.tried}
        board = playable(puzzle.game, notes={line: f"free, {tried[line]}" for line in tried})
        mark(board, tried)
        status = f"Puzzle {self.number}. {puzzle.game.turn.title()} to move and win. Which line?"
        tone: ui.Tone = "plain"
        if self.tried:
            status = puzzle.feedback(self.tried[-1])
            tone = "good" if puzzle.accepts(self.tried[-1]) else "bad"
            if not any(map(puzzle.accepts, self.tried)):
                status += " Try another line."
        score = " · ".join(f"{level}: {count}" for level, count in self.solved.items())
        return View(
            status,
            board,
            [
                ui.row(
                    ui.button("Next puzzle", self.next_puzzle, primary=tone == "good"),
                    ui.button("Play it out", self.play_it_out, enabled=bool(self.tried)),
                ),
                ui.menu("Difficulty", DIFFICULTIES, puzzle.difficulty, self.set_difficulty),
                ui.text(f"Solved at the first try · {score}"),
            ],
            pick=self.attempt,
            tone=tone,
        )

    def done(self) -> bool:
        return any(self.solved.values())

    def save(self) -> dict[str, Any]:
        level = self.puzzle.difficulty
        return {"difficulty": level, "next": dict(self.numbers), "solved": dict(self.solved)}

    def restore(self, saved: Any) -> None:
        self.numbers = {level: int(saved["next"][level]) for level in DIFFICULTIES}
        self.solved = {level: int(saved["solved"][level]) for level in DIFFICULTIES}
        self.set_difficulty(saved["difficulty"])
