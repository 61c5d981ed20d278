"""Plays docs/demo.md: the bold words of each step, as they are written."""

import re
from itertools import pairwise

from helpers import Simulator, with_settings
from tools.marks.walls import check_wall_shapes
from tools.project import FIRMWARE
from tools.rig.player import OPPOSITE, START, Player


def cross_an_edge(player):
    while True:
        before = player.head
        player.step()
        if abs(player.head[0] - before[0]) + abs(player.head[1] - before[1]) > 1:
            return


def act(player, words):
    board = player.board
    lives = player.screen.lives
    if words in OPPOSITE:
        player.step(words)
    elif words in ("centre", "sw2", "sw3"):
        board.run(50)
        board.tap(words)
    else:
        {
            "slow": lambda: board.turn_knob(0),
            "fast": lambda: board.turn_knob(1),
            "plug in": player.power_up,
            "watch": lambda: [player.step() for _ in range(8)],
            "watch it cross an edge": lambda: cross_an_edge(player),
            "eat one": player.eat,
            "eat three": lambda: [player.eat() for _ in range(3)],
            "turn the same way three times": player.circle,
            "steer into a wall": lambda: player.step(player.head_for_a_wall()),
        }[words]()
    if lives and player.screen.lives < lives:
        player.wait_out_crash()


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
        5: lambda: last.score == first.score + 3,
        6: lambda: max(len(screen.snake) for screen in field) == last.score + 2,
        7: lambda: len({screen.food for screen in field}) == 4,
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
