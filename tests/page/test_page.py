import math

import pytest

from browsing import NAME
from playing import START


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
    game.lose_every_life()
    assert game.screen.says("Game over")
    assert game.keys("Space").lives == 5
    assert game.keys("r").says("n42")


def test_keys_that_go_down_and_up_between_two_passes_all_count(visit, no_welcome):
    game = visit(no_welcome)
    game.keys("ArrowRight", "ArrowUp", "ArrowLeft")
    assert game.run(500).head == (14, 7)


@pytest.mark.slow
def test_mouse_works_the_stick_the_buttons_the_knob_and_reset(visit):
    game = visit()
    game.run(2000)
    game.page.get_by_label("SW3").click()
    assert game.run(50).walls
    game.page.get_by_label("SW2").click()
    game.page.locator("#knob").fill("100")
    game.page.get_by_label("SW1 right").click()
    assert game.run(440).head == (20, 8)
    game.page.get_by_role("button", name="Reset").click()
    assert game.run(50).says("n42")
    game.run(2000)
    game.keys("w")
    assert not game.keys("Space").is_field, "Space must pause, not press Reset again"


OUT_OF_PLACE = """() => {
  const parts = [...document.querySelectorAll("canvas[role], .device button, #knob")];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const outside = (box) => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight;
  const covered = (i) => boxes.slice(0, i).some((box) => overlap(box, boxes[i]));
  return parts.filter((_, i) => outside(boxes[i]) || covered(i)).map((part) => part.outerHTML);
}"""


@pytest.mark.slow
def test_it_fits_a_phone_either_way_up_and_answers_to_touch(visit):
    game = visit(has_touch=True, is_mobile=True)
    for width, height in [(320, 568), (375, 667), (414, 800), (568, 320), (640, 360), (740, 360)]:
        game.page.set_viewport_size({"width": width, "height": height})
        assert game.page.evaluate("document.documentElement.scrollWidth") == width
        assert game.page.evaluate(OUT_OF_PLACE) == [], (width, height)
        assert game.page.evaluate("document.querySelector('canvas').clientWidth") % 84 == 0
    game.run(2000)
    game.page.get_by_label("SW1 down").tap()
    assert game.run(50).head == (14, 9)


def test_a_hidden_tab_is_not_caught_up_on(visit, no_welcome):
    game = visit(no_welcome)
    game.keys("d")
    game.page.evaluate("wind(60000, 60000)")
    assert game.run(20).head == (15, 8)


def test_space_pauses_with_an_arrow_held(visit, no_welcome):
    game = visit(no_welcome)
    game.page.keyboard.down("ArrowUp")
    game.run(100)
    paused = game.keys("Space")
    game.page.keyboard.up("ArrowUp")
    assert game.run(1000) == paused
    assert not paused.is_field


@pytest.mark.slow
def test_the_knobs_buttons_repeat_while_held_and_suit_a_thumb(visit):
    game = visit()
    page = game.page
    box = page.get_by_label("Faster").bounding_box()
    assert min(box["width"], box["height"]) >= 44
    page.get_by_label("Slower").hover()
    page.mouse.down()
    game.wait_until("knob.value === '0'")
    page.mouse.up()
    page.get_by_label("Faster").press("Enter")
    page.wait_for_timeout(150)
    assert page.get_by_label("Speed").input_value() == "5"


def test_letter_keys_go_by_their_place(visit, no_welcome):
    game = visit(no_welcome)
    game.keys("x")
    azerty_up = {"code": "KeyW", "key": "z", "bubbles": True}
    game.page.dispatch_event("body", "keydown", azerty_up)
    assert (game.run(50).head, bool(game.screen.walls)) == ((14, 7), True)


def middle_of(game, selector):
    box = game.page.locator(selector).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


@pytest.mark.slow
def test_a_thumb_sliding_across_the_pad_turns_and_does_not_pause(visit):
    game = visit(viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True)
    game.run(2000)
    touch = game.page.context.new_cdp_session(game.page)
    for kind, switch in (("touchStart", "up"), ("touchMove", "centre"), ("touchMove", "left")):
        point = middle_of(game, f"[data-switch={switch}]")
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        game.run(50)
    game.page.wait_for_selector("[data-switch=left].closed")
    assert game.run(200).head == (13, 7)


@pytest.mark.slow
def test_after_a_button_is_used_from_the_keyboard_space_is_centre_again(visit):
    game = visit()
    for button, ms, welcomed in (("Set-up", 100, True), ("Reset", 2100, False)):
        game.page.get_by_role("button", name=button).press("Enter")
        game.run(ms)
        game.keys("Space")
        assert game.run(100).says("n42") == welcomed


@pytest.mark.slow
def test_the_knobs_buttons_turn_it_and_its_dial_stops_at_the_ends(visit):
    game = visit()
    game.page.get_by_role("button", name="Set-up").click()
    game.run(50)
    for name, percent in (("Darker", 35), ("Lighter", 30), ("Lighter", 25)):
        game.page.get_by_label(name).click()
        assert game.run(50).says(f"KNOB {percent}%")
    middle = middle_of(game, ".dial")
    for way, percent in ((1, 100), (-1, 0)):
        game.page.mouse.move(middle["x"], middle["y"] - 20)
        game.page.mouse.down()
        for x, y in ((20, 0), (10, 20), (-10, 20), (-20, 0), (-15, -15)):
            game.page.mouse.move(middle["x"] + way * x, middle["y"] + y)
        game.page.mouse.up()
        assert game.page.get_by_label("Contrast").input_value() == str(percent)


def test_in_set_up_the_knob_is_the_contrast_and_moves_it_from_where_it_is(visit):
    game = visit()
    game.page.get_by_role("button", name="Set-up").click()
    assert game.run(50).says("CONTRAST 60")
    assert game.keys("+").says("CONTRAST 63")
    assert game.text_of("[for=knob]") == ["Contrast"]
    game.keys("Space")
    game.run(100)
    assert game.text_of("[for=knob]") == ["Speed"]


@pytest.mark.slow
def test_it_says_loading_until_it_has_started(visit, browser, built):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(built.as_uri())
        assert page.get_by_text("Loading").is_visible()
    assert visit().page.locator("#loading").is_hidden()
    assert built.stat().st_size < 2_000_000


def test_the_dial_follows_a_drag_from_where_it_was(visit):
    game = visit()
    middle = middle_of(game, ".dial")
    for start, turn in ((90, 27), (175, 27), (-100, -54)):
        before = int(game.page.locator("#knob").input_value())
        for degrees in (start, start + turn / 2, start + turn):
            x, y = 15 * math.sin(math.radians(degrees)), -15 * math.cos(math.radians(degrees))
            game.page.mouse.move(middle["x"] + x, middle["y"] + y)
            if degrees == start:
                game.page.mouse.down()
        game.page.mouse.up()
        after = int(game.page.locator("#knob").input_value())
        assert after - before == pytest.approx(turn / 2.7, abs=2)


def test_the_time_that_a_start_takes_is_not_taken_from_the_welcome(visit):
    game = visit()
    game.page.get_by_role("button", name="Reset").click()
    game.page.evaluate("wind(500, 500)")  # a slow start, up to the frame that paints the welcome
    assert game.run(1980).says("n42")
    assert game.run(40).is_field


def test_many_resets_in_a_row_leave_a_working_game(visit, no_welcome):
    game = visit(no_welcome)
    for _ in range(6):
        game.keys("r")
        game.page.request_gc()
    assert (game.run(100).lives, game.text_of("#traceback")) == (5, [""])


def test_a_thumb_that_rolls_near_the_dials_centre_does_not_turn_it(visit):
    game = visit()
    middle = middle_of(game, ".dial")
    game.page.mouse.move(middle["x"], middle["y"] - 2)
    game.page.mouse.down()
    for x, y in ((2, -1), (2, 1), (0, 2), (-2, 2)):
        game.page.mouse.move(middle["x"] + x, middle["y"] + y)
    game.page.mouse.up()
    assert game.page.locator("#knob").input_value() == "30"


def test_after_the_back_button_the_dial_agrees_with_the_slider(visit):
    game = visit()
    game.keys(*"++++")
    game.page.goto("about:blank")
    game.page.go_back()
    game.page.wait_for_selector("#loading", state="hidden")
    degrees = float(game.page.locator(".dial").evaluate("dial => parseFloat(dial.style.rotate)"))
    assert 50 + degrees / 2.7 == pytest.approx(int(game.page.locator("#knob").input_value()))
