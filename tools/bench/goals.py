"""Prints each measure beside its goal."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import mean

from ..project import board_files
from . import timing
from .costs import Figures, heap_taken, instructions_taken

MODELS = ("teensy40", "pico")
SEEDS = 500
STEPS = ("input", "refresh", "turn", "step", "step2", "step400")
WORST_PASSES = {
    "eating, up to a full field": ("eat",),
    "SW3 and SW2, at any length": ("walls",),
    "dying": ("die",),
    "respawning, and the first step": ("respawn", "start"),
    "game over or a win, and saving": ("game_over", "win"),
}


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


def _worst(figures: Figures, *kinds: str) -> int:
    return max(max(figures[kind]) for kind in kinds)


def timing_measures() -> Iterator[Measure]:
    yield Measure(
        "Press to pixel, from waiting", max(map(timing.press_to_pixel_ms, MODELS)), 4, "ms"
    )
    yield Measure("Shortest tap always seen", max(map(timing.shortest_tap_ms, MODELS)), 5, "ms")
    steps, drifts = zip(*map(timing.pace_errors_ms, MODELS), strict=True)
    yield Measure("Pace: worst step's error", max(steps), 2, "ms")
    yield Measure("Pace: error after 1,000 steps", max(drifts), 2, "ms")
    traffic = max(map(timing.still_bytes_a_second, MODELS))
    yield Measure("Bus traffic with a still picture", traffic, 1000, "B/s")
    yield Measure(
        "Heap to compile and play, simulator included", timing.smallest_heap_kb("pico"), 160, "KB"
    )


def cost_measures(files: dict[str, bytes], seeds: int) -> Iterator[Measure]:
    garbage = _worst(heap_taken(files, seeds), "idle", "start", "eat", *STEPS)
    yield Measure("Heap taken by waiting, moving, turning, eating", garbage, 0, "B")
    counts = instructions_taken(files, seeds)
    if not counts:
        print("valgrind is not installed, so instructions are not counted.")
        return
    yield Measure("Idle pass", _worst(counts, "idle"), 30_000, "instr")
    yield Measure("Plain step, drawing included", _worst(counts, *STEPS), 75_000, "instr")
    ratio = mean(counts["step400"]) / mean(counts["step2"])
    yield Measure("Step at length 400 against length 2", ratio, 1.2, "×")
    for name, kinds in WORST_PASSES.items():
        yield Measure(f"Worst pass: {name}", _worst(counts, *kinds), 400_000, "instr")


def _all_measures() -> Iterator[Measure]:
    yield from timing_measures()
    yield from cost_measures(board_files(), SEEDS)


def bench() -> int:
    print(f"{'Simulated, on real MicroPython':48}{'measured':>9}{'goal, at most':>21}")
    missed = False
    for measure in _all_measures():
        print(measure, flush=True)
        missed |= not measure.met
    return int(missed)
