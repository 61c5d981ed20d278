"""Expected frames are in tests/frames/. `pytest --update-frames` rewrites them."""

from pathlib import Path

import pytest

from helpers import Simulator, on_micropython, with_settings
from tools.rig.lettering import alphabets
from tools.rig.screen import Screen
from tools.rig.sprites import ARROWS, beside

FRAMES = Path(__file__).parent.parent / "frames"


@pytest.fixture
def looks_like(request):
    def check(name, screen):
        path = FRAMES / f"{name}.txt"
        if request.config.getoption("--update-frames"):
            path.write_text(screen.art())
        assert screen.art() == path.read_text()

    return check


def drawn(code):
    """The frame after `code`, which has `game`, `press`, `wait` and `frame`."""
    script = f"""
        import binascii, framebuf, random
        from firmware.view import screens
        from firmware.controls import *
        from firmware.field import cell_at, NEXT
        from firmware.game import Game
        from firmware.view.picture import Picture
        from firmware.view.setup import SetUp
        random.seed(5)
        pixels = bytearray(504)
        frame = framebuf.FrameBuffer(pixels, 84, 48, framebuf.MONO_VLSB)
        game = Game(random.randrange, 31)
        picture = Picture(frame, pixels, "Name", "1")
        def press(pressed, ms=0):
            if game.update(pressed, ms, 100):
                picture.draw(game)
        def wait(ms):
            for _ in range(ms // 50):
                press(0, 50)
        def walk(direction, steps, eat=False):
            press(direction)
            for _ in range(steps):
                if eat:
                    game.food = NEXT[direction][game.snake.head]
                wait(100)
        wait(2050)
        {code}
        result = binascii.hexlify(pixels).decode()
    """
    return Screen(bytes.fromhex(on_micropython(script)))


COILED = "; ".join(
    f"walk({way}, {steps}, eat=True)"
    for way, steps in zip(
        ["DOWN", "RIGHT", "DOWN", "LEFT", "DOWN", "RIGHT", "UP", "LEFT", "UP"],
        [2, 5, 1, 8, 1, 9, 4, 4, 2],
        strict=True,
    )
)
IN_THE_PANEL = "walk(LEFT, 10, eat=True); walk(UP, 7)"
SCENES = {
    "waiting": "pass",
    "walls": "press(SW3)",
    "moving": "walk(RIGHT, 4, eat=True); walk(UP, 3, eat=True)",
    "coiled": COILED,
    "paused": "walk(RIGHT, 2); press(CENTRE)",
    "dying": "walk(RIGHT, 3, eat=True); press(LEFT)",
    "in-the-panel": IN_THE_PANEL,
    "four-digits": "game.score = 4088; walk(RIGHT, 1)",
    "game-over": "game.lives = 1; game.score = 12; press(UP); press(DOWN); wait(500)",
    "new-best": "game.lives = 1; game.score = 32; press(UP); press(DOWN); wait(500)",
    "dying-in-the-panel": IN_THE_PANEL + "; press(DOWN)",
    "won": "game.score = 446; game.phase = 'won'; game.best = 446; picture.draw(game)",
    "welcome-large": "screens.welcome(frame, 'Ada Lovelace', 'n1234567')",
    "welcome-small": "screens.welcome(frame, 'Ada King, Countess of Lovelace-Ockham', 'n12')",
    "set-up": "set_up = SetUp(75); set_up.update(0, UP | SW3, 75); set_up.draw(frame)",
    "every-character": "screens.message(frame, [''.join(map(chr, range(33, 127)))])",
}


@pytest.mark.parametrize("scene", SCENES)
def test_frame(scene, looks_like):
    looks_like(scene, drawn(SCENES[scene]))


@pytest.mark.parametrize(("scene", "whole"), [("in-the-panel", 12), ("dying-in-the-panel", 11)])
def test_the_snake_and_the_panel_both_read_where_they_cross(scene, whole):
    screen = drawn(SCENES[scene])
    assert (screen.score, screen.lives, screen.head) == (10, 4 if "dying" in scene else 5, (2, 1))
    assert len(screen.snake) == whole, "the ring lies across one segment"


def test_the_body_is_drawn_for_the_whole_width_of_the_panel():
    screen = drawn("walk(UP, 7, eat=True); walk(LEFT, 5, eat=True); walk(LEFT, 10)")
    assert screen.snake == {(x % 28, 0) for x in range(-1, 13)}
    assert (screen.score, screen.lives) == (12, 5)


@pytest.mark.parametrize(
    ("score", "tail", "ways"),
    [
        (9, "0, 1", "UP, RIGHT, RIGHT"),
        (69, "0, 1", "UP, RIGHT, RIGHT"),
        (19, "0, 0", "RIGHT, DOWN"),
    ],
)
def test_a_digit_is_read_rightly_where_another_would_also_leave_whole_sprites(score, tail, ways):
    scene = (
        f"game.snake.trail[:] = bytes(448); game.snake.head = game.snake.tail = cell_at({tail}); "
    )
    scene += f"[game.snake.advance(way, True) for way in ({ways})]; game.score = {score}; "
    assert drawn(scene + "picture.draw(game)").score == score


def test_the_holes_lead_from_the_tail_to_the_head():
    screen = drawn(COILED)
    cell, length = (14, 8), 1
    while cell != screen.head:
        cell, length = beside(cell, ARROWS[screen.cells[cell]]), length + 1
    assert length == len(screen.snake) == screen.score + 2


def test_the_ring_inverts_what_it_lies_on():
    crash = SCENES["dying"]
    with_ring, without = drawn(crash), drawn(crash + "; wait(150)")
    differ = {
        (x, y) for x in range(84) for y in range(48) if with_ring.pixel(x, y) != without.pixel(x, y)
    }
    assert len(differ) == 32
    assert any(without.pixel(*place) for place in differ)


def test_the_largest_score_and_the_most_lives_fit():
    screen = drawn("game.score = 397386; game.lives = 99; walk(UP, 1)")
    assert (screen.score, screen.lives) == (397386, 99)


def test_the_body_covers_a_wall_and_uncovers_it_again():
    wall = "walk(RIGHT, 3, True); game.walls.add(VERTICAL, cell_at(16, 8), 8); "
    assert drawn(wall + "wait(100)").cells[16, 8] == "body right"
    assert drawn(wall + "wait(300)").cells[16, 8] == "down"


def test_no_two_small_characters_look_alike():
    assert len(alphabets()[1]) == 94 - 26


@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("Al", "1"),
        ("Aaaaaaaaaa Bbbbbbbbbb Cccccccccc Dddddddddd", "1234567890"),
        ("Aaaaaaaaaa Bbbbbbbbbb Cccccccccc Dddddddddd", "M" * 20),
        ("Aaaaaa Bbbbbb Cccccc Dddddd Eeeeee", "1"),
        ("Hubert Blaine Wolfeschlegelsteinhausenbergerdorff the Elder.", "1" * 20),
        ("W" * 60, "W" * 20),
        ("WWWWWWWW " * 6 + "WWWWWW", "W WWWWWWWWWWWWWW WWW"),
    ],
)
def test_any_name_and_number_show_whole_and_centred(name, number):
    with Simulator(files=with_settings(name=name, number=number)) as board:
        board.run(10)
        screen = board.screen
    assert "".join(screen.lines).upper().replace(" ", "") == (name + number).upper().replace(
        " ", ""
    )
    inked = [x for x in range(84) if screen.columns[x]]
    rows = [y for y in range(48) if any(screen.pixel(x, y) for x in inked)]
    assert abs(inked[0] - (83 - inked[-1])) <= 2
    assert abs(rows[0] - (47 - rows[-1])) <= 2


def test_a_picture_owes_nothing_to_the_one_before():
    scene = "walk(RIGHT, 4, eat=True); press(SW3); "
    jump = "game.snake.reset(LEFT); game.food = 100; game.walls.hide(); "
    afresh = "frame.fill(1); Picture(frame, pixels, '', '').draw(game)"
    assert drawn(scene + jump + "picture.draw(game)") == drawn(scene + jump + afresh)
