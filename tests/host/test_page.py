import json

import pytest

from browsing import NAME, build
from helpers import with_code
from tools.rig.player import START


def lose_every_life(game):
    while game.screen.lives:
        game.keys("w", "s")
        game.run(600)


def test_a_whole_game_by_keyboard_with_no_network(visit):
    game = visit()
    assert game.screen.says(NAME + "n42")
    assert game.run(2000).snake == START
    assert game.keys("x").walls
    assert not game.keys("z").walls
    assert game.keys("ArrowLeft").head == (12, 8)
    assert not game.keys("Space").is_field
    assert game.keys("Enter").is_field
    assert game.keys("d").lives == 4
    game.run(600)
    lose_every_life(game)
    assert game.screen.says("Game over")
    assert game.keys("Space").lives == 5
    assert game.keys("r").says("n42")


def test_keys_that_go_down_and_up_between_two_passes_all_count(visit):
    game = visit()
    game.run(2000)
    game.keys("ArrowRight", "ArrowUp", "ArrowLeft")
    assert game.run(500).head == (14, 7)


def test_mouse_works_the_stick_the_buttons_the_knob_and_reset(visit):
    game = visit()
    game.run(2000)
    game.page.get_by_label("SW3").click()
    assert game.run(50).walls
    game.page.get_by_label("SW2").click()
    game.page.locator(".dial").click(position={"x": 32, "y": 44})
    game.page.get_by_label("SW1 right").click()
    assert game.run(440).head == (20, 8)
    game.page.get_by_role("button", name="Reset").click()
    assert game.run(50).says("n42")
    game.run(2000)
    game.keys("w")
    assert not game.keys("Space").is_field, "Space must pause, not press Reset again"


@pytest.mark.parametrize(("width", "height"), [(320, 568), (375, 667), (414, 800), (740, 360)])
def test_it_fits_a_phone_and_answers_to_touch(visit, width, height):
    game = visit(viewport={"width": width, "height": height}, has_touch=True, is_mobile=True)
    assert game.page.evaluate("document.documentElement.scrollWidth") == width
    device = game.page.locator(".device").bounding_box()
    assert device["y"] + device["height"] <= height
    assert game.page.locator("canvas").first.bounding_box()["width"] % 84 == 0
    game.run(2000)
    game.page.get_by_label("SW1 down").tap()
    assert game.run(50).head == (14, 9)


def test_a_hidden_tab_is_not_caught_up_on(visit):
    game = visit()
    game.run(2000)
    game.keys("d")
    game.page.evaluate("wind(60000, 60000)")
    assert game.run(20).head == (15, 8)


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("x = [*PLAYING]", "SyntaxError"),
        ("Game.update = lambda *_: {}['<b>bold</b>']", "KeyError: <b>bold</b>"),
    ],
)
def test_a_firmware_error_shows_as_a_traceback(visit, tmp_path, code, error):
    game = visit(build(tmp_path / "broken.html", {}, with_code("firmware/game.py", code)))
    traceback = game.page.get_by_role("alert").inner_text()
    assert error in traceback
    assert 'game.py", line' in traceback
    assert game.screen.says(error.split(":")[0])


def test_a_typed_name_shows_at_once_stays_text_and_lasts(visit, built):
    game = visit()
    game.page.get_by_label("Name").fill("")
    game.page.get_by_label("Name").press_sequentially("Ward 'é\" <i>")
    game.page.get_by_label("Number").fill("007")
    game.page.keyboard.press("Enter")
    assert game.run(50).lines == ["Ward 'e\"", "<i>", "007"]
    game.run(2000)
    assert game.keys("s").head == (14, 9)
    game.load(built)
    assert game.screen.says("<i>007")
    assert game.page.get_by_label("Name").input_value() == "Ward 'é\" <i>"


def test_a_page_built_for_another_name_shows_that_name(visit, tmp_path):
    build(tmp_path / "snake.html", {"name": "First", "number": "1"})
    game = visit(tmp_path / "snake.html")
    build(tmp_path / "snake.html", {"name": "Second"})
    game.load(tmp_path / "snake.html")
    assert game.screen.lines == ["Second", "1"]


def test_the_best_score_and_the_contrast_last(visit, built):
    game = visit()
    game.page.get_by_role("button", name="Set-up").click()
    assert game.keys(*"++++++").says("CONTRAST 66")
    game.keys("Space")
    game.run(2000)
    while game.screen.score == 0:  # right to the food's column, then down
        (x, y), food = game.screen.head, game.screen.food
        game.page.keyboard.press("d" if x != food[0] else "s")
        while game.screen.head == (x, y):
            game.run(100)
    game.keys("a" if x != food[0] else "w")  # straight back
    game.run(600)
    lose_every_life(game)
    best = game.screen.score
    game.load(built)
    game.run(2000)
    lose_every_life(game)
    assert game.screen.says(f"BEST {best}")
    assert best > 0
    assert (
        json.loads(game.page.evaluate("localStorage['teensy-snake/settings.json']"))["contrast"]
        == 66
    )
