"""A full disk is in tests/board/test_saved_files.py."""

from itertools import pairwise

import pytest

from games import with_a_large_table, with_code, with_settings
from playing import START, Player, Simulator
from tools.autoplay.board import FirmwareStopped
from tools.autoplay.state import MOVES, OPPOSITE

SWITCHES = [*MOVES, "centre", "sw2", "sw3"]


@pytest.mark.parametrize("stuck", SWITCHES)
@pytest.mark.sampled(every=5)
def test_with_a_switch_stuck_from_power_up_the_others_still_work(stuck):
    with Simulator() as board:
        board.close(stuck)
        board.run(100)
        if stuck == "sw2":
            assert board.screen.says("CONTRAST")
            board.tap("centre")
        board.run(11_000)
        assert (board.screen.snake, board.screen.walls) == (START, set())

        way = "left" if stuck in ("up", "down") else "up"
        for lives in (4, 3, 2, 1, 0):
            board.tap(way)
            board.tap(OPPOSITE[way])
            board.run(600)
            assert board.screen.lives == lives
        if stuck != "centre":
            board.tap("centre")
            assert board.screen.lives == 5


@pytest.mark.parametrize("moving", [False, True])
def test_every_switch_at_once_costs_no_life_and_the_game_goes_on(player, moving):
    if moving:
        player.step("up")
        player.board.run(50)
    x = player.head[0]
    for _ in range(3):
        player.board.tap(*SWITCHES)
    assert (player.screen.is_field, player.screen.lives, player.head[0]) == (True, 5, x)
    player.board.tap("sw2")
    assert player.eat().score == 1


def test_every_switch_closed_at_power_up_saves_nothing():
    with Simulator() as board:
        for switch in SWITCHES:
            board.close(switch)
        board.run(12_000)
        assert board.screen.says("CONTRAST")
        assert not (board.disk / "settings.json").exists()


def test_an_lcd_reset_mid_game_is_fixed_by_the_next_step(player):
    player.step("up")
    player.board.schedule("reset_lcd", after=50)
    blank, repaired = player.board.run(200)
    assert not any(blank.screen.data)
    assert (repaired.screen.is_field, repaired.screen.head) == (True, (14, 6))


def test_any_dropped_byte_is_fixed_by_the_next_frame(player, long):
    board = player.board
    player.step("right")
    damaged = 0
    for lost in range(512) if long else [*range(10), 100, 511]:
        board.schedule("drop_byte", lost)
        board.next_frame()
        whole = (board.screen.is_field, board.screen.lives, board.contrast) == (True, 5, 60)
        damaged += not whole
        board.next_frame()
        assert (board.screen.is_field, board.screen.lives, board.contrast) == (True, 5, 60), lost
    assert damaged >= 4, "some of the bytes must have mattered"


@pytest.mark.parametrize("phase_of_step", [1, 40, 78])
def test_a_400_ms_stall_is_one_late_step_and_no_burst(player, phase_of_step):
    board = player.board
    board.turn_knob(1)
    player.step("right")
    board.schedule("stall", 400, after=phase_of_step - 1)
    frames = board.run(900)
    assert [frame.screen.head[0] for frame in frames[:4]] == [16, 17, 18, 19]
    assert [b.ms - a.ms for a, b in pairwise(frames[:4])] == pytest.approx([80] * 3, abs=2)


PHASES = {
    "waiting": lambda player: None,
    "moving": lambda player: player.step("up"),
    "paused": lambda player: (player.board.tap("up"), player.board.tap("centre")),
    "dying": lambda player: (player.step("up"), player.step("down")),
    "game over": Player.lose_the_game,
}


@pytest.mark.parametrize("phase", ["notice", "set-up", "welcome", *PHASES])
def test_one_ctrl_c_reaches_the_repl_in_every_phase(phase):
    with Simulator(files=with_settings(contrast=1 if phase == "notice" else 60)) as board:
        if phase == "set-up":
            board.close("sw2")
        board.run(100)
        if phase in PHASES:
            player = Player(board)
            player.power_up()
            PHASES[phase](player)
        before, pressed_at = board.screen, board.ms
        board.schedule("ctrl_c")
        with pytest.raises(FirmwareStopped, match="stopped with KeyboardInterrupt"):
            board.run(100)
        assert (board.screen, board.ms) == (before, pressed_at)


def test_compiling_leaves_a_tight_heap_its_free_memory_in_one_piece():
    with Simulator("pico", files=with_a_large_table(), heap="400K") as board:
        board.run(2500)
        assert board.screen.snake == START


def test_the_extra_collections_end_once_the_game_has_loaded():
    code = "import gc; Game.turns = lambda _: print(gc.threshold()) or 0"
    with Simulator(files=with_code("firmware/game.py", code)) as board:
        board.run(10)
    assert set(board.serial.split()) == {"-1"}
