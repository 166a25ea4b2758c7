"""The game table that Sim and SIX share: players, undo, replay, the score and the record."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, Generic

from simcourse.boards import Activity, Job, ui
from simlib.common import Colour, dice, listed, quoted
from simlib.common.matches import G
from simlib.errors import IllegalMoveError, SimlibError, TooLargeError

PERSON = "person"
LONGEST_NAME = 24
KEPT_GAMES = 30


class Table(Activity, Generic[G]):
    """A history of games, and no rules. There are two sides, 0 and 1; a computer plays side 1."""

    colours: tuple[Colour, Colour]  # in the order that they move
    example: str  # of a typed move

    def __init__(
        self, game: G, names: Sequence[str], opponent: str | None, starter: int, seed: int | None
    ) -> None:
        self.games, self.at = self.history(game), 0
        self.names = ["", "", "", ""]  # sides 0 and 1, then their teammates
        names = [names] if isinstance(names, str) else names
        if not (isinstance(names, Sequence) and all(isinstance(name, str) for name in names)):
            raise SimlibError(f'Give names in a list, as in ["Us", "Them"], not {quoted(names)}.')
        for player, name in enumerate(names[:4]):
            self.rename(player, name)
        self.starter = starter  # the side that has the first colour
        self.score = [0, 0, 0]  # in earlier games: wins for each side, then ties
        self.earlier: list[str] = []  # their records
        self.counts = not game.outcome  # a finished game that is pasted in does not score
        self.dice = dice(seed)
        self.set_opponent(opponent or PERSON)

    @abstractmethod
    def fresh(self) -> G:
        """A new game under the present settings."""

    @abstractmethod
    def read(self, record: str) -> G: ...

    @abstractmethod
    def history(self, game: G) -> list[G]: ...

    @abstractmethod
    def levels(self) -> Sequence[str]:
        """The computer players that can play this game."""

    @abstractmethod
    def computer_turn(self, seed: int) -> G:
        """The game after the computer has had its turn."""

    @property
    def game(self) -> G:
        return self.games[self.at]

    def side(self, colour: Colour) -> int:
        return (self.colours.index(colour) + self.starter) % 2

    def colour(self, side: int) -> Colour:
        return self.colours[(side + self.starter) % 2]

    def name(self, player: int) -> str:
        if player % 2 and self.opponent != PERSON:
            return "Computer"
        alone = player == 0 and self.opponent != PERSON
        return self.names[player] or ("You" if alone else f"Player {player + 1}")

    def side_name(self, side: int) -> str:
        return self.name(side)

    def computers_turn(self, game: G) -> bool:
        return self.opponent != PERSON and not game.outcome and self.side(game.turn) == 1

    def go(self, at: int) -> None:
        """Show the game at this point. Every change ends here, so a think is never left running."""
        self.at = at
        latest = at == len(self.games) - 1
        self.job = self.think() if latest and self.computers_turn(self.game) else None

    def advance(self, game: G) -> None:
        self.games = [*self.games[: self.at + 1], game]
        self.go(self.at + 1)

    def play_on(self, at: int) -> None:
        """Forget what came after this point, and carry on from it."""
        self.games, self.inner = self.games[: at + 1], None
        self.go(at)

    def think(self) -> Job:
        yield 0.35  # long enough to see your own move land
        self.advance(self.computer_turn(self.dice.getrandbits(32)))

    def is_thinking(self) -> bool:
        return bool(self.job) and self.computers_turn(self.game)

    def check_turn(self) -> None:
        if self.computers_turn(self.game):
            raise IllegalMoveError("It is the computer's turn.")

    def play(self, move: Any) -> None:
        self.check_turn()
        self.advance(self.game.play(move))

    def stop(self, step: int) -> int | None:
        """The nearest point back (-1) or on (+1) at which a person is to act."""
        places = range(self.at + step, len(self.games) if step > 0 else -1, step)
        last = len(self.games) - 1
        return next(
            (at for at in places if at == last or not self.computers_turn(self.games[at])), None
        )

    def tally(self) -> list[int]:
        """The score with this game in it. Being worked out afresh, it survives undo and redo."""
        score, outcome = self.score[:], self.games[-1].outcome
        if outcome and self.counts:
            score[self.side(outcome.winner) if outcome.winner else 2] += 1
        return score

    def begin(self, game: G, swap: bool = False) -> None:
        """Put this game on the table, and the last one among the earlier games."""
        self.score = self.tally()
        if len(self.games) > 1:
            self.earlier = [*self.earlier, self.games[-1].to_text()][-KEPT_GAMES:]
        self.games, self.counts, self.inner = self.history(game), not game.outcome, None
        self.starter = (self.starter + swap) % 2
        able = self.opponent in (PERSON, *self.levels())
        self.set_opponent(self.opponent if able else self.levels()[-1])

    def new_game(self) -> None:
        # A double click must not swap the starter back.
        played = any(not self.computers_turn(game) for game in self.games[:-1])
        self.begin(self.fresh(), swap=played)

    def set_opponent(self, opponent: str) -> None:
        if opponent not in (PERSON, *self.levels()):
            raise SimlibError(
                f"The computer can be {listed(self.levels(), 'or')} here, not {quoted(opponent)}."
            )
        self.opponent = opponent
        self.go(len(self.games) - 1)

    def set_starter(self, side: str) -> None:
        self.begin(self.fresh(), swap=int(side) != self.starter)

    def rename(self, player: int, name: str) -> None:
        if len(name.strip()) > LONGEST_NAME:
            raise TooLargeError(f"A name can be {LONGEST_NAME} letters long.")
        self.names[player] = name.strip()

    def moving_controls(self) -> ui.Parts:
        """A box for typed moves or, once the game is over, a replay; then undo and new game."""
        back, on, over = self.stop(-1), self.stop(+1), bool(self.games[-1].outcome)
        waiting = self.computers_turn(self.game) and not self.job
        return [
            ui.row(
                ui.button("Undo", lambda: self.go(back or 0), enabled=back is not None),
                ui.button("Redo", lambda: self.go(on or 0), enabled=on is not None),
                ui.button("New game", self.new_game, primary=over),
            ),
            ui.stepper(self.at, len(self.games) - 1, self.go, "Replay") if over else None,
            None
            if self.game.outcome
            else ui.entry("Type a move", "", self.play, send="Play", example=self.example),
            ui.button("Play on from here", partial(self.play_on, self.at)) if waiting else None,
        ]

    def score_line(self) -> ui.Part:
        first, second, ties = self.tally()
        tied = f" · Ties: {ties}" if ties else ""
        return ui.text(f"Wins · {self.side_name(0)}: {first} · {self.side_name(1)}: {second}{tied}")

    def opponent_menu(self) -> ui.Part:
        options = {PERSON: "a person"} | {level: f"computer: {level}" for level in self.levels()}
        return ui.menu("Play against", options, self.opponent, self.set_opponent)

    def starter_menu(self) -> ui.Part:
        options = {str(side): self.side_name(side) for side in (0, 1)}
        return ui.menu("Who starts", options, str(self.starter), self.set_starter)

    def name_box(self, player: int) -> ui.Part | None:
        if player % 2 and self.opponent != PERSON:
            return None
        return ui.entry(
            f"Player {player + 1}", self.names[player], partial(self.rename, player), example="name"
        )

    def record_fold(self) -> ui.Part:
        box = "Copy this game, or paste another"
        earlier = {"": "choose"} | {str(n): f"game {n + 1}" for n in range(len(self.earlier))}
        return ui.fold(
            "Game record",
            ui.entry(box, self.game.to_text(), self.load, send="Load", rows=2),
            ui.row(
                ui.copy("Copy", box),
                ui.menu("Earlier games", earlier, "", self.load_earlier) if self.earlier else None,
            ),
        )

    def load(self, record: str) -> None:
        self.begin(self.read(record))

    def load_earlier(self, number: str) -> None:
        if number:
            self.load(self.earlier[int(number)])

    def done(self) -> bool:
        return any(self.tally())

    def save(self) -> dict[str, Any]:
        return {
            "record": self.games[-1].to_text(),
            "at": self.at,
            "earlier": self.earlier,
            "names": self.names[:],
            "opponent": self.opponent,
            "starter": self.starter,
            "score": self.score,
            "counts": self.counts,
        }

    def restore(self, saved: Any) -> None:
        self.games, self.at, self.inner = self.history(self.read(saved["record"])), 0, None
        self.earlier = [str(record) for record in saved["earlier"]]
        for player, name in enumerate(saved["names"]):
            self.rename(player, name)
        self.starter, self.counts = int(saved["starter"]) % 2, bool(saved["counts"])
        self.score = [int(saved["score"][n]) for n in range(3)]
        self.set_opponent(saved["opponent"])
        self.go(min(max(int(saved["at"]), 0), self.at))
