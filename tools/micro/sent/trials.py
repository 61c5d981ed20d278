"""Whether the game, and the OLED's driver, will start on it."""

import gc
import os
import sys
import time

import vfs

from .sandbox import StandIn, nothing, sandboxed


class _NextGame:
    """A disk that holds the game as it will be, given where each of its files is now."""

    def __init__(self, places: "dict[str, str]") -> None:
        self._places, self._open = places, open
        self.mount = self.umount = nothing

    def stat(self, path: str) -> object:
        if path[1:] in self._places:
            return os.stat(self._places[path[1:]])
        if any(it.startswith(path[1:] + "/") for it in self._places):
            return (0x4000,) + (0,) * 9  # a folder
        raise OSError(2)

    def open(self, path: str, mode: str) -> object:
        return self._open(self._places[path[1:]], mode)


def try_the_copies(places: "dict[str, str]", changed: "list[str]", modules: "list[str]") -> None:
    """Before they replace the game. This MicroPython may refuse syntax that the laptop takes."""
    gc.threshold(64_000)  # as in our boot.py, which may not be on the board yet
    for path in changed:
        with open(places[path]) as file:
            compile(file.read(), path, "exec")
    vfs.mount(_NextGame(places), "/.next")
    sys.path[:] = [".frozen", "/.next"]
    for name in modules:
        try:
            sandboxed(lambda: __import__(name))  # noqa: B023
        except ImportError:  # a library, which flash may be about to install
            pass


def game_starts() -> bool:
    """Run main.py on a clock so fast that a hundred passes get beyond the longest welcome."""
    ticks = list(range(70_000, 0, -350))

    def tick(*_: float) -> int:
        if not ticks:
            raise SystemExit  # which the game does not catch
        return ticks.pop()

    fast = StandIn(time, ticks_ms=tick, sleep=tick, sleep_ms=tick)
    try:
        sandboxed(lambda: execfile("main.py", {"__name__": "__main__"}), time=fast)  # type: ignore[name-defined]
    except SystemExit:
        pass
    return not ticks


def oled_driver_works() -> bool:
    """On a bus that takes anything, so that no panel need be there."""
    from drivers.oled import Oled

    try:
        Oled(StandIn(None, writeto=nothing, writevto=nothing), bytearray(504))  # type: ignore[arg-type]
    except Exception:
        sys.modules.pop("ssd1306", None)
        return False
    return True
