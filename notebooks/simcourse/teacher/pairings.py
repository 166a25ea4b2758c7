"""A class tournament: who plays whom, who starts, and how everyone stands."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from simlib.common import counted
from simlib.errors import SimlibError, TooLargeError

MOST_PLAYERS = 40
RESULTS = FIRST, TIE, SECOND = "first", "tie", "second"


class Match(NamedTuple):
    first: str
    second: str


class Standing(NamedTuple):
    place: int
    name: str
    won: int
    tied: int
    lost: int


@dataclass(frozen=True)
class Tournament:
    """Everyone meets everyone once, and it is fair to stop after any round.

    >>> day = Tournament(("Ada", "Bo", "Cy"))
    >>> day.matches(0), day.bye(0)
    ([Match(first='Bo', second='Cy')], 'Ada')
    """

    names: tuple[str, ...]
    results: Mapping[Match, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        found = counted(len(self.names), "name")
        if len(self.names) > MOST_PLAYERS:
            raise TooLargeError(f"A tournament can have {MOST_PLAYERS} players. This has {found}.")
        if len(self.names) < 2:
            raise SimlibError(
                f"A tournament needs 2 players or more, and this has {found}. "
                "Put each name on its own line, or put commas between them."
            )
        if len(set(self.names)) < len(self.names):
            raise SimlibError("Two players have the same name.")

    @property
    def rounds(self) -> int:
        return len(self.names) if len(self.names) % 2 else len(self.names) - 1

    def matches(self, turn: int) -> list[Match]:
        """The games of a round, counting from 0.

        An odd number of players stand in a circle, and pair off on either side of one of them,
        who has a bye or plays the person left over. The circle turns by one place each round.
        Whoever is an odd number of places round it starts, so starts alternate.
        """
        circle = self.names[turn : self.rounds] + self.names[:turn]
        pairs = [(circle[away], circle[-away]) for away in range(1, self.rounds, 2)]
        if not self.bye(turn):
            pair = circle[0], self.names[-1]
            pairs.append(pair[::-1] if turn % 2 else pair)
        return [Match(*pair) for pair in pairs]

    def bye(self, turn: int) -> str | None:
        return self.names[turn] if len(self.names) % 2 else None

    def record(self, match: Match, result: str | None) -> Tournament:
        """The tournament with this result entered, changed or (with None) rubbed out."""
        others = {other: old for other, old in self.results.items() if other != match}
        return replace(self, results=others | ({match: result} if result else {}))

    def standings(self) -> list[Standing]:
        """Ranked by wins minus losses, so that a bye or a missed game neither helps nor harms."""
        won, tied, lost = Counter[str](), Counter[str](), Counter[str]()
        for match, result in self.results.items():
            if result == TIE:
                tied.update(match)
            else:
                winner, loser = match if result == FIRST else match[::-1]
                won[winner] += 1
                lost[loser] += 1
        lead = {name: won[name] - lost[name] for name in self.names}
        place = {name: 1 + sum(other > lead[name] for other in lead.values()) for name in lead}
        return [
            Standing(place[name], name, won[name], tied[name], lost[name])
            for name in sorted(self.names, key=lambda name: (place[name], -won[name]))
        ]

    def count(self, result: str) -> int:
        return list(self.results.values()).count(result)
