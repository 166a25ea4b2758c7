"""Fit names into small spaces, so that each can be read from the back and no two look alike."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from simlib.draw.lettering import text_width

SMALLEST, LARGEST = 15, 28  # a picture's units are about a pixel each on a projector
LINE = 1.1


class Tag(NamedTuple):
    lines: tuple[str, ...]
    size: float


@lru_cache(maxsize=8)
def name_tags(names: tuple[str, ...], wide: float, tall: float) -> list[Tag]:
    """Names that would still look alike get their numbers on the list as well."""
    tags = [shortened(name, names, wide, tall) for name in names]
    words = ["".join(tag.lines) for tag in tags]
    return [
        shortened(name, names, wide, tall, f" #{n + 1}") if words.count(words[n]) > 1 else tags[n]
        for n, name in enumerate(names)
    ]


def shortened(name: str, names: Sequence[str], wide: float, tall: float, end: str = "") -> Tag:
    """If it must be cut, it keeps its start and the place where it differs from the most alike."""
    others = [other for other in names if other != name]
    differs = max(n for n in range(len(name) + 1) if any(o[:n] == name[:n] for o in others))
    words, half = name, len(name) // 2
    while (tag := set_out(words + end, wide, tall)).size < SMALLEST and half:
        resume = max(half, min(differs - half // 2, len(name) - half))
        gap, rest = "…" * (resume > half), "…" * (resume + half < len(name))
        words, half = name[:half] + gap + name[resume : resume + half] + rest, half - 1
    return tag


def set_out(words: str, wide: float, tall: float) -> Tag:
    """On one line or two, whichever is larger. A word is broken only if nothing else will do."""

    def tag(*lines: str) -> Tag:
        widest = max(1, *map(text_width, lines))
        return Tag(lines, min(LARGEST, tall * 0.6, tall / LINE / len(lines), wide / widest))

    breaks = [n + 1 for n, letter in enumerate(words[:-1]) if letter in " -…"]
    ways = [tag(words), *(tag(words[:n].rstrip(), words[n:]) for n in breaks)]
    best, middle = max(ways, key=lambda way: way.size), len(words) // 2
    return best if best.size >= SMALLEST else tag(words[:middle] + "-", words[middle:])
