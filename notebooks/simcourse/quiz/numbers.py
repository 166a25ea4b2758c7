"""Read a typed number as the student meant it, and ask when it could mean two things."""

import re
import unicodedata
from collections.abc import Collection
from fractions import Fraction

from simlib.common import quoted, tidy
from simlib.errors import RecordError

LONGEST_NUMBER = 100
WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
SPELLED = {word: str(n) for n, word in enumerate(WORDS.split())} | {"none": "0", "half": "1/2"}
UNIT_POWER = re.compile(r"(?<=[cm]m)(?:[²³]| ?\^? ?[23]\b)", re.IGNORECASE)  # cm², cm2, cm^2
GROUPED = re.compile(r"[1-9]\d{0,2}([,.' ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?", re.ASCII)


def read_number(typed: str, *, whole: bool = False, units: Collection[str] = ()) -> Fraction:
    """`whole` says that the question wants a whole number; `units` are words to pass over.

    >>> {float(read_number(typed)) for typed in ["0.5", "0,5", " 1 / 2", "50%", "½"]}
    {0.5}
    >>> int(read_number("32,768 boards", whole=True, units=["boards"]))
    32768
    """
    tidy(typed, what="A number", limit=LONGEST_NUMBER)
    words = re.findall(
        r"[a-z]+|[^a-z]+", tidy(spelled_out(typed), what="A number", limit=1000).lower()
    )
    text = "".join(SPELLED.get(word, "" if word in units else word) for word in words)
    text = (
        re.sub(r"per ?cent", "%", text).replace("⁄", "/").replace("**", "^").replace("out of", "/")
    )
    text = re.sub(
        r" ?([/^%]) ?|(?<=[.]) | (?=[.,])|(?<=,) (?=\d{3})", r"\1", " ".join(text.split())
    )
    text = text.lstrip("=+ ").rstrip("°.! ")
    if not text:
        raise RecordError("Type a number first.")
    sign = -1 if text.startswith("-") else 1
    scale = Fraction(1, 100) if text.endswith("%") else 1
    text = text.removeprefix("-").removesuffix("%").strip()
    if power := re.fullmatch(r"([0-9]{1,4})\^([0-9]{1,3})", text):
        return Fraction(sign * scale * int(power[1]) ** int(power[2]))
    if ratio := re.fullmatch(r"(?:([0-9]+) )?([0-9]+)/(.+)", text):
        if not (below := decimal(ratio[3], True, typed)):
            raise RecordError("Nothing can be divided by zero.")
        return sign * scale * (int(ratio[1] or 0) + int(ratio[2]) / below)
    return sign * scale * decimal(text, whole and scale == 1, typed)


def spelled_out(typed: str) -> str:
    """Keep 1½ and 2³ from being flattened into 11/2 and 23."""
    typed = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda raised: f"^{raised[0]}", UNIT_POWER.sub("", typed))
    return "".join(
        f" {c}" if "FRACTION" in unicodedata.name(c, "") and c != "⁄" else c for c in typed
    )


def decimal(text: str, whole: bool, typed: str) -> Fraction:
    plain = Fraction(text.replace(",", ".")) if re.fullmatch(r"[0-9]*[.,]?[0-9]+", text) else None
    if grouped := GROUPED.fullmatch(text):
        thousands = Fraction(text.replace(grouped[1], "").replace(",", "."))
        if plain is None or (whole and (grouped[1] == "," or plain.denominator > 1)):
            return thousands
        if whole or grouped[1] == ",":
            raise RecordError(f"Do you mean {thousands} or {float(plain):g}? Type it like that.")
    if plain is None:
        raise RecordError(
            f"I cannot read {quoted(typed.strip())} as one number. Try 12, 0.5, 1/2 or 50%."
        )
    return plain
