"""Click-to-repaint in JupyterLab, beside a bare ipywidgets button, with a course's work saved."""

import json
from pathlib import Path
from random import Random, uniform
from statistics import median

from playwright.sync_api import expect

from simlib import sim, six
from tests.browser.boards import button, target
from tests.browser.jupyter import running

ROUNDS = 60
FRAME = 1000 / 60  # milliseconds
WORK = Path(__file__).parents[1] / "released/b14d070/work-1-every-key.json"
BARE = """import ipywidgets
bare = ipywidgets.Button(description="0")
bare.on_click(lambda _: setattr(bare, "description", str(int(bare.description) + 1)))
bare"""
SIM = """play_sim(save_as="sim")"""
SIX = """game, player = six.Game(six.Rules(declare=False)), six.computer("random", seed=1)
while game.hand[game.turn]:
    game = game.play(player(game))
play_six(game, save_as="six")"""

# From the release of the mouse button to the first frame drawn after the page has changed.
WATCH = """node => { window.took = new Promise(done => {
    addEventListener("pointerup", () => {
        const start = performance.now(), before = node.textContent;
        const watcher = new MutationObserver(() => {
            if (node.textContent === before) return;
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
        });
        watcher.observe(node, { childList: true, characterData: true, subtree: true });
    }, { once: true, capture: true });
}); }"""


def timed(lesson, clicked, watched):
    clicked.hover()
    lesson.idle()
    watched.evaluate(WATCH)
    # A person holds the button down a while, and lets go anywhere between two frames.
    clicked.click(delay=uniform(4 * FRAME, 6 * FRAME))
    return lesson.page.evaluate("took")


def sim_moves(dice):
    """The lines of one game after another, each with whether it ends its game."""
    while True:
        game = sim.Game()
        while not game.outcome:
            game = game.play(line := dice.choice(game.legal_moves()))
            yield f"line {line}", bool(game.outcome)


def six_moves(dice):
    """The two cells of each move of one long game, so that no picture comes twice."""
    game, player = six.Game(six.Rules(declare=False)), six.computer("random", seed=1)
    while game.hand[game.turn]:
        game = game.play(player(game))
    while True:
        assert len(game.table) == 42
        moves = sorted(game.legal_moves(), key=lambda _: dice.random())
        game = next(after for after in map(game.play, moves) if not after.outcome)
        yield ["cell {},{}".format(*cell) for cell in (game.last_move.source, game.last_move.to)]


def main():
    times = {"bare button": [], "Sim": [], "SIX, 42 tiles": []}
    sizes = {name: [] for name in times}
    moves = zip(range(ROUNDS), sim_moves(Random(1)), six_moves(Random(1)), strict=False)
    with running() as jupyter, jupyter.student() as student:
        (student.folder / "my-work.json").write_bytes(WORK.read_bytes())
        lesson = student.scratch(BARE, SIM, SIX, viewport=(1280, 1700)).run_all()
        bare, (dots, tiles) = lesson.page.locator(".jupyter-button"), lesson.activities.all()

        def play(name, board, choice):
            times[name].append(timed(lesson, target(board, choice), board.get_by_role("status")))
            expect(board).not_to_have_attribute("data-busy", "")  # the view may glide
            sizes[name].append(len(json.dumps(board.inner_html())))
            assert not board.get_by_role("alert").text_content()

        for _, (line, over), cells in moves:
            times["bare button"].append(timed(lesson, bare, bare))
            play("Sim", dots, line)
            for cell in cells:
                play("SIX, 42 tiles", tiles, cell)
            if over:
                button(dots, "New game").click()
    for name, taken in times.items():
        ratio = median(taken) / median(times["bare button"])
        size = f", {median(sizes[name]) / 1000:.1f} kB a click" if sizes[name] else ""
        print(f"{name:14} median {median(taken):5.1f} ms, {ratio:.2f} x the button{size}")


if __name__ == "__main__":
    main()
