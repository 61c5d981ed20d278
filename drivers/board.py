"""The wiring. No other file of the game has a pin's name."""

import sys

from machine import ADC, I2C, SPI, Pin

# SPI 0 and I2C 0 use each board's default pins, so those are listed apart.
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
BUSES = {
    "mimxrt": [("mosi", "D11"), ("miso", "D12"), ("sck", "D13"), ("sda", "D18"), ("scl", "D19")],
    "rp2": [("sda", "GP4"), ("scl", "GP5"), ("miso", "GP16"), ("sck", "GP18"), ("mosi", "GP19")],
}
SWITCHES = ("up", "down", "left", "right", "centre", "sw2", "sw3")
ACTIVE_HIGH: "list[str]" = []  # the switches that close to 3.3 V, and not to ground


def pin_name(signal: str) -> str:
    if sys.platform not in PINS:
        raise RuntimeError(f"No pins for '{sys.platform}': add them to PINS in drivers/board.py")
    return PINS[sys.platform][signal]


def output(signal: str, level: int) -> Pin:
    return Pin(pin_name(signal), Pin.OUT, value=level)


def switches() -> "list[Pin]":
    """While a switch is open, a pull holds its pin at the other level."""
    pins = []
    for signal in SWITCHES:
        pull = Pin.PULL_DOWN if signal in ACTIVE_HIGH else Pin.PULL_UP
        pins.append(Pin(pin_name(signal), Pin.IN, pull))
    return pins


def active_high() -> int:
    """A bit for each switch that closes to 3.3 V, in the order of SWITCHES."""
    bits = 0
    for index, signal in enumerate(SWITCHES):
        if signal in ACTIVE_HIGH:
            bits |= 1 << index
    return bits


def knob() -> ADC:
    # Pin.IN turns off the Teensy pad's keeper, which would make the reading jump at mid-travel.
    return ADC(Pin(pin_name("knob"), Pin.IN))


def spi() -> SPI:
    return SPI(0, baudrate=4_000_000, polarity=0, phase=0)  # the PCD8544's top speed


def i2c() -> I2C:
    return I2C(0, freq=400_000)
