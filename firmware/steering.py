"""Turns wait here for their step. There is room for two, so a quick U-turn is safe."""

from firmware.controls import HORIZONTAL, OPPOSITE, VERTICAL


class Steering:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._first = 0
        self._second = 0

    def reverses(self, pressed: int, moving: int) -> bool:
        """With a turn waiting, the opposite contact is only the stick springing back."""
        return not self._first and pressed == OPPOSITE[moving]

    def queue(self, pressed: int, moving: int) -> None:
        """Keep the part of a press that is at right angles to the way the snake will be going."""
        going = self._first or moving
        turn = pressed & (VERTICAL if going & HORIZONTAL else HORIZONTAL)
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
