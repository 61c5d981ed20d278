"""Debounced switches. A press counts at once; only the release has to prove itself."""

import time

from machine import Pin
from micropython import const

_RELEASE_MS = const(12)  # longer than the 10 ms that a contact may bounce


class Switches:
    def __init__(self, pins: "list[Pin]", active_high: int = 0) -> None:
        """Each pin has a bit: 1, 2, 4... `active_high` has the bits of those that close to 1."""
        self._pins = [(pin, 1 << i) for i, pin in enumerate(pins)]
        self._active_high = active_high
        self._open_since: dict[int, int | None] = {}
        self.closed = 0  # the bits of the switches that the last poll found closed, bounce and all
        self.held = 0  # the same, debounced

    def poll(self, now: int) -> int:
        """The bits of the switches that have just been pressed."""
        before = self.held
        self.closed = 0
        for pin, bit in self._pins:
            closed_level = 1 if self._active_high & bit else 0
            if pin.value() == closed_level:
                self.closed |= bit
                self._open_since[bit] = None
            elif before & bit:
                self._release_if_settled(bit, now)
        self.held |= self.closed
        return self.held & ~before

    def _release_if_settled(self, bit: int, now: int) -> None:
        since = self._open_since[bit]
        if since is None:
            self._open_since[bit] = now
        elif time.ticks_diff(now, since) >= _RELEASE_MS:
            self.held &= ~bit
