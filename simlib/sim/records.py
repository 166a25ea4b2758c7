"""Split a typed record of a Sim game into its moves, and write one."""

import re
from collections.abc import Sequence
from itertools import pairwise

from simlib.common import tidy
from simlib.errors import RecordError

USUAL_DOTS = 6
LONGEST_RECORD = 10_000

HEADING = re.compile(r"""["']?(\d{1,3}) ?dots\b:?""", re.IGNORECASE)
PAIR = re.compile(r"[(\[] ?(\w{1,2}) ?[, ] ?(\w{1,2}) ?[)\]]")  # (A, B)
LINK = re.compile(r"(?<=\w)(?: ?-+ ?| to )(?=\w)", re.IGNORECASE)  # A - B, A to B
WORD = re.compile(r"""([^\s,;.:()\[\]|"']+)([.):]?)""")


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
    words = [
        word for word in WORD.findall(LINK.sub("-", PAIR.sub(r" \1-\2 ", text))) if word[0] != "-"
    ]
    return USUAL_DOTS if dots is None else dots, without_move_numbers(words)


def without_move_numbers(words: list[tuple[str, str]]) -> list[str]:
    """Tell the 12 in "11. AB 12. CD" (move twelve) from the 12 in "34 12." (dot 1 to dot 2)."""
    moves, last_number, just_numbered = [], 0, False
    for (word, mark), (following, _) in pairwise([*words, ("", "")]):
        number = int(word) if re.fullmatch("[0-9]{1,2}", word) and not just_numbered else None
        next_in_turn = number == last_number + 1 and (len(following) > 1 or mark != "")
        marked = mark != "" and (len(word) == 1 or following[:1].isalpha())
        just_numbered = number is not None and (next_in_turn or marked)
        if just_numbered:
            last_number = int(word)
        else:
            moves.append(word)
    return moves


def write_record(dots: int, moves: Sequence[str]) -> str:
    heading = [] if dots == USUAL_DOTS else [f"{dots} dots:"]
    return " ".join([*heading, *moves])
