"""Works a board from outside: switches and knob in, LCD frames out. sim/remote.py obeys."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from ..errors import ToolError
from .artwork import Artwork
from .screen import Screen

TAP_MS = 30
_FRAME = re.compile(r"\x1f (\d+) ([0-9a-f]{1008})\n")
_REPLY = re.compile(rb"\x1e.*\n")


class FirmwareStopped(ToolError):
    """The firmware crashed, returned or locked up."""


class LinkTrouble(Exception):
    """Output was lost or held up on its way here, which is no fault of the firmware."""


@dataclass(frozen=True)
class Frame:
    ms: float  # when its last byte arrived
    screen: Screen


class Board(ABC):
    """Power comes on at the first run(), so switches can be held before it."""

    def __init__(self, artwork: Callable[[], Artwork]) -> None:
        self.artwork = artwork
        self._unsent: list[tuple[int, str, tuple[object, ...]]] = []
        self.inputs: list[tuple[float, str, tuple[object, ...]]] = []
        self.frames: list[Frame] = []
        self.screen = Screen(bytes(504), artwork)
        self.ms = 0.0
        self.serial = ""
        self.stopped_by = ""
        self.contrast = self.bus_bytes = self.oled_bytes = 0
        self.oled: Screen | None = None

    def __enter__(self) -> Self:
        return self

    @abstractmethod
    def __exit__(self, *_: object) -> None:
        """Power off. The frames and the inputs stay."""

    @abstractmethod
    def _send(self, line: bytes) -> None: ...

    @abstractmethod
    def _receive(self) -> bytes:
        """Some output, or none, after setting `stopped_by`, if no more will come."""

    def schedule(self, kind: str, *arguments: object, after: float = 0) -> None:
        """Have something happen `after` ms from now. sim/remote.py lists the kinds."""
        self._unsent.append((round((self.ms + after) * 1000), kind, arguments))
        self.inputs.append((self.ms + after, kind, arguments))

    def close(self, switch: str, after: float = 0) -> None:
        self.schedule("switch", switch, True, after=after)

    def open(self, switch: str, after: float = 0) -> None:
        self.schedule("switch", switch, False, after=after)

    def pulse(self, switch: str, ms: float = TAP_MS, after: float = 0) -> None:
        """Schedule a tap without running the clock."""
        self.close(switch, after)
        self.open(switch, after + ms)

    def tap(self, *switches: str) -> list[Frame]:
        """Press together, let go, and wait until a new press would count."""
        for switch in switches:
            self.pulse(switch)
        return self.run(TAP_MS + 20)

    def turn_knob(self, position: float, noise: float = 0) -> None:
        self.schedule("knob", position, noise)

    def run(self, ms: float) -> list[Frame]:
        """The frames that appear in the next `ms`. A frame is a change of the picture."""
        return self._order(ms)[0]

    def next_frame(self, within: float = 1000) -> Frame | None:
        frames, _ = self._order(within, stop_at_frame=True)
        return frames[-1] if frames else None

    def heap_in_use(self) -> int:
        return int(self._order(0, heap=True)[1]["heap"])

    def _order(
        self, ms: float, stop_at_frame: bool = False, heap: bool = False
    ) -> tuple[list[Frame], dict[str, Any]]:
        if not self.stopped_by:
            until = round((self.ms + ms) * 1000)
            order = {"until": until, "stop_at_frame": stop_at_frame, "heap": heap}
            known = len(self.frames)
            self._send(json.dumps({**order, "events": self._unsent}).encode() + b"\n")
            state = self._await_reply()
            self._unsent = []
            frames = self.frames[known:]
            self.ms = state["now"] / 1000
            self.stopped_by = state["stopped_by"]
            self.contrast = state["contrast"]
            self.bus_bytes = state["bus_bytes"]
            self.oled_bytes = state["oled_bytes"]
            self.oled = state["oled"] and Screen(bytes.fromhex(state["oled"]), self.artwork, 128)
        if self.stopped_by:
            raise self._stopped()
        return frames, state

    def _stopped(self) -> FirmwareStopped:
        last_words = "\n".join(self.serial[-2000:].splitlines()[-12:])
        return FirmwareStopped(f"the firmware stopped with {self.stopped_by}\n{last_words}")

    def _await_reply(self) -> dict[str, Any]:
        output = bytearray()
        while not _REPLY.search(output[-4096:]):
            chunk = self._receive()
            if not chunk:
                self._take_output(output)
                raise self._stopped()
            output += chunk
        printed, _, reply = output.rpartition(b"\x1e")
        known = len(self.frames)
        self._take_output(printed)
        try:
            length, text = reply.partition(b"\n")[0].split(b" ", 1)
            state: dict[str, Any] = json.loads(text)
            is_whole = len(text) == int(length) and state["frames"] == len(self.frames) - known
        except ValueError as error:
            raise LinkTrouble from error
        if not is_whole:
            raise LinkTrouble
        return state

    def _take_output(self, output: bytearray) -> None:
        text = output.decode(errors="replace")
        for us, data in _FRAME.findall(text):
            self.screen = Screen(bytes.fromhex(data), self.artwork, before=self.screen)
            self.frames.append(Frame(int(us) / 1000, self.screen))
        self.serial += _FRAME.sub("", text)
