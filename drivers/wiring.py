"""Whether the pins that settings.json asks for can work."""

from machine import ADC, Pin

_INSIDE_A_PICO = ("LED", "GP25", "WL_GPIO0", "WL_GPIO1", "WL_GPIO2")


def faults_in(
    pins: "dict[str, str]", usual: "dict[str, str]", bus: "tuple[str, ...]"
) -> "list[str]":
    # With no mode, Pin() only looks a name up. A pin may have two names, so compare the Pins.
    taken = [(Pin(name), "a bus") for name in bus]
    taken += [(Pin(usual[signal]), signal) for signal in usual if signal not in pins]
    faults = [f"{signal} is not a signal" for signal in pins if signal not in usual]
    # Pin() also knows the chip's other pins, which no wire can reach.
    header = [Pin(it) for it in dir(Pin.board) if it.isupper() and it not in _INSIDE_A_PICO]
    for signal, name in pins.items():
        if not _suits(name, signal, header):
            return faults + [f"this board has no pin {name} that suits {signal}"]
        pin = Pin(name)
        for other, owner in taken:
            if other == pin:
                faults.append(f"{signal} cannot use {name}, which belongs to {owner}")
        taken.append((pin, signal))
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
