"""The wiring. This is the only file that knows a pin's name."""

import sys

from machine import ADC, I2C, SPI, Pin

from drivers.wiring import faults_in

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
BUS_PINS = {port: tuple(pin for _, pin in BUSES[port]) for port in BUSES}
SWITCHES = ("up", "down", "left", "right", "centre", "sw2", "sw3")

_moved: "dict[str, str]" = {}
_active_high: "list[str]" = []


def rewire(pins: "dict[str, str]", high: "list[str]") -> "list[str]":
    """Use other wiring if all of it can work. Otherwise use the default, and return why."""
    global _moved, _active_high
    _moved, _active_high = {}, []
    if pins or high:
        faults = [f"{name} is not a switch" for name in high if name not in SWITCHES]
        faults += faults_in(pins, PINS[sys.platform], BUS_PINS[sys.platform])
        if faults:
            return [f"settings.json: {faults[0]}. Using the default wiring."]
        _moved, _active_high = pins, high
    return []


def pin_name(signal: str) -> str:
    if sys.platform not in PINS:
        raise RuntimeError(f"No pins for '{sys.platform}': add them to PINS in drivers/board.py")
    return _moved.get(signal, PINS[sys.platform][signal])


def output(signal: str, level: int) -> Pin:
    return Pin(pin_name(signal), Pin.OUT, value=level)


def switches() -> "list[Pin]":
    """While a switch is open, a pull holds its pin at the other level."""
    pulls = [Pin.PULL_DOWN if signal in _active_high else Pin.PULL_UP for signal in SWITCHES]
    return [Pin(pin_name(signal), Pin.IN, pull) for signal, pull in zip(SWITCHES, pulls)]


def active_high() -> int:
    """Bit i is set if switch i closes to 3.3 V."""
    return sum(1 << i for i, signal in enumerate(SWITCHES) if signal in _active_high)


def knob() -> ADC:
    # Pin.IN turns off the Teensy pad's keeper, which would make the reading jump at mid-travel.
    return ADC(Pin(pin_name("knob"), Pin.IN))


def spi() -> SPI:
    return SPI(0, baudrate=4_000_000, polarity=0, phase=0)  # the PCD8544's top speed


def i2c() -> I2C:
    return I2C(0, freq=400_000)
