"""The walls, and the search for a layout that keeps the rules."""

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
_BANNED = 16  # more than any direction in the snake's trail
_BANNED_ROW = bytes([_BANNED] * COLUMNS)


def _root(x: int, y: int, step: int) -> "tuple[int, ...]":
    return tuple(cell_at(x, y) + i * step for i in range(SHORTEST))


def _ban(taken: bytearray, top_left: int, bottom_right: int, margin: int) -> None:
    """Keep walls off a rectangle of cells and a margin around it, across the wrap too."""
    left = (top_left - margin) % COLUMNS
    right = left + (bottom_right - top_left) % COLUMNS + 1 + 2 * margin
    wrapped = max(0, right - COLUMNS)
    right -= wrapped
    marks = _BANNED_ROW[left:right]
    wrapped_marks = _BANNED_ROW[:wrapped]
    for y in range(top_left // COLUMNS - margin, bottom_right // COLUMNS + margin + 1):
        row = y % ROWS * COLUMNS
        taken[row + left : row + right] = marks
        if wrapped:
            taken[row : row + wrapped] = wrapped_marks


def _first_clear(roots: "list[tuple[int, ...]]", taken: bytearray, limit: int) -> "tuple[int, ...]":
    """The first root whose cells are all marked below `limit`, or an empty one."""
    for a, b, c, d in roots:
        if taken[d] < limit and taken[a] < limit and taken[b] < limit and taken[c] < limit:
            return a, b, c, d
    return ()


# Where a wall can stand: its first cells in from an edge, clear of the corners, panel and start.
ROOTS = {
    HORIZONTAL: [_root(0, y, 1) for y in range(2, ROWS - 2)]
    + [_root(-1, y, -1) for y in range(2, ROWS - 2)],
    VERTICAL: [_root(x, 0, COLUMNS) for x in range(PANEL_COLUMNS, COLUMNS - 2)]
    + [_root(x, -1, -COLUMNS) for x in range(2, COLUMNS - 2)],
}
_NEAR_START = bytearray(CELLS)
_ban(_NEAR_START, START_TAIL, START_HEAD, BREATHING_ROOM)


class Walls:
    def __init__(self, randrange: "Callable[[int], int]") -> None:
        self._randrange = randrange
        self.axis = bytearray(CELLS)  # HORIZONTAL, VERTICAL, or 0 where there is no wall
        self.lines: list[range] = []  # each wall's cells; a new list for each layout

    def hide(self) -> None:
        self.axis[:] = EMPTY
        self.lines = []

    def show(self, snake: Snake, food: int) -> None:
        """Three walls always find a root (docs/rules.md counts why); a fourth usually does."""
        taken = bytearray(snake.trail)
        taken[food] = _BANNED
        _ban(taken, snake.head, snake.head, BREATHING_ROOM)
        self.lines = []
        self._crowded = 0  # the axes on which no clear root is left
        # Across goes first, because it has the fewest roots.
        for axis in (HORIZONTAL, VERTICAL, HORIZONTAL):
            if self._add(taken, axis, needed=len(self.lines) < 2):
                _ban(taken, self.lines[-1][0], self.lines[-1][-1], GAP)
        self._add(taken, VERTICAL, needed=len(self.lines) < 3)

    def _add(self, taken: bytearray, axis: int, needed: bool) -> bool:
        first = self._randrange(len(ROOTS[axis]))
        roots = ROOTS[axis][first:] + ROOTS[axis][:first]
        root = () if self._crowded & axis else _first_clear(roots, taken, 1)
        if not root:
            self._crowded |= axis
            if not needed:
                return False
            root = _first_clear(roots, taken, _BANNED)  # beneath the body
        wall = self._grow(root, taken, LONGEST[axis])
        for cell in wall:
            self.axis[cell] = axis
        self.lines.append(wall)
        return True

    def _grow(self, root: "tuple[int, ...]", taken: bytearray, longest: int) -> range:
        """A random length, or as far as there is room. The cells run left to right, or down."""
        step = root[1] - root[0]
        end = root[-1]
        for _ in range(self._randrange(longest - SHORTEST + 1)):
            if taken[end + step] or _NEAR_START[end + step]:
                break
            end += step
        return range(root[0], end + 1, step) if step > 0 else range(end, root[0] + 1, -step)
