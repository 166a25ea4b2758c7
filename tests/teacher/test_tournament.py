"""Pairings are fair whenever the class stops, and the scoreboard holds every name."""

from collections import Counter
from itertools import combinations

import pytest

from simcourse.teacher.pairings import FIRST, SECOND, TIE, Tournament
from simcourse.teacher.scoreboard import round_picture, standings_picture
from simlib.draw.lettering import text_width
from simlib.draw.marks import Label
from simlib.errors import SimlibError


def of_size(size, name="P{}"):
    return Tournament(tuple(name.format(n) for n in range(size)))


@pytest.mark.parametrize("size", range(2, 41))
def test_everyone_meets_once_with_starts_and_byes_even_after_every_round(size):
    day, met, extra_starts = of_size(size), Counter(), Counter()
    for turn in range(day.rounds):
        matches, resting = day.matches(turn), [day.bye(turn)] * (size % 2)
        assert sorted([name for match in matches for name in match] + resting) == sorted(day.names)
        met.update(map(frozenset, matches))
        extra_starts.update(match.first for match in matches)
        extra_starts.subtract(match.second for match in matches)
        assert set(extra_starts.values()) <= {-1, 0, 1}
    assert met == Counter(map(frozenset, combinations(day.names, 2)))
    assert {day.bye(turn) for turn in range(day.rounds)} == (set(day.names) if size % 2 else {None})


@pytest.mark.parametrize("names", [(), ("Ada",), ("Ada", "Ada"), tuple(map(str, range(41)))])
def test_a_field_that_cannot_be_paired_is_refused(names):
    with pytest.raises(SimlibError):
        Tournament(names)


def test_standings_share_places_and_follow_corrections():
    day = Tournament(tuple("ABCDE"))
    one, two = day.matches(0)
    assert (one, two, day.bye(0)) == (("B", "E"), ("D", "C"), "A")
    day = day.record(one, FIRST).record(two, TIE).record(one, SECOND)
    assert day.standings() == [
        (1, "E", 1, 0, 0),
        (2, "A", 0, 0, 0),
        (2, "C", 0, 1, 0),
        (2, "D", 0, 1, 0),
        (5, "B", 0, 0, 1),
    ]
    assert [day.count(result) for result in (FIRST, TIE, SECOND)] == [0, 1, 1]
    assert day.record(one, None).results == {two: TIE}


@pytest.mark.parametrize("size", [2, 15, 40])
def test_long_names_stay_apart_and_inside_their_cards(size):
    day = of_size(size, "W" * 46 + " {}")
    day = day.record(day.matches(0)[0], FIRST)
    picture = round_picture(day, 0)
    cards = [target for target in picture.targets if not target.name.endswith("tie")]
    names = [mark for mark in picture.marks if isinstance(mark, Label) and "…" in mark.text]
    assert len(cards) == size // 2 * 2
    for card, name in zip(cards, names, strict=False):
        assert text_width(name.text, name.bold) * name.size < card.points[1][0] - card.points[0][0]
    marks = standings_picture(day).marks
    assert (
        len({mark.text for mark in marks if isinstance(mark, Label) and "…" in mark.text}) == size
    )
