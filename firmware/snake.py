"""The snake, stored as a trail: each cell it covers holds the way on towards its head."""

from firmware.controls import LEFT, RIGHT
from firmware.field import CELLS, EMPTY, NEXT, cell_at
from firmware.rules import START_COLUMN, START_LENGTH, START_ROW

START_HEAD = cell_at(START_COLUMN, START_ROW)
START_TAIL = START_HEAD - (START_LENGTH - 1)  # to its left


class Snake:
    def __init__(self) -> None:
        self.trail = bytearray(CELLS)  # a direction, or 0 where there is no snake
        self.reset(RIGHT)

    def reset(self, facing: int) -> None:
        """Back to the start. To face left, head and tail swap."""
        if facing == LEFT:
            self.head = START_TAIL
            self.tail = START_HEAD
        else:
            self.head = START_HEAD
            self.tail = START_TAIL
        self.trail[:] = EMPTY
        for cell in range(START_TAIL, START_HEAD + 1):
            self.trail[cell] = facing

    def direction(self) -> int:
        return self.trail[self.head]

    def blocks(self, cell: int) -> bool:
        """The tail does not block: it leaves in the same step."""
        return self.trail[cell] != 0 and cell != self.tail

    def advance(self, direction: int, grow: bool) -> None:
        """The head moves on. Unless the snake grows, the tail follows its arrow."""
        self.trail[self.head] = direction
        if not grow:
            left_behind = self.tail
            arrow = self.trail[left_behind]
            self.tail = NEXT[arrow][left_behind]
            self.trail[left_behind] = 0
        self.head = NEXT[direction][self.head]
        self.trail[self.head] = direction
