"""What a player would feel, from pins to pixels on the virtual clock."""

from itertools import pairwise

from ..rig.player import playing
from ..rig.sprites import beside

PERIODS = {0: 400, 0.5: 179, 1: 80}


def press_to_pixel_ms(model: str) -> float:
    """The worst of presses 0.05 ms apart, around the moment a still picture is sent again."""
    worst = 0.0
    with playing(model) as player:
        board = player.board
        for twentieths in range(120):
            pressed_at = board.frames[-1].ms + 796 + twentieths / 20
            board.pulse("up", after=pressed_at - board.ms)
            frame = board.next_frame()
            assert frame is not None
            worst = max(worst, frame.ms - pressed_at)
            player.direction = "up"
            player.lose_life()
            if not board.screen.lives:
                player.new_game()
    return worst


def shortest_tap_ms(model: str) -> float:
    return next((ms / 2 for ms in range(2, 41) if _always_turns(model, ms / 2)), float("inf"))


def _always_turns(model: str, tap_ms: float) -> bool:
    with playing(model) as player:
        board = player.board
        board.turn_knob(1)
        player.step("right")
        board.next_frame()  # so that the first tap is a push of its own
        for fifths in range(5 * PERIODS[1]):
            turn = "down" if fifths % 2 == 0 else "right"
            board.pulse(turn, tap_ms, after=fifths / 5)
            board.next_frame()
            board.next_frame()
            before = player.head
            board.next_frame()
            if player.head != beside(before, turn):
                return False
    return True


def pace_errors_ms(model: str) -> tuple[float, float]:
    """The worst single step, and the worst total after 1,000 steps, over three speeds."""
    worst = drift = 0.0
    for knob, period in PERIODS.items():
        with playing(model) as player:
            player.board.turn_knob(knob)
            player.step("right")
            player.board.turn_knob(knob, noise=0.01)
            times = [frame.ms for frame in player.board.run(1001.5 * period)]
        worst = max(worst, *(abs(b - a - period) for a, b in pairwise(times)))
        drift = max(drift, abs(times[-1] - times[0] - 1000 * period))
    return worst, drift


def still_bytes_a_second(model: str) -> float:
    with playing(model) as player:
        before = player.board.bus_bytes
        player.board.run(60_000)
        return (player.board.bus_bytes - before) / 60
