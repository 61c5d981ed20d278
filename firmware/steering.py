"""Turns wait here for their step. There is room for two, so a quick U-turn is safe."""

from firmware.controls import HORIZONTAL, OPPOSITE, VERTICAL


class Steering:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._first = 0
        self._second = 0

    def reverses(self, pressed: int, moving: int) -> bool:
        """With a turn waiting, the opposite direction is the second half of a U-turn."""
        return not self._first and pressed == OPPOSITE[moving]

    def turns(self, moving: int) -> int:
        """The two directions at right angles to the way the snake will be going."""
        going = self._second or self._first or moving
        return VERTICAL if going & HORIZONTAL else HORIZONTAL

    def queue(self, pressed: int, moving: int) -> None:
        turn = pressed & self.turns(moving)
        if turn not in OPPOSITE:  # no turn, or both at once
            return
        if not self._first:
            self._first = turn
        elif not self._second:
            self._second = turn

    def take(self, moving: int) -> int:
        """The direction of the next step."""
        direction = self._first or moving
        self._first = self._second
        self._second = 0
        return direction
