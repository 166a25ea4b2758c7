from itertools import combinations

import pytest

from simlib import sim
from simlib.common.dots import sides
from simlib.errors import IllegalMoveError, SimlibError, TooLargeError
from simlib.sim.rules import closed_by
from simlib.sim.strategies import RULES
from tests.sim.samples import unfinished, up_to_relabelling


@pytest.mark.parametrize(
    ("rule", "text", "kept"),
    [
        ("avoid my triangle", "4 dots: AB CD AC AD", "BD"),
        ("keep the most safe lines for me", "4 dots: AB AC", "BC CD"),
        ("take a line that is safe for my opponent", "4 dots: AB CD AC", "AD BD"),
        ("copy by a half-turn", "AB", "DE"),
        ("copy by a half-turn", "CE", "BF"),
        ("touch the last line", "4 dots: AB", "AC AD BC BD"),
        ("spread my lines out", "4 dots: AB AC", "CD"),
        ("use as few dots as I can", "AB AC", "BC"),
        ("use as few dots as I can", "AB AC BC", "AD BD CD"),
    ],
)
def test_what_each_rule_keeps(rule, text, kept):
    assert set(sim.Strategy(rule).choices(sim.Game.from_text(text))) == set(kept.split())


@pytest.mark.parametrize("text", ["", "AD", "BE", "CF", "AB DE", "5 dots: AB"])
def test_a_rule_that_offers_nothing_falls_through(text):
    game = sim.Game.from_text(text)
    strategy = sim.Strategy("copy by a half-turn", "spread my lines out")
    assert strategy.steps(game)[0] == ("copy by a half-turn", ())
    assert strategy.choices(game) == sim.Strategy("spread my lines out").choices(game)


def test_the_order_of_the_rules_matters():
    rules = ["copy by a half-turn", "avoid my triangle"]
    game = sim.Game.from_text("AD DE CF DF BC")
    assert sim.Strategy(*rules)(game) == "EF"
    assert "EF" not in sim.Strategy(*reversed(rules)).choices(game)


@pytest.mark.parametrize("dots", [3, 4, 5, 6])
def test_every_rule_gives_a_legal_move(dots):
    for game in unfinished(2, dots):
        assert {sim.Strategy(rule)(game) for rule in RULES} <= set(game.legal_moves())


def as_published(position, board):
    """The winning strategy's choices on one set of dots, by trying every set of lines."""
    free = [line for line in position.legal_moves() if line in sides(board)]
    lines = [line for line in position.safe_moves() if line in free]
    for colour in ("blue", "red"):
        owned, safe, size = position.lines(colour), [()], 1
        usable = [line for line in free if line in position.safe_moves(colour)]
        while larger := [
            added
            for added in combinations(usable, size)
            if not any(closed_by(line, owned.union(added), 6) for line in added)
        ]:
            safe, size = larger, size + 1
        counts = {line: sum(line in added for added in safe) for line in lines}
        lines = [line for line in lines if counts[line] == max(counts.values())]
    return tuple(lines)


def smallest_boards(position):
    drawn = position.lines("red") | position.lines("blue")
    boards = [
        "".join(dots)
        for size in range(2, 7)
        for dots in combinations("ABCDEF", size)
        if drawn <= set(sides("".join(dots)))
        and set(position.safe_moves()) & set(sides("".join(dots)))
    ]
    return [board for board in boards if len(board) == len(boards[0])]


def test_the_published_strategy_never_loses_however_its_ties_are_broken():
    def moves(position):
        if position.turn == "red":
            return position.safe_moves()
        choices = [as_published(position, board) for board in smallest_boards(position)]
        assert choices, f"blue has no safe line: {position}"
        assert sim.WINNING_STRATEGY.choices(position) == choices[0]
        return {line for lines in choices for line in lines}

    assert max(position.drawn for position in up_to_relabelling(moves)) == 14


def test_refusals():
    assert sim.Strategy(" Copy by a half–turn").rules == ("copy by a half-turn",)
    for rule in ("win", None, ["avoid my triangle"]):
        with pytest.raises(SimlibError):
            sim.Strategy(rule)
    with pytest.raises(TooLargeError):
        sim.Strategy(*["avoid my triangle"] * 51)
    with pytest.raises(TooLargeError):
        sim.WINNING_STRATEGY(sim.Game(7).play("AB"))
    with pytest.raises(IllegalMoveError, match="over"):
        sim.Strategy()(sim.Game.from_text("AB CD AC DE BC"))
