"""Runs the game at the request of tools/autoplay/board.py, on a simulated board or a real one.

The game keeps control, but each of its sleeps calls this code. It reports changes in the picture
and the state, and when the requested time is up, it waits for the next request.
"""

import binascii
import json
import sys

import framebuf

from .engine import Engine, Unreadable
from .tracebacks import traceback_of
from .type_hints import Any

OURS = "\x1e\x1f"  # sets our lines apart from what the game prints
MAIN: "dict[str, Any]" = {"__name__": "__main__"}  # the names of boot.py and main.py
PASS_US = 1000  # what a pass takes on a board, besides its sleep
# With no update for so long, a game that is not moving is on a screen outside its engine.
_OTHER_SCREEN_MS = 200
_OTHER_SCREEN_SLEEPS = 3
_POLL_MS = 10  # for a change that is not drawn. Reading it in every pass would be slow.
_LETTER = 8  # pixels, each way


def packed(data: "bytes | bytearray") -> str:
    """Encodes bytes as hex, with a dash for eight zeros, since a picture is mostly zeros."""
    return binascii.hexlify(bytes(data)).decode().replace("00000000", "-")


def _large_letters() -> str:
    """Returns MicroPython's built-in font, from the space to the z, for the marker to read."""
    letters = "".join(chr(code) for code in range(ord(" "), ord("z") + 1))
    pixels = bytearray(_LETTER * len(letters))
    frame = framebuf.FrameBuffer(pixels, len(pixels), _LETTER, framebuf.MONO_VLSB)
    frame.text(letters, 0, 0, 1)
    return packed(pixels)


class Remote:
    def __init__(self, board: "Any", pass_us: int = PASS_US) -> None:
        """`board` is the simulator's Board, or the Harness that plays its part on a real board."""
        self._board = board
        self._pass_us = pass_us
        self._engine = Engine(MAIN)
        self._adapter = ""  # its source, which comes with the first request
        self._events: list[Any] = []  # (time, a method's name, arguments), the earliest last
        self._sent: dict[str, Any] = {"picture": packed(board.lcd.picture())}
        self._records = 0
        self._summary: object = None
        self._next_poll_ms = 0
        self._updates = 0
        self._updated_ms = 0
        self._sleeps = 0  # since the last update
        self._other_screen = ""  # the name of that screen
        self._until_us = 0
        self._stop_at = ""  # "picture" or "state", to stop early when that changes
        board.clock.after_sleep = self.after_sleep

    def play(self, *files: str) -> None:
        self.send({"letters": _large_letters()})
        self.reply()
        self.read_request()
        try:
            for name in files:
                if name == "main.py":
                    self._listen()
                execfile(name, MAIN)  # type: ignore[name-defined]
            self.reply("the end of main.py")
        except SystemExit as error:
            self.reply("sys.exit()", traceback_of(error))
        except BaseException as error:
            self.reply(type(error).__name__, traceback_of(error))

    def _listen(self) -> None:
        try:
            if not self._engine.listen():
                raise Unreadable("firmware/game.py has no Game.update. Put it back.")
            self._engine.load_adapter(self._adapter)
        except Unreadable as error:
            self._send_changes({"unreadable": str(error)})

    def use_adapter(self, source: str) -> None:
        self._adapter = source

    def put_food(self, column: int, row: int) -> None:
        try:
            self._engine.put_food((column, row))
        except Unreadable as error:
            self._send_changes({"unreadable": str(error)})

    def interrupt(self) -> None:
        raise KeyboardInterrupt  # the traceback then shows where the game was sleeping

    def after_sleep(self) -> None:
        clock = self._board.clock
        clock.spend(self._pass_us)
        self._follow_the_updates(clock.ms)
        if self._board.lcd.dirty or clock.ms >= self._next_poll_ms:
            self._report_changes()
        if clock.now_us() >= self._until_us:
            self.reply()
            self.read_request()
        elif self._events:
            self._apply_events()

    def read_request(self) -> None:
        self._until_us, self._stop_at, events = json.loads(sys.stdin.readline())
        for event in events:  # in order of time, then of arrival
            later = [queued for queued in self._events if queued[0] > event[0]]
            self._events.insert(len(later), event)
        self._apply_events()

    def reply(self, stopped_by: str = "", traceback: str = "") -> None:
        self._report_changes()
        record = {"stopped_by": stopped_by, "updates": self._engine.updates}
        if traceback:
            record["traceback"] = traceback
        record.update(self._board.readings())
        self.send(record)

    def send(self, record: "dict[str, Any]") -> None:
        """Prints a record with its number and length, so that the laptop can detect lost data."""
        board = self._board
        record["us"] = board.lcd.written_us if "picture" in record else board.clock.now_us()
        text = json.dumps(record)
        print(OURS + str(self._records), len(text), text)
        self._records += 1

    def _apply_events(self) -> None:
        while self._events and self._events[-1][0] <= self._board.clock.now_us():
            _, method, arguments = self._events.pop()
            owner = self if hasattr(self, method) else self._board
            getattr(owner, method)(*arguments)
            self._report_changes()

    def _follow_the_updates(self, now_ms: int) -> None:
        if self._engine.updates != self._updates:
            self._updates = self._engine.updates
            self._updated_ms = now_ms
            self._sleeps = 0
            if self._other_screen:
                self._other_screen = ""
                self._summary = None
            return
        self._sleeps += 1
        is_away = (
            self._sleeps > _OTHER_SCREEN_SLEEPS and now_ms - self._updated_ms > _OTHER_SCREEN_MS
        )
        phase = self._sent.get("phase")
        if is_away and not self._other_screen and phase not in (None, "moving"):
            self._other_screen = f"a screen after {phase}"
            self._send_changes({"phase": self._other_screen})

    def _report_changes(self) -> None:
        lcd = self._board.lcd
        engine = self._engine
        self._next_poll_ms = self._board.clock.ms + _POLL_MS
        is_readable = engine.updates and not engine.is_updating and "unreadable" not in self._sent
        try:
            summary = engine.summary() if is_readable else self._summary
            if summary == self._summary and not lcd.dirty:
                return
            self._summary = summary
            now = engine.state() if is_readable else {}
        except Unreadable as error:
            now = {"unreadable": str(error)}
        if self._other_screen:
            now["phase"] = self._other_screen
        lcd.dirty = False
        now["picture"] = packed(lcd.picture())
        self._send_changes(now)

    def _send_changes(self, values: "dict[str, Any]") -> None:
        # What was sent is kept as text, since a snake's many tuples would fragment a small heap.
        texts = {key: str(value) for key, value in values.items()}
        changes = {key: values[key] for key in values if texts[key] != self._sent.get(key)}
        if not changes:
            return
        self._sent.update(texts)
        kinds = ["picture" if key == "picture" else "state" for key in changes]
        if self._stop_at in kinds:
            self._until_us = 0
        self.send(changes)
