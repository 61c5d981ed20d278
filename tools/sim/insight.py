"""What the firmware ran in a step and what it holds, for the page's "Show the code".

A step is everything from one change of the picture to the next.
"""

import builtins
import sys
from collections import OrderedDict

from .board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_SWITCHES = ("UP", "DOWN", "LEFT", "RIGHT", "CENTRE", "SW2", "SW3")
_LONGEST_VALUE = 60


class Insight:
    def __init__(self, board: Board) -> None:
        self._board = board
        # This pass's statements, as web/instrument.py numbers them. A loop does not make it grow.
        self._ran: dict[int, None] = OrderedDict()
        setattr(builtins, "__ran__", self._ran.setdefault)
        setattr(builtins, "__meet__", self.meet)
        self._seen: set[int] = set()  # in this step
        self._passes: list[list[int]] = []
        self._began = 0
        self._period: object = "?"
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
            now, before = self._board.clock.ms, self._values
            self.last = {
                "passes": self._passes,
                "ms": now - self._began,
                "at": now,
                "before": before,
            }
            self._seen, self._passes, self._began = set(), [], now
            self._values = dict(self._holds())
            if _attempt(lambda: int(self._values["lives"]) < int(before["lives"]), False):
                self.crash = dict(self.report(), picture=picture)
        self._ran.clear()

    def report(self) -> "dict[str, Any]":
        """The last step, and the values as they are now."""
        report = dict(self.last, values=self._holds(), can_say_why=bool(self.crash))
        report["trail"] = _attempt(lambda: list(self.app.game.snake.trail), [])
        report["ways"] = _attempt(lambda: {str(bit): _named(bit) for bit in (1, 2, 4, 8)}, {})
        report["walls"] = _attempt(lambda: list(self.app.game.walls.axis), [])
        self._ran.clear()  # looking is not running
        return report

    def meet(self, app: "Any") -> "Any":
        """web/instrument.py passes each new App through here."""
        self.app = app
        self._ran.clear()  # starting up is no step
        _attempt(lambda: self._listen_to(type(app.game)), None)
        return app

    def _listen_to(self, game_class: "Any") -> None:
        """So that the period shown is the one that the game is given."""
        update = game_class.update

        def listening(game: object, *arguments: object, **more: object) -> object:
            self._period = arguments[2] if len(arguments) > 2 else more.get("period", "?")
            return update(game, *arguments, **more)

        game_class.update = listening

    def _holds(self) -> "list[tuple[str, str]]":
        """What a tutor asks about, if it still has these names. Then all of Game's attributes."""
        app = self.app
        columns = _attempt(lambda: sys.modules["firmware.field"].COLUMNS, 28)
        known = (
            ("phase", lambda: app.game.phase),
            ("score", lambda: app.game.score),
            ("lives", lambda: app.game.lives),
            ("head", lambda: _cell(app.game.snake.head, columns)),
            ("food", lambda: _cell(app.game.food, columns)),
            ("waiting turns", lambda: " ".join(map(_named, app.game._steering.waiting)) or "none"),
            ("switches", lambda: f"{app.switches.held:07b} {_named(app.switches.held)}"),
            ("knob", lambda: f"{app.knob._steady} → {app.knob._percent}% → {self._period} ms"),
        )
        values = [(name, _attempt(read, None)) for name, read in known]
        values = [(name, str(value)) for name, value in values if value is not None]
        for name, value in sorted(_attempt(lambda: list(app.game.__dict__.items()), [])):
            is_a_part = name in ("snake", "walls", "_steering") or callable(value)
            if not is_a_part and name not in dict(values):
                values.append((name, _shown(value)))
        return [(name, text[:_LONGEST_VALUE]) for name, text in values]


def _attempt(read: "Callable[[], Any]", otherwise: object) -> "Any":
    """The student may have renamed anything."""
    try:
        return read()
    except Exception:
        return otherwise


def _shown(value: object) -> str:
    return str(_attempt(lambda: repr(getattr(value, "__dict__", value)), "?"))


def _cell(cell: int, columns: int) -> str:
    return f"({cell % columns}, {cell // columns}) = {cell}"


def _named(bits: int) -> str:
    controls = sys.modules["firmware.controls"]
    return "+".join(name for name in _SWITCHES if bits & getattr(controls, name)) if bits else ""
