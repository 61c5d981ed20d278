"""A model of MicroPython on a Teensy 4.0, and of how the parts are wired to it.

It is written from the port's source and docs/hardware.md, not from the firmware's pin table.
"""

from math import ceil

SPI_CLOCK = 105_600_000
FIRST_ANALOGUE = 14  # A0 is D14
ANALOGUE_NAMES = 14


class Teensy:
    def __init__(self, digital_pins: int = 34) -> None:
        self.platform = "mimxrt"
        self.machine = "Teensy 4.0 with MIMXRT1062DVJ6A"
        self.home = "/flash"  # where the flash disk is mounted
        self.path = ("", ".frozen", "/flash", "/flash/lib")
        # From every accepted id to the pin's main name.
        self.pins: dict[object, str] = {f"D{n}": f"D{n}" for n in range(digital_pins)}
        for n in range(ANALOGUE_NAMES):
            self.pins[f"A{n}"] = f"D{FIRST_ANALOGUE + n}"
        self.pins["LED"] = "D13"
        self.adc_pins = tuple(f"D{n}" for n in list(range(14, 28)) + [38, 39, 40, 41])
        self.wiring = {
            "sck": "D13", "mosi": "D11", "ce": "D10", "dc": "D9", "rst": "D8",
            "up": "D2", "down": "D3", "left": "D4", "right": "D5", "centre": "D6",
            "sw2": "D20", "sw3": "D21", "knob": "D14", "sda": "D18", "scl": "D19",
        }  # fmt: skip
        self.free_pin = "D7"
        self.active_high = ()  # the switches that close to 3.3 V
        self.spi_pins = {0: ("D13", "D11", "D12"), 1: ("D27", "D26", "D1")}  # SCK, MOSI, MISO
        self.i2c_pins = {0: ("D18", "D19"), 1: ("D17", "D16"), 2: ("D25", "D24")}  # SDA, SCL
        self.pin_keywords = ("drive",)
        self.spi_keywords = ("gap_ns", "drive", "cs")
        self.i2c_keywords = ("drive", "timeout")
        self.constants = {"PULL_DOWN": 0, "PULL_UP_47K": 1, "PULL_UP": 2, "PULL_UP_22K": 3}
        self.constants |= {"PULL_HOLD": 5, "IRQ_RISING": 1, "IRQ_FALLING": 2, "DRIVE_OFF": 0}
        self.drives = range(8)
        self.constants |= {f"DRIVE_{number - 1}": number for number in self.drives[1:]}
        self.lowest_pwm_hertz = 18  # 150 MHz, divided by 128 and then by 65,536
        self.no_pwm = tuple(f"D{n}" for n in (16, 17, 20, 21, 26, 27, 30, 31, 32))
        self.hertz = 600_000_000
        # These two are as measured in docs/performance.md.
        self.free_bytes = 651 * 1024
        self.deepest_calls = 140
        self.no_acknowledge = 19  # ENODEV

    def spi_rate(self, asked: int) -> int:
        """Returns the real SPI rate: the nearest lower one that the port's divider makes."""
        return SPI_CLOCK // max(2, ceil(SPI_CLOCK / asked))

    def adc_counts(self, raw12: int) -> int:
        return raw12 * 65535 // 4096
