"""Three random walls, each standing out from an edge."""

from firmware.controls import DOWN, HORIZONTAL, LEFT, RIGHT, UP, VERTICAL
from firmware.field import CELLS, COLUMNS, EMPTY, IN_PANEL, NEXT, PANEL_COLUMNS, ROWS, cell_at
from firmware.snake import START_HEAD, START_TAIL, Snake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SHORTEST = 4  # cells
LONGEST_ACROSS = COLUMNS // 2
LONGEST_UPRIGHT = ROWS // 2
GAP = 2  # free cells between walls, and between a wall and a corner
BREATHING_ROOM = 3  # free cells around the head and the start


def _lane(x: int, y: int, inwards: int, length: int) -> "list[int]":
    """The cells that a wall may take, going in from the edge at (x, y)."""
    cell = cell_at(x, y)
    lane = []
    for _ in range(length):
        lane.append(cell)
        cell = NEXT[inwards][cell]
    return lane


_FIRST_AT_TOP = max(GAP, PANEL_COLUMNS)  # clear of the corner, and of the panel
_FROM_LEFT = [_lane(0, y, RIGHT, LONGEST_ACROSS) for y in range(GAP, ROWS - GAP)]
_FROM_RIGHT = [_lane(COLUMNS - 1, y, LEFT, LONGEST_ACROSS) for y in range(GAP, ROWS - GAP)]
_FROM_TOP = [_lane(x, 0, DOWN, LONGEST_UPRIGHT) for x in range(_FIRST_AT_TOP, COLUMNS - GAP)]
_FROM_BOTTOM = [_lane(x, ROWS - 1, UP, LONGEST_UPRIGHT) for x in range(GAP, COLUMNS - GAP)]
ACROSS = _FROM_LEFT + _FROM_RIGHT
UPRIGHT = _FROM_TOP + _FROM_BOTTOM

# A plan gives each wall the lanes that it may choose from.
_USUAL_PLAN = [ACROSS, UPRIGHT, ACROSS + UPRIGHT]
_SPARE_PLAN = [UPRIGHT, UPRIGHT, ACROSS + UPRIGHT]  # a long start can leave no room across


def _ban(banned: bytearray, first: int, last: int, margin: int) -> None:
    """Mark every cell within `margin` of the straight line from `first` to `last`."""
    left = first % COLUMNS - margin
    right = last % COLUMNS + margin
    top = first // COLUMNS - margin
    bottom = last // COLUMNS + margin
    for y in range(top, bottom + 1):
        start_of_row = cell_at(0, y)
        for x in range(left, right + 1):
            banned[start_of_row + x % COLUMNS] = 1


_ALWAYS_BANNED = bytearray(IN_PANEL)
_ban(_ALWAYS_BANNED, START_TAIL, START_HEAD, BREATHING_ROOM)


def _room_in(lane: "list[int]", banned: bytearray, body: "bytes | bytearray") -> int:
    """How many cells are free, counting in from the edge."""
    room = 0
    for cell in lane:
        if banned[cell] or body[cell]:
            break
        room += 1
    return room


class Walls:
    def __init__(self, randrange: "Callable[[int], int]") -> None:
        self._randrange = randrange
        self.axis = bytearray(CELLS)  # 1 where the centre line of a wall runs, and 0 elsewhere
        self.lines: list[range] = []  # each wall's cells

    def add(self, axis: int, first: int, length: int) -> None:
        """A wall from the cell `first`, to the right or down. It stops at the edge."""
        if axis == HORIZONTAL:
            step = 1
            cells_to_the_edge = COLUMNS - first % COLUMNS
        else:
            step = COLUMNS  # the cell below is a whole row further on
            cells_to_the_edge = ROWS - first // COLUMNS
        length = min(length, cells_to_the_edge)
        wall = range(first, first + length * step, step)
        self.lines.append(wall)  # for the picture
        for cell in wall:
            self.axis[cell] = 1  # for collisions

    def hide(self) -> None:
        self.axis[:] = EMPTY
        self.lines = []

    def show(self, snake: Snake, food: int) -> None:
        """Three walls: one across, one upright, and one either way."""
        for plan in (_USUAL_PLAN, _SPARE_PLAN):
            self._lay(plan, snake, food)
            if len(self.lines) == len(plan):
                return

    def _lay(self, plan: "list[list[list[int]]]", snake: Snake, food: int) -> None:
        self.hide()
        banned = bytearray(_ALWAYS_BANNED)
        banned[food] = 1
        _ban(banned, snake.head, snake.head, BREATHING_ROOM)
        for lanes in plan:
            # Off the body if there is room for that, or else beneath it.
            cells = self._pick(lanes, banned, snake.trail) or self._pick(lanes, banned, EMPTY)
            if cells:
                first = min(cells)
                last = max(cells)
                is_in_one_row = first // COLUMNS == last // COLUMNS
                self.add(HORIZONTAL if is_in_one_row else VERTICAL, first, len(cells))
                _ban(banned, first, last, GAP)

    def _pick(
        self, lanes: "list[list[int]]", banned: bytearray, body: "bytes | bytearray"
    ) -> "list[int]":
        """Try each lane, from a random one on. The first with room gets a wall of random length."""
        cells = []
        start = self._randrange(len(lanes))
        for lane in lanes[start:] + lanes[:start]:
            spare = _room_in(lane, banned, body) - SHORTEST
            if spare >= 0:
                length = SHORTEST + self._randrange(spare + 1)
                cells = lane[:length]
                break
        return cells
