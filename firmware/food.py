"""Where the next food goes: any free cell, each as likely as the others."""

from firmware.field import CELLS, NOWHERE, in_panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

GUESSES = 32


def place_food(snake: bytearray, walls: bytearray, randrange: "Callable[[int], int]") -> int:
    """A cell outside the snake, the walls and the panel, or NOWHERE if none is left."""
    for _ in range(GUESSES):
        cell = randrange(CELLS)
        if not (snake[cell] or walls[cell] or in_panel(cell)):
            return cell

    # The field is nearly full, so look at every cell once.
    # The nth free one takes the food with chance 1/n, which leaves them all equally likely.
    food = NOWHERE
    free = 0
    for cell in range(CELLS):
        if not (snake[cell] or walls[cell] or in_panel(cell)):
            free += 1
            if randrange(free) == 0:
                food = cell
    return food
