"""Reads a display the way a person does: from its pixels alone."""

from collections.abc import Callable
from functools import cached_property

from . import lettering
from .artwork import Artwork, Label
from .labels import Reading, cells_under, readings
from .sprites import Cell, shapes_in

_USUAL_WIDTH = 30  # of a label that cannot be measured, because something lies on it


class Screen:
    def __init__(
        self,
        data: bytes,
        artwork: Callable[[], Artwork],
        width: int = 84,
        before: "Screen | None" = None,
    ) -> None:
        self._artwork = artwork
        self._before = before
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
    def covered(self) -> set[Cell]:
        """The cells that the panel hides, wholly or in part."""
        return {cell for label, it in self.labels.items() for cell in cells_under(label, it.end)}

    @cached_property
    def cells(self) -> dict[Cell, str]:
        """Every cell with ink in it, but for the panel's: a sprite's name, or "other"."""
        cells = {cell: name for cell, name in self._inked.items() if cell not in self.covered}
        return cells | {cell: self._inked[cell] for cell in self._on_top}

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
        return self.find("head", "body")

    @property
    def walls(self) -> set[Cell]:
        return self.find("across", "down")

    @property
    def score(self) -> int | None:
        return next((it.score for it in self.labels.values() if it.score is not None), None)

    @property
    def lives(self) -> int | None:
        return next((it.lives for it in self.labels.values() if it.lives is not None), None)

    @property
    def is_field(self) -> bool:
        """The panel, a head, and nothing but sprites."""
        return self.score is not None and self.head is not None and not self.find("other")

    @cached_property
    def lines(self) -> list[str]:
        """Each line of text, from the top. Small letters are all capitals."""
        return lettering.read_lines(self._artwork(), self.columns, self.height)

    def says(self, words: str) -> bool:
        """Whatever the letter case and the line breaks."""
        return "".join(words.upper().split()) in "".join("".join(self.lines).upper().split())

    def _only(self, sprite: str) -> Cell | None:
        cells = self.find(sprite)
        return cells.pop() if len(cells) == 1 else None

    @cached_property
    def _inked(self) -> dict[Cell, str]:
        sprites = self._artwork().sprites
        return {cell: sprites.get(it, "other") for cell, it in shapes_in(self.columns).items()}

    @cached_property
    def _whole(self) -> dict[Label, int]:
        """Where each label ends, if nothing lies on it."""
        art = self._artwork()
        found = {label: readings(art, label, self.columns, set()) for label in art.labels}
        return {label: its[0].end for label, its in found.items() if its}

    @cached_property
    def _on_top(self) -> set[Cell]:
        """The head and the food. A part of a digit can look like one, so the field goes first."""
        ends = {label: label.x + _USUAL_WIDTH for label in self._artwork().labels} | self._whole
        text = {cell for label, end in ends.items() for cell in cells_under(label, end)}
        on_top: set[Cell] = set()
        for sprite in ("head", "food"):
            cells = {cell for cell, name in self._inked.items() if name == sprite}
            on_top |= cells - text or cells
        return on_top

    @cached_property
    def labels(self) -> dict[Label, Reading]:
        """Where the head leaves a digit in doubt, it reads as nearly as it can as it did before."""
        art, labels = self._artwork(), {}
        for label in art.labels:
            found = readings(art, label, self.columns, self._on_top)
            if found := [it for it in found if it.end >= self._whole.get(label, 0)]:
                last = self._before.labels.get(label) if found[1:] and self._before else None
                labels[label] = min(found, key=(last or found[0]).change_from)
        self._before = None  # or a long game would keep every frame
        return labels
