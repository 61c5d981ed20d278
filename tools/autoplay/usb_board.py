"""Runs the game on a real board for one power-up, with the same interface as the simulator."""

import time

from ..common.errors import ToolError
from ..common.tracebacks import locations_in
from ..usb.connection import CTRL_C, CTRL_D, PROMPT, READ_S, Connection
from ..usb.failures import OUT_OF_MEMORY
from .board import RECORD_MARK, Board, FirmwareStopped, LinkError

TIMEOUT_S = 10.0  # with no frame or reply
TIMEOUT_FACTOR = 4  # times, after one silence: the board may only be slow
LONGEST_STALL_S = 45
BRIEFEST_READ_S = 0.001


class UsbBoard(Board):
    def __init__(
        self, connection: Connection, adapter: str, pins: dict[str, str], seed: int
    ) -> None:
        """`pins` is the default wiring, for a game that has no drivers/board.py."""
        super().__init__(seed, adapter)
        self._connection = connection
        self._serial = connection.transport.serial
        connection.soft_reset()  # so that no module, global or timer is left from the last run
        code = connection.code_for("harness.power_up", seed, pins)
        self._serial.timeout = BRIEFEST_READ_S  # not through mpremote, which gives up on a stall
        self._send(code.encode() + CTRL_D)

    def __exit__(self, *_: object) -> None:
        self._stop()

    def _stop(self) -> bytes:
        self._serial.timeout = READ_S
        return self._connection.enter_raw_repl(LONGEST_STALL_S)

    def _send(self, line: bytes) -> None:
        self._heard_at = time.monotonic()
        self._serial.write(line)

    def _receive(self) -> bytes:
        timeout_s = TIMEOUT_S * TIMEOUT_FACTOR if self._connection.silences else TIMEOUT_S
        while time.monotonic() < self._heard_at + timeout_s:
            chunk = bytes(self._serial.read(4096).replace(b"\r", b""))
            if RECORD_MARK[:1] in chunk:  # other output is no sign of life: a loop may print
                self._heard_at = time.monotonic()
            if b"MemoryError" in self._output + chunk:  # the game's, or ours beside it
                raise ToolError(OUT_OF_MEMORY)
            if chunk:
                return chunk
        raise self._cause_of_the_silence()

    def _cause_of_the_silence(self) -> Exception:
        self._serial.write(CTRL_C)  # one at first, since another could cut the traceback short
        said = self._connection.listen(PROMPT, READ_S) + self._stop()
        places = locations_in(said.decode(errors="replace").replace('\\"', '"'))
        moment = self.seed, self._records
        silences = self._connection.silences
        if places and moment in silences:  # a link does not stall twice at just the same moment
            silences.clear()
            return FirmwareStopped(f"a lock-up in {places[0]}")
        silences.add(moment)
        return LinkError()
