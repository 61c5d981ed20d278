"""Three random walls, each standing out from an edge."""

from firmware.controls import HORIZONTAL, VERTICAL
from firmware.field import CELLS, COLUMNS, EMPTY, PANEL_COLUMNS, ROWS, cell_at
from firmware.snake import START_HEAD, START_TAIL, Snake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SHORTEST = 4  # cells
LONGEST = {HORIZONTAL: COLUMNS // 2, VERTICAL: ROWS // 2}
GAP = 2  # free cells between walls
BREATHING_ROOM = 3  # free cells around the head and the start


def _root(x: int, y: int, step: int) -> "tuple[int, ...]":
    """A wall's first cells, going in from the edge at (x, y)."""
    return tuple(range(cell_at(x, y), cell_at(x, y) + SHORTEST * step, step))


# Where a wall may stand: clear of the corners and the panel.
_LEFT = [_root(0, y, 1) for y in range(2, ROWS - 2)]
_RIGHT = [_root(COLUMNS - 1, y, -1) for y in range(2, ROWS - 2)]
_TOP = [_root(x, 0, COLUMNS) for x in range(PANEL_COLUMNS, COLUMNS - 2)]
_BOTTOM = [_root(x, ROWS - 1, -COLUMNS) for x in range(2, COLUMNS - 2)]
ROOTS = {HORIZONTAL: _LEFT + _RIGHT, VERTICAL: _TOP + _BOTTOM}


def _ban(banned: bytearray, first: int, last: int, margin: int) -> None:
    """Mark every cell within `margin` of the straight line from `first` to `last`."""
    for y in range(first // COLUMNS - margin, last // COLUMNS + margin + 1):
        row = cell_at(0, y)
        for x in range(first % COLUMNS - margin, last % COLUMNS + margin + 1):
            banned[row + x % COLUMNS] = 1


_NEAR_START = bytearray(CELLS)
_ban(_NEAR_START, START_TAIL, START_HEAD, BREATHING_ROOM)


class Walls:
    def __init__(self, randrange: "Callable[[int], int]") -> None:
        self._randrange = randrange
        self.axis = bytearray(CELLS)  # HORIZONTAL, VERTICAL, or 0 where there is no wall
        self.lines: list[range] = []  # each wall's cells

    def add(self, axis: int, first: int, length: int) -> None:
        """A wall from the cell `first`, to the right or down. It stops at the edge."""
        if axis == HORIZONTAL:
            wall = range(first, first - first % COLUMNS + COLUMNS)[:length]
        else:
            wall = range(first, CELLS, COLUMNS)[:length]
        self.lines.append(wall)  # for the picture
        for cell in wall:
            self.axis[cell] = axis  # for collisions

    def hide(self) -> None:
        self.axis[:] = EMPTY
        self.lines = []

    def show(self, snake: Snake, food: int) -> None:
        self.hide()
        banned = bytearray(_NEAR_START)
        banned[food] = 1
        _ban(banned, snake.head, snake.head, BREATHING_ROOM)
        # Off the body if they can be. Beneath it there is always room: docs/rules.md counts why.
        body = snake.trail
        for axis in (HORIZONTAL, VERTICAL):
            if not self._place(axis, banned, body):
                self._place(axis, banned, EMPTY)
        if not (self._place(VERTICAL, banned, body) or self._place(HORIZONTAL, banned, body)):
            self._place(VERTICAL, banned, EMPTY)

    def _place(self, axis: int, banned: bytearray, body: "bytes | bytearray") -> bool:
        """Try each root, from a random one on. The first with room gets a wall of random length."""
        first = self._randrange(len(ROOTS[axis]))
        for root in ROOTS[axis][first:] + ROOTS[axis][:first]:
            step = root[1] - root[0]
            cell, room = root[0], 0
            while room < LONGEST[axis] and not (banned[cell] or body[cell]):
                cell += step
                room += 1
            if room >= SHORTEST:
                length = SHORTEST + self._randrange(room - SHORTEST + 1)
                tip = root[0] + (length - 1) * step
                self.add(axis, min(root[0], tip), length)
                _ban(banned, min(root[0], tip), max(root[0], tip), GAP)
                return True
        return False
