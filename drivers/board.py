"""The wiring. No other file of the game has a pin's name."""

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
NOT_ON_THE_HEADER = ("LED", "GP25", "WL_GPIO0", "WL_GPIO1", "WL_GPIO2")
SWITCHES = ("up", "down", "left", "right", "centre", "sw2", "sw3")

_moved: "dict[str, str]" = {}
_active_high: "list[str]" = []


def rewire(pins: "dict[str, str]", high: "list[str]") -> "list[str]":
    """Use other wiring if all of it can work. Otherwise use the default, and return why."""
    global _moved, _active_high
    _moved = {}
    _active_high = []
    faults = [f"{name} is not a switch" for name in high if name not in SWITCHES]
    if pins:
        faults += faults_in(pins, PINS[sys.platform], BUSES[sys.platform], _header())
    if faults:
        return [f"settings.json: {faults[0]}. Using the default wiring."]
    _moved = pins
    _active_high = high
    return []


def _header() -> "list[Pin]":
    """The pins that a wire can reach. With no mode, Pin() only looks a name up."""
    names = [name for name in dir(Pin.board) if name.isupper()]
    return [Pin(name) for name in names if name not in NOT_ON_THE_HEADER]


def pin_name(signal: str) -> str:
    if sys.platform not in PINS:
        raise RuntimeError(f"No pins for '{sys.platform}': add them to PINS in drivers/board.py")
    return _moved.get(signal, PINS[sys.platform][signal])


def output(signal: str, level: int) -> Pin:
    return Pin(pin_name(signal), Pin.OUT, value=level)


def switches() -> "list[Pin]":
    """While a switch is open, a pull holds its pin at the other level."""
    pins = []
    for signal in SWITCHES:
        pull = Pin.PULL_DOWN if signal in _active_high else Pin.PULL_UP
        pins.append(Pin(pin_name(signal), Pin.IN, pull))
    return pins


def active_high() -> int:
    """A bit for each switch that closes to 3.3 V, in the order of SWITCHES."""
    bits = 0
    for index, signal in enumerate(SWITCHES):
        if signal in _active_high:
            bits |= 1 << index
    return bits


def knob() -> ADC:
    # Pin.IN turns off the Teensy pad's keeper, which would make the reading jump at mid-travel.
    return ADC(Pin(pin_name("knob"), Pin.IN))


def spi() -> SPI:
    return SPI(0, baudrate=4_000_000, polarity=0, phase=0)  # the PCD8544's top speed


def i2c() -> I2C:
    return I2C(0, freq=400_000)
