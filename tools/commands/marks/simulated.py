"""Plays the goes on simulated boards, several at a time."""

import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from ...base.errors import ToolError
from ...rig.board import LinkTrouble, NotSimulated
from ...rig.simulator import Simulator
from ...tracing.game import traced, traced_adapter
from .goes import Go, Plan, play
from .lines import Code
from .phases import check_the_phases
from .players import screens
from .sheet import Sheet
from .terminal import show_progress

MOST_SCREENS = 20  # a game may make up a phase for each level
NO_OLED_DRIVER = "no module named 'ssd1306'"  # make flash installs it on a board with an OLED
NO_MARK = (
    "No mark can be given here: {}.\nThat is the simulator's limit, and no fault in your game. "
    "Flash it, then run make marks ON=board."
)


class Marking:
    def __init__(
        self, files: dict[str, bytes], adapter: bytes, words: list[str], model: str
    ) -> None:
        game = traced(files)
        self._adapter = traced_adapter(adapter)
        settings = json.dumps({"name": words[0], "number": words[1]}).encode()
        self._files = game.files | {"settings.json": settings}
        self._code = Code(files, game.statements)
        self._words = words
        self._model = model
        self._stop = threading.Event()  # each further lock-up would take seconds, and say the same
        self._goes: list[Go] = []

    def sheet(self) -> Sheet:
        return Sheet(self._goes, self._code)

    def play(self, plans: list[Plan]) -> None:
        pool = ThreadPoolExecutor(1 + (os.cpu_count() or 1))
        try:
            for go in filter(None, pool.map(self._play_unless_stopped, plans)):
                self._goes.append(go)
                show_progress(go.plan.name)
        except NotSimulated as limit:
            raise ToolError(NO_MARK.format(str(limit).partition(";")[0])) from limit
        except LinkTrouble as trouble:
            raise ToolError(
                "The game prints the control characters that the marks use."
            ) from trouble
        finally:
            pool.shutdown(cancel_futures=True)
        if any(go.crash and NO_OLED_DRIVER in go.crash.what for go in self._goes):
            raise ToolError(NO_MARK.format("the simulator has no OLED driver"))
        check_the_phases([play.board for go in self._goes for play in go.plays])

    def try_every_screen(self) -> None:
        """Those that the goes have come upon, and then those that lie behind them."""
        tried: set[str] = set()
        while len(tried) < MOST_SCREENS and not any(go.crash for go in self._goes):
            found = screens.screens_of(play.board for go in self._goes for play in go.plays)
            new = sorted(found.keys() - tried)[:MOST_SCREENS]
            if not new:
                return
            tried.update(new)
            scripts = {phase: partial(screens.try_every_switch, found[phase]) for phase in new}
            self.play([Plan(f"every switch in “{phase}”", scripts[phase]) for phase in new])

    def _play_unless_stopped(self, plan: Plan) -> Go | None:
        if self._stop.is_set():
            return None
        go = play(plan, self._new_board, self._words)
        if go.crash and go.crash.is_a_lock_up:
            self._stop.set()
        return go

    def _new_board(self, seed: int, kept: dict[str, bytes]) -> Simulator:
        return Simulator(self._files | kept, seed, self._model, self._adapter)
