"""Read a pasted class list as a table, in which the teacher says where the names are."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from io import StringIO

from simlib.common import quoted, tidy
from simlib.errors import SimlibError, TooLargeError

LONGEST_LIST = 20_000
LONGEST_NAME = 50
MOST_ROWS = MOST_COLUMNS = 100

# A list's numbers and bullets, and the address in Ada King <ada@example.org>
TRIMMINGS = re.compile(r"^(?:[#(]?\d{1,3}(?: ?[.):-] ?| )|[-*•·◦▪●] ?)(?=[^\W\d])| <\S+@\S+>$")


def read_table(text: str) -> list[list[str]]:
    """Rows of equal length, with no empty row or column."""
    indent = "\t" * (len(text) - len(text.lstrip("\t")))  # empty cells, which tidying removes
    text = indent + re.sub("[、،]", ",", tidy(text, what="A list of names", limit=LONGEST_LIST))
    if "\n" not in text and "," in text.rpartition(" and ")[0]:
        text = ",".join(text.rsplit(" and ", 1))  # Ada, Bo and Cy
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in text.split("\n")))
    table = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    rows = [[*map(one_line, row)] for row in table if "".join(row).strip(" \t\n-")]
    width = max(map(len, rows), default=0)
    if len(rows) > MOST_ROWS or width > MOST_COLUMNS:
        raise TooLargeError(
            f"A list can have {MOST_ROWS} rows and {MOST_COLUMNS} columns. Copy only the names."
        )
    filled = [n for n in range(width) if any(any(row[n : n + 1]) for row in rows)]
    return [[row[n] if n < len(row) else "" for n in filled] for row in rows]


class ClassList:
    r"""A table, with the `columns` that make a name, in order, and the rows that are `people`.

    They start as a suggestion, to be shown to the teacher and never used unseen.

    >>> ClassList("No.,Surname,First name\n1,King,Ada\n2,Li,Bo").names()
    ['Ada King', 'Bo Li']
    """

    def __init__(self, text: str = "") -> None:
        self.table = read_table(text)
        # One line is a list of people, unless it is a heading such as "Surname, First name".
        self.lay_out(by_cell=len(self.table) == 1 and len(name_columns(self.table[0])) < 2)

    def lay_out(self, by_cell: bool) -> None:
        """With `by_cell`, each cell is a row of its own, as "Ada, Bo, Cy" needs."""
        self.by_cell = by_cell
        self.rows = (
            [[cell] for row in self.table for cell in row if cell] if by_cell else self.table
        )
        headed = (n for n, row in enumerate(self.rows[:5]) if name_columns(row))
        start = next(headed, -1) + 1
        heading = self.rows[start - 1] if start else []
        self.columns = (
            name_columns(heading) if any(heading[1:]) else wordy_columns(self.rows[start:])
        )
        below = dict(enumerate(self.rows[start:], start))
        needed = [column for column in self.columns if any(row[column] for row in below.values())]
        self.people = {n for n, row in below.items() if all(row[column] for column in needed)}

    def name(self, row: int) -> str:
        cells = (TRIMMINGS.sub("", self.rows[row][column]) for column in self.columns)
        return " ".join(filter(None, cells))

    def names(self) -> list[str]:
        return told_apart(checked_name(name) for n in sorted(self.people) if (name := self.name(n)))


def name_columns(heading: list[str]) -> list[int]:
    """A full name, or else each kind of name, with the surname last."""

    def saying(pattern: str) -> list[int]:
        return [n for n, cell in enumerate(heading) if re.search(pattern, cell, re.IGNORECASE)]

    named = saying("full.?name")[:1] or saying(r"(?<!user)(?<!user )names?\b")
    return sorted(named, key=saying("last|family|surname").__contains__)


def wordy_columns(rows: list[list[str]]) -> list[int]:
    """The first two columns in which most cells begin with a letter, or else the first."""
    wordy = [
        n
        for n, cells in enumerate(zip(*rows, strict=True))
        if 2 * sum(cell[:1].isalpha() and "@" not in cell for cell in cells) > len(cells)
    ]
    return wordy[:2] or [0]


def checked_name(typed: str) -> str:
    if not (name := one_line(typed)):
        raise SimlibError("Type a name first.")
    if len(name) > LONGEST_NAME:
        raise TooLargeError(
            f"A name can be {LONGEST_NAME} letters long, and {quoted(name)} is longer."
        )
    return name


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
