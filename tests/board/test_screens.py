"""Expected frames are in tests/frames/. Only test_frame pins the artwork."""

from itertools import product
from pathlib import Path

import pytest

from games import with_line, with_settings
from on_micropython import on_micropython
from playing import Simulator
from screen import Screen, artwork

FRAMES = Path(__file__).parent.parent / "frames"


@pytest.fixture
def looks_like(request):
    def check(name, screen):
        path = FRAMES / f"{name}.txt"
        if request.config.getoption("--update-frames"):
            path.write_text(screen.art())
        if screen.art() != path.read_text():
            advice = "To keep it, run: make test PYTEST_ADDOPTS=--update-frames"
            pytest.fail(f"The picture is not that of {path.name}. {advice}{screen}", pytrace=False)

    return check


def drawn(code, files=None):
    """The frame after `code`, which has `game`, `press`, `wait` and `frame`."""
    script = f"""
        import binascii, framebuf, random
        from firmware.storage import settings
        from firmware.view import screens
        from firmware.controls import *
        from firmware.field import cell_at, NEXT
        from firmware.game import Game
        from firmware.view.picture import Picture
        from firmware.setup import SetUp
        from firmware.view import setup_screen
        random.seed(5)
        pixels = bytearray(504)
        frame = framebuf.FrameBuffer(pixels, 84, 48, framebuf.MONO_VLSB)
        game = Game(random.randrange, 31)
        picture = Picture(frame, "Name", "1")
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
    return Screen(bytes.fromhex(on_micropython(script, files=files)))


COILED = "; ".join(
    f"walk({way}, {steps}, eat=True)"
    for way, steps in zip(
        ["DOWN", "RIGHT", "DOWN", "LEFT", "DOWN", "RIGHT", "UP", "LEFT", "UP"],
        [2, 5, 1, 8, 1, 9, 4, 4, 2],
        strict=True,
    )
)
IN_THE_PANEL = "walk(LEFT, 10, eat=True); walk(UP, 7)"
THROUGH_THE_PANEL = "walk(LEFT, 10, eat=True); walk(UP, 10)"
ALONG_ROW = "walk(RIGHT, 4, eat=True); walk(UP, {}); walk(LEFT, 17)"
SCENES = {
    "waiting": "pass",
    "walls": "press(SW3)",
    "moving": "walk(RIGHT, 4, eat=True); walk(UP, 3, eat=True)",
    "coiled": COILED,
    "paused": "walk(RIGHT, 2); press(CENTRE)",
    "dying": "walk(RIGHT, 3, eat=True); press(LEFT)",
    "in-the-panel": IN_THE_PANEL,
    "through-the-panel": THROUGH_THE_PANEL,
    **{f"along-row-{row}": ALONG_ROW.format(8 - row) for row in range(3)},
    "dying-in-row-0": ALONG_ROW.format(8) + "; press(RIGHT)",
    "paused-in-row-0": "walk(RIGHT, 7, True); game.food = 400; walk(UP, 8); press(CENTRE)",
    "not-saved": "picture.best_is_saved = False; game.lives = 1; press(UP); press(DOWN); wait(500)",
    "four-digits": "game.score = 4088; walk(RIGHT, 1)",
    "game-over": "game.lives = 1; game.score = 12; press(UP); press(DOWN); wait(500)",
    "new-best": "game.lives = 1; game.score = 31; walk(UP, 1, eat=True); press(DOWN); wait(500)",
    "dying-in-the-panel": IN_THE_PANEL + "; press(DOWN)",
    "won": "game.score = 446; game.phase = 'won'; game.best = 446; picture.draw(game)",
    "welcome-large": "screens.welcome(frame, 'Ada Lovelace', 'n1234567')",
    "welcome-small": "screens.welcome(frame, 'Ada King, Countess of Lovelace-Ockham', 'n12')",
    "no-number": "screens.welcome(frame, 'Ada Lovelace', settings.NO_NUMBER)",
    "set-up": "s = SetUp(75, 75); s.update(0, UP | SW3, 75); setup_screen.draw(frame, s)",
    "every-character": "screens.message(frame, [''.join(map(chr, range(33, 127)))])",
}


@pytest.mark.parametrize("scene", SCENES)
def test_frame(scene, looks_like):
    looks_like(scene, drawn(SCENES[scene]))


def ink(screen, xs, ys):
    return {(x, y) for x in xs for y in ys if screen.pixel(x, y)}


def test_the_digits_are_whole_again_once_the_snake_has_passed():
    passed = drawn(THROUGH_THE_PANEL + "; wait(1200); walk(RIGHT, 14)")
    assert (passed.score, passed.lives) == (11, 5)


def test_the_ring_is_drawn_plainly():
    crash = SCENES["dying"]
    with_ring, without = drawn(crash), drawn(crash + "; wait(150)")
    everywhere, (x, y) = (range(84), range(48)), with_ring.head
    square = ink(Screen(b"\xff" * 504), range(3 * x - 3, 3 * x + 6), range(3 * y - 3, 3 * y + 6))
    ring = {(a, b) for a, b in square if 4 in (abs(a - 3 * x - 1), abs(b - 3 * y - 1))}
    assert ink(with_ring, *everywhere) == ink(without, *everywhere) | ring


@pytest.mark.parametrize(("x", "y"), [(30, 10), (0, 43), (12, 22)])
def test_words_show_in_any_case_and_at_any_place_and_go_again(x, y):
    line = f'        _draw_words(frame, "Paused", {x}, {y})'
    files = with_line("firmware/view/picture.py", line)
    paused = drawn("game.food = 350; walk(RIGHT, 2); press(CENTRE)", files)
    word = drawn(f"frame.fill(0); screens.font.draw(frame, 'PAUSED', {x}, {y})")
    box = range(x, x + 24), range(y, y + 5)
    assert ink(paused, *box) == ink(word, *box) != set()
    later = "game.food = 200; walk(RIGHT, 2); press(CENTRE); press(CENTRE); press(LEFT)"
    assert drawn(later, files) == drawn(later)


def test_a_sprite_may_be_typed_with_spaces():
    def with_food(rows):
        return drawn("pass", with_line("firmware/view/picture.py", f"FOOD = font.sprite(({rows}))"))

    assert with_food('" # ", "# #", " # "') == with_food('".#.", "#.#", ".#."')


def test_the_largest_score_and_the_most_lives_fit():
    screen = drawn("game.score = 397386; game.lives = 99; walk(UP, 1)")
    assert (screen.score, screen.lives) == (397386, 99)


def test_the_body_covers_a_wall_and_uncovers_it_again():
    wall = "walk(RIGHT, 3, True); game.walls.add(VERTICAL, cell_at(16, 8), 8); "
    assert drawn(wall + "wait(100)").cells[16, 8] == "body"
    assert drawn(wall + "wait(300)").cells[16, 8] == "down"


def test_no_two_small_characters_look_alike():
    assert len(artwork()[1]) == 95 - 26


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
    afresh = "frame.fill(1); Picture(frame, '', '').draw(game)"
    assert drawn(scene + jump + "picture.draw(game)") == drawn(scene + jump + afresh)


def pictures_with_the_head_at(places, set_up):
    code = f"""pictures = []
        {set_up}
        for x, y in {places}:
            game.snake.head = game.snake.tail = cell_at(x, y)
            picture.draw(game)
            pictures.append(bytes(pixels))
        pixels = b"".join(pictures)"""
    data = drawn(code).data
    return [Screen(data[504 * n : 504 * n + 504]) for n in range(len(places))]


def square(x, y, reach):
    """The pixels of a cell, and those that far beyond it."""
    xs = range(max(0, 3 * x - reach), min(84, 3 * x + 3 + reach))
    return set(product(xs, range(max(0, 3 * y - reach), min(48, 3 * y + 3 + reach))))


@pytest.mark.parametrize("phase", ["moving", "paused", "dying"])
def test_among_words_the_snake_and_its_ring_show_on_a_margin_and_the_words_stay_put(phase):
    places = [(x, y) for x in range(28) for y in range(3)]
    set_up = f"game.phase, game.blink, game.food, game.score = {phase!r}, True, 300, 188"
    *screens, far_away = pictures_with_the_head_at([*places, (14, 8)], set_up)
    words = ink(far_away, range(84), range(12))
    for (x, y), screen in zip(places, screens, strict=True):
        ring = square(x, y, 3) - square(x, y, 2) if phase == "dying" else set()
        margin = square(x, y, 4 if phase == "dying" else 1)
        assert ink(screen, range(84), range(14)) == (words - margin) | ring | square(x, y, 0)


def test_neither_paused_nor_the_margin_hides_a_wall_or_the_food():
    set_up = (
        "game.phase, game.food = 'paused', cell_at(24, 8); "
        "game.walls.add(VERTICAL, cell_at(23, 0), 9)"
    )
    for screen in pictures_with_the_head_at([(22, 1), (24, 7)], set_up):
        assert len(ink(screen, [70], range(27))) == 27
        assert screen.cells[24, 8] == "food"


def test_paused_hides_no_food():
    code = """pictures = []
        walk(RIGHT, 1); press(CENTRE)
        places = [cell for cell in range(448) if cell % 28 > 17]
        for game.food in places:
            picture.draw(game)
            pictures.append(bytes(pixels))
        pixels = b"".join(pictures)"""
    data = drawn(code).data
    places = [(x, y) for y in range(16) for x in range(18, 28)]
    for n, place in enumerate(places):
        screen = Screen(data[504 * n : 504 * n + 504])
        assert screen.cells[place] == "food", screen
        assert len(screen.find("other")) > 8, "the word shows"
