"""What the firmware ran in a step and what it holds, for the page's "Show the code".

A step is everything from one change of the picture to the next.
"""

import builtins
import sys
from collections import OrderedDict

from ..shared.engine import Engine
from ..shared.hints import Any
from ..simulator.board import Board
from .aside import attempt

_SWITCHES = ("UP", "DOWN", "LEFT", "RIGHT", "CENTRE", "SW2", "SW3")
_LONGEST = 60  # characters of a value
_COLUMNS = 28


class Insight:
    def __init__(self, board: Board) -> None:
        self._board = board
        # This pass's statements, as tracing/statements.py numbers them, each only once.
        self._ran: dict[int, None] = OrderedDict()
        setattr(builtins, "__ran__", self._ran.setdefault)
        setattr(builtins, "__meet__", self.meet)
        self._seen: set[int] = set()  # in this step
        self._passes: list[list[int]] = []
        self._began = 0
        self._engine = Engine()
        self._values: dict[str, str] = {}
        self.app: Any = None
        self.last: dict[str, Any] = {"passes": [], "ms": 0, "at": -1, "before": {}}
        self.crash: dict[str, Any] | None = None

    def end_pass(self, picture: "str | None") -> None:
        """`picture` is the new one, if this pass changed it."""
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
        self._values = dict(self._holds())
        lost_a_life = attempt(lambda: int(self._values["lives"]) < int(before["lives"]), False)
        if lost_a_life:
            self.crash = dict(self.report(), picture=picture)

    def report(self) -> "dict[str, Any]":
        """The last step, and the values as they are now."""
        report = dict(self.last, values=self._holds(), can_say_why=bool(self.crash))
        report["cells"] = attempt(self._cells, [])
        self._ran.clear()  # looking is not running
        return report

    def meet(self, thing: object) -> object:
        """page/turns.py passes each object that main.py makes through here."""
        if thing is not self.app and _is_an_app(type(thing)):
            self.app = thing
            self._ran.clear()  # starting up is no step
            attempt(lambda: self._engine.listen({}))
        return thing

    def _cells(self) -> "list[tuple[int, int, str]]":
        """The top left pixel of each cell of a wall or the snake, with "WALL" or the way on."""
        game = self.app.game
        if game.phase not in ("waiting", "moving", "paused", "dying"):
            return []
        cells = [(cell, "WALL") for wall in game.walls.lines for cell in wall]
        cells += [(cell, _named(way)) for cell, way in enumerate(game.snake.trail) if way]
        corner_of = sys.modules["firmware.view.picture"]._corner
        return [corner_of(cell) + (what,) for cell, what in cells]

    def _holds(self) -> "list[tuple[str, str]]":
        """What a tutor asks about, if it still has these names. Then all of Game's attributes."""
        app = self.app
        period = self._engine.period
        columns = attempt(lambda: sys.modules["firmware.field"].COLUMNS, _COLUMNS)
        known = (
            ("phase", lambda: app.game.phase),
            ("score", lambda: app.game.score),
            ("lives", lambda: app.game.lives),
            ("head", lambda: _cell(app.game.snake.head, columns)),
            ("food", lambda: _cell(app.game.food, columns)),
            ("waiting turns", lambda: " ".join(map(_named, app.game._steering.waiting)) or "none"),
            ("switches", lambda: f"{app.switches.held:07b} {_named(app.switches.held)}"),
            ("knob", lambda: f"{app.knob._steady} → {app.knob._percent}% → {period} ms"),
        )
        values = [(name, attempt(read)) for name, read in known]
        values = [(name, str(value)) for name, value in values if value is not None]
        for name, value in sorted(attempt(lambda: list(app.game.__dict__.items()), [])):
            is_a_part = name in ("snake", "walls", "_steering") or callable(value)
            if not is_a_part and name not in dict(values):
                values.append((name, _shown(value)))
        return [(name, _shortened(text)) for name, text in values]


def _is_an_app(kind: type) -> bool:
    return kind.__name__ == "App" or any(map(_is_an_app, kind.__bases__))


def _shortened(text: str) -> str:
    return text[:_LONGEST] + "…" if len(text) > _LONGEST else text


def _shown(value: object) -> str:
    return str(attempt(lambda: repr(getattr(value, "__dict__", value)), "?"))


def _cell(cell: int, columns: int) -> str:
    return f"({cell % columns}, {cell // columns}) = {cell}"


def _named(bits: int) -> str:
    controls = sys.modules["firmware.controls"]
    return "+".join(name for name in _SWITCHES if bits & getattr(controls, name)) if bits else ""
