"""The state of the game at one moment, as tools/adapter.py reports it."""

import functools
from dataclasses import dataclass
from typing import Any

Cell = tuple[int, int]
Wall = tuple[Cell, ...]

MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
ASIDE = {"up": "left", "down": "left", "left": "up", "right": "up"}
PHASES = ("welcome", "waiting", "moving", "dying", "game over", "won")  # as in the adapter
BUTTONS = ("sw2", "sw3")
SWITCHES = (*BUTTONS, *MOVES, "centre")


def unpacked(text: str) -> bytes:
    """Undoes micro/shared/remote.py's packed()."""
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
        """Builds a State from the adapter's results, after they have been through JSON."""
        return cls(
            phase=sent["phase"],
            score=sent["score"],
            lives=sent["lives"],
            food=tuple(sent["food"]) if sent.get("food") else None,
            head=tuple(sent["head"]),
            snake=frozenset(map(tuple, sent["snake"])),
            walls=tuple(tuple(map(tuple, wall)) for wall in sent["walls"] if wall),
            size=tuple(sent["size"]),
        )

    @property
    def is_moving(self) -> bool:
        return self.phase == "moving"

    @property
    def is_waiting(self) -> bool:
        return self.phase == "waiting" and self.lives > 0

    @property
    def is_play(self) -> bool:
        return self.phase in ("waiting", "moving") and self.lives > 0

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
        """The direction in which the head has moved, or None unless it moved by one cell."""
        return next((way for way in MOVES if before.ahead(way) == self.head), None)


def around(cell: Cell, reach: int = 1) -> set[Cell]:
    """Returns the square of cells that has `cell` in its middle."""
    x, y = cell
    offsets = range(-reach, reach + 1)
    return {(x + dx, y + dy) for dx in offsets for dy in offsets}
