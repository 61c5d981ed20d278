"""Reads the score and lives, which lie in inverse over whatever passes through the corner."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from .lettering import Shape, alphabets
from .sprites import ARROWS, beside, cells_of, invert_ring

_WIDTH = 39  # pixels: thirteen cells hold the longest text
_WHOLE = re.compile(r"(\d{2,6})\((\d\d?)\)")
_BEGUN = re.compile(r"\d{1,6}|\d{2,6}\(\d{0,2}")


@dataclass(frozen=True)
class Panel:
    score: int
    lives: int
    beneath: list[int]  # the picture's columns, without the text


def read_panel(columns: list[int]) -> Panel | None:
    """The text that leaves whole sprites when it is taken off."""
    readings = []
    for text, rest in _readings(tuple(column & 0x3F for column in columns[:_WIDTH])):
        beneath = [whole & ~0x3F | top for whole, top in zip(columns, rest, strict=False)]
        readings.append(Panel(int(text[1]), int(text[2]), beneath + columns[_WIDTH:]))
    # A 0 over one body sprite can look like a 6 over another. Only one of them joins up.
    return readings[0] if len(readings) == 1 else min(readings, key=_breaks, default=None)


def _breaks(panel: Panel) -> int:
    """As it is, or with a crash ring taken off."""
    heads = [cell for cell, sprite in cells_of(panel.beneath).items() if sprite == "head"]
    return min(map(_strays, [panel.beneath, *(invert_ring(panel.beneath, it) for it in heads)]))


def _strays(columns: list[int]) -> int:
    """How many marks are not on one path that ends at one head."""
    cells = cells_of(columns)
    body = [cell for cell, sprite in cells.items() if sprite in ARROWS]
    heads = [cell for cell, sprite in cells.items() if sprite == "head"]
    behind = {beside(cell, ARROWS[cells[cell]]): cell for cell in body}
    path = heads[:1]
    while path and path[-1] in behind:
        path.append(behind.pop(path[-1]))
    return len(cells) - len(path)


@functools.lru_cache(maxsize=4096)
def _readings(strip: Shape) -> list[tuple[re.Match[str], Shape]]:
    return list(_take_off(strip, "", 0))


def _take_off(strip: Shape, text: str, x: int) -> Iterator[tuple[re.Match[str], Shape]]:
    """Try each character that may come next, for as long as the cells to its left make sense."""
    whole = _WHOLE.fullmatch(text)
    if "other" in cells_of(list(strip[: x + 2 if whole else x])).values():
        return
    if whole:
        yield whole, strip
        return
    for shape, character in alphabets()[1].items():
        if _BEGUN.fullmatch(text + character) or _WHOLE.fullmatch(text + character):
            left = x + 3 if character == "(" else x
            right = left + len(shape)
            bare = tuple(a ^ b for a, b in zip(strip[left:right], shape, strict=False))
            yield from _take_off(strip[:left] + bare + strip[right:], text + character, right + 1)
