"""Snakes of any length and shape, to put the engine under load. Runs on both interpreters."""

from firmware.controls import OPPOSITE
from firmware.field import COLUMNS, NEXT, ROWS, cell_at
from firmware.snake import Snake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def tour() -> "list[int]":
    """Every cell once, back and forth. With even ROWS, the last is beside the first."""
    return [cell_at(x if y % 2 == 0 else -1 - x, y) for y in range(ROWS) for x in range(COLUMNS)]


def tangle(path: "list[int]", twists: int, randrange: "Callable[[int], int]") -> None:
    """Randomise a path through every cell: join an end to a neighbour, and turn the loop round."""
    directions = sorted(OPPOSITE)
    for _ in range(twists):
        if randrange(2):
            path.reverse()
        join = path.index(NEXT[directions[randrange(4)]][path[-1]]) + 1
        loop = path[join:]
        loop.reverse()
        path[join:] = loop


def direction_between(cell: int, following: int) -> int:
    for way in OPPOSITE:
        if NEXT[way][cell] == following:
            return way
    raise ValueError(f"a snake cannot go from cell {cell} to {following}: they are no neighbours")


def lay(snake: Snake, cells: "list[int]") -> None:
    """Make the snake cover `cells`, tail first."""
    snake.trail[:] = bytes(len(snake.trail))
    snake.head = snake.tail = cells[0]
    for cell in cells[1:]:
        snake.advance(direction_between(snake.head, cell), grow=True)
