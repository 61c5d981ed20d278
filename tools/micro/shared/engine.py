"""Listens to the game's engine through its public names. The firmware has no branch for it."""

import binascii
import sys

from .hints import Any

# Where game.py still has these names, the host is told them, whatever their values.
_PHASES = ("WELCOME", "WAITING", "MOVING", "DYING", "GAME_OVER", "WON")
_PERIOD = 2  # its place among the arguments of update()


def packed(data: "bytes | bytearray") -> str:
    """Hex, with a dash for each run of eight zeros: a picture or a table is mostly those."""
    return binascii.hexlify(bytes(data)).decode().replace("00000000", "-")


class Engine:
    def __init__(self) -> None:
        self.game: Any = None  # None while it updates too, when what it holds is half old
        self.period: object = "?"  # as the game was last given it
        self.updates = 0

    def listen(self, main: "dict[str, Any]") -> bool:
        """`main` holds main.py's names. False if there is no Game.update to listen to."""
        from firmware import game as module

        update: Any = getattr(getattr(module, "Game", None), "update", None)
        if not update:
            return False

        def listening(game: object, *arguments: object, **more: object) -> object:
            self.game = None
            changed = update(game, *arguments, **more)
            self.game = getattr(main.get("app"), "game", game)  # not one that only decorates
            self.period = (
                arguments[_PERIOD] if len(arguments) > _PERIOD else more.get("period", "?")
            )
            self.updates += 1
            return changed

        setattr(module.Game, "update", listening)
        self._phases = {getattr(module, name, name): name.lower() for name in reversed(_PHASES)}
        return True

    def glance(self) -> object:
        """Quick enough for every pass. It differs if the state does."""
        game = self.game
        return game.phase, game.score, game.lives, game.food, game.snake.head, len(game.walls.lines)

    def state(self) -> "dict[str, Any]":
        """Only text and numbers. If the game holds something else there, this raises."""
        game = self.game
        field = sys.modules["firmware.field"]
        return {
            "phase": self._phases.get(game.phase, str(game.phase)),
            "score": int(game.score),
            "lives": int(game.lives),
            "food": None if game.food is None else int(game.food),
            "head": int(game.snake.head),
            "trail": packed(game.snake.trail),
            "walls": [[int(cell) for cell in line] for line in game.walls.lines],
            "size": (int(field.COLUMNS), int(field.ROWS)),
        }
