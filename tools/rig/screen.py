"""Reads a display the way a person does: from its pixels alone."""

import re
from functools import cached_property

from . import lettering

Cell = tuple[int, int]

COLUMNS = 28
ROWS = 16
PANEL = frozenset((x, y) for x in range(10) for y in range(2))
FIELD = frozenset((x, y) for x in range(COLUMNS) for y in range(ROWS))

# A cell's three pixel columns, three bits each, with the top pixel lowest.
_SPRITES = {
    (7, 7, 7): "head",
    (7, 5, 7): "body",
    (2, 7, 2): "food",
    (2, 2, 2): "across",
    (0, 7, 0): "down",
}


class Screen:
    def __init__(self, data: bytes, width: int = 84) -> None:
        self.data = data
        self.width = width
        self.height = len(data) // width * 8

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Screen) and self.data == other.data

    def __hash__(self) -> int:
        return hash(self.data)

    def __repr__(self) -> str:
        return "\n" + self.art()

    @cached_property
    def columns(self) -> list[int]:
        """Each column of pixels as one number, with the top pixel lowest."""
        return [int.from_bytes(self.data[x :: self.width], "little") for x in range(self.width)]

    def pixel(self, x: int, y: int) -> bool:
        return bool(self.columns[x] >> y & 1)

    def art(self) -> str:
        return "".join(
            "".join("#" if self.pixel(x, y) else "." for x in range(self.width)) + "\n"
            for y in range(self.height)
        )

    @cached_property
    def cells(self) -> dict[Cell, str]:
        """Every cell outside the panel with ink in it: a sprite's name, or "other"."""
        found = {}
        for x in range(COLUMNS):
            a, b, c = self.columns[3 * x : 3 * x + 3]
            y = 0
            while a | b | c:
                if (a | b | c) & 7 and (x, y) not in PANEL:
                    found[x, y] = _SPRITES.get((a & 7, b & 7, c & 7), "other")
                a, b, c, y = a >> 3, b >> 3, c >> 3, y + 1
        return found

    def find(self, *sprites: str) -> set[Cell]:
        return {cell for cell, sprite in self.cells.items() if sprite in sprites}

    @cached_property
    def head(self) -> Cell | None:
        return self._only("head") or self._panel[1]

    @property
    def food(self) -> Cell | None:
        return self._only("food")

    @property
    def snake(self) -> set[Cell]:
        """As much of it as shows: the panel hides the body."""
        return self.find("head", "body")

    @property
    def walls(self) -> set[Cell]:
        return self.find("across", "down")

    @property
    def score(self) -> int | None:
        return int(self._panel[0][1]) if self._panel[0] else None

    @property
    def lives(self) -> int | None:
        return int(self._panel[0][2]) if self._panel[0] else None

    @property
    def is_field(self) -> bool:
        """The panel, a head, and nothing but sprites."""
        return self.score is not None and self.head is not None and not self.find("other")

    @cached_property
    def lines(self) -> list[str]:
        """Each line of text, from the top. Small letters are all capitals."""
        return lettering.read_lines(self.columns, self.height)

    def says(self, words: str) -> bool:
        """Whatever the letter case and the line breaks."""
        return "".join(words.upper().split()) in "".join("".join(self.lines).upper().split())

    def _only(self, sprite: str) -> Cell | None:
        cells = self.find(sprite)
        return cells.pop() if len(cells) == 1 else None

    @cached_property
    def _panel(self) -> tuple[re.Match[str] | None, Cell | None]:
        """The panel's text, and the cell that had to be inverted to make sense of it."""
        columns = [column & 0x3F for column in self.columns[:30]]
        for head in [None, *sorted(PANEL)]:
            strip = list(columns)
            if head:
                for x in range(3 * head[0], 3 * head[0] + 3):
                    strip[x] ^= 7 << 3 * head[1]
            match = re.fullmatch(r"(\d{2,}) \((\d+)\)", lettering.read_small(tuple(strip)) or "")
            if match:
                return match, head
        return None, None
