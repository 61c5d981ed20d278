"""The simulated circuit: the pins, switches, knob and display, with one virtual clock."""

from ..shared.clock import Clock
from ..shared.lcd import HardwareError, Lcd
from ..shared.type_hints import Any, Callable
from .missing import not_simulated
from .teensy import Teensy

KNOB_FULL_SCALE = 4095  # 12 bits
LCD_TOP_SPEED = 4_000_000
I2C_CLOCKS_A_BYTE = 9
SPI_CLOCKS_A_BYTE = 8

# For each wired signal: its part, and how its pin may be set up.
_PARTS: "dict[str, tuple[str, tuple[str, ...]]]" = {
    "knob": ("the knob", ("in", "adc")),
    "sw2": ("SW2", ("in",)),
    "sw3": ("SW3", ("in",)),
    "sck": ("the LCD's clock", ("spi", "out")),
    "mosi": ("the LCD's DIN", ("spi", "out")),
}
for _line in ("ce", "dc", "rst"):
    _PARTS[_line] = (f"the LCD's {_line.upper()}", ("out",))
for _contact in ("up", "down", "left", "right", "centre"):
    _PARTS[_contact] = (f"SW1 {_contact}", ("in",))


class Pad:
    """One pin of the chip."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.function = ""  # "in", "out", "spi", "i2c", "adc", "pwm", or nothing yet
        self.pull: int | None = None  # the level that the chip pulls it to
        self.keeps_its_level = False  # Pin.PULL_HOLD
        self.driven = 0
        self.tied: int | None = None  # to this level, by a closed switch
        self.on_edge: Callable[[int | None], None] | None = None  # given the new level


class Board:
    def __init__(self, model: Teensy) -> None:
        self.model = model
        self.clock = Clock()
        self.clock.refusal = not_simulated
        self.lcd = Lcd()
        self.pads: dict[str, Pad] = {}
        self.wires = {signal: self.pad(pin) for signal, pin in model.wiring.items()}
        self.knob = (KNOB_FULL_SCALE + 1) // 2
        self.on_read: Callable[[], None] | None = None  # of a pin or the knob, by the firmware

    def readings(self) -> "dict[str, Any]":
        """Returns the values to add to each reply to the laptop. Subclasses add their own."""
        return {}

    def pad(self, pin: str) -> Pad:
        if pin not in self.pads:
            self.pads[pin] = Pad(pin)
        return self.pads[pin]

    def set_up(self, pad: Pad, function: str, pull: "int | None" = None) -> None:
        """Configures a pin. A clash with the wiring raises here, at the line that caused it."""
        for signal, (part, functions) in _PARTS.items():
            leaves_the_bus = pad.function == "spi" and function != "spi"
            bends_the_knob = signal == "knob" and pull is not None
            clashes = function not in functions or leaves_the_bus or bends_the_knob
            if clashes and pad is self.wires[signal]:
                self.refuse_a_clash(pad, function, part)
        pad.function = function
        pad.pull = pull

    def refuse_a_clash(self, pad: Pad, function: str, part: str) -> None:
        name = f"{pad.name}, the LED's pin," if pad.name == self.model.pins["LED"] else pad.name
        raise HardwareError(
            f"{name} is wired to {part}, so it cannot be used like this. "
            f"Take a free pin, such as {self.model.free_pin}."
        )

    def can_interrupt(self) -> bool:
        return bool(self.clock.timers) or any(pad.on_edge for pad in self.pads.values())

    def set_switch(self, name: str, closed: bool) -> None:
        pad = self.wires[name]
        before = self.level(pad)
        pad.tied = int(name in self.model.active_high) if closed else None
        if closed and pad.keeps_its_level:
            pad.pull = pad.tied
        if pad.on_edge and self.level(pad) != before:
            pad.on_edge(self.level(pad))

    def set_knob(self, position: float) -> None:
        self.knob = round(position * KNOB_FULL_SCALE)

    def send_on_i2c(self, address: int, data: bytes, khz: int) -> None:
        """Fails as a transfer does when no device answers, since nothing is on the I2C bus."""
        self.clock.spend(I2C_CLOCKS_A_BYTE * 1000 // khz)
        raise OSError(self.model.no_acknowledge)

    def level(self, pad: Pad) -> "int | None":
        """Returns the level that an input reads, or None if it floats."""
        if pad.tied is not None:
            return pad.tied
        if pad is self.wires["knob"]:
            return int(self.knob > KNOB_FULL_SCALE // 2)
        if pad is self.wires["rst"]:
            return 0  # its 10 kΩ is stronger than the chip's pull
        return pad.pull

    def sample(self, pad: Pad) -> int:
        """Returns the voltage on a pin, as a 12-bit number."""
        if pad is not self.wires["knob"]:
            raise HardwareError(f"the ADC reads {pad.name}, which has no potentiometer on it")
        return self.knob

    def drive(self, pad: Pad, level: int) -> None:
        pad.driven = level
        if pad.function != "out":
            return
        if pad.tied is not None and pad.tied != level:
            raise HardwareError(f"{pad.name} is an output, and a switch has shorted it")
        if pad is self.wires["rst"] and not level:
            self.reset_lcd()

    def reset_lcd(self) -> None:
        self.lcd.reset()
        self.lcd.written_us = self.clock.now_us()

    def clock_out(self, data: "bytes | bytearray", rate: int, mode_is_right: bool) -> None:
        """Sends bytes on SPI. They reach the LCD only if its control lines are set up for that."""
        khz = rate // 1000
        self.clock.spend(len(data) * SPI_CLOCKS_A_BYTE * 1000 // khz + 1)
        wires = self.wires
        if wires["sck"].function != "spi" or wires["mosi"].function != "spi":
            return
        for line in ("ce", "dc", "rst"):
            if wires[line].function != "out":
                pin = wires[line].name
                raise HardwareError(f"the LCD's {line} line is floating: {pin} is no output")
        if wires["ce"].driven or not wires["rst"].driven:
            return
        if rate > LCD_TOP_SPEED or not mode_is_right:
            raise HardwareError("the LCD takes SPI mode 0, 8 bits, MSB first, at up to 4 MHz")
        self.lcd.receive(data, bool(wires["dc"].driven))
        self.lcd.written_us = self.clock.now_us()
