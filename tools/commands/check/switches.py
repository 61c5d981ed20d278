"""Asks for each switch in turn, and finds which pin closes. It drives no pin."""

from ...common.pins import LABELS, LCD_LINES, TEENSY_LED
from .inspection import LEVELS, Inspection

WAIT_MS = 8000
SAMPLES_AT_REST = 10
MOST_OF_A_PRESS = 0.8
DEAD_FOR_A_COMMON_FAULT = 4  # of the stick's contacts
LOOSE_FOR_A_COMMON_FAULT = 2
MOST_CLOSINGS = 4  # in one press, bounce included
STICK = ("up", "down", "left", "right", "centre")
LOOSE = "keeps opening while it is held"


def check_switches(check: Inspection) -> dict[str, int]:
    """Tests each switch. Returns the level of each pin that is connected while none is pressed."""
    samples = [check.board.call("probes.levels", check.header) for _ in range(SAMPLES_AT_REST)]
    rest: dict[str, int] = samples[0]
    steady = [pin for pin in check.header if len({sample.get(pin) for sample in samples}) == 1]
    if check.expected["knob"] in rest and check.expected["knob"] in steady:
        steady.remove(check.expected["knob"])  # near mid-travel it could pass for a switch
    _guard_the_lcd(check, samples)
    if not check.attended:
        _report_at_rest(check, rest)
        return rest

    found: dict[str, str] = {}
    faults: dict[str, str] = {}
    for switch, label in LABELS.items():
        for prompt in (f"Press {label} for a second.", f"Once more: only {label}, and steadily."):
            print(f"> {prompt}", flush=True)
            closed = check.board.call("probes.watch", steady, rest, WAIT_MS, seconds=30)
            faults[switch] = _judge(check, switch, closed, found, rest)
            if not (faults[switch] and closed):
                break
    _report(check, faults)
    unseen = [pin for pin in check.lcd_pins.values() if pin in rest or pin == TEENSY_LED]
    one_is_dead = any(fault.startswith("is dead") for fault in faults.values())
    if one_is_dead and unseen and not check.unsafe:
        question = f"A switch on {' or '.join(unseen)} would look dead. Is one wired there?"
        check.unsafe = check.ask(question, "no", "yes") == "yes"
    return rest


def _guard_the_lcd(check: Inspection, samples: list[dict[str, int]]) -> None:
    for line, pin in check.lcd_pins.items():
        name = LCD_LINES[line]
        tied = {sample[pin] for sample in samples if pin in sample}
        if line == "rst":
            tied.discard(0)  # it has its 10 kΩ to ground
        if pin == TEENSY_LED:
            check.say("LCD", "note", f"{pin} cannot be seen past its LED. Only {name} goes there.")
        if not tied:
            continue
        fault = f"{pin} is tied to {LEVELS[max(tied)]}. Only {name} goes there."
        if len({sample.get(pin) for sample in samples}) > 1:  # a resistor would hold it steady
            check.unsafe = True
            check.say("LCD", "FAIL", fault)
        elif check.attended:
            check.lcd_doubts.append(fault)
        else:
            check.unsafe = True
            check.left_out.append("the displays and the timing")
            check.say("LCD", "note", f"{fault} If the module has a resistor there, all is well.")


def _is_stuck(check: Inspection, switch: str, rest: dict[str, int]) -> bool:
    return rest.get(check.expected[switch]) == check.expected_levels[switch]


def _judge(
    check: Inspection,
    switch: str,
    closed: dict[str, tuple[int, int, int]],
    found: dict[str, str],
    rest: dict[str, int],
) -> str:
    """Returns the switch's fault, or "". A switch that works is added to `found` and `check`."""
    expected = check.expected[switch]
    if not closed and _is_stuck(check, switch, rest):
        return (
            f"is stuck: {expected} is at {LEVELS[rest[expected]]} all the time. A four-legged "
            "button may need a quarter turn."
        )
    if not closed:
        return f"is dead: no pin closed. Check its wires, to {expected} and to GND."
    if needed := sorted(closed.keys() & {*check.buses.values(), *check.lcd_pins.values()}):
        check.unsafe = True
        return f"is on {needed[0]}, which a display needs. Move that wire to {expected}."
    # A stick brushes its other contacts, so only those that last most of the press count.
    longest = max(samples for _, samples, _ in closed.values())
    lasting = [
        pin for pin, (_, samples, _) in closed.items() if samples > MOST_OF_A_PRESS * longest
    ]
    pin, *others = sorted(lasting)
    level, _, closings = closed[pin]
    if others:
        return f"is shorted: it closes {' and '.join([pin, *others])}. Keep only {expected}."
    if pin in found:
        return f"is shorted to {LABELS[found[pin]]}: both close {pin}. Move it to {expected}."
    if level and pin not in rest and check.board.call("probes.latches", pin):
        return f"closes {pin} to 3.3 V, and this chip misses its release. Add 4.7k from it to GND."
    if closings > MOST_CLOSINGS:
        return f"{LOOSE}. Check its wires, to {pin} and to {LEVELS[level]}."
    found[pin] = switch
    check.pins[switch] = pin
    check.closes_to[switch] = level
    return ""


def _report(check: Inspection, faults: dict[str, str]) -> None:
    dead = [switch for switch in STICK if faults[switch].startswith("is dead")]
    loose = [switch for switch in STICK if faults[switch].startswith(LOOSE)]
    is_common = len(dead) >= DEAD_FOR_A_COMMON_FAULT or len(loose) >= LOOSE_FOR_A_COMMON_FAULT
    common = dead + loose if is_common else []
    if common:
        advice = "its common pin is loose, or not on GND. That stops"
        check.say("SW1", "FAIL", f"{advice} {', '.join(common)}.")
    for switch, label in LABELS.items():
        wiring = f"closes {check.pins[switch]} to {LEVELS[check.closes_to[switch]]}"
        expected = (check.expected[switch], check.expected_levels[switch])
        if not faults[switch]:
            same = (check.pins[switch], check.closes_to[switch]) == expected
            other = f", and the game expects {expected[0]} to {LEVELS[expected[1]]}"
            check.say(label, "ok" if same else "other", wiring if same else wiring + other)
        elif switch not in common:
            check.say(label, "FAIL", faults[switch])


def _report_at_rest(check: Inspection, rest: dict[str, int]) -> None:
    check.left_out.append("pressing the switches")
    for switch, label in LABELS.items():
        if _is_stuck(check, switch, rest):
            check.say(label, "FAIL", f"reads as closed on {check.pins[switch]}: is it stuck?")
        else:
            check.say(label, "ok", f"is not stuck on {check.pins[switch]}")
