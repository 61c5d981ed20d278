"""Finds the running Game by wrapping Game.update, and reads it through tools/adapter.py."""

from .tracebacks import traceback_of
from .type_hints import Any, Callable

_ADAPTER = "tools/adapter.py"
_PRESSED = 0  # positions among the arguments of update()
_PERIOD = 2


class Unreadable(Exception):
    """The adapter does not fit the game. The message says what to change."""


def _place(place: "Any") -> "tuple[int, int]":
    column, row = place
    return int(column), int(row)


def _places(places: "Any") -> "list[tuple[int, int]]":
    return [_place(place) for place in places]


# Each of the adapter's readers, with what turns its result into plain text and numbers.
_CONVERTERS: "dict[str, Callable[[Any], object]]" = {
    "phase": str,
    "score": int,
    "lives": int,
    "head": _place,
    "food": lambda food: None if food is None else _place(food),
    "snake": _places,
    "walls": lambda walls: [_places(wall) for wall in walls],
}


class Engine:
    def __init__(self, main: "dict[str, Any]") -> None:
        """`main` holds the global names of main.py."""
        self._main = main
        self._adapter: dict[str, Any] = {}
        self._presses = 0
        self.game: Any = None
        self.is_updating = False  # its state is then half old and half new
        self.period: object = "?"  # as the game was last given it
        self.updates = 0

    def listen(self, after_update: "Callable[[], None] | None" = None) -> bool:
        """Wraps Game.update. Returns False if the game has no such method."""
        from firmware import game as module

        update: Any = getattr(getattr(module, "Game", None), "update", None)
        if not update:
            return False

        def wrapper(game: object, *arguments: object, **more: object) -> object:
            self.is_updating = True
            changed = update(game, *arguments, **more)
            self.is_updating = False
            self.game = getattr(self._main.get("app"), "game", game)  # not a title's demo
            self.period = (
                arguments[_PERIOD] if len(arguments) > _PERIOD else more.get("period", "?")
            )
            self.updates += 1
            if arguments and arguments[_PRESSED]:
                self._presses += 1
            if after_update:
                after_update()
            return changed

        setattr(module.Game, "update", wrapper)
        return True

    def load_adapter(self, source: str) -> None:
        try:
            from firmware.field import COLUMNS, ROWS
        except ImportError:
            raise Unreadable("Put COLUMNS and ROWS back into firmware/field.py.")
        self.size = COLUMNS, ROWS
        try:
            exec(compile(source, _ADAPTER, "exec"), self._adapter)
        except Exception as error:
            raise _unreadable(_ADAPTER, error)

    def summary(self) -> object:
        """A value that changes when the state does, and is much quicker to read."""
        adapter = self._adapter
        game = self.game
        try:
            counters = adapter["phase"](game), adapter["score"](game), adapter["lives"](game)
            return counters, adapter["head"](game), adapter["food"](game), self._presses
        except Exception:
            return self.state()  # which raises with the reason

    def state(self) -> "dict[str, Any]":
        state = {name: self.read(name) for name in _CONVERTERS}
        state["size"] = self.size
        return state

    def read(self, name: str) -> "Any":
        try:
            return _CONVERTERS[name](self._adapter[name](self.game))
        except Exception as error:
            raise _unreadable(f"{name}() in {_ADAPTER}", error)

    def put_food(self, place: "tuple[int, int]") -> None:
        try:
            self._adapter["put_food"](self.game, place)
            if self.read("food") != place:
                raise ValueError("the food did not move")
        except Exception as error:
            raise _unreadable(f"put_food() in {_ADAPTER}", error)


def _unreadable(where: str, error: Exception) -> Unreadable:
    """Names the adapter's line if the error came from one, and otherwise `where`."""
    _, found, rest = traceback_of(error).partition(_ADAPTER + '", ')
    if found:
        where = _ADAPTER + ", " + rest.split("\n")[0].split(",")[0]
    return Unreadable(f"Change {where} to match your game. {type(error).__name__}: {error}")
