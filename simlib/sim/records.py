"""Split a typed record of a Sim game into its moves, and write one."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count, cycle, groupby, pairwise
from typing import NamedTuple

from simlib.common import BLUE, RED, tidy
from simlib.common.dots import TWO_DOTS
from simlib.errors import RecordError

USUAL_DOTS = 6
LONGEST_RECORD = 10_000

HEADING = re.compile(r"""["']?(\d{1,3}) ?dots\b:?""", re.IGNORECASE)
PAIR = re.compile(r"[(\[] ?(\w{1,2}) ?[, ] ?(\w{1,2}) ?[)\]]")  # (A, B)
LINK = re.compile(r"(?<=\w)(?: ?-+ ?| to )(?=\w)", re.IGNORECASE)  # A - B, A to B
WORD = re.compile(r"""([^\s,;.:()\[\]|"']+)([.):]?)""")
COLUMNS = re.compile(r"^\W*(?:move\W+)?red[ \t,;|\"]+blue\b", re.IGNORECASE)  # a table's top row


class Entry(NamedTuple):
    move: str
    colour: str  # the last colour written before it, if any
    number: int  # the last number written before it
    since: int  # how many moves come between that number and this one


def read_record(text: str, dots: int | None = None) -> tuple[int, list[str]]:
    """The number of dots, and each move as it was typed. The rules judge the moves.

    >>> read_record("1. ab, 2) C – D; 13")
    (6, ['ab', 'C-D', '13'])
    """
    text = re.sub(" +", " ", tidy(text, what="A Sim record", limit=LONGEST_RECORD))
    if heading := HEADING.match(text):
        if dots not in (None, int(heading[1])):
            raise RecordError(f"This record is for {heading[1]} dots, but the board has {dots}.")
        dots, text = int(heading[1]), text[heading.end() :]
    text = LINK.sub("-", PAIR.sub(r" \1-\2 ", COLUMNS.sub("", text)))
    words = [word for word in WORD.findall(text) if word[0] != "-"]
    return USUAL_DOTS if dots is None else dots, in_order(entries_of(words))


def entries_of(words: list[tuple[str, str]]) -> list[Entry]:
    """Tell the 12 in "11. AB 12. CD" (move twelve) from the 12 in "34 12." (dot 1 to dot 2)."""
    entries: list[Entry] = []
    number, style, colour, since = None, None, "", 0
    for (word, mark), (following, _) in pairwise([*words, ("", "")]):
        could_be = re.fullmatch("[0-9]{1,2}", word) and (number is None or since > 0)
        step = int(word) - (number or 0) if could_be else None
        echo = word == following and style not in (None, mark)  # the first 12 of "11. 34 12 12."
        next_in_turn = step == 1 and (len(following) > 1 or mark != "") and not echo
        next_in_row = step == 2 and len(following) > 1 and mark == style
        marked = mark in (style, ".", ")", ":") and (len(word) == 1 or following[:1].isalpha())
        if could_be and (next_in_turn or next_in_row or marked):
            number, style, since = int(word), mark, 0
        elif word.lower() in (RED, BLUE) and following and (colour or not entries):
            colour = word.lower()
        else:
            entries.append(Entry(word, colour, 1 if number is None else number, since))
            since += 1
    return entries


def in_order(entries: list[Entry]) -> list[str]:
    """Numbers may count moves or pairs of moves, and a record sheet has a row for each colour."""

    def faults(turns: list[int]) -> list[int]:
        times = Counter(turns)
        return [turn for turn in range(1, max(turns, default=0) + 1) if times[turn] != 1]

    if not all(TWO_DOTS.fullmatch(entry.move.upper()) for entry in entries):
        return [entry.move for entry in entries]  # a stray word is the cause: the rules name it
    first = min([1, *(entry.number for entry in entries)])  # a program may count from 0
    by_moves = [entry.number - first + 1 + entry.since for entry in entries]
    pairs = {entry.number: count(2 * (entry.number - first) + 1) for entry in entries}
    turns = min(by_moves, [next(pairs[e.number]) for e in entries], key=lambda t: len(faults(t)))
    if len(pairs) == 1 and [row for row, _ in groupby(e.colour for e in entries)] == [RED, BLUE]:
        reds, blues = count(1, 2), count(2, 2)
        turns = [next(reds if entry.colour == RED else blues) for entry in entries]
    for turn in faults(turns):
        problem = "is written more than once" if turn in turns else "is missing"
        raise RecordError(f"Move {turn} {problem}. Check the record against your paper.")
    ordered = [entry for _, entry in sorted(zip(turns, entries, strict=True))]
    for turn, (entry, due) in enumerate(zip(ordered, cycle((RED, BLUE))), 1):
        if entry.colour not in ("", due):
            raise RecordError(f"Move {turn} must be {due}'s: red starts, and then you take turns.")
    return [entry.move for entry in ordered]


def write_record(dots: int, moves: Sequence[str]) -> str:
    heading = [] if dots == USUAL_DOTS else [f"{dots} dots:"]
    return " ".join([*heading, *moves])
