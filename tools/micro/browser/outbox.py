"""Queues output for the page. The board's clock runs ahead in a sleep, so each item has a time."""

from collections import deque

from ..shared.type_hints import Any

MOST_PRINTS = 2000  # the oldest drop out
LONGEST_PRINT = 1000  # characters
LONGEST_OUTPUT = 10_000


class Outbox:
    def __init__(self) -> None:
        self._items: list[tuple[int, str, object]] = []
        self._printed: Any = deque((), MOST_PRINTS)  # noqa: RUF037 (MicroPython needs both)

    def add(self, when_ms: int, kind: str, what: object) -> None:
        self._items.append((when_ms, kind, what))

    def add_printed(self, when_ms: int, text: str) -> None:
        self._printed.append((when_ms, text[-LONGEST_PRINT:]))

    def take(self, now_ms: int) -> "dict[str, object]":
        """Removes the items that are due. Returns the latest of each kind, and all printed text."""
        due = {kind: what for when_ms, kind, what in self._items if when_ms <= now_ms}
        self._items = [item for item in self._items if item[0] > now_ms]
        texts = []
        while self._printed and self._printed[0][0] <= now_ms:
            _, text = self._printed.popleft()
            texts.append(text)
        due["printed"] = "".join(texts)[-LONGEST_OUTPUT:]
        return due
