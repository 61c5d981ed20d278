"""Returns to each phase that the scenarios have reached, and tries every switch there."""

from collections.abc import Iterable
from typing import NamedTuple

from ....autoplay.board import Board
from ....autoplay.player import PRESS_MS
from ....autoplay.simulator import Simulator
from ....autoplay.state import MOVES, PHASES, SWITCHES
from .memory import stay_while_it_grows
from .tutor import Tutor

TAPS = 5
AS_RELEASED = ("", "paused", *PHASES)


class Screen(NamedTuple):
    phase: str
    board: Simulator
    ms: float  # when it came up


def screens_of(boards: Iterable[Board]) -> dict[str, Screen]:
    """Finds, for each phase, the recording that reached it with the fewest presses."""
    found = []
    for board in boards:
        if board.has_moved_the_food:  # that cannot be replayed
            continue
        assert isinstance(board, Simulator)
        firsts = {frame.state.phase: frame.ms for frame in reversed(board.frames)}
        found += [Screen(phase, board, ms) for phase, ms in firsts.items()]
    found.sort(key=lambda screen: sum(press.ms < screen.ms for press in screen.board.presses))
    return {screen.phase: screen for screen in reversed(found)}


def try_every_switch(screen: Screen, tutor: Tutor) -> None:
    is_before_any_press = not any(press.ms < screen.ms for press in screen.board.presses)
    tutor.go_back_to(screen.board, screen.ms)
    stay_while_it_grows(tutor)
    is_there = False
    for switch in SWITCHES:
        if not is_there:
            _go_back(screen, tutor)
        choices = _tap_again_and_again(screen, switch, tutor)
        is_there = tutor.state.phase == screen.phase and not choices and not is_before_any_press
        if not is_there or switch == SWITCHES[-1]:
            _play_on(tutor, after_a_choice=choices > 0)
        for taps in range(1, choices):
            _go_back(screen, tutor)
            for _ in range(taps):
                tutor.tap(switch)
            _play_on(tutor, after_a_choice=True)


def _go_back(screen: Screen, tutor: Tutor) -> None:
    tutor.go_back_to(screen.board, screen.ms)
    tutor.board.run(PRESS_MS)  # for the press that brought it up to end


def _tap_again_and_again(screen: Screen, switch: str, tutor: Tutor) -> int:
    """Returns how many of the taps may have made a choice in a menu, or left one."""
    is_play = tutor.state.is_play
    pictures = {tutor.board.picture}
    taps_there = 0
    for _ in range(TAPS):
        if tutor.state.phase == screen.phase:
            taps_there += 1
        tutor.tap(switch)
        pictures.add(tutor.board.picture)
    answers = switch in MOVES and len(pictures) > 1 and tutor.state.phase == screen.phase
    is_a_menu = not is_play and (answers or screen.phase not in AS_RELEASED)
    return taps_there if is_a_menu else 0


def _play_on(tutor: Tutor, after_a_choice: bool) -> None:
    tutor.find_the_snake()
    tutor.wander(1)
    if after_a_choice:
        tutor.sweep_the_knob(0, 1)
        tutor.eat()
        tutor.lose_a_life()
