"""Takes the orders of tools/rig/board.py, on a simulated board or a real one.

The firmware keeps control. Each of its sleeps comes through here. This reports each new
picture, and when the ordered time is up it waits for the next order.
"""

import binascii
import gc
import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# These set our lines apart from what the firmware prints.
FRAME = "\x1f"
REPLY = "\x1e"
EXTRA_US = 1000  # for each pass of the marks, beside its sleep: a Pico needs that long to keep up


class Remote:
    def __init__(self, board: "Any", long_passes: bool) -> None:
        """`board` is a sim.board.Board, or as much of one as the orders use."""
        self._board = board
        self._extra_us = EXTRA_US if long_passes else 0
        self._events: list[Any] = []  # (time, kind, arguments), the earliest last
        self._until = self._frames = 0
        self._stop_at_frame = self._report_heap = False
        self._glass = board.lcd.picture()

    def after_sleep(self) -> None:
        board = self._board
        board.clock.spend(self._extra_us)
        now = board.clock.now_us()
        if board.lcd.dirty:
            self._look()
        if now >= self._until:
            self.reply("")
            self.take_order()
        if self._events:
            self.apply_events()

    def take_order(self) -> None:
        line = sys.stdin.readline()
        if not line:
            sys.exit()
        order = json.loads(line)
        self._until = order["until"]
        self._stop_at_frame = order["stop_at_frame"]
        self._report_heap = order["heap"]
        for event in order["events"]:  # in order of time, then of arrival
            at = 0
            while at < len(self._events) and self._events[at][0] > event[0]:
                at += 1
            self._events.insert(at, event)

    def apply_events(self) -> None:
        board = self._board
        while self._events and self._events[-1][0] <= board.clock.now_us():
            _, kind, arguments = self._events.pop()
            if kind == "switch":
                board.set_switch(*arguments)
            elif kind == "knob":
                board.set_knob(*arguments)
            elif kind == "stall":
                board.clock.spend(arguments[0] * 1000)
            elif kind == "reset_lcd":
                board.reset_lcd()
                self._look()
            elif kind == "drop_byte":
                board.lcd.drop_in = arguments[0]
            elif kind == "oled":
                board.plug_oled(*arguments)
            elif kind == "oled_glitch" and board.oled:
                board.oled.glitch()
            elif kind == "ctrl_c":
                raise KeyboardInterrupt
            else:
                raise SystemExit(f"no event called {kind}")

    def reply(self, stopped_by: str) -> None:
        board = self._board
        self._look()
        state = {
            "now": board.clock.now_us(),
            "stopped_by": stopped_by,
            "frames": self._frames,  # so that one lost on the way is missed
            "contrast": board.lcd.vop,
            "bus_bytes": board.lcd.bytes_received,
            "oled_bytes": board.oled.bytes_received if board.oled else 0,
            "oled": _hex(board.oled.picture()) if board.oled else None,
        }
        if self._report_heap:
            gc.collect()
            state["heap"] = gc.mem_alloc()
        self._frames = 0
        text = json.dumps(state)
        print(REPLY + str(len(text)), text)

    def _look(self) -> None:
        lcd = self._board.lcd
        lcd.dirty = False
        picture = lcd.picture()
        if picture != self._glass:
            self._glass = picture
            self._frames += 1
            print(FRAME, self._board.lcd_written_us, _hex(picture))
            if self._stop_at_frame:
                self._until = 0


def _hex(data: bytes) -> str:
    return binascii.hexlify(data).decode()
