"""Reads a display the way a person does: from its pixels alone."""

from functools import cached_property

from . import lettering
from .panel import Panel, read_panel
from .sprites import ARROWS, Cell, cells_of, invert_ring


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
        """Every cell with ink in it, once the panel's text is off: a sprite's name, or "other"."""
        return cells_of(self._panel.beneath if self._panel else self.columns)

    def find(self, *sprites: str) -> set[Cell]:
        return {cell for cell, sprite in self.cells.items() if sprite in sprites}

    @cached_property
    def head(self) -> Cell | None:
        return self._only("head")

    @property
    def food(self) -> Cell | None:
        return self._only("food")

    @property
    def snake(self) -> set[Cell]:
        return self.find("head", *ARROWS)

    @property
    def walls(self) -> set[Cell]:
        return self.find("across", "down")

    @property
    def score(self) -> int | None:
        return self._panel.score if self._panel else None

    @property
    def lives(self) -> int | None:
        return self._panel.lives if self._panel else None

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
    def _panel(self) -> Panel | None:
        return read_panel(self.columns) or self._panel_beneath_a_ring()

    def _panel_beneath_a_ring(self) -> Panel | None:
        for y in range(3):
            for x in range(12):
                panel = read_panel(invert_ring(self.columns, (x, y)))
                if panel and cells_of(panel.beneath).get((x, y)) == "head":
                    return Panel(panel.score, panel.lives, invert_ring(panel.beneath, (x, y)))
        return None
