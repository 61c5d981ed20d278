"""Plays docs/demo.md: the bold words of each step, as they are written."""

import re
from itertools import pairwise

import pytest

from games import game_files, with_settings
from playing import START, Player, Simulator, playing
from tools.autoplay.state import ASIDE, OPPOSITE
from tools.common.project import FIRMWARE
from wall_rules import check_wall_shapes


def cross_an_edge(player):
    while True:
        before = player.head
        player.step()
        if abs(player.head[0] - before[0]) + abs(player.head[1] - before[1]) > 1:
            return


def circle_by_hand(player, gap, after):
    """By the clock, as a person does, and not by watching for each step."""
    first = ASIDE[player.direction]
    for n, way in enumerate((first, OPPOSITE[player.direction], OPPOSITE[first])):
        player.board.pulse(way, 80, after=after + n * gap)
    lives, deadline = player.screen.lives, player.board.ms + 4000
    while player.screen.lives == lives and player.board.ms < deadline:
        player.board.next_frame()


def act(player, words):
    board = player.board
    if words in OPPOSITE:  # briskly, and without a look at the screen
        board.run(50)
        board.tap(words)
        player.direction = words
    elif words in ("centre", "sw2", "sw3"):
        board.run(50)
        board.tap(words)
    else:
        {
            "slow": lambda: board.turn_knob(0),
            "fast": lambda: board.turn_knob(1),
            "wait": player.recover,
            "plug in": player.power_up,
            "watch": lambda: [player.step() for _ in range(8)],
            "watch it cross an edge": lambda: cross_an_edge(player),
            "eat one": player.eat,
            "eat seven": lambda: [player.eat() for _ in range(7)],
            "go straight": lambda: [player.step() for _ in range(4)],
            "turn the same way three times": lambda: circle_by_hand(player, 500, 100),
            "steer into a wall": lambda: player.step(player.head_for_a_wall()),
        }[words]()


def is_shown(row, frames):
    """Whether these frames, the first from before the step, show what the row is about."""
    screens = [frame.screen for frame in frames]
    first, last = screens[0], screens[-1]
    field = [screen for screen in screens if screen.is_field]
    gaps = {round(b.ms - a.ms, -1) for a, b in pairwise(frames)}
    if row in (8, 9, 16):
        return last.lives == first.lives - 1
    return {
        1: lambda: first.says("Ada 1") and 2000 in gaps,
        2: lambda: (last.score, last.lives) == (0, 5),
        3: lambda: last.snake == START and last.food,
        4: lambda: [screen.head for screen in screens[1:3]] == [(14, 7), (14, 6)],
        5: lambda: last.score == first.score + 7,
        6: lambda: max(len(screen.snake) for screen in field) == last.score + 2,
        7: lambda: len({screen.food for screen in field}) == 8,
        10: lambda: last.snake == START,
        11: lambda: {(14, 15), (0, 15)} <= {screen.head for screen in screens},
        12: lambda: {80, 400} <= gaps,
        13: lambda: check_wall_shapes(last.find("across"), last.find("down")),
        14: lambda: first.walls and not last.walls,
        15: lambda: last.score == first.score + 2,
    }[row]()


def test_the_script_shows_every_row_in_under_three_minutes(model):
    script = (FIRMWARE / "docs" / "demo.md").read_text(encoding="utf-8")
    steps = re.findall(r"^\| \d+ \|(.*)\|.*\|(.*)\| (\d) \|$", script, re.MULTILINE)
    shown = []
    with Simulator(model, files=with_settings(name="Ada", number=1)) as board:
        player = Player(board)
        for actions, rows, lives in steps:
            start = max(0, len(board.frames) - 1)
            for words in re.findall(r"\*\*(.*?)\*\*", actions):
                act(player, words.lower())
            assert board.screen.lives == int(lives), actions
            assert board.screen.says("Game over") == (lives == "0")
            for row in map(int, re.findall(r"\d+", rows)):
                assert is_shown(row, board.frames[start:]), f"row {row}"
                shown.append(row)
        assert board.ms < 120_000, "a minute is left for talking"
    assert sorted(shown) == list(range(1, 17))


@pytest.mark.parametrize("gap", [250, 400, 550, 750])
@pytest.mark.sampled(every=4)
def test_the_three_turns_bite_at_any_human_pace_and_moment(gap):
    with playing(files=game_files(START_LENGTH=8, LIVES=9)) as player:
        for after in range(50, 450, 50):
            lives = player.screen.lives
            player.board.turn_knob(1)
            player.eat_many(9 - player.state.length)
            for _ in range(4):
                player.step()
            player.board.turn_knob(0)
            circle_by_hand(player, gap, after)
            assert player.screen.lives == lives - 1
            player.recover()
