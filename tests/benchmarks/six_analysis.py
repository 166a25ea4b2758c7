"""Time SIX's analysis, in CPU seconds: python -m tests.benchmarks.six_analysis"""

from collections import defaultdict
from statistics import median
from time import process_time

from simlib import six
from simlib.errors import TooLargeError
from simlib.six.puzzles import KINDS
from tests.common.matches import play_out

GAMES, PUZZLES = 20, 40
seconds, refused = defaultdict(list), defaultdict(int)


def measure(name, function, *arguments):
    start = process_time()
    try:
        function(*arguments)
    except TooLargeError:
        refused[name] += 1
    seconds[name].append(process_time() - start)


def long_games(rules):
    """Games that reach the moving phase, where the searches are largest."""
    for seed in range(10**6):
        sides = dict.fromkeys(("red", "black"), six.computer("medium", seed))
        game = play_out(six.Game(rules), sides)
        if game.played > 2 * rules.tiles:
            yield game


def main():
    for name, advanced in ("basic", False), ("advanced", True):
        games = long_games(six.Rules(advanced=advanced, declare=False))
        for number, game in zip(range(GAMES), games, strict=False):
            measure(f"{name}: review", six.review, game)
            for position in game.history()[:-1]:
                hand = position.hand[position.turn]
                if hand:
                    stage = f"{hand} in hand" if hand < 3 else "placing"
                    measure(f"{name}: win in 3, {stage}", six.winning_moves, position, 3)
                else:
                    measure(f"{name}: win in 2, moving", six.winning_moves, position, 2)
            moving = game.history()[40]
            measure(f"{name}: hint, moving", six.hint, moving)
            if number < 5:
                measure(f"{name}: win in 3, moving", six.winning_moves, moving, 3)
    for kind in KINDS:
        for seed in range(PUZZLES):
            measure(f"puzzle: {kind}", six.puzzle, kind, seed)
    for name, times in seconds.items():
        print(
            f"{name:32} median {median(times):.3f}  longest {max(times):.3f}  "
            f"too large {refused[name]} of {len(times)}"
        )


if __name__ == "__main__":
    main()
