"""Estimates the game's memory use on a board, and finds the statement that makes it grow.

The interpreter's own count will not do: WebAssembly's collects no garbage while code runs.
"""

import builtins
import sys
from array import array

from ..shared.type_hints import Any, Callable

_BLOCK = 16  # bytes. A board hands out its memory in these.
_WORD = 4
_TEXTS = (str, bytes, bytearray, array)
_SEQUENCES = (list, tuple, set)

_locals: "dict[int, object]" = {}  # the container that each instrumented call last added to


def _hold(place: int, container: object) -> object:
    _locals[place] = container
    return container


setattr(builtins, "__held__", _hold)


def _own_bytes(thing: "Any") -> int:
    """Returns the bytes that an object takes on a board, without the objects that it holds."""
    if isinstance(thing, _TEXTS):
        payload = len(thing)
    elif isinstance(thing, _SEQUENCES):
        payload = _WORD * len(thing)
    elif isinstance(thing, dict):
        payload = 2 * _WORD * len(thing)
    else:
        payload = 0
    return _BLOCK + payload


def is_the_games(module_name: str) -> bool:
    has_a_file = hasattr(sys.modules.get(module_name), "__file__")
    return module_name == "__main__" or (has_a_file and not module_name.startswith("micro."))


def _attributes_of(thing: "Any") -> "dict[str, Any]":
    kind = thing if isinstance(thing, type) else type(thing)
    return thing.__dict__ if is_the_games(getattr(kind, "__module__", "")) else {}


class MemoryUse:
    def __init__(self, main: "dict[str, Any]") -> None:
        self.bytes = 0
        self.largest: Callable[[], object] = str  # returns the largest object, or its successor
        self._largest_bytes = 0
        self._seen: set[int] = set()
        modules: list[Any] = [
            sys.modules[name].__dict__ for name in sys.modules if is_the_games(name)
        ]
        self._waiting: list[Any] = []
        for names in modules + [main, _locals]:
            self._take_each(names)
        while self._waiting:
            self._open(self._waiting.pop())

    def _open(self, thing: "Any") -> None:
        if isinstance(thing, _SEQUENCES):
            for item in thing:
                self._take(item)
        elif isinstance(thing, dict):
            for key in thing:
                self._take(key)
            self._take_each(thing)
        else:
            self._take_each(_attributes_of(thing), lambda name: getattr(thing, name))

    def _take_each(self, names: "dict[Any, Any]", read: "Any" = None) -> None:
        for name in names:
            self._take(names[name], read or names.get, name)

    def _take(self, thing: object, read: "Any" = None, name: object = None) -> None:
        if thing is None or isinstance(thing, (int, bool)) or id(thing) in self._seen:
            return
        self._seen.add(id(thing))
        self._waiting.append(thing)
        own_bytes = _own_bytes(thing)
        self.bytes += own_bytes
        if own_bytes > self._largest_bytes:
            self._largest_bytes = own_bytes
            self.largest = lambda: read(name) if read else thing


class GrowthTracker:
    """Replaces __ran__, to find the first statement that makes an object larger."""

    def __init__(self, thing: "Callable[[], object]") -> None:
        self._thing = thing
        self._bytes = _own_bytes(thing())
        self._last_ran = 0
        self.cause: int | None = None

    def ran(self, number: int) -> None:
        now = _own_bytes(self._thing())
        if now > self._bytes and self.cause is None:
            self.cause = self._last_ran
        self._bytes = now
        self._last_ran = number
