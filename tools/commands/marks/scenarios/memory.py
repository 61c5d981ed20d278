"""Finds memory leaks: plays on while the game's data grows, for up to 30 simulated minutes."""

import time

from ....autoplay.simulator import Simulator
from .tutor import Tutor

VISIT_MS = 30 * 60_000
ROUND_MS = 3000
ROUNDS_TO_FIND_THE_CAUSE = 3
TIMEOUT_S = 20  # of real time. After that, growth that has never let up is taken to go on.


class OutOfMemory(Exception):
    def __init__(self, how: str, statement: int | None) -> None:
        super().__init__(f"out of memory: the game's data {how}")
        self.statement = statement  # that made the largest thing grow


def stay_while_it_grows(tutor: Tutor) -> None:
    board = tutor.board
    assert isinstance(board, Simulator)
    deadline = time.monotonic() + TIMEOUT_S
    used, free = board.ask("measure_memory")
    room = f"this board's {free // 1024} KB"
    while used <= free:
        began_ms = board.ms
        before = used
        _play_a_round(tutor)
        if tutor.board is not board:
            return
        used, _ = board.ask("measure_memory")
        bytes_a_ms = (used - before) / (board.ms - began_ms)
        if used + bytes_a_ms * (VISIT_MS - board.ms) < free:
            return
        if used <= free and time.monotonic() > deadline:
            minutes = (board.ms + (free - used) / bytes_a_ms) / 60_000
            how = f"has grown to {used // 1024} KB, and would fill {room} in {minutes:.1f} minutes"
            raise OutOfMemory(how, _cause_of_the_growth(tutor, board))
    raise OutOfMemory(f"has outgrown {room}", _cause_of_the_growth(tutor, board))


def _cause_of_the_growth(tutor: Tutor, board: Simulator) -> int | None:
    board.schedule("track_the_largest")
    for _ in range(ROUNDS_TO_FIND_THE_CAUSE):
        _play_a_round(tutor)
        if tutor.board is board and (statement := board.ask("find_the_cause")):
            return int(statement)
    return None


def _play_a_round(tutor: Tutor) -> None:
    if tutor.state.is_moving or tutor.direction:
        tutor.direction = tutor.direction or tutor.watch_a_step()
        tutor.eat()
        tutor.wander(ROUND_MS)
    else:
        tutor.board.run(ROUND_MS)
