"""Reads a label whose wording is known, though the head or the food may lie on a part of it."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace

from .artwork import Artwork, Label
from .sprites import Cell, Shape

_ROWS = 0b11111


@dataclass(frozen=True)
class Reading:
    end: int  # the x after the text and its margin
    score: int | None = None
    lives: int | None = None

    def change_from(self, other: "Reading") -> int:
        pairs = (self.score, other.score), (self.lives, other.lives)
        return sum(abs((ours or 0) - (theirs or 0)) for ours, theirs in pairs)


def cells_under(label: Label, end: int) -> set[Cell]:
    across, down = range(label.x - 1, end), range(label.y - 1, label.y + 6)
    return {(x // 3, y // 3) for x in across for y in down if 0 <= x < 84 and 0 <= y < 48}


def readings(art: Artwork, label: Label, columns: list[int], hidden: set[Cell]) -> list[Reading]:
    """Each way to read it, whatever the `hidden` cells hold. The longest comes first."""
    seen = [_ROWS] * len(columns)
    for x, y in hidden:
        for column in range(3 * x, 3 * x + 3):
            seen[column] &= ~(7 << 3 * y >> label.y)
    strip = tuple(column >> label.y & rows for column, rows in zip(columns, seen, strict=True))
    return _readings(art, label, strip, tuple(seen))


@functools.lru_cache(maxsize=4096)
def _readings(art: Artwork, label: Label, strip: Shape, seen: Shape) -> list[Reading]:
    def runs(letters: str, x: int) -> Iterator[tuple[str, int]]:
        """Each run of those letters from x on, and where it ends."""
        for shape, letter in art.small.items():
            if letter in letters and x < len(strip):
                columns = zip((*shape, 0), strip[x:], seen[x:], strict=False)
                if all(drawn & rows == shown for drawn, shown, rows in columns):
                    end = x + len(shape) + 1
                    yield from ((letter + more, far) for more, far in runs(letters, end))
                    yield letter, end

    def after(part: str, last: Reading) -> Iterator[Reading]:
        if part.startswith("tally"):
            for text, end in [*runs(part[-1], last.end), ("", last.end)]:
                yield replace(last, end=end, lives=len(text))
        elif len(part) == 1:
            yield from (
                replace(last, end=end) for text, end in runs(part, last.end) if text == part
            )
        else:
            for text, end in runs("0123456789", last.end):
                yield replace(last, end=end, **({} if part == "number" else {part: int(text)}))

    found = [Reading(label.x)]
    for part in label.parts:
        found = [reading for last in found for reading in after(part, last)]
    return sorted(found, key=lambda reading: -reading.end)
