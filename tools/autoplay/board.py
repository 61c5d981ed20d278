"""Sends presses to a board, and records its frames. micro/shared/remote.py is the other end."""

import json
import math
import re
from abc import ABC, abstractmethod
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple, Self, TypeVar

from ..common.errors import ToolError
from .pixels import BLANK
from .state import Cell, State, unpacked

RECORD_MARK = b"\x1e\x1f"
_RECORD = re.compile(RECORD_MARK + rb"(\d+) (\d+) (.*)\n")
_STATE_KEYS = {"phase", "score", "lives", "food", "head", "snake", "walls", "size"}
MOST_SERIAL = 100_000  # characters
KNOB_AT_FIRST = 0.5
LOOK_FOR_A_CRASH_MS = 5000
NOT_READABLE = "Not marked, because the tools cannot read your game.\n{}"


class FirmwareStopped(ToolError):
    """The firmware crashed, returned or locked up."""

    def __init__(self, cause: str, traceback: str = "") -> None:
        super().__init__(f"the game stopped with {cause}\n{traceback}".strip())
        self.cause = cause
        self.traceback = traceback


class NotSimulated(ToolError):
    """The game has asked for something that only a real board has."""


class LinkError(Exception):
    """Output was lost or held up on its way here, which is no fault of the firmware."""


class Frame(NamedTuple):
    """A change of the picture, of the state, or of both."""

    ms: float
    picture: bytes  # as in the LCD's memory
    state: State


class Press(NamedTuple):
    ms: float
    switch: str
    open_ms: float = math.inf  # when it was let go


class KnobTurn(NamedTuple):
    ms: float
    position: float  # of the knob, from 0 to 1


Event = TypeVar("Event", Frame, Press, KnobTurn)


def latest(events: Sequence[Event], ms: float) -> Event | None:
    """Returns the last event up to that time. The events must be in order of time."""
    count = bisect(events, ms, key=lambda event: event.ms)
    return events[count - 1] if count else None


class Board(ABC):
    """A board powers up at its first run(), so a switch can be held before that."""

    def __init__(self, seed: int, adapter: str) -> None:
        self.adapter = adapter  # the source of tools/adapter.py
        self.seed = seed  # the same seed and the same presses give the same game
        self.ms = 0.0
        self.requested_ms = 0.0  # how far it was last told to run
        self.state = State()
        self.picture = BLANK
        self.serial = ""
        self.large_letters = b""  # MicroPython's own font
        self.reported: dict[str, Any] = {}  # the latest of each thing that it has sent
        # What has happened so far.
        self.frames: list[Frame] = []
        self.presses: list[Press] = []
        self.turns = [KnobTurn(0, KNOB_AT_FIRST)]
        # For each frame's index, the statements that ran since the frame before, by start time.
        self.ran: dict[int, list[tuple[float, list[int]]]] = defaultdict(list)
        self.has_moved_the_food = False

        self._unsent: list[tuple[int, str, tuple[object, ...]]] = []
        self._output = b""
        self._records = 0
        self.schedule("use_adapter", adapter)

    def __enter__(self) -> Self:
        return self

    @abstractmethod
    def __exit__(self, *_: object) -> None:
        """Turns the board off. Its recording can still be read."""

    @abstractmethod
    def _send(self, line: bytes) -> None: ...

    @abstractmethod
    def _receive(self) -> bytes:
        """Returns the board's next output, or raises FirmwareStopped if no more will come."""

    def _processor_ms(self) -> int:
        raise NotImplementedError("only a simulated board asks for it")

    def schedule(self, method: str, *arguments: object, after: float = 0) -> None:
        """Asks the board to call a method of its Remote or its Board, `after` ms from now."""
        self._unsent.append((round((self.ms + after) * 1000), method, arguments))

    def close(self, switch: str, after: float = 0) -> None:
        self.schedule("set_switch", switch, True, after=after)
        self.presses.append(Press(self.ms + after, switch))

    def open(self, switch: str, after: float = 0) -> None:
        self.schedule("set_switch", switch, False, after=after)
        for index in reversed(range(len(self.presses))):
            if self.presses[index].switch == switch:
                self.presses[index] = self.presses[index]._replace(open_ms=self.ms + after)
                break

    def pulse(self, switch: str, ms: float = 30, after: float = 0) -> None:
        self.close(switch, after)
        self.open(switch, after + ms)

    def turn_knob(self, position: float, after: float = 0) -> None:
        self.schedule("set_knob", position, after=after)
        self.turns.append(KnobTurn(self.ms + after, position))

    def put_food(self, place: Cell) -> None:
        self.has_moved_the_food = True
        self.schedule("put_food", *place)
        self.run(0)

    def replay(self, other: "Board", until_ms: float) -> None:
        """Repeats the other board's presses and knob turns, from power-up to that time."""
        for turn in other.turns[1:]:
            if turn.ms < until_ms:
                self.turn_knob(turn.position, after=turn.ms)
        for press in other.presses:
            if press.ms < until_ms:
                self.pulse(press.switch, min(press.open_ms, until_ms) - press.ms, after=press.ms)
        self.run(until_ms)

    def run(self, ms: float, until_a_new: str = "") -> list[Frame]:
        """Runs for `ms`, or until a new "picture" or "state". Returns the new frames."""
        known = len(self.frames)
        if not self._records:
            self._await_reply()
        self._request(ms, until_a_new)
        if "unreadable" in self.reported:  # the cause may be a typo that is about to crash
            self._request(LOOK_FOR_A_CRASH_MS, "")
        if self.reported["stopped_by"]:
            raise FirmwareStopped(self.reported["stopped_by"], self.reported.get("traceback", ""))
        if "unreadable" in self.reported:
            raise ToolError(NOT_READABLE.format(self.reported["unreadable"]))
        return self.frames[known:]

    def _request(self, ms: float, until_a_new: str) -> None:
        if not self.reported["stopped_by"]:
            self.requested_ms = self.ms + ms
            request = round(self.requested_ms * 1000), until_a_new, self._unsent
            self._send(json.dumps(request).encode() + b"\n")
            self._unsent = []
            self._await_reply()

    def interrupt(self) -> str:
        """Ends the game as Ctrl-C would. Returns the traceback, which shows where it was."""
        self.schedule("interrupt")
        try:
            self.run(1)
        except FirmwareStopped as stop:
            return stop.traceback
        return ""

    def _await_reply(self) -> None:
        while True:
            record = self._next_record()
            self.reported |= record
            self.ran[len(self.frames)].append((self.ms, record.get("ran", [])))
            self.ms = max(self.ms, record["us"] / 1000)
            if "lacks" in record:
                raise NotSimulated(record["lacks"])
            if "stopped_by" in record:
                return
            if "asks" in record:
                self._send(b"%d\n" % self._processor_ms())
            elif "letters" in record:
                self.large_letters = unpacked(record["letters"])
                self.serial = ""  # what came before is not the game's
            else:
                self._take_frame(record)

    def _next_record(self) -> dict[str, Any]:
        while not (found := _RECORD.search(self._output)):
            printed, mark, unfinished = self._output.rpartition(b"\n")
            self._keep_printed(printed + mark)
            self._output = unfinished + self._receive()
        self._keep_printed(self._output[: found.start()])
        self._output = self._output[found.end() :]
        number, length, text = found.groups()
        if int(number) != self._records or int(length) != len(text):
            raise LinkError
        self._records += 1
        return dict(json.loads(text))

    def _keep_printed(self, printed: bytes) -> None:
        if RECORD_MARK in printed:  # a record that has lost a part
            raise LinkError
        if printed:
            self.serial = (self.serial + printed.decode(errors="replace"))[-MOST_SERIAL:]

    def _take_frame(self, changes: dict[str, Any]) -> None:
        if changes.keys() & _STATE_KEYS:
            self.state = State.of(self.reported)
        if "picture" in changes:
            self.picture = unpacked(changes["picture"])
        self.frames.append(Frame(changes["us"] / 1000, self.picture, self.state))
