"""Works a simulated board from outside: switches and knob in, LCD frames out."""

import json
import os
import re
import select
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from ..environment.interpreters import unix_port
from ..project import TOOLS, board_files, write_files
from .screen import Screen

TAP_MS = 30
_FRAME = re.compile(r"\x1f (\d+) ([0-9a-f]{1008})\n")


class FirmwareStopped(Exception):
    """The firmware crashed, returned or locked up."""


@dataclass(frozen=True)
class Frame:
    ms: float  # when its last byte arrived
    screen: Screen


def micropython_command(code: str, options: object, heap: str = "2M") -> list[str]:
    """A command that runs `code` on the unix port, where it has `options` and can import `sim`."""
    # Not as an argument: the port dies on one of more than 255 characters.
    code = f"import sys; sys.path.insert(0, {str(TOOLS)!r}); options = {options!r}\n{code}"
    return [str(unix_port()), "-X", f"heapsize={heap}", "-c", code]


class Simulator:
    """Power comes on at the first run(), so switches can be held before it."""

    def __init__(
        self,
        model: str = "teensy40",
        *,
        files: dict[str, bytes] | None = None,
        seed: int | None = 1,
        first_tick: int = 0,
        heap: str = "2M",
        platform: str | None = None,
        full_disk: bool = False,
        patience: float = 60,
    ) -> None:
        """`files` is the whole disk. `patience` is the real seconds that one order may take."""
        self._folder = tempfile.TemporaryDirectory(prefix="teensy-snake-")
        self.disk = Path(self._folder.name)
        write_files(self.disk, board_files() if files is None else files)
        options = {
            "model": model,
            "disk": str(self.disk),
            "seed": seed,
            "first_tick": first_tick,
            "platform": platform,
            "full_disk": full_disk,
        }
        code = "from sim.remote import serve; serve(options)"
        self._process = subprocess.Popen(
            micropython_command(code, options, heap=heap),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
        self._patience = patience
        self._unsent: list[tuple[int, str, tuple[object, ...]]] = []
        self.inputs: list[tuple[float, str, tuple[object, ...]]] = []
        self.frames: list[Frame] = []
        self.screen = Screen(bytes(504))
        self.ms = 0.0
        self.serial = ""
        self.stopped_by = ""
        self.contrast = self.bus_bytes = self.oled_bytes = 0
        self.oled: Screen | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()
        self._folder.cleanup()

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
            state = self._exchange({**order, "events": self._unsent})
            self._unsent = []
            frames = self.frames[known:]
            self.screen = frames[-1].screen if frames else self.screen
            self.ms = state["now"] / 1000
            self.stopped_by = state["stopped_by"]
            self.contrast = state["contrast"]
            self.bus_bytes = state["bus_bytes"]
            self.oled_bytes = state["oled_bytes"]
            self.oled = Screen(bytes.fromhex(state["oled"]), width=128) if state["oled"] else None
        if self.stopped_by:
            raise FirmwareStopped(f"the firmware stopped with {self.stopped_by}\n{self.serial}")
        return frames, state

    def _exchange(self, order: dict[str, object]) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(json.dumps(order).encode() + b"\n")
        output = bytearray()
        while not (output.endswith(b"\n") and b"\x1e" in output[-4096:]):
            ready, _, _ = select.select([self._process.stdout], [], [], self._patience)
            chunk = os.read(self._process.stdout.fileno(), 1 << 16) if ready else b""
            if not chunk:
                self.stopped_by = "a dead interpreter" if ready else "a lock-up"
                self._take_output(output)
                raise FirmwareStopped(f"the firmware stopped with {self.stopped_by}\n{self.serial}")
            output += chunk
        printed, _, reply = output.rpartition(b"\x1e")
        self._take_output(printed)
        state: dict[str, Any] = json.loads(reply)
        return state

    def _take_output(self, output: bytearray) -> None:
        text = output.decode(errors="replace")
        for us, data in _FRAME.findall(text):
            self.frames.append(Frame(int(us) / 1000, Screen(bytes.fromhex(data))))
        self.serial += _FRAME.sub("", text)
