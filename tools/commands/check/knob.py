"""Asks for a sweep of the knob, and finds which pin follows it."""

from .inspection import Inspection

FULL_SCALE = 65535
NEAR_AN_END = 0.05
LEAST_TRAVEL = 0.2  # of a pin that follows the knob
OUTER_LEGS = "Its outer legs go straight to 3V3 and GND."
STOPS = ("fully anticlockwise, for slow", "fully clockwise, for fast", "to the middle")

Reading = tuple[int, int]  # the lowest and the highest


def check_knob(check: Inspection) -> None:
    expected = check.expected["knob"]
    taken = {pin for signal, pin in (check.pins | check.buses).items() if signal != "knob"}
    free = [pin for pin in check.analogue if pin not in taken]
    floating = f"floats: nothing is on {expected}. Its middle leg goes there. {OUTER_LEGS}"
    if not check.attended:
        check.left_out.append("turning the knob")
        reading = check.board.call("probes.voltages", [expected]).get(expected)
        fault = _noise(check, [reading]) if reading else floating
        check.say("Knob", "FAIL" if fault else "ok", fault or f"is steady on {expected}")
        return

    sweep: list[dict[str, Reading]] = []
    for stop in STOPS:
        check.ask(f"Turn the knob {stop}.")
        sweep.append(check.board.call("probes.voltages", free))
    at_slow, at_fast, _ = sweep
    travels = {
        pin: _place(at_fast[pin]) - _place(at_slow[pin]) for pin in at_slow if pin in at_fast
    }
    pin = max(travels, key=lambda pin: abs(travels[pin]), default=expected)
    if abs(travels.get(pin, 0)) < LEAST_TRAVEL:
        stuck = f"does not move {expected}. {OUTER_LEGS}"
        check.say("Knob", "FAIL", stuck if expected in travels else floating)
        return

    slow = _place(at_slow[pin])
    fast = _place(at_fast[pin])
    fault = _noise(check, [stop[pin] for stop in sweep if pin in stop])
    if slow > fast:
        fault = "is backwards. Swap its two outer wires."
    elif not fault and (slow > NEAR_AN_END or fast < 1 - NEAR_AN_END):
        fault = f"is short of its ends: {slow:.0%} to {fast:.0%}. {OUTER_LEGS}"
    check.pins["knob"] = pin
    detail = f"goes from {slow:.0%} to {fast:.0%} on {pin}"
    if fault or pin == expected:
        check.say("Knob", "FAIL" if fault else "ok", fault or detail)
    else:
        check.say("Knob", "other", f"{detail}, and the game expects {expected}")


def _place(reading: Reading) -> float:
    return sum(reading) / 2 / FULL_SCALE


def _noise(check: Inspection, readings: list[Reading]) -> str:
    noise = max(highest - lowest for lowest, highest in readings)
    if noise <= check.noise:
        return ""
    return f"is noisy: it wanders by {noise / FULL_SCALE:.0%}. Press its three wires home."
