"""Where the next food goes: any free cell, each as likely as the others."""

from firmware.field import CELLS, IN_PANEL, NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

GUESSES = 64


def place_food(snake: bytearray, walls: bytearray, randrange: "Callable[[int], int]") -> int:
    """A cell outside the snake, the walls and the panel, or NOWHERE if none is left."""
    for _ in range(GUESSES):
        cell = randrange(CELLS)
        if not (snake[cell] or walls[cell] or IN_PANEL[cell]):
            return cell
    return _search(snake, walls, randrange)


def _search(snake: bytearray, walls: bytearray, randrange: "Callable[[int], int]") -> int:
    """The field is nearly full, so visit each gap in the snake once.

    The nth free cell takes the food with chance 1/n, which leaves them all equally likely.
    """
    food = NOWHERE
    free = 0
    cell = snake.find(b"\0")
    while cell >= 0:
        if not (walls[cell] or IN_PANEL[cell]):
            free += 1
            if randrange(free) == 0:
                food = cell
        cell = snake.find(b"\0", cell + 1)
    return food
