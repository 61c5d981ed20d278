"""Measures the game's response and pace, from pins to pixels, on the virtual clock."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from ...autoplay.player import Player
from .board import MeteredSimulator

Files = dict[str, bytes]

PERIODS_MS = {0: 400, 0.5: 179, 1: 80}  # at each position of the knob
BEFORE_A_REFRESH_MS = 796  # a still picture is sent again at 800
PRESSES = 120
PRESSES_APART_MS = 0.05
TAPS_MS = [halves / 2 for halves in range(2, 41)]
TAPS_A_MS = 5
STEPS = 1000
KNOB_NOISE = 0.01
STILL_S = 60


@contextmanager
def _playing(files: Files, model: str, knob: float = 1) -> Iterator[Player]:
    with MeteredSimulator(files, model=model) as board:
        board.turn_knob(knob)
        player = Player(board)
        player.power_up()
        yield player


def press_to_pixel_ms(files: Files, model: str) -> float:
    """Returns the worst delay of many presses, made as a still picture is being sent again."""
    worst = 0.0
    for count in range(PRESSES):
        with _playing(files, model) as player:
            board = player.board
            pressed_at = board.frames[-1].ms + BEFORE_A_REFRESH_MS + count * PRESSES_APART_MS
            board.pulse("up", after=pressed_at - board.ms)
            shown_at = board.run(1000, until_a_new="picture")[-1].ms
            worst = max(worst, shown_at - pressed_at)
    return worst


def shortest_tap_ms(files: Files, model: str) -> float:
    return next((ms for ms in TAPS_MS if _always_turns(files, model, ms)), math.inf)


def _always_turns(files: Files, model: str, tap_ms: float) -> bool:
    """Whether a tap of that length turns the snake at every moment of a step, at top speed."""
    with _playing(files, model) as player:
        for count in range(TAPS_A_MS * PERIODS_MS[1]):
            going, turn = ("down", "right") if count % 2 else ("right", "down")
            player.try_step(going)
            player.try_step(going)  # so that the tap is a push of its own
            player.board.pulse(turn, tap_ms, after=count / TAPS_A_MS)
            for _ in range(3):
                player.try_step(going)
                going = player.direction or going
            if going != turn:
                return False
    return True


def pace_errors_ms(files: Files, model: str) -> tuple[float, float]:
    """Returns the worst error of one step, and of 1,000 steps together, over three speeds."""
    step_errors = []
    drifts = []
    for knob, period in PERIODS_MS.items():
        with _playing(files, model, knob) as player:
            player.try_step("right")
            player.board.schedule("set_noise", KNOB_NOISE)
            times = [frame.ms for frame in player.board.run((STEPS + 1.5) * period)]
        step_errors += [abs(later - earlier - period) for earlier, later in pairwise(times)]
        drifts.append(abs(times[-1] - times[0] - STEPS * period))
    return max(step_errors), max(drifts)


def still_bytes_a_second(files: Files, model: str) -> float:
    with _playing(files, model) as player:
        before = player.board.reported["bus_bytes"]
        player.board.run(1000 * STILL_S)
        return float(player.board.reported["bus_bytes"] - before) / STILL_S
