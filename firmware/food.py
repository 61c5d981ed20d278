"""Where the next food goes: any free cell, each as likely as the others."""

from firmware.field import CELLS, IN_PANEL, NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PLACES = [cell for cell in range(CELLS) if not IN_PANEL[cell]]


def place_food(snake: bytearray, walls: bytearray, randrange: "Callable[[int], int]") -> int:
    """Draw cells from a hat until one is free. NOWHERE if the hat runs out."""
    hat = list(_PLACES)
    while hat:
        cell = hat.pop(randrange(len(hat)))
        if not (snake[cell] or walls[cell]):
            return cell
    return NOWHERE
