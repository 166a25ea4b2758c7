"""Read and write the text record of a game of SIX."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from simlib.common import BLACK, RED, Colour, quoted, tidy
from simlib.errors import RecordError
from simlib.hexes.grid import Cell, cell_name
from simlib.six.moves import Move
from simlib.six.options import Rules
from simlib.six.positions import Position, other, set_up, usual_start
from simlib.six.shapes import USUAL_SHAPES, Shape

LONGEST_RECORD, LONGEST_MOVE = 200_000, 200

NUMBER = r"(?:[-+] ?)?[0-9]{1,9}(?![0-9])"
IN_BRACKETS = rf"[(\[] ?{NUMBER}(?: ?[,;] ?| ){NUMBER} ?[)\]]"
# Two things have no one meaning: "1,2,3", and "- 1,2", whose dash may be a bullet.
BARE = rf"(?!- ){NUMBER} ?, ?{NUMBER}(?!,[-+0-9])"
CELL = rf"(?:{IN_BRACKETS}|{BARE})"
CELLS = rf"(?:[\s,]*{CELL})*+"
ARROW = r"(?:to|-{0,2}>|=>|[→⟶➔➜➝➞➡⇒]\ufe0f?)"
MOVE = (
    rf"(?:(?:from )?(?P<source>{CELL})\s?{ARROW}\s?)?(?P<to>{CELL})"
    rf"(?:,?\s?(?P<aside>\()?keep(?:ing)?:? ?(?P<keep>{CELL})(?(aside)\)))?"
)
COLOUR = r"(?P<colour>red|black)"
SWITCH = r" ?[:=]? ?(?P<value>on|off|yes|no|true|false)\b"
GAP = re.compile(r"""[\s,;.:|/"']*""")

# Everything that a record can say, in the order in which to try it.
PHRASES = {
    "move": MOVE,
    "tiles": r"(?=\d+ ?tiles|tiles)(?:tiles ?[:=]? ?)?(?P<value>\d{1,9})(?: ?tiles)?",
    "players": r"(?=\d+ ?pl|pl)(?:players ?[:=]? ?)?(?P<value>\d{1,9})(?: ?players)?",
    "number": r"(?:move |#)?(?P<value>\d{1,9})(?:[.):]|(?=\s|[,;] ?[\"(]|;))",
    "advanced": rf"advanced(?:{SWITCH})?",
    "basic": r"basic",
    "declare": rf"declar(?:e|ing){SWITCH}",
    "shape": rf'shape "(?P<name>[^"\n]{{1,200}})" ?:?(?P<cells>{CELLS})',
    "table": rf"{COLOUR} tiles ?:?(?P<cells>{CELLS})",
    "hand": rf"{COLOUR} holds (?P<value>\d{{1,9}})",
    "turn": rf"{COLOUR} to play",
    "title": r"\A(?:game of )?six\b(?: game)?!*",
    "claim": rf"(?:{COLOUR}:? )?(?:declare[sd]?(?: six)?|six)\b!*",
    "pass": rf"{COLOUR}:? pass(?:es)?\b",
    "mover": rf"{COLOUR}\b",
    "padding": r"(?:rules|moves|set-?up)\b|[()\[\]]",
}


@cache  # most lessons read no record, so none is compiled until it is needed
def pattern(kind: str) -> re.Pattern[str]:
    return re.compile(PHRASES[kind], re.IGNORECASE | re.ASCII)


@dataclass
class Record:
    """What a record says. The rules judge whether it could have happened."""

    options: dict[str, Any] = field(default_factory=dict)
    shapes: list[Shape] = field(default_factory=list)
    set_up: dict[str, Any] = field(default_factory=dict)
    # Each event is the colour that the record names, if any, and a move or None for "SIX!".
    events: list[tuple[Colour | None, Move | None]] = field(default_factory=list)

    def rules(self) -> Rules:
        return Rules(**self.options, shapes=self.shapes or None)

    def start(self) -> Position | None:
        if not self.set_up:
            return None
        said = self.set_up.get
        hands: dict[str, int] = {colour: said(f"{colour}'s hand", 0) for colour in (RED, BLACK)}
        return set_up(
            said("red's tiles", ()), said("black's tiles", ()), said("turn", BLACK), hands
        )


def read_move(text: str) -> Move:
    """The move that someone typed.

    >>> read_move("(1, −2) → (3, 0)")
    Move(to=(3, 0), source=(1, -2))
    """
    if not isinstance(text, str):
        raise RecordError('Give a move like six.Move(to=(1, -2)), or like "1,-2" in quotes.')
    plain = " ".join(tidy(text, what="A move", limit=LONGEST_MOVE).split())
    found = pattern("move").fullmatch(plain.strip(" .;\"'"))
    if not found:
        raise RecordError('Type a cell, such as "1,-2", or a move, such as "1,0 to 4,0".')
    return move_in(found)


def read_record(text: str) -> Record:
    """The options, set-up and events in a record such as "8 tiles: 1. -1,0 2. (0, 1)"."""
    text = re.sub(r"[^\S\n]+", " ", tidy(text, what="A SIX record", limit=LONGEST_RECORD))
    record, mover, place = Record(), None, 0
    while (place := skip_gap(text, place)) < len(text):
        kind, found = phrase_at(text, place)
        played = len(record.events)
        colour = Colour(name.lower()) if (name := found.groupdict().get("colour")) else None
        if kind in ("move", "claim"):
            record.events.append((colour or mover, move_in(found) if kind == "move" else None))
            mover = None
        elif colour and kind in ("mover", "pass"):
            mover = colour if kind == "mover" else other(colour)
        elif kind == "number":
            if int(found["value"]) not in (played + 1, played // 2 + 1):  # some number in pairs
                raise unreadable(text, place, f"Move {played + 1} comes next, as a cell like 1,-2.")
        elif kind not in ("title", "padding"):
            if played:
                raise unreadable(text, place, "The rules and the set-up go before the moves.")
            note_setting(record, kind, colour, found)
        place = found.end()
    return record


def skip_gap(text: str, place: int) -> int:
    gap = GAP.match(text, place)
    return gap.end() if gap else place


def phrase_at(text: str, place: int) -> tuple[str, re.Match[str]]:
    for kind in PHRASES:
        if found := pattern(kind).match(text, place):
            return kind, found
    raise unreadable(text, place, 'Write moves like "1,-2" or "1,0 to 4,0", with spaces between.')


def unreadable(text: str, place: int, advice: str) -> RecordError:
    line = text.count("\n", 0, place) + 1
    words = quoted(text[place : place + 40].split("\n")[0])
    return RecordError(f"Line {line} of the record cannot be read at {words}. {advice}")


def note_setting(record: Record, kind: str, colour: Colour | None, found: re.Match[str]) -> None:
    match kind:
        case "tiles" | "players":
            note(record.options, kind, int(found["value"]))
        case "advanced" | "declare":
            note(record.options, kind, (found["value"] or "on").lower() in ("on", "yes", "true"))
        case "basic":
            note(record.options, "advanced", False)
        case "shape":
            record.shapes.append(Shape(found["name"], cells_in(found["cells"])))
        case "table":
            note(record.set_up, f"{colour}'s tiles", cells_in(found["cells"]))
        case "hand":
            note(record.set_up, f"{colour}'s hand", int(found["value"]))
        case "turn":
            note(record.set_up, "turn", colour)


def note(settings: dict[str, Any], name: str, value: object) -> None:
    if settings.setdefault(name, value) != value:
        raise RecordError(f'The record sets "{name}" twice, in two different ways. Take one out.')


def cells_in(text: str) -> list[Cell]:
    numbers = [int(number.replace(" ", "")) for number in re.findall(NUMBER, text)]
    if len(numbers) % 2 or (text.strip() and not numbers):
        raise RecordError(f"A cell is two numbers, such as 1,0. Check {quoted(text)}.")
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def move_in(found: re.Match[str]) -> Move:
    source, keep = (
        cells_in(found[part])[0] if found[part] else None for part in ("source", "keep")
    )
    return Move(cells_in(found["to"])[0], source, keep)


def write_record(
    rules: Rules, start: Position, moves: Iterable[Move], declared: Colour | None
) -> str:
    """A record with a line each for the rules, any invented shapes, any set-up, and the moves."""
    level = "advanced" if rules.advanced else "basic"
    declaring = "on" if rules.declare else "off"
    lines = [f"rules: {rules.tiles} tiles, {rules.players} players, {level}, declaring {declaring}"]
    if rules.shapes != USUAL_SHAPES:
        lines += [f'shape "{shape.name}": {cell_list(shape.cells)}' for shape in rules.shapes]
    if start != usual_start(rules.tiles):
        lines += [f"{colour} tiles: {cell_list(cells)}" for colour, cells in start.tiles.items()]
        hands = [f"{colour} holds {count}" for colour, count in start.hand.items()]
        lines.append(", ".join([*hands, f"{start.turn} to play"]))
    if events := [*map(str, moves), *([f"{declared} declares"] if declared else [])]:
        lines.append("moves: " + "; ".join(events))
    return "\n".join(lines)


def cell_list(cells: Iterable[Cell]) -> str:
    return " ".join(map(cell_name, sorted(cells)))
