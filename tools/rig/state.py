"""What the game's engine holds at one moment, in columns and rows."""

import functools
from dataclasses import dataclass, field
from typing import Any

Cell = tuple[int, int]
Wall = tuple[Cell, ...]

MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
ASIDE = {"up": "left", "down": "left", "left": "up", "right": "up"}
BUTTONS = ("sw2", "sw3")
SWITCHES = (*BUTTONS, *MOVES, "centre")


def unpacked(text: str) -> bytes:
    """Undoes micro/shared/engine.py's packed()."""
    return bytes.fromhex(text.replace("-", "00000000"))


@dataclass(frozen=True)
class State:
    phase: str = ""  # a student's own may be anything
    score: int = 0
    lives: int = 0
    food: Cell | None = None
    head: Cell = (0, 0)
    snake: frozenset[Cell] = frozenset()
    walls: tuple[Wall, ...] = ()
    size: Cell = (28, 16)

    @classmethod
    def of(cls, sent: dict[str, Any]) -> "State":
        """From micro/shared/engine.py's numbers."""
        columns, rows = sent["size"]

        def place(cell: int) -> Cell:
            return cell % columns, cell // columns

        has_food = sent.get("food") in range(columns * rows)
        trail = unpacked(sent["trail"])
        return cls(
            phase=sent["phase"],
            score=sent["score"],
            lives=sent["lives"],
            food=place(sent["food"]) if has_food else None,
            head=place(sent["head"]),
            snake=frozenset(place(cell) for cell, arrow in enumerate(trail) if arrow),
            walls=tuple(tuple(map(place, wall)) for wall in sent["walls"] if wall),
            size=(columns, rows),
        )

    @property
    def length(self) -> int:
        return len(self.snake)

    @functools.cached_property
    def wall_cells(self) -> frozenset[Cell]:
        return frozenset(cell for wall in self.walls for cell in wall)

    def has_cell(self, cell: Cell) -> bool:
        x, y = cell
        columns, rows = self.size
        return 0 <= x < columns and 0 <= y < rows

    def beside(self, cell: Cell, direction: str) -> Cell:
        x, y = cell
        dx, dy = MOVES[direction]
        columns, rows = self.size
        return (x + dx) % columns, (y + dy) % rows

    def ahead(self, direction: str) -> Cell:
        return self.beside(self.head, direction)

    def wraps(self, direction: str) -> bool:
        """Whether a step that way takes the head over an edge."""
        x, y = self.head
        dx, dy = MOVES[direction]
        return self.ahead(direction) != (x + dx, y + dy)

    def way_from(self, before: "State") -> str | None:
        """None unless the head has moved by one cell."""
        return next((way for way in MOVES if before.ahead(way) == self.head), None)


@dataclass
class Phases:
    """What a game calls the phases of play. A player adds those that it finds by trying."""

    waiting: set[str] = field(default_factory=lambda: {"waiting"})
    moving: set[str] = field(default_factory=lambda: {"moving"})

    def is_play(self, state: State) -> bool:
        return state.lives > 0 and (state.phase in self.waiting or state.phase in self.moving)

    def is_waiting(self, state: State) -> bool:
        return state.lives > 0 and state.phase in self.waiting - self.moving

    def copy(self) -> "Phases":
        return Phases(set(self.waiting), set(self.moving))


def around(cell: Cell, reach: int = 1) -> set[Cell]:
    """The square of cells with that one in its middle."""
    x, y = cell
    offsets = range(-reach, reach + 1)
    return {(x + dx, y + dy) for dx in offsets for dy in offsets}
