"""What the switches and the knob mean to the game."""

from firmware.rules import FASTEST_MS, SLOWEST_MS

# One bit a switch, in the order that drivers/board.py lists their pins.
UP = 1
DOWN = 2
LEFT = 4
RIGHT = 8
CENTRE = 16
SW2 = 32
SW3 = 64

VERTICAL = UP | DOWN
HORIZONTAL = LEFT | RIGHT
DIRECTIONS = VERTICAL | HORIZONTAL
OPPOSITE = {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}

# Milliseconds a step for each percent of the knob. Each percent is faster by the same ratio.
PERIODS = [round(SLOWEST_MS * (FASTEST_MS / SLOWEST_MS) ** (knob / 100)) for knob in range(101)]

STUCK_MS = 10_000


class CentreGuard:
    """Drops centre while a direction is held: pushing the stick often closes both."""

    def __init__(self) -> None:
        self._held_ms = 0

    def filter(self, pressed: int, held: int, elapsed: int) -> int:
        if not held & DIRECTIONS:
            self._held_ms = 0
        elif self._held_ms < STUCK_MS:  # a stuck direction must not lock centre out for ever
            self._held_ms += elapsed
            pressed &= ~CENTRE
        return pressed
