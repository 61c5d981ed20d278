"""The tutor's desk: a board to power up as often as a row needs, and a record of each go."""

from contextlib import ExitStack

from ..rig.player import Player
from ..rig.simulator import Simulator

PATIENCE_S = 10


class Tutor(ExitStack):
    def __init__(self, files: dict[str, bytes], name: str, number: str, seed: int) -> None:
        super().__init__()
        self._files = files
        self._seed = seed
        self.name = name
        self.number = number
        self.goes: list[tuple[Simulator, float]] = []  # each board, and when it gets interesting

    def plug_in(self) -> Simulator:
        seed = self._seed + len(self.goes)
        board = self.enter_context(Simulator(files=self._files, seed=seed, patience=PATIENCE_S))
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
