"""Plays on for as long as the game keeps taking memory, up to the length of a tutor's visit."""

import time

from ....rig.simulator import Simulator
from .tutor import Tutor

VISIT_MS = 30 * 60_000
ROUND_MS = 3000
ROUNDS_FOR_THE_CULPRIT = 3
PATIENCE_S = 20  # of real time. After that, growth that has never let up is taken to go on.


class OutOfMemory(Exception):
    def __init__(self, how: str, statement: int | None) -> None:
        super().__init__(f"out of memory: the game's data {how}")
        self.statement = statement  # that made the largest thing grow


def stay_while_it_grows(tutor: Tutor) -> None:
    board = tutor.board
    assert isinstance(board, Simulator)
    deadline = time.monotonic() + PATIENCE_S
    weight, free = board.ask("weigh")
    room = f"this board's {free // 1024} KB"
    while weight <= free:
        began_ms = board.ms
        before = weight
        _play_a_round(tutor)
        if tutor.board is not board:
            return
        weight, _ = board.ask("weigh")
        bytes_a_ms = (weight - before) / (board.ms - began_ms)
        if weight + bytes_a_ms * (VISIT_MS - board.ms) < free:
            return
        if weight <= free and time.monotonic() > deadline:
            minutes = (board.ms + (free - weight) / bytes_a_ms) / 60_000
            how = (
                f"has grown to {weight // 1024} KB, and would fill {room} in {minutes:.1f} minutes"
            )
            raise OutOfMemory(how, _culprit(tutor, board))
    raise OutOfMemory(f"has outgrown {room}", _culprit(tutor, board))


def _culprit(tutor: Tutor, board: Simulator) -> int | None:
    board.schedule("stake_out_the_largest")
    for _ in range(ROUNDS_FOR_THE_CULPRIT):
        _play_a_round(tutor)
        if tutor.board is board and (statement := board.ask("name_the_culprit")):
            return int(statement)
    return None


def _play_a_round(tutor: Tutor) -> None:
    if tutor.state.is_moving or tutor.direction:
        tutor.direction = tutor.direction or tutor.watch_a_step()
        tutor.eat()
        tutor.wander(ROUND_MS)
    else:
        tutor.board.run(ROUND_MS)
