"""Expected frames are in tests/frames/. Only test_frame pins the artwork."""

from pathlib import Path

import pytest

from helpers import with_line, with_settings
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
UNDER_THE_PANEL = "walk(LEFT, 10, eat=True); walk(UP, 10)"
SCENES = {
    "waiting": "pass",
    "walls": "press(SW3)",
    "moving": "walk(RIGHT, 4, eat=True); walk(UP, 3, eat=True)",
    "coiled": COILED,
    "paused": "walk(RIGHT, 2); press(CENTRE)",
    "dying": "walk(RIGHT, 3, eat=True); press(LEFT)",
    "in-the-panel": IN_THE_PANEL,
    "under-the-panel": UNDER_THE_PANEL,
    "four-digits": "game.score = 4088; walk(RIGHT, 1)",
    "game-over": "game.lives = 1; game.score = 12; press(UP); press(DOWN); wait(500)",
    "new-best": "game.lives = 1; game.score = 32; press(UP); press(DOWN); wait(500)",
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


def test_the_body_passes_under_the_panel_and_leaves_it_whole():
    crossed, clear = drawn(UNDER_THE_PANEL), drawn("game.score = 10; walk(UP, 1)")
    assert (crossed.score, crossed.lives, crossed.head) == (10, 5, (2, 14))
    assert ink(crossed, range(12), range(6)) == ink(clear, range(12), range(6))
    assert {(2, 15), (2, 2)} <= crossed.snake


def test_the_head_is_never_lost_in_the_panel():
    for steps in range(12):
        screen = drawn(f"walk(UP, 6); walk(LEFT, {steps + 3})")
        column = 11 - steps
        assert screen.head == (column, 1) or screen.dash == column, screen
        assert screen.lives == 5


def test_the_ring_is_drawn_plainly_and_leaves_the_score_readable():
    crash = SCENES["dying"]
    with_ring, without = drawn(crash), drawn(crash + "; wait(150)")
    everywhere, (x, y) = (range(84), range(48)), with_ring.head
    square = ink(Screen(b"\xff" * 504), range(3 * x - 3, 3 * x + 6), range(3 * y - 3, 3 * y + 6))
    ring = {(a, b) for a, b in square if 4 in (abs(a - 3 * x - 1), abs(b - 3 * y - 1))}
    assert ink(with_ring, *everywhere) == ink(without, *everywhere) | ring
    beside_the_panel = drawn("walk(LEFT, 10, eat=True); walk(UP, 6); press(DOWN)")
    assert (beside_the_panel.score, beside_the_panel.lives) == (10, 4)


@pytest.mark.parametrize(("x", "y"), [(30, 10), (0, 43), (12, 22)])
def test_words_show_in_any_case_and_at_any_place_and_go_again(x, y):
    line = f'        _draw_words(frame, "Paused", {x}, {y})'
    files = with_line("firmware/view/picture.py", line)
    paused = drawn("game.food = 200; walk(RIGHT, 2); press(CENTRE)", files)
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


@pytest.mark.parametrize("phase", ["moving", "dying"])
def test_wherever_the_head_is_in_the_panel_it_shows_and_the_score_stays_put(phase):
    cases = [(x, y, score) for x in range(12) for y in range(3) for score in (5, 88, 147)]
    code = f"""pictures = []
        for x, y, game.score in {cases}:
            game.phase, game.blink, game.food = {phase!r}, True, 300
            game.snake.head = game.snake.tail = cell_at(x, y)
            picture.draw(game)
            pictures.append(bytes(pixels))
        pixels = b"".join(pictures)"""
    data = drawn(code).data
    for n, (x, y, score) in enumerate(cases):
        screen = Screen(data[504 * n : 504 * n + 504])
        far_away = Screen(data[504 * cases.index((11, 2, score)) :][:504])
        panel = range(3 * max(x for x, _ in far_away.covered)), range(6)
        assert ink(screen, *panel) == ink(far_away, *panel), screen
        assert (screen.score, screen.lives) == (score, 5), screen
        shows_its_column = all(screen.pixel(3 * x + n, 6) for n in range(3))
        assert shows_its_column or screen.head == (x, y), screen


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
