"""Times the game on the real clock, with presses fed in at its pins."""

import gc
import random
import time

from ..shared.engine import Engine
from ..shared.type_hints import Any
from .harness import Harness

PASSES_TIMED = 50
STEPS_TIMED = 16


def measure(adapter: str) -> "tuple[object, ...]":
    """Returns the times of a pass, a press and a step, the step that is due, and the free heap."""
    harness = Harness(watch_frames=False, default_pins={})
    harness.set_knob(1)
    from main import App

    app = App()
    gc.threshold(-1)  # as main.py does
    app.notice_ms = 0
    _start_a_game(app)
    loop = _time_passes(app, PASSES_TIMED) / PASSES_TIMED
    press = max(_time_a_press(app, harness, way) for way in ("up", "down", "left", "right") * 3)
    engine = Engine({"app": app})
    engine.listen()  # for the period too, which a student's knob may set in any way
    engine.load_adapter(adapter)
    pace = _time_the_steps(app, engine)
    gc.collect()
    return loop, press, pace, engine.period, gc.mem_free()


def _start_a_game(app: "Any") -> None:
    from firmware.game import Game
    from firmware.rules import WELCOME_MS

    app.game = Game(random.randrange)
    for elapsed in (0, WELCOME_MS):
        app.play(0, elapsed, 100)
    gc.collect()


def _time_passes(app: "Any", count: int) -> float:
    start = time.ticks_us()
    for _ in range(count):
        app.run_once()
        time.sleep_ms(1)
    return _ms_since(start)


def _time_a_press(app: "Any", harness: Harness, way: str) -> float:
    """Times a press in the worst case, when it comes just after the switches were read."""
    _start_a_game(app)
    _time_passes(app, PASSES_TIMED)  # so that the last press is over
    missed_pass = _time_passes(app, 1)
    harness.set_switch(way, True)
    start = time.ticks_us()
    app.run_once()
    its_pass = _ms_since(start)
    harness.set_switch(way, False)
    return missed_pass + its_pass


def _time_the_steps(app: "Any", engine: Engine) -> float:
    """Returns the mean time between two steps, or 0 if the snake is not moving."""
    times: list[int] = []
    _time_passes(app, 1)
    while engine.read("phase") == "moving" and len(times) < STEPS_TIMED:
        head = engine.read("head")
        _time_passes(app, 1)
        if engine.read("head") != head:
            times.append(time.ticks_ms())
    if len(times) <= 1:
        return 0
    return time.ticks_diff(times[-1], times[0]) / (len(times) - 1)


def _ms_since(ticks_us: int) -> float:
    return time.ticks_diff(time.ticks_us(), ticks_us) / 1000
