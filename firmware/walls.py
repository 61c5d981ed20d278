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
_BANNED = 16  # unlike any direction in the snake's trail

# Where a wall can stand: its cell on the edge, and what to add to reach its next cell.
# None is near a corner, and none reaches into the panel.
ROOTS = {
    HORIZONTAL: [(cell_at(0, y), 1) for y in range(2, ROWS - 2)]
    + [(cell_at(-1, y), -1) for y in range(2, ROWS - 2)],
    VERTICAL: [(cell_at(x, 0), COLUMNS) for x in range(PANEL_COLUMNS, COLUMNS - 2)]
    + [(cell_at(x, -1), -COLUMNS) for x in range(2, COLUMNS - 2)],
}


class Walls:
    def __init__(self, randrange: "Callable[[int], int]") -> None:
        self._randrange = randrange
        self.axis = bytearray(CELLS)  # HORIZONTAL, VERTICAL, or 0 where there is no wall
        self.cells: list[int] = []  # a new list for each layout, empty while hidden

    def hide(self) -> None:
        self.axis[:] = EMPTY
        self.cells = []

    def show(self, snake: Snake, food: int) -> None:
        """Three walls always find a root (docs/rules.md counts why); a fourth usually does."""
        taken = bytearray(snake.trail)
        taken[food] = _BANNED
        _ban(taken, snake.head, snake.head, BREATHING_ROOM)
        _ban(taken, START_TAIL, START_HEAD, BREATHING_ROOM)
        self.cells = []
        self._add(taken, HORIZONTAL, needed=True)  # first, because it has the fewest roots
        self._add(taken, VERTICAL, needed=True)
        have_three = self._add(taken, HORIZONTAL, needed=False)
        self._add(taken, VERTICAL, needed=not have_three)

    def _add(self, taken: bytearray, axis: int, needed: bool) -> bool:
        root = self._find_root(taken, axis, needed)
        if root is None:
            return False
        start, step = root
        wanted = SHORTEST + self._randrange(LONGEST[axis] - SHORTEST + 1)
        length = SHORTEST
        while length < wanted and not taken[start + length * step]:
            length += 1
        for cell in range(start, start + length * step, step):
            self.axis[cell] = axis
            self.cells.append(cell)
        end = self.cells[-1]
        _ban(taken, min(start, end), max(start, end), GAP)
        return True

    def _find_root(self, taken: bytearray, axis: int, needed: bool) -> "tuple[int, int] | None":
        """Try each root once, from a random one on. Only a needed wall may go beneath the body."""
        roots = ROOTS[axis]
        first = self._randrange(len(roots))
        beneath_body = None
        for i in range(first - len(roots), first):
            cell, step = roots[i]
            end = cell + (SHORTEST - 1) * step
            in_the_way = taken[cell] | taken[cell + step] | taken[end - step] | taken[end]
            if not in_the_way:
                return roots[i]
            if needed and not in_the_way & _BANNED:
                beneath_body = roots[i]
        return beneath_body


def _ban(taken: bytearray, top_left: int, bottom_right: int, margin: int) -> None:
    """Keep walls off a rectangle of cells and a margin around it, across the wrap too."""
    left = top_left % COLUMNS - margin
    right = bottom_right % COLUMNS + margin
    for y in range(top_left // COLUMNS - margin, bottom_right // COLUMNS + margin + 1):
        row = cell_at(0, y)
        for x in range(left, right + 1):
            taken[row + x % COLUMNS] = _BANNED
