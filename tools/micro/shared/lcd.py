"""A model of the PCD8544, which sees only its RST, CE and D/C lines and the bytes sent to it."""

WIDTH = 84
BANKS = 6  # rows of bytes
SIZE = WIDTH * BANKS
FAINTEST_VOP = 30
HIGHEST_VOP = 90  # more is over the rated 8.5 V

# Datasheet table 1. A command's low bits carry its number.
_NO_OPERATION = 0x00
_FUNCTION_SET = range(0x20, 0x28)
_POWER_DOWN = 0x04  # this and the next two are the function set's bits
_VERTICAL = 0x02
_EXTENDED = 0x01
_BLANK = 0x08
_ALL_ON = 0x09
_NORMAL = 0x0C
_INVERSE = 0x0D
_SET_Y = range(0x40, 0x40 + BANKS)
_SET_X = range(0x80, 0x80 + WIDTH)
_SET_TEMPERATURE = range(0x04, 0x08)  # this and the next two are of the extended set
_SET_BIAS = range(0x10, 0x18)
_SET_VOP = range(0x80, 0x80 + HIGHEST_VOP + 1)


class HardwareError(BaseException):
    """A mistake that real hardware would accept silently. The firmware cannot catch this."""


class Lcd:
    def __init__(self) -> None:
        self.ram = bytearray((i * 167 + i // 7) & 0xFF for i in range(SIZE))  # undefined at first
        self.bytes_received = 0
        self.written_us = 0
        self.reset()
        self._was_reset = False

    def reset(self) -> None:
        """Resets the registers as in section 8.2 of the datasheet. The RAM is not cleared."""
        self._was_reset = True
        self._function = _POWER_DOWN
        self._mode = _BLANK
        self._address = 0
        self._bias = 0
        self.vop = 0
        self.dirty = True

    def receive(self, data: "bytes | bytearray", is_data: bool) -> None:
        if not self._was_reset:
            raise HardwareError("the LCD was written to before its reset pulse")
        self.bytes_received += len(data)
        self.dirty = True
        if not is_data:
            for byte in data:
                self._command(byte)
        elif len(data) == SIZE and self._address == 0 and not self._function & _VERTICAL:
            self.ram[:] = data
        else:
            for byte in data:
                self._store(byte)

    def picture(self) -> bytes:
        """Returns what the display shows, in the RAM's layout."""
        is_off = self._function & _POWER_DOWN or self._mode == _BLANK
        if is_off or self.vop < FAINTEST_VOP or self._bias == 0:
            return bytes(SIZE)
        if self._mode == _ALL_ON:
            return b"\xff" * SIZE
        if self._mode == _INVERSE:
            return bytes(byte ^ 0xFF for byte in self.ram)
        return bytes(self.ram)

    def _store(self, byte: int) -> None:
        self.ram[self._address] = byte
        if self._function & _VERTICAL and self._address < SIZE - 1:
            self._address += WIDTH
            if self._address >= SIZE:
                self._address -= SIZE - 1
        else:
            self._address = (self._address + 1) % SIZE

    def _command(self, byte: int) -> None:
        is_extended = self._function & _EXTENDED
        if _is_in(_FUNCTION_SET, byte):
            self._function = byte
        elif is_extended and _is_in(_SET_VOP, byte):
            self.vop = byte - _SET_VOP.start
        elif is_extended and _is_in(_SET_BIAS, byte):
            self._bias = byte - _SET_BIAS.start
        elif is_extended and _is_in(_SET_TEMPERATURE, byte):
            pass
        elif not is_extended and byte in (_BLANK, _ALL_ON, _NORMAL, _INVERSE):
            self._mode = byte
        elif not is_extended and _is_in(_SET_X, byte):
            self._address = self._address // WIDTH * WIDTH + byte - _SET_X.start
        elif not is_extended and _is_in(_SET_Y, byte):
            self._address = (byte - _SET_Y.start) * WIDTH + self._address % WIDTH
        elif byte != _NO_OPERATION:
            raise HardwareError(f"LCD command {byte:#04x} is reserved or out of range")


def _is_in(commands: range, byte: int) -> bool:
    return commands.start <= byte < commands.stop  # MicroPython's `in` would count through them
