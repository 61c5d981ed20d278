"""The wiring. This is the only file that knows a pin's name."""

import sys

from machine import ADC, I2C, SPI, Pin

# SPI 0 and I2C 0 use each board's default pins, so those are not listed.
PINS: "dict[str, dict[str, str]]" = {
    "mimxrt": {  # Teensy 4.0 and 4.1
        "ce": "D10", "dc": "D9", "rst": "D8", "knob": "A0",
        "up": "D2", "down": "D3", "left": "D4", "right": "D5", "centre": "D6",
        "sw2": "D20", "sw3": "D21",
    },
    "rp2": {  # Raspberry Pi Pico
        "ce": "GP17", "dc": "GP20", "rst": "GP21", "knob": "GP26",
        "up": "GP10", "down": "GP11", "left": "GP12", "right": "GP13", "centre": "GP14",
        "sw2": "GP8", "sw3": "GP9",
    },
}  # fmt: skip
SWITCHES = ("up", "down", "left", "right", "centre", "sw2", "sw3")


def _pin_name(signal: str) -> str:
    if sys.platform not in PINS:
        raise RuntimeError(f"No pins for '{sys.platform}': add them to PINS in drivers/board.py")
    return PINS[sys.platform][signal]


def output(signal: str, level: int) -> Pin:
    return Pin(_pin_name(signal), Pin.OUT, value=level)


def switches() -> "list[Pin]":
    """Each switch closes to ground, so a pull-up makes it read 1 while open."""
    return [Pin(_pin_name(signal), Pin.IN, Pin.PULL_UP) for signal in SWITCHES]


def knob() -> ADC:
    # Pin.IN turns off the Teensy pad's keeper, which would make the reading jump at mid-travel.
    return ADC(Pin(_pin_name("knob"), Pin.IN))


def spi() -> SPI:
    return SPI(0, baudrate=4_000_000, polarity=0, phase=0)  # the PCD8544's top speed


def i2c() -> I2C:
    return I2C(0, freq=400_000)
