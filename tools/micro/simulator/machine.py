"""A fake `machine` module. It refuses what the real ports refuse."""

from ..shared.lcd import HardwareError
from ..shared.tracebacks import traceback_of
from ..shared.type_hints import Any
from .board import Board, Pad
from .missing import Partial, not_simulated, partial_object
from .models import Pico

NOT_SET = -1
FULL_DUTY = 65535

board: Board


def attach(new_board: Board) -> None:
    global board
    board = new_board
    for name, number in board.model.constants.items():
        setattr(Pin, name, number)
    Pin.board = partial_object("Pin.board")
    Pin.cpu = partial_object("Pin.cpu")
    for id in board.model.pins:
        if isinstance(id, str):
            setattr(Pin.cpu if id.startswith("GPIO") else Pin.board, id, Pin(id))


def freq(hertz: "int | None" = None) -> "int | None":
    if hertz is None:
        return board.model.hertz
    if _is_a_teensy():
        raise NotImplementedError("a Teensy cannot change its frequency")
    board.model.hertz = hertz
    return None


def idle() -> None:
    board.clock.sleep_ms(1)  # until the next tick wakes the chip


def unique_id() -> bytes:
    return b"SIMULATE"


def disable_irq() -> int:
    return 0  # here, interrupts come only in sleeps


def enable_irq(state: int = 0) -> None:
    pass


def _is_a_teensy() -> bool:
    return board.model.platform == "mimxrt"


def _advice_on(pin: object) -> str:
    if _is_a_teensy() and isinstance(pin, (str, int)) and pin in Pico().pins:
        return f". {pin!r} is a Pico's pin, and this is a Teensy. For a Pico, add BOARD=pico"
    return ""


def _whole(number: object) -> int:
    if not isinstance(number, int):
        raise TypeError(f"can't convert {type(number).__name__} to int")
    return number


def _refuse_others(given: "Any", keywords: "Any") -> None:
    if any(keyword not in keywords for keyword in given):
        raise TypeError("extra keyword arguments given")


def _interrupt(handler: "Any", source: object) -> None:
    """Calls an interrupt handler. As on a board, its error is printed and the program goes on."""
    try:
        handler(source)
    except Exception as error:
        print(traceback_of(error), end="")


def _claim(bus: str, usual_pins: "Any", roles: "tuple[str, ...]", given: "Any") -> None:
    """Assigns pins to a bus: its default pins, or those that the keyword arguments name."""
    for usual, role in zip(usual_pins, roles):
        pin = given.get(role, usual)
        if pin is not None:
            board.set_up(Pin(pin).pad, bus)


class Pin:
    IN = 0
    OUT = 1
    OPEN_DRAIN = 2
    board: object
    cpu: object

    def __init__(self, id: object, mode: Any = None, pull: Any = None, **more: Any) -> None:
        name = id.name if isinstance(id, Pin) else None
        if isinstance(id, (str, int)):
            name = board.model.pins.get(id)
        if name is None:
            raise ValueError("Pin doesn't exist" + _advice_on(id))
        self.name: str = name
        self.pad: Pad = board.pad(name)
        if mode is not None or pull is not None or more:
            self.init(mode, pull, **more)

    def __eq__(self, other: object) -> bool:
        """Compares by pad, since the real ports have one object for a pin, whatever its name."""
        return isinstance(other, Pin) and other.pad is self.pad

    def __hash__(self) -> int:
        return hash(self.pad)

    def init(self, mode: Any = None, pull: Any = None, *, value: Any = None, **more: Any) -> None:
        constants = board.model.constants
        _refuse_others(more, board.model.pin_keywords)
        if mode is None and _is_a_teensy():
            raise TypeError("'mode' argument required")
        if mode == Pin.OPEN_DRAIN:
            raise not_simulated("Pin.OPEN_DRAIN")
        if mode not in (None, Pin.IN, Pin.OUT):
            raise ValueError(f"invalid pin mode: {mode}")
        if mode == Pin.OUT and more.get("drive", 0) not in board.model.drives:
            raise ValueError(f"invalid drive strength: {more['drive']}")

        pulled_to = None if pull is None else int(pull != constants["PULL_DOWN"])
        self.pad.keeps_its_level = pull is not None and pull == constants.get("PULL_HOLD")
        if self.pad.keeps_its_level:
            pulled_to = board.level(self.pad) or 0
        if mode is None:
            self.pad.pull = pulled_to
        else:
            board.set_up(self.pad, "out" if mode == Pin.OUT else "in", pulled_to)
        if value is None and not _is_a_teensy():
            value = self.pad.driven
        board.drive(self.pad, 1 if value else 0)

    def value(self, level: object = None) -> "int | None":
        pad = self.pad
        if level is not None:
            board.drive(pad, 1 if level else 0)
            return None
        if pad.function == "out":
            return pad.driven
        if board.on_read:
            board.on_read()
        reading = board.level(pad)
        if reading is None:
            raise HardwareError(f"{self.name} is read while it floats: it needs a pull-up")
        return reading

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    high = on
    low = off

    def toggle(self) -> None:
        self.value(not self.pad.driven)

    def irq(self, handler: object = None, trigger: int = -1, hard: bool = False) -> None:
        def on_edge(level: "int | None") -> None:
            edge = board.model.constants["IRQ_RISING" if level else "IRQ_FALLING"]
            if handler and trigger & edge:
                _interrupt(handler, self)

        self.pad.on_edge = on_edge


class PWM(Partial):
    """A PWM output that checks its arguments and makes no sound."""

    def __init__(self, pin: object, freq: int = NOT_SET, duty_u16: int = NOT_SET, **_: int) -> None:
        pin = Pin(pin)
        if pin.name in board.model.no_pwm:
            raise ValueError("the first Pin doesn't support PWM")
        board.set_up(pin.pad, "pwm")
        self._hertz = NOT_SET
        self._duty = NOT_SET
        self.init(freq, duty_u16)

    def init(self, freq: int = NOT_SET, duty_u16: int = NOT_SET, **_: int) -> None:
        if freq != 0 or not _is_a_teensy():  # here, and only here, a Teensy ignores a 0
            self.freq(freq)
        self.duty_u16(duty_u16)

    def deinit(self) -> None:
        pass

    def freq(self, hertz: int = NOT_SET) -> int:
        if _whole(hertz) != NOT_SET:
            self._hertz = hertz
            self._check_the_frequency()
        return self._hertz

    def duty_u16(self, duty: int = NOT_SET) -> int:
        if _whole(duty) > FULL_DUTY and _is_a_teensy():
            raise ValueError("value larger than period")
        if duty >= 0:
            self._duty = duty
            self._check_the_frequency()
        return max(0, self._duty)

    def _check_the_frequency(self) -> None:
        is_too_low = self._hertz != NOT_SET and self._hertz < board.model.lowest_pwm_hertz
        if is_too_low and not _is_a_teensy():
            raise ValueError("freq too small")
        if is_too_low and self._duty != NOT_SET:  # a Teensy starts only once it has both
            raise ValueError("PWM frequency too low")


class Timer:
    ONE_SHOT = 0
    PERIODIC = 1

    def __init__(self, id: int = -1, **options: "Any") -> None:
        if id != -1:
            raise ValueError("Timer doesn't exist")
        self._ms = 1000
        self._callback = None
        if options:
            self.init(**options)

    def init(self, *, mode: int = PERIODIC, **options: Any) -> None:
        """Starts the timer. A Teensy keeps its period and callback unless new ones are given."""
        _refuse_others(options, ("callback", "period", "tick_hz", "freq", "hard"))
        self.deinit()
        period = _whole(options.get("period", 0))
        if options.get("freq") is not None:
            self._ms = max(1, int(1000 / options["freq"]))
        elif "period" in options:
            self._ms = max(1, period * 1000 // _whole(options.get("tick_hz", 1000)))
        if "callback" in options or not _is_a_teensy():
            self._callback = options.get("callback")
        self._mode = mode
        self._due = board.clock.ms + self._ms
        if self._callback:
            board.clock.timers.append(self)

    def deinit(self) -> None:
        if self in board.clock.timers:
            board.clock.timers.remove(self)

    def ring_if_due(self) -> None:
        if board.clock.ms >= self._due:
            self._due += self._ms
            if self._mode == Timer.ONE_SHOT:
                self.deinit()
            _interrupt(self._callback, self)


class ADC(Partial):
    def __init__(self, source: object) -> None:
        pin = Pin(source)
        if pin.name not in board.model.adc_pins:
            raise ValueError(f"Pin({pin.name}) does not have ADC capabilities")
        self._pad = pin.pad
        if not _is_a_teensy():
            board.set_up(self._pad, "adc")

    def read_u16(self) -> int:
        if self._pad.function not in ("in", "adc") or self._pad.pull is not None:
            name = self._pad.name
            raise HardwareError(
                f"{name} is not a plain input, which bends its reading. "
                f'Write ADC(Pin("{name}", Pin.IN)).'
            )
        if board.on_read:
            board.on_read()
        return board.model.adc_counts(board.sample(self._pad))


class SPI(Partial):
    MSB = 0
    LSB = 1

    def __init__(self, id: int, baudrate: int = 1_000_000, **more: object) -> None:
        lcds_mode = {"polarity": 0, "phase": 0, "bits": 8, "firstbit": SPI.MSB}
        mode = {key: more.pop(key, usual) for key, usual in lcds_mode.items()}
        self._mode_is_right = mode == lcds_mode
        if id not in board.model.spi_pins:
            raise ValueError(f"SPI({id}) doesn't exist")
        _refuse_others(more, board.model.spi_keywords)
        _claim("spi", board.model.spi_pins[id], ("sck", "mosi", "miso"), more)
        self._wired = id == 0
        self._rate = board.model.spi_rate(baudrate)

    def write(self, data: "bytes | bytearray") -> None:
        if self._wired:
            board.clock_out(data, self._rate, self._mode_is_right)


class I2C(Partial):
    def __init__(self, id: int, freq: int = 400_000, **more: object) -> None:
        if id not in board.model.i2c_pins:
            raise ValueError(f"I2C({id}) doesn't exist")
        _refuse_others(more, board.model.i2c_keywords)
        _claim("i2c", board.model.i2c_pins[id], ("sda", "scl"), more)
        self._wired = id == 0
        self._khz = freq // 1000

    def writeto(self, address: int, data: "bytes | bytearray") -> int:
        return self.writevto(address, (data,))

    def writevto(self, address: int, parts: "tuple[bytes | bytearray, ...]") -> int:
        data = b"".join(bytes(part) for part in parts)
        board.send_on_i2c(address if self._wired else -1, data, self._khz)
        return len(data)
