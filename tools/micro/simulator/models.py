"""Models of the Teensy 4.1 and the Pico, written from their ports' sources."""

from math import ceil

from ..shared.type_hints import Any
from .teensy import Teensy

PICO_GPIOS = 30
PICO_INSIDE = (23, 24, 29)  # these have no GP name


class Teensy41(Teensy):
    def __init__(self) -> None:
        super().__init__(digital_pins=55)
        self.machine = self.machine.replace("4.0", "4.1")
        self.no_pwm += tuple(f"D{n}" for n in (34, 35, 38, 39, 40, 41))


class Pico:
    def __init__(self) -> None:
        self.platform = "rp2"
        self.machine = "Raspberry Pi Pico with RP2040"
        self.home = "/"
        self.path = ("", ".frozen", "/lib")
        self.pins: dict[object, str] = {"LED": "GP25"}
        for n in range(PICO_GPIOS):
            self.pins[n] = f"GP{n}"
            self.pins[f"GPIO{n}"] = f"GP{n}"
            if n not in PICO_INSIDE:
                self.pins[f"GP{n}"] = f"GP{n}"
        self.adc_pins = ("GP26", "GP27", "GP28", "GP29")
        self.wiring = {
            "sck": "GP18", "mosi": "GP19", "ce": "GP17", "dc": "GP20", "rst": "GP21",
            "up": "GP10", "down": "GP11", "left": "GP12", "right": "GP13", "centre": "GP14",
            "sw2": "GP8", "sw3": "GP9", "knob": "GP26", "sda": "GP4", "scl": "GP5",
        }  # fmt: skip
        self.free_pin = "GP0"
        self.active_high = ()
        self.spi_pins = {0: ("GP18", "GP19", "GP16"), 1: ("GP10", "GP11", "GP8")}
        self.i2c_pins = {0: ("GP4", "GP5"), 1: ("GP6", "GP7")}
        self.pin_keywords = ("alt",)
        self.spi_keywords = ("sck", "mosi", "miso")
        self.i2c_keywords = ("sda", "scl", "timeout")
        self.constants = {"PULL_UP": 1, "PULL_DOWN": 2, "IRQ_FALLING": 4, "IRQ_RISING": 8}
        self.drives = (0,)
        self.lowest_pwm_hertz = 8
        self.no_pwm = ()
        self.hertz = 125_000_000
        self.free_bytes = 141 * 1024
        self.deepest_calls = 29
        self.no_acknowledge = 5  # EIO

    def spi_rate(self, asked: int) -> int:
        even_divider = 2 * ceil(self.hertz / asked / 2)
        return self.hertz // even_divider

    def adc_counts(self, raw12: int) -> int:
        """Scales 12 bits to 16 as the port does, by repeating the top four at the bottom."""
        return raw12 << 4 | raw12 >> 8


def model_named(name: str) -> "Any":
    return {"teensy40": Teensy, "teensy41": Teensy41, "pico": Pico}[name]()


def default_wiring(platform: str) -> "dict[str, str]":
    return (Pico() if platform == "rp2" else Teensy()).wiring
