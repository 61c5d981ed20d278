"""A 128 x 64 SSD1306 panel that knows only the bytes of its I2C transfers."""

from micro.shared.lcd import HardwareError

WIDTH = 128
SIZE = WIDTH * 8
# Commands that take arguments, and how many.
_ARGUMENTS = {
    0x20: 1, 0x21: 2, 0x22: 2, 0x81: 1, 0x8D: 1, 0xA8: 1,
    0xAD: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1,
}  # fmt: skip


class Oled:
    def __init__(self, address: int) -> None:
        self.address = address
        self.bytes_received = 0
        self._ram = bytearray(b"\xa5" * SIZE)
        self._on = self._pump = self._horizontal = False
        self._pending: list[int] = []
        self._columns = (0, WIDTH - 1)
        self._pages = (0, 7)
        self._x = self._page = 0

    def receive(self, transfer: bytes) -> None:
        self.bytes_received += len(transfer)
        if not transfer[0] & 0x40:  # the control byte's D/C bit
            for byte in transfer[1:]:
                self._command(byte)
            return
        if not self._horizontal:
            raise HardwareError("only the OLED's horizontal addressing is modelled")
        for byte in transfer[1:]:
            self._ram[self._page * WIDTH + self._x] = byte
            self._x += 1
            if self._x > self._columns[1]:
                self._x = self._columns[0]
                self._page = self._page + 1 if self._page < self._pages[1] else self._pages[0]

    def glitch(self) -> None:
        self._ram[:] = b"\xa5" * SIZE

    def picture(self) -> bytes:
        return bytes(self._ram) if self._on and self._pump else bytes(SIZE)

    def _command(self, byte: int) -> None:
        self._pending.append(byte)
        if len(self._pending) <= _ARGUMENTS.get(self._pending[0], 0):
            return
        command, arguments = self._pending[0], self._pending[1:]
        self._pending = []
        if command in (0xAE, 0xAF):
            self._on = command == 0xAF
        elif command == 0x8D:
            self._pump = bool(arguments[0] & 4)
        elif command == 0x20:
            self._horizontal = arguments[0] == 0
        elif command == 0x21:
            self._x = arguments[0]
            self._columns = (arguments[0], arguments[1])
        elif command == 0x22:
            self._page = arguments[0]
            self._pages = (arguments[0], arguments[1])
