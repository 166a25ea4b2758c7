"""Time SIX's rules: `python -m tests.benchmarks.six_rules`. All times are CPU times."""

from contextlib import suppress
from random import Random
from statistics import median, quantiles
from time import process_time

from simlib.errors import SimlibError
from simlib.six import Game, Rules
from simlib.six.lifting import table_of

TARGET_MS = 2


def ms(action, *arguments):
    table_of.cache_clear()  # so that every call is a cold one
    start = process_time()
    with suppress(SimlibError):
        action(*arguments)
    return 1000 * (process_time() - start)


def random_game(rules, seed, moves):
    game, rng = Game(rules), Random(seed)
    while game.played < moves and not game.outcome:
        game = game.play(rng.choice(game.legal_moves()))
    return game


def longest_game():
    """Remove one tile only when the draw is a move away, so that play goes on and on."""
    game, rng = random_game(Rules(tiles=30, advanced=True), 0, 58), Random(0)
    while not game.outcome:
        lifts = [game.lift(cell) for cell in sorted(game.tiles[game.turn])]
        wanted = game.quiet_moves >= 90
        lift = min(lifts, key=lambda it: (abs(sum(map(len, it.groups[1:])) - wanted), rng.random()))
        game = game.play(rng.choice(lift.moves()))
    return game


def main():
    for name, rules in [("basic", Rules()), ("advanced", Rules(advanced=True))]:
        played = [random_game(rules, seed, 40) for seed in range(100)]
        lines = [Game.from_picture("B R " * 21, rules=rules) for _ in range(100)]
        for layout, games in [("random play", played), ("one long line", lines)]:
            times = [ms(game.legal_moves) for game in games]
            play = median(ms(game.play, game.legal_moves()[0]) for game in games)
            print(
                f"{name}, 42 tiles, {layout}: legal_moves median {median(times):.2f} ms "
                f"({median(times) / TARGET_MS:.2f} of the target), "
                f"95th percentile {quantiles(times, n=20)[-1]:.2f} ms, worst {max(times):.2f} ms; "
                f"play {play:.2f} ms"
            )


if __name__ == "__main__":
    main()
