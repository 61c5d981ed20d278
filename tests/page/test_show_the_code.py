import pytest

from browsing import build
from games import game_files, with_code
from playing import START

RULES = "firmware/rules.py"


@pytest.fixture
def frozen(visit, tmp_path):
    """A waiting snake, frozen, with the panel open."""

    def start(files=None):
        files = files or game_files()
        rules = files[RULES].replace(b"WELCOME_MS = 2000", b"WELCOME_MS = 0")
        game = visit(build(tmp_path / "snake.html", {}, files | {RULES: rules}))
        game.keys("c", "f")
        return game

    return start


def step(game, *keys):
    game.keys(*keys, "n")
    return game.run(600)


def marked(game):
    return [line.strip() for line in game.text_of("#source .ran")]


def choose(game, name):
    game.page.get_by_role("button", name=name).click()


def test_freeze_stops_the_clock_in_any_phase_and_step_goes_to_the_next_picture(visit):
    game = visit()
    game.keys("f")  # which means nothing while the panel is closed
    game.keys("c", "f")
    assert game.run(5000).says("n42")
    game.keys("n")
    assert game.run(5000).snake == START
    assert game.keys("w").snake == START
    assert [step(game).head for _ in range(3)] == [(14, 7), (14, 6), (14, 5)]
    game.keys("c")
    assert game.run(500).head != (14, 5), "closing the panel lets the game go on"


def test_one_press_is_followed_from_pin_to_pixel(frozen):
    game = frozen()
    step(game, "w")
    engine = game.text_of("#calls button")
    tour = ["Stick.presses", "Game.update", "Game._start", "Game._step", "Snake.advance"]
    assert [name for name in engine if name in tour] == tour
    assert game.text_of("#path") == ["firmware/game.py"]
    assert {"if eats:", "eats = ahead == self.food"} <= set(marked(game))
    assert not {"self._crash()", "self._eat()"} & set(marked(game)), "though they end a block"
    assert "Switches.poll" not in engine
    choose(game, "Drivers")
    choose(game, "PCD8544.show")
    assert "self._spi.write(self.pixels)" in marked(game)


def test_it_shows_what_the_game_holds_and_what_the_step_changed(frozen):
    game = frozen()
    step(game, "w")
    step(game, "d", "s")
    assert game.values["head"] == "(15, 7)"
    assert game.values["_steering"] == "{'waiting': [2]}"
    assert game.values["knob"] == "19647 → 30% → 247 ms"
    changed = game.text_of("#values .changed dt")
    assert ("head" in changed, "lives" in changed) == (True, False)
    game.page.keyboard.down("x")
    step(game)
    game.page.keyboard.up("x")
    assert game.values["switches"] == "1000000 SW3"
    for cell in (*game.screen.walls, *game.screen.snake, (0, 0)):
        assert is_coloured(game, cell) == (cell != (0, 0))


@pytest.mark.parametrize("ms_before_the_step", [200, 4])
@pytest.mark.sampled(every=2)
def test_a_reversal_pressed_while_frozen_counts_and_its_if_is_marked(frozen, ms_before_the_step):
    game = frozen()
    step(game, "w")
    game.page.keyboard.press("f")
    game.run(247 - 18 - ms_before_the_step)
    game.page.keyboard.press("f")
    assert step(game, "s").lives == 4
    assert game.text_of("#calls [aria-pressed=true]") == ["Game._steer"]
    lines = marked(game)
    assert "reverses(" in lines[lines.index("self._crash()") - 1]


def test_why_did_i_die_goes_back_to_that_step(visit, no_welcome):
    game = visit(no_welcome)
    game.keys("w", "s")
    waiting = game.run(1000)
    game.keys("c")
    choose(game, "Why did I die?")
    assert (game.screen.head, game.values["phase"]) == ((14, 7), "dying")
    assert "self._crash()" in marked(game)
    assert game.keys("f") == waiting


@pytest.mark.parametrize(
    ("keys", "cause"), [("was", "self.snake.blocks(ahead):"), ("d", "self.walls.axis[ahead]:")]
)
@pytest.mark.sampled(every=2)
def test_each_way_to_die_marks_its_own_line(frozen, keys, cause):
    wall = "Walls.hide = lambda self: self.add(VERTICAL, cell_at(15, 8), 1)"
    files = with_code("firmware/walls.py", wall) | {RULES: game_files(START_LENGTH=6)[RULES]}
    game = frozen(files)
    for key in keys:
        step(game, key)
    choose(game, "Why did I die?")
    lines = marked(game)
    assert lines[lines.index("self._crash()") - 1].endswith(cause)


def is_coloured(game, cell):
    inked = "([x, y]) => overlay.getContext('2d').getImageData(30*x + 15, 30*y + 15, 1, 1).data[3]"
    return bool(game.page.evaluate(inked, cell))


@pytest.mark.parametrize(("x", "keys"), [(8, ""), (20, " ")], ids=["the score", "PAUSED"])
@pytest.mark.sampled(every=2)
def test_the_overlay_draws_the_snake_among_words_too(frozen, x, keys):
    files = game_files(START_COLUMN=x, START_ROW=4, START_LENGTH=5, LIVES=1)
    files["firmware/food.py"] += b"place_food = lambda *_: 400"  # low, so that PAUSED is at the top
    game = frozen(files)
    for key in ["w", "w", "w", "w", *keys]:
        step(game, key)
    assert [is_coloured(game, (x, y)) for y in range(4)] == [True] * 4
    game.keys("f", *keys)
    game.keys("s")
    assert game.run(600).says("Game over")
    assert not any(is_coloured(game, (x, y)) for y in range(16))


@pytest.mark.slow
def test_it_follows_a_students_changes_and_keeps_their_text_as_text(frozen):
    code = (
        "real = Game._start\ndef start(game, way):\n    game.mine = '<b>é</b>'\n    real(game, way)"
        "\n    game.long = 'x' * 99"
    )
    files = with_code("firmware/game.py", code + "\nGame._start = start")
    renamed = {path: data.replace(b"._steering", b"._turns") for path, data in files.items()}
    game = frozen(renamed)
    step(game, "w")
    assert game.values["long"].endswith("xx…")
    assert "<b>" in game.values["mine"]
    assert ("_steering" in game.values, "waiting" in game.values["_turns"]) == (False, True)
    assert "game.mine = '<b>é</b>'" in marked(game)
    assert game.page.locator("#code b").count() == 0


@pytest.mark.slow
def test_windows_line_endings_mark_the_same_lines(frozen):
    files = {path: data.replace(b"\n", b"\r\n") for path, data in game_files().items()}
    game = frozen(files)
    step(game, "w")
    assert "if eats:" in marked(game)


@pytest.mark.slow
def test_the_panel_is_beside_the_board_or_beneath_it_on_a_phone(visit):
    game = visit(has_touch=True)
    choose(game, "Show the code")
    for width, height in [(1280, 720), (390, 844)]:
        game.page.set_viewport_size({"width": width, "height": height})
        board, panel = (game.page.locator(name).bounding_box() for name in (".device", "#code"))
        along, size = ("x", "width") if width > height else ("y", "height")
        assert panel[along] >= board[along] + board[size]
        assert game.page.evaluate("document.documentElement.scrollWidth") == width
