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


def is_one_direction(pressed: int) -> bool:
    """False for no direction, and for several at once."""
    return pressed in (UP, DOWN, LEFT, RIGHT)


def _period(knob: int) -> int:
    """Each percent of the knob is faster than the one before by the same ratio."""
    ratio_of_the_ends = FASTEST_MS / SLOWEST_MS
    ratio: float = ratio_of_the_ends ** (knob / 100)
    return round(SLOWEST_MS * ratio)


PERIODS = [_period(knob) for knob in range(101)]  # ms a step, for each percent of the knob
