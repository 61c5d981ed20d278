"""Turns wait here for their step. There is room for two, so a quick U-turn is safe."""

from firmware.controls import HORIZONTAL, OPPOSITE, VERTICAL, is_one_direction

MOST_WAITING = 2


class Steering:
    def __init__(self) -> None:
        self.waiting: list[int] = []  # the oldest first

    def clear(self) -> None:
        self.waiting = []

    def reverses(self, pressed: int, moving: int) -> bool:
        """With a turn waiting, the opposite direction is the second half of a U-turn."""
        return not self.waiting and pressed == OPPOSITE[moving]

    def turns(self, moving: int) -> int:
        """The two directions at right angles to the way the snake will be going."""
        going = self.waiting[-1] if self.waiting else moving
        return VERTICAL if going & HORIZONTAL else HORIZONTAL

    def queue(self, pressed: int, moving: int) -> None:
        turn = pressed & self.turns(moving)
        if is_one_direction(turn) and len(self.waiting) < MOST_WAITING:
            self.waiting.append(turn)

    def take(self, moving: int) -> int:
        """The direction of the next step."""
        return self.waiting.pop(0) if self.waiting else moving
