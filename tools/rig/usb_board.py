"""One power-up of the game on a real board, worked over USB as a simulated one is."""

import time

from ..usb.connection import READ_S, Connection, last_place
from .artwork import Artwork
from .board import Board, LinkTrouble

PATIENCE_S = 10.0  # with no frame or reply, before asking the board why
LONGEST_STALL_S = 45


def send_the_rig(board: Connection, *more: str) -> None:
    board.start_afresh()  # so that the game's modules are imported anew, with the stand-ins
    board.load("usb/sandbox.py", "sim/clock.py", "sim/lcd.py", "sim/remote.py", "rig/on_board.py")
    board.load(*more)
    board.allow_imports()


class UsbBoard(Board):
    def __init__(self, connection: Connection, artwork: Artwork, seed: int) -> None:
        super().__init__(lambda: artwork)
        self._connection = connection
        self._serial = connection.transport.serial
        self._seed: int | None = seed

    def __exit__(self, *_: object) -> None:
        self._stop()

    def _stop(self) -> str:
        """Returns what the board said as it stopped."""
        self._serial.timeout = READ_S
        return self._connection.break_in(LONGEST_STALL_S).decode(errors="replace")

    def _send(self, line: bytes) -> None:
        self._heard_at = time.monotonic()
        if self._seed is not None:  # not through mpremote, which gives up on a stall
            self._serial.timeout = 0.001
            self._serial.write(f"power_up({self._seed})\x04".encode())
            self._seed = None
            self._await_reply()
            self.serial = ""
        self._serial.write(line)

    def _receive(self) -> bytes:
        while time.monotonic() < self._heard_at + PATIENCE_S:
            if chunk := self._serial.read(4096).replace(b"\r", b""):
                if b"\x1e" in chunk or b"\x1f" in chunk:  # an endless loop may print, too
                    self._heard_at = time.monotonic()
                return bytes(chunk)
        place = last_place(self._stop())
        if not place or self._connection.ask("busy_s") < PATIENCE_S / 2:
            raise LinkTrouble
        self.stopped_by = f"a lock-up in {place}"
        return b""
