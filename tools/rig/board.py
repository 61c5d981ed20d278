"""Works a board: switches and knob in, picture and state out. micro/shared/remote.py obeys."""

import json
import math
import re
from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Sequence
from typing import Any, NamedTuple, Self, TypeVar

from ..base.errors import ToolError
from .pixels import BLANK
from .state import Cell, State, unpacked

RECORD_MARK = b"\x1e\x1f"
_RECORD = re.compile(RECORD_MARK + rb"(\d+) (\d+) (.*)\n")
_STATE_KEYS = {"phase", "score", "lives", "food", "head", "snake", "walls", "size"}
MOST_SERIAL = 100_000  # characters
KNOB_AT_FIRST = 0.5
LOOK_FOR_A_CRASH_MS = 5000
CANNOT_READ = "Not marked, because the tools cannot read your game.\n{}"


class FirmwareStopped(ToolError):
    """The firmware crashed, returned or locked up."""

    def __init__(self, cause: str, traceback: str = "") -> None:
        super().__init__(f"the game stopped with {cause}\n{traceback}".strip())
        self.cause = cause
        self.traceback = traceback


class NotSimulated(ToolError):
    """The game has asked for something that only a real board has."""


class LinkTrouble(Exception):
    """Output was lost or held up on its way here, which is no fault of the firmware."""


class Frame(NamedTuple):
    """A change of the picture, of the state, or of both."""

    ms: float
    picture: bytes  # as in the LCD's memory
    state: State
    ran: tuple[int, ...]  # the statements since the frame before, if the game is traced


class Press(NamedTuple):
    ms: float
    switch: str
    open_ms: float = math.inf  # when it was let go


class Turn(NamedTuple):
    ms: float
    position: float  # of the knob, from 0 to 1


Event = TypeVar("Event", Frame, Press, Turn)


def latest(events: Sequence[Event], ms: float) -> Event | None:
    """The last of them up to that time. They are in order."""
    count = bisect(events, ms, key=lambda event: event.ms)
    return events[count - 1] if count else None


class Board(ABC):
    """Power comes on at the first run(), so switches can be held before it."""

    def __init__(self, seed: int, adapter: str) -> None:
        self.adapter = adapter  # the source of tools/adapter.py
        self.seed = seed  # the same seed and the same presses give the same game
        self.ms = 0.0
        self.ordered_ms = 0.0  # how far it was last told to run
        self.state = State()
        self.picture = BLANK
        self.serial = ""
        self.large_letters = b""  # MicroPython's own font
        self.told: dict[str, Any] = {}  # the latest of each thing that it has sent
        # What has happened so far.
        self.frames: list[Frame] = []
        self.presses: list[Press] = []
        self.turns = [Turn(0, KNOB_AT_FIRST)]
        self.ran_since_the_last_frame: set[int] = set()
        self.has_moved_the_food = False

        self._unsent: list[tuple[int, str, tuple[object, ...]]] = []
        self._output = b""
        self._records = 0
        self.schedule("use_adapter", adapter)

    def __enter__(self) -> Self:
        return self

    @abstractmethod
    def __exit__(self, *_: object) -> None:
        """Power off. What has happened stays."""

    @abstractmethod
    def _send(self, line: bytes) -> None: ...

    @abstractmethod
    def _receive(self) -> bytes:
        """Some output. If no more will come, it raises FirmwareStopped."""

    def _processor_ms(self) -> int:
        raise NotImplementedError("only a simulated board asks for it")

    def schedule(self, method: str, *arguments: object, after: float = 0) -> None:
        """Have a method of the Remote or of its board called, `after` ms from now."""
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
        self.turns.append(Turn(self.ms + after, position))

    def put_food(self, place: Cell) -> None:
        self.has_moved_the_food = True
        self.schedule("put_food", *place)
        self.run(0)

    def replay(self, other: "Board", until_ms: float) -> None:
        """From power-up, with what was done to the other."""
        for turn in other.turns[1:]:
            if turn.ms < until_ms:
                self.turn_knob(turn.position, after=turn.ms)
        for press in other.presses:
            if press.ms < until_ms:
                self.pulse(press.switch, min(press.open_ms, until_ms) - press.ms, after=press.ms)
        self.run(until_ms)

    def run(self, ms: float, until_a_new: str = "") -> list[Frame]:
        """The frames of the next `ms`, or up to a new "picture" or "state"."""
        known = len(self.frames)
        if not self._records:
            self._await_reply()
        self._order(ms, until_a_new)
        if "unreadable" in self.told:  # a name may be missing by a slip, which will soon crash
            self._order(LOOK_FOR_A_CRASH_MS, "")
        if self.told["stopped_by"]:
            raise FirmwareStopped(self.told["stopped_by"], self.told.get("traceback", ""))
        if "unreadable" in self.told:
            raise ToolError(CANNOT_READ.format(self.told["unreadable"]))
        return self.frames[known:]

    def _order(self, ms: float, until_a_new: str) -> None:
        if not self.told["stopped_by"]:
            self.ordered_ms = self.ms + ms
            order = round(self.ordered_ms * 1000), until_a_new, self._unsent
            self._send(json.dumps(order).encode() + b"\n")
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
            self.told |= record
            self.ms = max(self.ms, record["us"] / 1000)
            self.ran_since_the_last_frame.update(record.get("ran", ()))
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
            raise LinkTrouble
        self._records += 1
        return dict(json.loads(text))

    def _keep_printed(self, printed: bytes) -> None:
        if RECORD_MARK in printed:  # a record that has lost a part
            raise LinkTrouble
        if printed:
            self.serial = (self.serial + printed.decode(errors="replace"))[-MOST_SERIAL:]

    def _take_frame(self, changes: dict[str, Any]) -> None:
        if changes.keys() & _STATE_KEYS:
            self.state = State.of(self.told)
        if "picture" in changes:
            self.picture = unpacked(changes["picture"])
        ran = tuple(self.ran_since_the_last_frame)
        self.ran_since_the_last_frame.clear()
        self.frames.append(Frame(changes["us"] / 1000, self.picture, self.state, ran))
