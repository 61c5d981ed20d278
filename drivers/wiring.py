"""Whether the pins that settings.json asks for can work."""

from machine import ADC, Pin


def faults_in(
    pins: "dict[str, str]", usual: "dict[str, str]", bus: "tuple[str, ...]"
) -> "list[str]":
    # With no mode, Pin() only looks a name up. A pin may have two names, so compare the Pins.
    taken = [(Pin(name), "a bus") for name in bus]
    taken += [(Pin(usual[signal]), signal) for signal in usual if signal not in pins]
    faults = [f"{signal} is not a signal" for signal in pins if signal not in usual]
    for signal, name in pins.items():
        try:
            pin = Pin(name)
            if signal == "knob":
                ADC(pin)
        except ValueError:
            return faults + [f"this board has no pin {name} that suits {signal}"]
        for other, owner in taken:
            if other == pin:
                faults.append(f"{signal} cannot use {name}, which belongs to {owner}")
        taken.append((pin, signal))
    return faults
