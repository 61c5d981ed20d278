"""Expected frames are in tests/frames/. `pytest --update-frames` rewrites them."""

from pathlib import Path

import pytest

from helpers import Simulator, on_micropython, with_settings
from tools.rig.lettering import alphabets
from tools.rig.screen import Screen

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


SCENES = {
    "waiting": "pass",
    "walls": "press(SW3)",
    "moving": "walk(RIGHT, 4, eat=True); walk(UP, 3, eat=True)",
    "paused": "walk(RIGHT, 2); press(CENTRE)",
    "dying": "walk(RIGHT, 3, eat=True); press(LEFT)",
    "in-the-panel": "walk(LEFT, 10, eat=True); walk(UP, 7)",
    "four-digits": "game.score = 4088; walk(RIGHT, 1)",
    "game-over": "game.lives = 1; game.score = 12; press(UP); press(DOWN); wait(500)",
    "won": "game.score = 446; game.phase = 'won'; game.best = 446; picture.draw(game)",
    "welcome-large": "screens.welcome(frame, 'Ada Lovelace', 'n1234567')",
    "welcome-small": "screens.welcome(frame, 'Ada King, Countess of Lovelace-Ockham', 'n12')",
    "set-up": "set_up = SetUp(); set_up.update(0, UP | SW3, 75); set_up.draw(frame)",
    "every-character": "screens.message(frame, [''.join(map(chr, range(33, 127)))])",
}


@pytest.mark.parametrize("scene", SCENES)
def test_frame(scene, looks_like):
    looks_like(scene, drawn(SCENES[scene]))


def test_the_head_shows_through_the_panel_and_the_text_still_reads():
    screen = drawn(SCENES["in-the-panel"])
    assert (screen.score, screen.lives, screen.head) == (10, 5, (2, 1))


def test_the_body_covers_a_wall_and_uncovers_it_again():
    wall = "walk(RIGHT, 3, True); game.walls.add(VERTICAL, cell_at(16, 8), 8); "
    assert drawn(wall + "wait(100)").cells[16, 8] == "body"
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
