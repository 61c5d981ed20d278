"""Asks for each switch in turn, and finds which pin closes. It drives no pin."""

from .headers import TEENSY_LED
from .workbench import LABELS, LCD_LINES, LEVELS, Workbench

WAIT_MS = 8000
MOST_CLOSINGS = 4  # in one press, bounce included
STICK = ("up", "down", "left", "right", "centre")
LOOSE = "keeps opening while it is held"


def check_switches(bench: Workbench) -> dict[str, int]:
    """Returns the pins that are tied while nothing is touched."""
    looks = bench.board.ask(f"[levels({bench.header}) for _ in range(10)]")
    rest: dict[str, int] = looks[0]
    steady = [pin for pin in bench.header if all(it.get(pin) == rest.get(pin) for it in looks)]
    if bench.expected["knob"] in rest and bench.expected["knob"] in steady:
        steady.remove(bench.expected["knob"])  # near mid-travel it could pass for a switch
    _guard_the_lcd(bench, looks)
    if not bench.attended:
        _report_at_rest(bench, rest)
        return rest

    found: dict[str, str] = {}
    faults: dict[str, str] = {}
    for switch, label in LABELS.items():
        for prompt in (f"Press {label} for a second.", f"Once more: only {label}, and steadily."):
            print(f"> {prompt}", flush=True)
            closed = bench.board.ask(f"watch({steady}, {rest}, {WAIT_MS})", 30)
            faults[switch] = _judge(bench, switch, closed, found, rest)
            if not (faults[switch] and closed):
                break
    _report(bench, faults)
    unseen = [pin for pin in bench.lcd_pins.values() if pin in rest or pin == TEENSY_LED]
    if unseen and not bench.unsafe and any(it.startswith("is dead") for it in faults.values()):
        question = f"A switch on {' or '.join(unseen)} would look dead. Is one wired there?"
        bench.unsafe = bench.ask(question, "no", "yes") == "yes"
    return rest


def _guard_the_lcd(bench: Workbench, looks: list[dict[str, int]]) -> None:
    for line, pin in bench.lcd_pins.items():
        name, tied = LCD_LINES[line], {look[pin] for look in looks if pin in look}
        if pin == TEENSY_LED:
            bench.say("LCD", "note", f"{pin} cannot be seen past its LED. Only {name} goes there.")
        if tied - ({0} if line == "rst" else set()):  # RST has its 10 kΩ to ground
            bench.unsafe = True
            bench.say(
                "LCD", "FAIL", f"{pin} is tied to {LEVELS[max(tied)]}. Only {name} goes there."
            )


def _is_stuck(bench: Workbench, switch: str, rest: dict[str, int]) -> bool:
    return rest.get(bench.expected[switch]) == bench.game.closes_to[switch]


def _judge(
    bench: Workbench,
    switch: str,
    closed: dict[str, list[int]],
    found: dict[str, str],
    rest: dict[str, int],
) -> str:
    """The switch's fault, or nothing. A switch that works goes into `found` and the bench."""
    expected = bench.expected[switch]
    if not closed and _is_stuck(bench, switch, rest):
        return (
            f"is stuck: {expected} is at {LEVELS[rest[expected]]} all the time. A four-legged "
            "button may need a quarter turn."
        )
    if not closed:
        return f"is dead: no pin closed. Check its wires, to {expected} and to GND."
    if needed := sorted(closed.keys() & {*bench.buses.values(), *bench.lcd_pins.values()}):
        bench.unsafe = True
        return f"is on {needed[0]}, which a display needs. Move that wire to {expected}."
    # A stick brushes its other contacts, so only those that last most of the press count.
    longest = max(looks for _, looks, _ in closed.values())
    pin, *others = sorted(pin for pin, (_, looks, _) in closed.items() if looks > 0.8 * longest)
    level, _, closings = closed[pin]
    if others:
        return f"is shorted: it closes {' and '.join([pin, *others])}. Keep only {expected}."
    if pin in found:
        return f"is shorted to {LABELS[found[pin]]}: both close {pin}. Move it to {expected}."
    if level and pin not in rest and bench.board.ask("IS_RP2350"):
        return f"closes {pin} to 3.3 V, and a Pico 2 misses its release. Add 4.7k from it to GND."
    if closings > MOST_CLOSINGS:
        return f"{LOOSE}. Check its wires, to {pin} and to {LEVELS[level]}."
    found[pin] = switch
    bench.pins[switch], bench.closes_to[switch] = pin, level
    return ""


def _report(bench: Workbench, faults: dict[str, str]) -> None:
    dead = [switch for switch in STICK if faults[switch].startswith("is dead")]
    loose = [switch for switch in STICK if faults[switch].startswith(LOOSE)]
    common = dead + loose if len(dead) >= 4 or len(loose) >= 2 else []
    if common:
        advice = "its common pin is loose, or not on GND. That stops"
        bench.say("SW1", "FAIL", f"{advice} {', '.join(common)}.")
    for switch, label in LABELS.items():
        wiring = f"closes {bench.pins[switch]} to {LEVELS[bench.closes_to[switch]]}"
        expected = (bench.expected[switch], bench.game.closes_to[switch])
        if not faults[switch]:
            same = (bench.pins[switch], bench.closes_to[switch]) == expected
            other = f", and the game expects {expected[0]} to {LEVELS[expected[1]]}"
            bench.say(label, "ok" if same else "other", wiring if same else wiring + other)
        elif switch not in common:
            bench.say(label, "FAIL", faults[switch])


def _report_at_rest(bench: Workbench, rest: dict[str, int]) -> None:
    bench.left_out.append("pressing the switches")
    for switch, label in LABELS.items():
        if _is_stuck(bench, switch, rest):
            bench.say(label, "FAIL", f"reads as closed on {bench.pins[switch]}: is it stuck?")
        else:
            bench.say(label, "ok", f"is not stuck on {bench.pins[switch]}")
