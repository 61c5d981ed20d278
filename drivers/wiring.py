"""Whether the pins that settings.json asks for can work."""

from machine import ADC, Pin


def faults_in(
    pins: "dict[str, str]",
    usual: "dict[str, str]",
    buses: "list[tuple[str, str]]",
    header: "list[Pin]",
) -> "list[str]":
    """`pins` and `usual` go from a signal to a pin's name."""
    faults = [f"{signal} is not a signal" for signal in pins if signal not in usual]
    # A pin may have two names, so this holds each Pin, with its owner.
    taken = [(Pin(name), "a bus") for _, name in buses]
    for signal, name in usual.items():
        if signal not in pins:
            taken.append((Pin(name), signal))
    for signal, name in pins.items():
        if not _suits(name, signal, header):
            faults.append(f"this board has no pin {name} that suits {signal}")
            break
        for pin, owner in taken:
            if pin == Pin(name):
                faults.append(f"{signal} cannot use {name}, which belongs to {owner}")
        taken.append((Pin(name), signal))
    return faults


def _suits(name: str, signal: str, header: "list[Pin]") -> bool:
    try:
        if Pin(name) not in header:
            return False
        if signal == "knob":
            ADC(Pin(name))
    except ValueError:  # no such pin, or it has no ADC
        return False
    return True
