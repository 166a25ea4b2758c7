"""Measure the SIX players: python -m tests.benchmarks.six_players [PLAYER OPPONENT] [options]

With no names it plays each level against the one below, and the expert against the
baseline. Each random opening is played from both sides, a draw scores half, and times are CPU
seconds for the first-named player.
"""

import argparse
import sys
from collections import Counter
from statistics import median
from time import process_time

from simlib import six
from simlib.common.matches import interval
from simlib.six.players import LEVELS, computer
from simlib.six.positions import other
from tests.benchmarks.six_baseline import baseline
from tests.common.matches import play_out

MATCHES = [*zip(LEVELS[1:], LEVELS, strict=False), ("expert", "baseline")]
OPENING_MOVES = 4


def opening(rules, seed):
    game, player = six.Game(rules), computer("random", seed)
    for _ in range(OPENING_MOVES):
        game = game.play(player(game))
    return game


def named(name, seed):
    return baseline if name == "baseline" else computer(name, seed)


def timed(player, times):
    def play(game):
        start = process_time()
        move = player(game)
        times["placing" if game.hand[game.turn] else "moving"].append(process_time() - start)
        return move

    return play


def match(name, opponent, rules, seeds):
    times, results, moved = {"placing": [], "moving": []}, Counter(), 0
    for seed in seeds:
        for colour in ("black", "red"):
            players = {
                colour: timed(named(name, seed), times),
                other(colour): named(opponent, seed),
            }
            game = play_out(opening(rules, seed), players)
            results[{colour: "won", None: "drawn"}.get(game.outcome.winner, "lost")] += 1
            moved += game.last_move.source is not None
        print(f"{name} against {opponent}, to seed {seed}: {dict(results)}", file=sys.stderr)
    games, points = results.total(), results["won"] + results["drawn"] / 2
    low, high = interval(points, games)
    print(
        f"{name} against {opponent}: {points / games:.1%} (95% interval {low:.0%} to {high:.0%}); "
        f"won {results['won']}, drew {results['drawn']}, lost {results['lost']}; "
        f"{moved} of {games} games reached the moving phase"
    )
    for phase, seconds in times.items():
        if seconds:
            print(f"  {phase}: median {median(seconds):.3f} s, longest {max(seconds):.3f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--openings", type=int, default=50)
    parser.add_argument("--first-seed", type=int, default=1000, help="tuning used seeds under 1000")
    parser.add_argument("--tiles", type=int, default=21)
    parser.add_argument("--advanced", action="store_true")
    given = parser.parse_args()
    rules = six.Rules(given.tiles, given.advanced, declare=False)
    for pair in [given.names] if given.names else MATCHES:
        match(*pair, rules, range(given.first_seed, given.first_seed + given.openings))


if __name__ == "__main__":
    main()
