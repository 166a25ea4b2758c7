"""Read a typed number as the student meant it, and ask when it could mean two things."""

import re
import unicodedata
from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction

from simcourse.quiz.arithmetic import worked_out
from simlib.common import quoted, tidy
from simlib.errors import RecordError

LONGEST_NUMBER = 100
SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
SPELLED = {word: n for n, word in enumerate(SMALL.split())} | {"none": 0}
SPELLED |= {word: 10 * n for n, word in enumerate(TENS.split(), 2)}
TENS_AND_ONES = rf"\b({'|'.join(TENS.split())})[ -]?({'|'.join(SMALL.split()[1:10])})\b"

# What people write, and the same in symbols. Each is applied to what the last one left.
SYMBOLS = {
    r"(?<=\d)(st|nd|rd|th)\b|°": "",
    r"(\b(and )?(a|1)[ -])?\bhalf\b": " 1/2",
    r"\b(\d) hundred (and )?(\d\d?)\b": r"(\1*100+\3)",
    r"\b(\d) hundred\b": r"\g<1>00",
    r"^(a )?hundred\b": "100",
    r"per ?cent": "%",
    r"\*\*|to the power( of)?": "^",
    r"[÷⁄]|out of|divided by": "/",
    r"^(\d+) of (?:the )?(?=\d)": r"\1/",
    r"[×·⋅]|(?<=[\d)!]) ?(x|times) ?(?=[\d(])": "*",
    r"\bplus\b": "+",
    r"\bminus\b": "-",
}
UNIT_POWER = re.compile(r"(?<=[cm]m)(?:[²³]| ?\^? ?[23]\b| squared| cubed)", re.IGNORECASE)
MIXED = re.compile(r"(?<![\d.,])(\d+) (\d\d? ?/ ?\d+)")  # 1 1/2
NUMERAL = re.compile(r"([.,]?[0-9](?:[0-9.,' ]*[0-9])?)")
GROUPED = re.compile(r"[1-9]\d{0,2}([,.' ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?", re.ASCII)


def read_number(typed: str, *, whole: bool = False, units: Collection[str] = ()) -> Fraction:
    """`whole` says that the question wants a whole number; `units` are words to pass over.

    >>> {float(read_number(typed)) for typed in ["0.5", "0,5", " 1 / 2", "50%", "½"]}
    {0.5}
    >>> int(read_number("32,768 boards", whole=True, units=["boards"]))
    32768
    >>> {int(read_number(typed)) for typed in ["4!", "4 × 3 × 2", "twenty-four", "24th"]}
    {24}
    """
    text = in_symbols(typed, units)
    if not text:
        raise RecordError("Type a number first.")
    scale = Fraction(1, 100) if text.endswith("%") else 1
    parts = NUMERAL.split(MIXED.sub(r"(\1+\2)", text.removesuffix("%")))
    signs, numerals = parts[::2], parts[1::2]
    try:
        numbers = [
            decimal(numeral, (whole and scale == 1) or "/" in sign)
            for sign, numeral in zip(signs, numerals, strict=False)
        ]
        return scale * worked_out(signs, numbers)
    except SyntaxError:
        raise RecordError(
            f"I cannot read {quoted(typed.strip())} as one number. Try 12, 0.5, 1/2 or 50%."
        ) from None


def in_symbols(typed: str, units: Collection[str]) -> str:
    tidy(typed, what="A number", limit=LONGEST_NUMBER)
    text = " ".join(tidy(spelled_out(typed), what="A number", limit=1000).lower().split())
    text = re.sub(r"(?<![\d)])!+|!!+", "", text)  # none of these is a factorial
    text = re.sub(TENS_AND_ONES, lambda words: str(SPELLED[words[1]] + SPELLED[words[2]]), text)
    text = re.sub("[a-z]+", lambda word: str(SPELLED.get(word[0], word[0])), text)
    for written, symbol in SYMBOLS.items():
        text = re.sub(written, symbol, text)
    text = re.sub("[a-z]+", lambda word: " " if word[0] in units else word[0], text)
    text = re.sub(r"(?<=[.]) | (?=[.,])|(?<=,) (?=\d{3})", "", " ".join(text.split()))
    return text.lstrip("=+ ").rstrip(". ")


def spelled_out(typed: str) -> str:
    """Keep 1½, 2³ and 60º from being flattened into 11/2, 23 and 60o."""
    typed = re.sub("[º˚]", "°", UNIT_POWER.sub("", typed))
    typed = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda raised: f"^{raised[0]}", typed)
    return "".join(
        f" {c}" if "FRACTION" in unicodedata.name(c, "") and c != "⁄" else c for c in typed
    )


def decimal(text: str, whole: bool) -> Fraction:
    plain = Fraction(text.replace(",", ".")) if re.fullmatch(r"[0-9]*[.,]?[0-9]+", text) else None
    if grouped := GROUPED.fullmatch(text):
        thousands = Fraction(text.replace(grouped[1], "").replace(",", "."))
        if plain is None or (whole and (grouped[1] == "," or plain.denominator > 1)):
            return thousands
        if whole or grouped[1] == ",":
            raise RecordError(f"Do you mean {thousands} or {float(plain):g}? Type it like that.")
    if plain is None:
        raise SyntaxError(text)
    return plain


def shown(number: Fraction) -> str:
    """A number as a decimal, rounded if it is long.

    >>> [shown(Fraction(text)) for text in ["32768", "27/2", "1/3"]]
    ['32768', '13.5', 'about 0.333333']
    """
    rounded = Decimal(number.numerator) / number.denominator
    exact = rounded == number and len(str(rounded)) <= 20
    return str(rounded) if exact else f"about {rounded:.6g}"
