"""Prints each measure beside its goal."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..sources import checked_files
from . import timing
from .garbage import idle_garbage

MODELS = ("teensy40", "pico")


@dataclass(frozen=True)
class Measure:
    name: str
    value: float
    goal: float
    unit: str = ""

    @property
    def met(self) -> bool:
        return self.value <= self.goal

    def __str__(self) -> str:
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{round(self.value, 2):g}"
        verdict = "ok" if self.met else "MISSED"
        goal = f"{self.goal:,g} {self.unit}"
        return f"{self.name:48}{value:>9} {self.unit:6}{goal:>14}  {verdict}"


def measures() -> Iterator[Measure]:
    files = checked_files()
    yield Measure(
        "Press to pixel, from waiting", max(map(timing.press_to_pixel_ms, MODELS)), 4, "ms"
    )
    yield Measure("Shortest tap always seen", max(map(timing.shortest_tap_ms, MODELS)), 5, "ms")
    steps, drifts = zip(*map(timing.pace_errors_ms, MODELS), strict=True)
    yield Measure("Pace: worst step's error", max(steps), 2, "ms")
    yield Measure("Pace: error after 1,000 steps", max(drifts), 2, "ms")
    traffic = max(map(timing.still_bytes_a_second, MODELS))
    yield Measure("Bus traffic with a still picture", traffic, 1000, "B/s")
    yield Measure("Heap taken by a pass that changes nothing", idle_garbage(files), 0, "B")


def bench() -> int:
    print(f"{'Simulated, on real MicroPython':48}{'measured':>9}{'goal, at most':>21}")
    missed = False
    for measure in measures():
        print(measure, flush=True)
        missed |= not measure.met
    return int(missed)
