"""Stands in for `machine`. It refuses what the real ports refuse."""

from .board import Board, Pad
from .lcd import HardwareError

board: Board


def attach(new_board: Board) -> None:
    global board
    board = new_board
    for name, number in board.model.pulls.items():
        setattr(Pin, name, number)


def _check_keywords(given: "dict[str, object]", allowed: "tuple[str, ...]") -> None:
    for keyword in given:
        if keyword not in allowed:
            raise TypeError("extra keyword arguments given")


def _claim(
    function: str, pins: "tuple[str, ...]", roles: "tuple[str, ...]", given: "dict[str, object]"
) -> None:
    """A bus takes its default pins, or those named in its keywords."""
    for default, role in zip(pins, roles):
        pin = given.get(role, default)
        if pin is not None:
            Pin(pin).pad.function = function


class Pin:
    IN = 0
    OUT = 1

    def __init__(
        self,
        id: object,
        mode: "int | None" = None,
        pull: "int | None" = None,
        *,
        value: object = None,
    ) -> None:
        name = id.name if isinstance(id, Pin) else None
        if isinstance(id, (str, int)):
            name = board.model.pins.get(id)
        if name is None:
            raise ValueError("Pin doesn't exist")
        self.name: str = name
        self.pad: Pad = board.pad(name)
        if mode is not None or pull is not None or value is not None:
            self.init(mode, pull, value=value)

    def __eq__(self, other: object) -> bool:
        """The ports have one object a pin, whatever it is called."""
        return isinstance(other, Pin) and other.pad is self.pad

    def init(
        self, mode: "int | None" = None, pull: "int | None" = None, *, value: object = None
    ) -> None:
        teensy = board.model.platform == "mimxrt"
        if mode is None and teensy:
            raise TypeError("'mode' argument required")
        if mode not in (None, Pin.IN, Pin.OUT):
            raise ValueError(f"invalid pin mode: {mode}")
        if mode is not None:
            self.pad.function = "out" if mode == Pin.OUT else "in"
        self.pad.pull = None if pull is None else int(pull != board.model.pulls["PULL_DOWN"])
        if value is None and not teensy:
            value = self.pad.driven
        board.drive(self.pad, 1 if value else 0)

    def value(self, level: object = None) -> "int | None":
        pad = self.pad
        if level is not None:
            board.drive(pad, 1 if level else 0)
            return None
        if pad.function == "out":
            return pad.driven
        reading = board.level(pad)
        if reading is None:
            raise HardwareError(f"{self.name} is read while it floats: it needs a pull-up")
        return reading

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)


class ADC:
    def __init__(self, source: object) -> None:
        pin = Pin(source)
        if pin.name not in board.model.adc_pins:
            raise ValueError(f"Pin({pin.name}) does not have ADC capabilities")
        self._pad = pin.pad
        if board.model.platform == "rp2":
            self._pad.function = "adc"
            self._pad.pull = None

    def read_u16(self) -> int:
        if self._pad.function not in ("in", "adc") or self._pad.pull is not None:
            raise HardwareError("the ADC pad's keeper or pull-up is on, which bends the reading")
        return board.model.adc_counts(board.sample(self._pad))


class SPI:
    MSB = 0
    LSB = 1

    def __init__(
        self,
        id: int,
        baudrate: int = 1_000_000,
        *,
        polarity: int = 0,
        phase: int = 0,
        bits: int = 8,
        firstbit: int = 0,
        **more: object,
    ) -> None:
        _check_keywords(more, board.model.spi_keywords)
        if id not in board.model.spi_pins:
            raise ValueError(f"SPI({id}) doesn't exist")
        _claim("spi", board.model.spi_pins[id], ("sck", "mosi", "miso"), more)
        self._wired = id == 0
        self._rate = board.model.spi_rate(baudrate)
        self._mode_is_right = (polarity, phase, bits, firstbit) == (0, 0, 8, SPI.MSB)

    def write(self, data: "bytes | bytearray") -> None:
        if self._wired:
            board.clock_out(data, self._rate, self._mode_is_right)


class I2C:
    def __init__(self, id: int, freq: int = 400_000, **more: object) -> None:
        _check_keywords(more, board.model.i2c_keywords)
        if id not in board.model.i2c_pins:
            raise ValueError(f"I2C({id}) doesn't exist")
        _claim("i2c", board.model.i2c_pins[id], ("sda", "scl"), more)
        self._wired = id == 0
        self._khz = freq // 1000

    def writeto(self, address: int, data: "bytes | bytearray") -> int:
        return self.writevto(address, (data,))

    def writevto(self, address: int, parts: "tuple[bytes | bytearray, ...]") -> int:
        data = b"".join(bytes(part) for part in parts)
        oled = board.oled if self._wired else None
        if oled is None or address != oled.address:
            board.clock.spend(9000 // self._khz)
            raise OSError(board.model.no_acknowledge)
        board.clock.spend((len(data) + 1) * 9000 // self._khz)  # 9 clocks a byte
        oled.receive(data)
        return len(data)
