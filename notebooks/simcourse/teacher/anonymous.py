"""Blank a class's names in what it wrote, and leave the ordinary words."""

import re
import unicodedata
from collections.abc import Iterable

BLANK = "▒▒▒"
WORD = re.compile(r"[^\W\d_]+")
UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]{2,}")  # as Chinese is written
DOTS = re.compile("[A-F]{2,3}")  # the line ED is not Ed
ALSO_WORDS = (
    "an art best bill black blue brown case chance close day do dot early even fair go good grace "
    "gray green grey guy he hope king lane long love low man many mark max may min miles more my "
    "no page ray read red rich ring rose short small so song soon strong sun to too van way white "
    "will win won young"
)
# What comes after "Will" or "Mark" at the start of a sentence, when it is not a name.
AS_A_WORD = re.compile(
    r" (a|all|an|any|be|dots?|each|every|i|it|lines?|not|of|one|that|the|there|they|this|we|you"
    r"|red|blue|black|tiles?)\b",
    re.IGNORECASE,
)
BEFORE_A_NAME = re.compile(r"\b((me|i) and|against|asked|beat|called|partner|played|told|with) $")
AFTER_A_NAME = re.compile(r"('s|’s| (and (i|me)|beat|helped|said|says|showed|thinks|told|won))\b")


def plain(word: str) -> str:
    """The same for Zoë, zoe and ZOE."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", word.casefold())))


def words_in(texts: Iterable[str]) -> set[str]:
    """Each word, and its parts if it is run together like AdaKing."""
    text = unicodedata.normalize("NFC", " ".join(texts))
    parted = re.sub("(?<=[a-z])(?=[A-Z])", " ", text)
    return {plain(word) for word in WORD.findall(f"{text} {parted}") if len(word) > 1}


class Blanker:
    """`typed` are the names that students gave. `lesson_text` shows which words are ordinary."""

    def __init__(self, typed: Iterable[str], file_names: Iterable[str], lesson_text: str) -> None:
        typed, file_names, also_words = [*typed], [*file_names], {*ALSO_WORDS.split()}
        self.ordinary = also_words | {*filter(str.islower, WORD.findall(lesson_text))}
        not_names = (self.ordinary | {"sim", "six", "work"}) - also_words | {"my"}
        self.names = words_in(typed) | (words_in(file_names) - not_names)
        self.unspaced = sorted({*UNSPACED.findall(" ".join(typed + file_names))}, key=len)[::-1]

    def blanked(self, text: str) -> str:
        text = unicodedata.normalize("NFC", text)
        for name in self.unspaced:
            text = text.replace(name, BLANK)
        return WORD.sub(lambda word: BLANK if self.is_a_name(word) else word[0], text)

    def is_a_name(self, word: re.Match[str]) -> bool:
        if plain(word[0]) not in self.names or DOTS.fullmatch(word[0]):
            return False
        if plain(word[0]) not in self.ordinary:
            return True
        before = word.string[max(0, word.start() - 30) : word.start()].lower()
        after = word.string[word.end() : word.end() + 30]
        if word[0].istitle():
            starts_sentence = before.rstrip(' "“(')[-1:] in ".!?\n"
            return not (starts_sentence and AS_A_WORD.match(after))
        surname = re.match(r" (?![A-F]{2,3}\b)(\w+)", after)
        in_full = surname and plain(surname[1]) in self.names - self.ordinary
        introduced = BEFORE_A_NAME.search(before) and not AS_A_WORD.match(after)
        return bool(in_full or introduced or AFTER_A_NAME.match(after.lower()))
