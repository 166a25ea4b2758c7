"""Click-to-repaint in JupyterLab, beside a bare ipywidgets button, with a course's work saved."""

import json
from pathlib import Path
from random import uniform
from statistics import median

from simlib import six
from tests.browser.boards import button, target
from tests.browser.jupyter import running

ROUNDS = 60
FRAME = 1000 / 60  # milliseconds
WORK = Path(__file__).parents[1] / "released/b14d070/work-1-every-key.json"
BARE = """import ipywidgets
bare = ipywidgets.Button(description="0")
bare.on_click(lambda _: setattr(bare, "description", str(int(bare.description) + 1)))
bare"""
SIM = """play_sim(sim.Game.from_text("AC CD AD DE AE AF BC BF"), save_as="sim")"""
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


def six_move():
    game, player = six.Game(six.Rules(declare=False)), six.computer("random", seed=1)
    while game.hand[game.turn]:
        game = game.play(player(game))
    assert len(game.tiles["red"] | game.tiles["black"]) == 42
    move = game.legal_moves()[0]
    return ["cell {},{}".format(*cell) for cell in (move.source, move.to)]


def main():
    source, landing = six_move()
    times, sizes = {"bare button": [], "Sim": [], "SIX, 42 tiles": []}, {}
    with running() as jupyter, jupyter.student() as student:
        (student.folder / "my-work.json").write_bytes(WORK.read_bytes())
        lesson = student.scratch(BARE, SIM, SIX, viewport=(1280, 1700)).run_all()
        bare, (dots, tiles) = lesson.page.locator(".jupyter-button"), lesson.activities.all()
        for _ in range(ROUNDS):
            times["bare button"].append(timed(lesson, bare, bare))
            times["Sim"].append(timed(lesson, target(dots, "line BD"), dots.get_by_role("status")))
            for cell in (source, landing):
                times["SIX, 42 tiles"].append(
                    timed(lesson, target(tiles, cell), tiles.get_by_role("status"))
                )
            for name, board in (("Sim", dots), ("SIX, 42 tiles", tiles)):
                sizes[name] = len(json.dumps(board.inner_html()))
                button(board, "Undo").click()
    for name, taken in times.items():
        ratio = median(taken) / median(times["bare button"])
        size = f", {sizes[name] / 1000:.1f} kB a move" if name in sizes else ""
        print(f"{name:14} median {median(taken):5.1f} ms, {ratio:.2f} x the button{size}")


if __name__ == "__main__":
    main()
