"""`bench`: prints each measure beside its goal."""

from collections.abc import Iterator
from typing import NamedTuple

from ...common.sources import checked_game
from . import timing
from .garbage import idle_garbage

MODELS = ("teensy40", "pico")


class Measure(NamedTuple):
    name: str
    value: float
    goal: float
    unit: str


def measures(files: dict[str, bytes]) -> Iterator[Measure]:
    """Yields each measure, with the worse of the two boards' results."""
    press = max(timing.press_to_pixel_ms(files, model) for model in MODELS)
    yield Measure("Press to pixel, from waiting", press, goal=4, unit="ms")
    tap = max(timing.shortest_tap_ms(files, model) for model in MODELS)
    yield Measure("Shortest tap always seen", tap, goal=5, unit="ms")
    steps, drifts = zip(*(timing.pace_errors_ms(files, model) for model in MODELS), strict=True)
    yield Measure("Pace: worst step's error", max(steps), goal=2, unit="ms")
    yield Measure("Pace: error after 1,000 steps", max(drifts), goal=2, unit="ms")
    traffic = max(timing.still_bytes_a_second(files, model) for model in MODELS)
    yield Measure("Bus traffic, picture still", traffic, goal=1000, unit="B/s")
    yield Measure("Heap taken by a pass that changes nothing", idle_garbage(files), 0, unit="B")


def run() -> int:
    files = checked_game().files
    print(f"{'Simulated, on real MicroPython':44}{'measured':>9}{'goal, at most':>19}")
    missed = False
    for name, value, goal, unit in measures(files):
        verdict = "ok" if value <= goal else "MISSED"
        print(f"{name:44}{round(value, 2):9g} {unit:4}{goal:10g} {unit:4} {verdict}", flush=True)
        missed = missed or value > goal
    return int(missed)
