"""Read a list of names, pasted from a register, an email or a spreadsheet."""

import csv
import re
from collections import Counter
from collections.abc import Iterable

from simlib.common import quoted, tidy
from simlib.errors import RecordError, TooLargeError

LONGEST_LIST = 20_000
LONGEST_NAME = 50

HEADING = re.compile(
    r"(?i)((student|pupil|player)'?s?'?[ _]?)?((first|last|given|family|full|preferred)[ _]?)?"
    r"((sur|fore)?names?)?:?"
)
ADDRESS = re.compile(r"<[^<>@]*@[^<>@]*>")  # Ada Lovelace <ada@example.org>
NUMBERING = re.compile(r"^(?:[#(]?\d{1,3}(?: ?[.):-] ?| )|[-*•·◦▪●] ?)(?=[^\W\d])")
NEXT_NUMBER = re.compile(r" \d{1,2}[.)] ")  # 1. Ada 2. Bo


def read_names(text: str) -> list[str]:
    r"""The names in order, with repeats told apart.

    >>> read_names("Ada, Bo and Ada")
    ['Ada', 'Bo', 'Ada (2)']
    >>> read_names("No.\tFirst name\tSurname\tForm\n1\tAda\tKing\tOak\n2\tBo\tLi\tElm")
    ['Ada King', 'Bo Li']
    """
    text = tidy(text, what="A list of names", limit=LONGEST_LIST)
    lines = filled_lines(re.sub("[、،]", ",", ADDRESS.sub("", text)))
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in lines))
    rows = [cells(line, separator) for line in lines]
    names = [NUMBERING.sub("", name) for name in people(rows, separator) if name]
    for name in names:
        if len(name) > LONGEST_NAME:
            raise TooLargeError(
                f"A name can be {LONGEST_NAME} letters long, and {quoted(name)} is longer. "
                "Put each name on its own line."
            )
    return told_apart(names)


def filled_lines(text: str) -> list[str]:
    text = re.sub('"[^"]*"', lambda cell: cell[0].replace("\n", " "), text)
    lines = [line for line in text.split("\n") if re.search(r'[^\s,;|"-]', line)]
    lines = [line for line in lines if not line.lower().startswith("sep=")]
    wrapped = lines and lines[0].endswith(",") and not lines[-1].endswith(",")
    return [" ".join(lines)] if wrapped and not re.search(r"\d|,,", text) else lines


def cells(line: str, separator: str) -> list[str]:
    try:
        row = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise RecordError(f"The line {quoted(line)} cannot be read as names.") from None
    return [one_line(cell) for cell in row]


def people(rows: list[list[str]], separator: str) -> list[str]:
    """Decide whether each row is one person, or several."""
    for place, row in enumerate(rows[:5]):
        columns = [n for n, cell in enumerate(row) if cell and HEADING.fullmatch(cell)]
        if columns:
            named = [n for n in columns if "name" in row[n].lower()] or columns
            named.sort(key=lambda n: bool(re.search("(?i)last|family|sur", row[n])))
            if len(row) == 1:
                return people_without_heading(rows[place + 1 :], separator)
            return [
                " ".join(filter(None, (below[n] for n in named[:3] if n < len(below))))
                for below in rows[place + 1 :]
                if below != row
            ]
    return people_without_heading(rows, separator)


def people_without_heading(rows: list[list[str]], separator: str) -> list[str]:
    rows = [wordy(row) for row in rows if not "".join(row).endswith(":")]
    if len(rows) == 1:
        last = re.split(r"(?:^| )(?:and|&) ", rows[0].pop()) if rows[0] else []
        return [name for cell in rows[0] + last for name in NEXT_NUMBER.split(cell)]
    if separator == "\t" or all(len(row) <= 2 for row in rows):
        return [" ".join(row[:2]) for row in rows]  # first name and surname, either way round
    return [name for row in rows for name in row]


def wordy(row: list[str]) -> list[str]:
    """A row without its numbers, dates, form names and addresses, unless they are all it has."""
    filled = [cell for cell in row if cell]
    return [
        cell for cell in filled if not re.fullmatch(r"[\W\d]+\w?|\S[^\s@]*@\S+", cell)
    ] or filled


def one_line(text: str) -> str:
    """Without control characters or spare spaces. Joiners stay: some alphabets need them."""
    shown = "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text)
    return " ".join(shown.split())


def told_apart(names: Iterable[str]) -> list[str]:
    """The same names, with a number after each one that has come before."""
    repeats: Counter[str] = Counter()
    unique: dict[str, str] = {}
    for name in names:
        label = name
        while label.casefold() in unique:
            repeats[name.casefold()] += 1
            label = f"{name} ({repeats[name.casefold()] + 1})"
        unique[label.casefold()] = label
    return list(unique.values())
