"""Where the next food goes: any free cell, each as likely as the others."""

from array import array

from firmware.field import CELLS, IN_PANEL, NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_TICKETS = array("H", [cell for cell in range(CELLS) if not IN_PANEL[cell]])
GUESSES = len(_TICKETS)  # at most, because no ticket is drawn twice
_hat = memoryview(array("H", _TICKETS))  # a view can be refilled without garbage


def place_food(snake: bytearray, walls: bytearray, randrange: "Callable[[int], int]") -> int:
    """Draw cells from a hat until one is free. NOWHERE if the hat runs out."""
    _hat[:] = _TICKETS
    for left in range(GUESSES, 0, -1):
        drawn = randrange(left)
        cell = _hat[drawn]
        if not (snake[cell] or walls[cell]):
            return cell
        _hat[drawn] = _hat[left - 1]  # the last ticket fills the gap
    return NOWHERE
