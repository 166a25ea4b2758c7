"""Solve an endgame backwards: say who wins each position in its tree, from the ends up."""

from functools import partial
from typing import Any

from simcourse.boards import Activity, View, ui
from simcourse.lessons.sim_strategy.figures import route, tree_picture
from simcourse.lessons.sim_strategy.trees import Tree, endgame, tree
from simcourse.tables.sim.verdicts import mark
from simlib import sim
from simlib.common import BLUE, RED, Colour, listed
from simlib.draw.sim import game_picture
from simlib.sim.reviews import Verdict
from simlib.sim.rules import other

FIRST_ENDGAME = "DE DF BC BF CD AD AB CF BE AC"


class Backwards(Activity):
    def __init__(self) -> None:
        self.finished = 0  # earlier trees
        self.begin(tree(sim.Game.from_text(FIRST_ENDGAME)))

    def begin(self, root: Tree) -> None:
        self.root = root
        self.nodes = {route(root, node): node for node in root.nodes()}
        self.known: dict[str, str] = {}
        self.choose("start")

    def another(self) -> None:
        self.finished += 1
        self.begin(endgame(seed=self.finished + 1))

    def choose(self, name: str) -> None:
        if name in self.nodes:
            self.chosen, self.slip = name, ""

    def leading_to(self, node: Tree, winner: str | None) -> list[str]:
        """The moves from here that are known to win for this colour; for None, those not known."""
        return [
            branch.game.moves[-1]
            for branch in node.branches
            if self.known.get(route(self.root, branch)) == winner
        ]

    def ready(self, node: Tree) -> bool:
        """One winning move settles a position. Otherwise every move has to be looked at."""
        return bool(self.leading_to(node, node.game.turn)) or not self.leading_to(node, None)

    def reason(self, node: Tree) -> str:
        mover, waiter = node.game.turn, other(node.game.turn)
        if not node.branches:
            return f"Every free line makes a triangle for {mover}, so {waiter} wins."
        if good := self.leading_to(node, mover):
            return f"{mover.title()} can choose {good[0]}, which is a win for {mover}."
        return f"Whichever safe line {mover} chooses, {waiter} wins."

    def claim(self, winner: Colour) -> None:
        node = self.nodes[self.chosen]
        if not self.ready(node):
            self.slip = f"First work out what follows {listed(self.leading_to(node, None))}."
        elif winner == node.winner:
            self.known[self.chosen], self.slip = winner, ""
        elif not node.branches:
            self.slip = f"{winner.title()} has to move, and has no safe line."
        elif winner == node.game.turn:
            self.slip = f"Does any branch from here lead to a win for {winner}?"
        else:
            self.slip = f"It is {node.game.turn} who chooses, and one good branch is enough."

    def status(self) -> tuple[str, ui.Tone]:
        node = self.nodes[self.chosen]
        if self.slip:
            return f"Not yet. {self.slip}", "bad"
        if self.chosen in self.known:
            end = "You solved it!" if "start" in self.known else "Click another circle."
            return f"✓ {self.reason(node)} {end}", "good"
        if not self.known and node.branches:
            return "Each circle is a position. Click one at the end of a branch.", "plain"
        safe = f"Safe: {listed(node.game.safe_moves())}." if node.branches else "No line is safe."
        return f"It is {node.game.turn}'s turn. {safe} Who wins from here?", "plain"

    def view(self) -> View:
        game, (status, tone) = self.nodes[self.chosen].game, self.status()
        board = game_picture(game)
        losing = [line for line in game.legal_moves() if line not in game.safe_moves()]
        mark(board, dict.fromkeys(losing, Verdict.LOSES_NOW))
        unknown = self.chosen not in self.known
        claims = [
            ui.button(f"{colour.title()} wins", partial(self.claim, colour), enabled=unknown)
            for colour in (RED, BLUE)
        ]
        caption = f"The board at the lit circle. A line marked ! would make a {game.turn} triangle."
        another = ui.button("Another endgame", self.another, primary=True)
        return View(
            status,
            tree_picture(self.root, self.known, self.chosen),
            [
                ui.row(*claims, another if "start" in self.known else None),
                ui.figure(board, 260),
                ui.text(caption, "quiet"),
            ],
            pick=self.choose,
            tone=tone,
            height=430,
        )

    def done(self) -> bool:
        return self.finished > 0 or "start" in self.known

    def save(self) -> dict[str, Any]:
        record = self.root.game.to_text()
        return {"record": record, "known": list(self.known), "finished": self.finished}

    def restore(self, saved: Any) -> None:
        self.begin(tree(sim.Game.from_text(saved["record"])))
        self.finished = int(saved["finished"])
        for name in saved["known"]:
            self.choose(name)
            self.claim(Colour(self.nodes[name].winner or ""))
