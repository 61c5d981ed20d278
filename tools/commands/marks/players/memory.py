"""Plays on for as long as the game keeps taking memory, up to the length of a tutor's visit."""

from ....rig.simulator import Simulator
from .tutor import Tutor

VISIT_MS = 30 * 60_000
ROUND_MS = 3000
ROUNDS_FOR_THE_CULPRIT = 3


class OutOfMemory(Exception):
    def __init__(self, free_bytes: int, statement: int | None) -> None:
        super().__init__(
            f"out of memory: the game's data has outgrown this board's {free_bytes // 1024} KB"
        )
        self.statement = statement  # that made the largest thing grow


def stay_while_it_grows(tutor: Tutor) -> None:
    board = tutor.board
    assert isinstance(board, Simulator)
    weight, free = board.ask("weigh")
    while board.ms < VISIT_MS and weight <= free:
        began_ms = board.ms
        before = weight
        _play_a_round(tutor)
        if tutor.board is not board:
            return
        weight, _ = board.ask("weigh")
        bytes_a_ms = (weight - before) / (board.ms - began_ms)
        if weight + bytes_a_ms * VISIT_MS < free:
            return
    if weight > free:
        board.schedule("stake_out_the_largest")
        for _ in range(ROUNDS_FOR_THE_CULPRIT):
            _play_a_round(tutor)
        raise OutOfMemory(free, board.ask("name_the_culprit") if tutor.board is board else None)


def _play_a_round(tutor: Tutor) -> None:
    if tutor.state.phase in tutor.board.phases.moving or tutor.direction:
        tutor.direction = tutor.direction or tutor.watch_a_step()
        tutor.eat()
        tutor.wander(ROUND_MS)
    else:
        tutor.board.run(ROUND_MS)
