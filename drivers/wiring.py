"""Optional: checks the other wiring that settings.json asks for, and gives it to board.py."""

import sys

from machine import ADC, Pin

from drivers import board

NOT_ON_THE_HEADER = ("LED", "GP25", "WL_GPIO0", "WL_GPIO1", "WL_GPIO2")
DEFAULT_PINS = dict(board.PINS[sys.platform])


def rewire(pins: "dict[str, str]", active_high: "list[str]") -> "list[str]":
    """Uses that wiring if all of it can work. Otherwise changes nothing, and returns why."""
    faults = [f"{name} is not a switch" for name in active_high if name not in board.SWITCHES]
    faults += _faults_in(pins)
    if faults:
        return [f"settings.json: {faults[0]}. Using the default wiring."]
    board.PINS[sys.platform] = DEFAULT_PINS | pins
    board.ACTIVE_HIGH = active_high
    return []


def _faults_in(pins: "dict[str, str]") -> "list[str]":
    """`pins` goes from a signal to a pin's name."""
    faults = [f"{signal} is not a signal" for signal in pins if signal not in DEFAULT_PINS]
    # A pin may have two names, so this holds each Pin, with its owner.
    taken = [(Pin(name), "a bus") for _, name in board.BUSES[sys.platform]]
    for signal, name in DEFAULT_PINS.items():
        if signal not in pins:
            taken.append((Pin(name), signal))
    header = _header()
    for signal, name in pins.items():
        if not _suits(name, signal, header):
            faults.append(f"this board has no pin {name} that suits {signal}")
            break
        for pin, owner in taken:
            if pin == Pin(name):
                faults.append(f"{signal} cannot use {name}, which belongs to {owner}")
        taken.append((Pin(name), signal))
    return faults


def _header() -> "list[Pin]":
    """The pins that a wire can reach. With no mode, Pin() only looks a name up."""
    names = [name for name in dir(Pin.board) if name.isupper()]
    return [Pin(name) for name in names if name not in NOT_ON_THE_HEADER]


def _suits(name: str, signal: str, header: "list[Pin]") -> bool:
    try:
        if Pin(name) not in header:
            return False
        if signal == "knob":
            ADC(Pin(name))
    except ValueError:  # no such pin, or it has no ADC
        return False
    return True
