"""Gives the page's keys the timing of a real stick.

A key can be tapped in no time at all, and two can come together. So each contact is made to
last, and each push is kept apart from the one before.
"""

from ..shared.type_hints import Iterator

APART_MS = 30


class Keys:
    def __init__(self) -> None:
        self._waiting: list[tuple[int, str, bool]] = []  # when, which, and whether it closes
        self._free_at: dict[str, int] = {}  # when each switch may next change
        self.last_closed_ms = -APART_MS

    def change(self, switch: str, closed: bool, now_ms: int) -> None:
        when = max(now_ms, self._free_at.get(switch, 0))
        if self._waiting:
            when = max(when, self._waiting[-1][0])  # they stay in order
        if closed:
            when = max(when, self.last_closed_ms + APART_MS)
            self.last_closed_ms = when
        self._waiting.append((when, switch, closed))
        self._free_at[switch] = when + APART_MS

    def due(self, now_ms: int) -> "Iterator[tuple[int, str, bool]]":
        while self._waiting and self._waiting[0][0] <= now_ms:
            yield self._waiting.pop(0)
