"""Runs scenarios on simulated boards, several at a time."""

import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from ....autoplay.board import LinkError, NotSimulated
from ....autoplay.simulator import Simulator
from ....common.errors import ToolError
from ....instrument.game import instrument, instrument_the_adapter
from ..report.results import Results
from ..report.source_code import Code
from ..report.terminal import show_progress
from ..scenarios import screens
from ..scenarios.scenario import Scenario
from .phases import check_the_phases
from .runner import Run, recordings_of, run_scenario

MOST_SCREENS = 20  # a game may make up a phase for each level
NO_OLED_DRIVER = "no module named 'ssd1306'"  # make flash installs it on a board with an OLED
NOT_MARKED = (
    "Not marked: {}.\nThat is the simulator's limit, and no fault in your game. "
    "Flash it, then run make marks ON=board."
)


class Marker:
    def __init__(
        self, files: dict[str, bytes], adapter: bytes, words: list[str], model: str
    ) -> None:
        game = instrument(files)
        self._adapter = instrument_the_adapter(adapter)
        settings = json.dumps({"name": words[0], "number": words[1]}).encode()
        self._files = game.files | {"settings.json": settings}
        self._code = Code(files, game.statements)
        self._words = words
        self._model = model
        self._stop = threading.Event()  # each further lock-up would take seconds, and say the same
        self._runs: list[Run] = []

    def results(self) -> Results:
        return Results(self._runs, self._code)

    def play(self, scenarios: list[Scenario]) -> None:
        pool = ThreadPoolExecutor(1 + (os.cpu_count() or 1))
        try:
            for run in filter(None, pool.map(self._play_unless_stopped, scenarios)):
                self._runs.append(run)
                show_progress(run.scenario.name)
        except NotSimulated as limit:
            raise ToolError(NOT_MARKED.format(str(limit).partition(";")[0])) from limit
        except LinkError as error:
            raise ToolError("Not marked: the game prints the marker's control codes.") from error
        finally:
            pool.shutdown(cancel_futures=True)
        if any(run.crash and NO_OLED_DRIVER in run.crash.what for run in self._runs):
            raise ToolError(NOT_MARKED.format("the simulator has no OLED driver"))
        check_the_phases(self._runs)

    def try_every_screen(self) -> None:
        """Tries every switch in each phase that has been seen, and in those that this reveals."""
        tried: set[str] = set()
        while len(tried) < MOST_SCREENS and not any(run.crash for run in self._runs):
            found = screens.screens_of(recording.board for recording in recordings_of(self._runs))
            new = sorted(found.keys() - tried)[:MOST_SCREENS]
            if not new:
                return
            tried.update(new)
            scripts = {phase: partial(screens.try_every_switch, found[phase]) for phase in new}
            self.play([Scenario(f"every switch in “{phase}”", scripts[phase]) for phase in new])

    def _play_unless_stopped(self, scenario: Scenario) -> Run | None:
        if self._stop.is_set():
            return None
        run = run_scenario(scenario, self._new_board, self._words)
        if run.crash and run.crash.is_a_lock_up:
            self._stop.set()
        return run

    def _new_board(self, seed: int, kept: dict[str, bytes]) -> Simulator:
        return Simulator(self._files | kept, seed, self._model, self._adapter)
