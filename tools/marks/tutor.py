"""The tutor's desk: a board to power up as often as a row needs, and a record of each go."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

from ..rig.board import Board
from ..rig.player import Player


@dataclass(frozen=True)
class Entry:
    """What is handed in."""

    name: str
    number: str
    files: dict[str, bytes]  # for the report's excerpts
    power_up: Callable[[int], Board]  # given a seed for `random`
    board: str  # as in "played on ..."
    caveat: str = ""


class Tutor(ExitStack):
    def __init__(self, entry: Entry, seed: int) -> None:
        super().__init__()
        self.entry = entry
        self._seed = seed
        self.goes: list[tuple[Board, float]] = []  # each board, and when it gets interesting

    def plug_in(self) -> Board:
        self.close()  # the last go: there may be only one board
        board = self.enter_context(self.entry.power_up(self._seed + len(self.goes)))
        self.goes.append((board, 0))
        return board

    def new_game(self, knob: float = 0.5) -> Player:
        """From power-up to a waiting snake."""
        board = self.plug_in()
        board.turn_knob(knob)
        player = Player(board)
        player.power_up()
        self.goes[-1] = (board, board.ms)
        board.run(500)
        return player
