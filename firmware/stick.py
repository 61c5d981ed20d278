"""Turns the contacts of a real 5-way switch into what the player meant.

One push closes several contacts, a few ms apart, and springs back through the opposite one.
So if one of a push's contacts is a turn, the turn counts at once and the others are dropped.
A push with no turn in it might cost a life or pause the game, so it counts only if it lasts.
"""

from firmware.controls import CENTRE, DIRECTIONS, SW2, SW3

PUSH_MS = 12  # longer than a stray contact lasts, and than the gaps within one push
APART_MS = 25  # contacts so far apart are two pushes, even with only one long pass between them
STUCK_MS = 10_000  # a direction that is closed for so long is stuck
SW1 = DIRECTIONS | CENTRE
BUTTONS = SW2 | SW3


class Stick:
    def __init__(self) -> None:
        self._push = 0  # the contacts of this push so far
        self._quiet_ms = 0  # since the last of them closed
        self._turned = False
        self._leaning_ms = 0  # for which a direction has been closed

    def presses(self, pressed: int, closed: int, elapsed: int, turns: int) -> int:
        """The presses that count. `turns` are the directions that cost nothing just now."""
        counted = pressed & BUTTONS
        if pressed & SW1:
            counted |= self._add_to_the_push(pressed & SW1, elapsed, turns)
        elif self._push:
            counted |= self._wait_for_the_push_to_end(closed, elapsed)
        if self._is_leaning(closed, elapsed):  # a firm push in a direction closes centre too
            counted &= ~CENTRE
        return counted

    def _add_to_the_push(self, contacts: int, elapsed: int, turns: int) -> int:
        """Returns the turn among them, if it is the first of this push."""
        is_a_new_push = not self._push or self._quiet_ms + elapsed >= APART_MS
        if is_a_new_push:
            self._push = 0
            self._turned = False
        self._push |= contacts
        self._quiet_ms = 0
        if self._turned or not contacts & turns:
            return 0
        self._turned = True
        return contacts & turns

    def _wait_for_the_push_to_end(self, closed: int, elapsed: int) -> int:
        """Then, if it had no turn, returns its contacts that are still closed."""
        self._quiet_ms += elapsed
        if self._quiet_ms < PUSH_MS:
            return 0
        lasting = 0 if self._turned else self._push & closed
        self._push = 0
        return lasting

    def _is_leaning(self, closed: int, elapsed: int) -> bool:
        """A stuck direction does not count, or it would lock centre out for ever."""
        if not closed & DIRECTIONS:
            self._leaning_ms = 0
            return False
        self._leaning_ms = min(self._leaning_ms + elapsed, STUCK_MS)
        return self._leaning_ms < STUCK_MS
