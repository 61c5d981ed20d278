"""Turns the contacts of a real 5-way switch into what the player meant.

One push closes several contacts, a few ms apart, and springs back through the opposite one. So:
a push that holds a turn is that turn, at once. Any other push counts only if it lasts.
"""

from firmware.controls import CENTRE, DIRECTIONS, CentreGuard

PUSH_MS = 12  # longer than a stray contact lasts, and than the gaps within one push
SW1 = DIRECTIONS | CENTRE


class Stick:
    def __init__(self, guard: CentreGuard) -> None:
        self._guard = guard
        self._push = 0  # the contacts of this push so far
        self._quiet_ms = 0  # since the last of them closed
        self._turned = False

    def presses(self, pressed: int, closed: int, elapsed: int, turns: int) -> int:
        """The presses that count. `turns` are the directions that cost nothing just now."""
        counted = pressed & ~SW1  # the two buttons
        if pressed & SW1:
            self._push |= pressed & SW1
            self._quiet_ms = 0
            if pressed & turns and not self._turned:
                self._turned = True
                counted |= pressed & turns
        elif self._push:
            self._quiet_ms += elapsed
            if self._quiet_ms >= PUSH_MS:  # the push is complete
                if not self._turned:
                    counted |= self._push & closed
                self._push = 0
                self._turned = False
        return self._guard.filter(counted, closed, elapsed)
