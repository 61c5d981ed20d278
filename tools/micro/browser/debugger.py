"""Records which statements ran in a step and the game's values, for "Show the code".

A step is everything from one change of the picture to the next.
"""

import builtins
import sys
from collections import OrderedDict

from ..shared.engine import Engine, Unreadable
from ..shared.type_hints import Any
from ..simulator import watchdog
from ..simulator.board import KNOB_FULL_SCALE, Board
from .safe_calls import attempt

_SWITCHES = ("UP", "DOWN", "LEFT", "RIGHT", "CENTRE", "SW2", "SW3")
_READERS = ("phase", "score", "lives", "head", "food", "snake", "walls")
_LONGEST = 60  # characters of a value


class Debugger:
    def __init__(self, board: Board, main: "dict[str, Any]", adapter: str) -> None:
        self._board = board
        # This pass's statements, as instrument/statements.py numbers them, each only once.
        self._ran: dict[int, None] = OrderedDict()
        setattr(builtins, "__ran__", self._ran.setdefault)
        self._seen: set[int] = set()  # in this step
        self._passes: list[list[int]] = []
        self._began = 0
        self._engine = Engine(main)
        self._adapter = adapter
        self._is_attached = False
        self._problem = ""  # why the adapter could not be loaded
        self._values: dict[str, str] = {}
        self.last: dict[str, Any] = {"passes": [], "ms": 0, "at": -1, "before": {}}
        self.crash: dict[str, Any] | None = None

    def end_pass(self, picture: "str | None") -> None:
        """Records a pass of the loop. `picture` is the new picture, if the pass changed it."""
        known = len(self._seen)
        self._seen.update(self._ran)
        if picture or len(self._seen) > known:  # the other passes only did the same again
            self._passes.append(list(self._ran))
        if picture:
            self._end_step(picture)
        self._ran.clear()

    def _end_step(self, picture: str) -> None:
        now = self._board.clock.ms
        before = self._values
        self.last.update(passes=self._passes, ms=now - self._began, at=now, before=before)
        self._seen = set()
        self._passes = []
        self._began = now
        self._values = dict(self._current_values())
        lost_a_life = attempt(lambda: int(self._values["lives"]) < int(before["lives"]), False)
        if lost_a_life:
            self.crash = dict(self.report(), picture=picture)

    def report(self) -> "dict[str, Any]":
        """Returns the last step's statements, and the game's values as they are now."""
        report = dict(self.last, values=self._current_values(), can_say_why=bool(self.crash))
        report["overlay"] = attempt(self._overlay)
        self._ran.clear()  # what the adapter has called is no part of the step
        return report

    def attach(self) -> None:
        """Starts to follow the game, once main.py has imported it."""
        if self._is_attached or "firmware.game" not in sys.modules:
            return
        self._is_attached = True
        try:
            self._engine.listen()
            self._engine.load_adapter(self._adapter)
        except Unreadable as error:
            self._problem = str(error)
        self._ran.clear()  # starting up is no step

    def _overlay(self) -> "dict[str, Any] | None":
        state = self._engine.state()
        return None if state["phase"] in ("welcome", "game over", "won") else state

    def _current_values(self) -> "list[tuple[str, str]]":
        """Lists what the adapter reads, the inputs, and then the other attributes of Game."""
        game = self._engine.game
        if not self._engine.updates:
            return []
        watchdog.feed()  # the page may have been idle for long
        values = [(name, self._read(name)) for name in _READERS]
        values += [("switches", attempt(self._switches, "?")), ("knob", self._knob())]
        for name, value in sorted(attempt(lambda: list(game.__dict__.items()), [])):
            if name not in _READERS and not callable(value):
                values.append((name, _shortened(_shown(value))))
        return values

    def _read(self, name: str) -> str:
        try:
            value = self._problem or self._engine.read(name)
        except BaseException as error:  # the watchdog's LockUp too
            return str(error)
        return f"a list of {len(value)}" if isinstance(value, list) else str(value)

    def _switches(self) -> str:
        closed = [name for name in _SWITCHES if self._board.wires[name.lower()].tied is not None]
        bits = sum(getattr(sys.modules["firmware.controls"], name) for name in closed)
        return f"{bits:07b} {'+'.join(closed)}"

    def _knob(self) -> str:
        board = self._board
        percent = round(100 * board.knob / KNOB_FULL_SCALE)
        return f"{board.model.adc_counts(board.knob)} → {percent}% → {self._engine.period} ms"


def _shortened(text: str) -> str:
    return text[:_LONGEST] + "…" if len(text) > _LONGEST else text


def _shown(value: object) -> str:
    return str(attempt(lambda: repr(getattr(value, "__dict__", value)), "?"))
