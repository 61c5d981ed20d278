"""Sets up positions and plays them on the engine, in (x, y) terms."""

import random

from firmware.controls import CENTRE, HORIZONTAL, VERTICAL
from firmware.field import COLUMNS, IN_PANEL, NEXT, ROWS, cell_at
from firmware.game import DYING, MOVING, WAITING, Game
from firmware.rules import START_COLUMN, START_LENGTH, START_ROW
from snakes import lay
from wall_rules import check_layout

PERIOD = 100
OUT_OF_THE_WAY = (COLUMNS - 3, ROWS - 2)
KEY = "H head, o body, * food, # wall, : panel"


def xy(cell):
    return cell % COLUMNS, cell // COLUMNS


def at(right, down):
    """The place that far from where the head starts."""
    return xy(cell_at(START_COLUMN + right, START_ROW + down))


START = [at(right, 0) for right in range(1 - START_LENGTH, 1)]


def wall_cells(walls, axis):
    lines = [line for line in walls.lines if (line.step == 1) == (axis == HORIZONTAL)]
    return {xy(cell) for line in lines for cell in line}


def check_walls(walls, head, food, start=START):
    listed = sorted(cell for line in walls.lines for cell in line)
    deadly = [cell for cell, is_wall in enumerate(walls.axis) if is_wall]
    if listed != deadly:
        raise AssertionError("walls.lines and walls.axis do not hold the same cells")
    return check_layout(
        wall_cells(walls, HORIZONTAL), wall_cells(walls, VERTICAL), xy(head), xy(food), start
    )


class Rig(Game):
    """A game that has got past the welcome, with five lives whatever rules.py says.

    Its food is out of the way, and a step takes PERIOD ms.
    """

    latest = None  # for a failure to draw

    def __init__(self, seed=1, best=0):
        super().__init__(random.Random(seed).randrange, best)
        Rig.latest = self
        self.wait_while(lambda: self.phase != WAITING)
        self.lives = 5
        self.put_food(OUT_OF_THE_WAY)

    def press(self, *presses):
        for pressed in presses:
            self.update(pressed, 0, PERIOD)

    def wait(self, ms, period=PERIOD):
        """The times at which the head moved."""
        times = []
        for time in range(1, ms + 1):
            before = self.snake.head
            if self.update(0, 1, period) and self.snake.head != before:
                times.append(time)
        return times

    def wait_while(self, is_so):
        """Centre is pressed now and then, for a screen that waits for it."""
        for passes in range(1, 2000):
            if not is_so():
                return
            self.update(0 if passes % 100 else CENTRE, 100, PERIOD)
        raise AssertionError(f"the game stays in the phase {self.phase!r}")

    def wait_out_crash(self):
        self.wait_while(lambda: self.phase == DYING)

    def steps(self, count=1):
        self.wait(count * PERIOD)

    def put_food(self, place):
        self.food = cell_at(*place)

    def put_snake(self, *places):
        """Moving, tail first."""
        lay(self.snake, [cell_at(*place) for place in places])
        self.phase = MOVING

    def put_wall(self, place):
        self.walls.add(VERTICAL, cell_at(*place), 1)

    @property
    def head(self):
        return xy(self.snake.head)

    @property
    def body(self):
        """Tail first."""
        cells = [self.snake.tail]
        while cells[-1] != self.snake.head:
            cells.append(NEXT[self.snake.trail[cells[-1]]][cells[-1]])
            assert len(cells) <= len(self.snake.trail)
        return [xy(cell) for cell in cells]

    def drawing(self):
        rows = ["".join(self._mark(cell_at(x, y)) for x in range(COLUMNS)) for y in range(ROWS)]
        title = f"The field, in the phase {self.phase!r} ({KEY}):"
        return "\n".join([title, *rows])

    def _mark(self, cell):
        marks = {
            "H": cell == self.snake.head,
            "*": cell == self.food,
            "#": self.walls.axis[cell],
            "o": self.snake.trail[cell],
            ":": IN_PANEL[cell],
        }
        return next((mark for mark, is_there in marks.items() if is_there), ".")
