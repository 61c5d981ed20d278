"""Debounced switches. A press counts at once; only the release has to prove itself."""

import time

from machine import Pin
from micropython import const

_RELEASE_MS = const(12)  # longer than the 10 ms that a contact may bounce


class Switches:
    def __init__(self, pins: "list[Pin]", active_high: int = 0) -> None:
        """Bit i of `active_high` is what pin i reads while its switch is closed."""
        self._pins = pins
        self._active_high = active_high
        self._open_since: list[int | None] = [None] * len(pins)
        self.closed = 0  # at the last poll, bounce and all; bit i is pin i
        self.held = 0  # the same, debounced

    def poll(self, now: int) -> int:
        """The bits of the switches that have just been pressed."""
        before = self.held
        self.closed = 0
        for i in range(len(self._pins)):
            if self._pins[i].value() == self._active_high >> i & 1:
                self.closed |= 1 << i
                self._open_since[i] = None
            elif before & 1 << i:
                self._release_if_settled(i, now)
        self.held |= self.closed
        return self.held & ~before

    def _release_if_settled(self, i: int, now: int) -> None:
        since = self._open_since[i]
        if since is None:
            self._open_since[i] = now
        elif time.ticks_diff(now, since) >= _RELEASE_MS:
            self.held &= ~(1 << i)
