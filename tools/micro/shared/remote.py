"""Runs the game under the orders of tools/rig/board.py, on a simulated board or a real one.

The game keeps control. Each of its sleeps comes through here. This reports what has changed in
the picture and the engine, and when the ordered time is up it waits for the next order.
"""

import json
import sys

import framebuf

from .engine import Engine, packed
from .hints import Any
from .tracebacks import traceback_of

OURS = "\x1e\x1f"  # sets our lines apart from what the game prints
PASS_US = 1000  # what a pass takes on a board, besides its sleep
_LETTER = 8  # pixels, each way


def _large_letters() -> str:
    """MicroPython's own font, from the space to the z."""
    letters = "".join(chr(code) for code in range(ord(" "), ord("z") + 1))
    pixels = bytearray(_LETTER * len(letters))
    frame = framebuf.FrameBuffer(pixels, len(pixels), _LETTER, framebuf.MONO_VLSB)
    frame.text(letters, 0, 0, 1)
    return packed(pixels)


class Remote:
    def __init__(self, board: "Any", pass_us: int = PASS_US) -> None:
        """`board` is as much of the simulator's Board as the orders use."""
        self._board = board
        self._pass_us = pass_us
        self._engine = Engine()
        self._events: list[Any] = []  # (time, a method of the board, arguments), the earliest last
        self._sent: dict[str, Any] = {"picture": packed(board.lcd.picture())}
        self._records = 0
        self._glance: object = None
        self._until_us = 0
        self._stop_at = ""  # "picture" or "state", to stop early when that changes
        board.clock.after_sleep = self.after_sleep

    def play(self, *files: str) -> None:
        self.send({"letters": _large_letters()})
        self.reply()
        self.take_order()
        scope = {"__name__": "__main__"}
        try:
            for name in files:
                if name == "main.py" and not self._engine.listen(scope):
                    self.send({"unreadable": "firmware/game.py has no Game.update"})
                execfile(name, scope)  # type: ignore[name-defined]
            self.reply("the end of main.py")
        except SystemExit as error:
            self.reply("sys.exit()", traceback_of(error))
        except BaseException as error:
            self.reply(type(error).__name__, traceback_of(error))

    def after_sleep(self) -> None:
        self._board.clock.spend(self._pass_us)
        self._look()
        if self._board.clock.now_us() >= self._until_us:
            self.reply()
            self.take_order()
        elif self._events:
            self._apply_events()

    def take_order(self) -> None:
        self._until_us, self._stop_at, events = json.loads(sys.stdin.readline())
        for event in events:  # in order of time, then of arrival
            later = [queued for queued in self._events if queued[0] > event[0]]
            self._events.insert(len(later), event)
        self._apply_events()

    def reply(self, stopped_by: str = "", traceback: str = "") -> None:
        self._look()
        record = {"stopped_by": stopped_by, "updates": self._engine.updates}
        if traceback:
            record["traceback"] = traceback
        record.update(self._board.readings())
        self.send(record)

    def send(self, record: "dict[str, Any]") -> None:
        """With its number and its length, so that anything lost on the way is missed."""
        board = self._board
        record["us"] = board.lcd.written_us if "picture" in record else board.clock.now_us()
        text = json.dumps(record)
        print(OURS + str(self._records), len(text), text)
        self._records += 1

    def _apply_events(self) -> None:
        while self._events and self._events[-1][0] <= self._board.clock.now_us():
            _, method, arguments = self._events.pop()
            if method == "interrupt":  # the traceback then shows where the game was sleeping
                raise KeyboardInterrupt
            getattr(self._board, method)(*arguments)
            self._look()

    def _look(self) -> None:
        lcd = self._board.lcd
        engine = self._engine
        try:
            glance = engine.glance() if engine.game else self._glance
            if glance == self._glance and not lcd.dirty:
                return
            now = engine.state() if engine.game else {}
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            glance = None
            now = {"unreadable": str(error)}
        self._glance = glance
        lcd.dirty = False
        now["picture"] = packed(lcd.picture())
        self._send_changes({key: now[key] for key in now if now[key] != self._sent.get(key)})

    def _send_changes(self, changes: "dict[str, Any]") -> None:
        if not changes:
            return
        self._sent.update(changes)
        kinds = ["picture" if key == "picture" else "state" for key in changes]
        if self._stop_at in kinds:
            self._until_us = 0
        self.send(changes)
