import textwrap

import pytest

from browsing import NAME, build
from helpers import START, game_files, with_code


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


OUT_OF_PLACE = """() => {
  const parts = [...document.querySelectorAll("canvas[role], .device button, #knob")];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const outside = (box) => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight;
  const covered = (i) => boxes.slice(0, i).some((box) => overlap(box, boxes[i]));
  return parts.filter((_, i) => outside(boxes[i]) || covered(i)).map((part) => part.outerHTML);
}"""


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
    first_place, its_source = traceback.splitlines()[1:3]
    assert ('game.py", line' in first_place, its_source.strip()) == (True, code)
    assert game.screen.says(error.split(":")[0]) == ("KeyError" in error)


@pytest.mark.parametrize(
    ("path", "loop"),
    [
        ("firmware/game.py", "while True: print('<b>help</b>')"),
        ("firmware/game.py", "while True:\n    try: __import__('time').sleep(1)\n    except: pass"),
        ("firmware/game.py", "while True: print(f'{[0] * 50}')"),
        ("boot.py", "for _ in range(10**9): pass"),
    ],
    ids=["printing", "deaf", "allocating", "for"],
)
def test_an_endless_loop_is_named_and_the_page_answers(visit, tmp_path, path, loop):
    game = visit(build(tmp_path / "stuck.html", {}, with_code(path, loop)))
    line = game_files()[path].count(b"\n") + 2
    error, place, source = game.page.get_by_role("alert").inner_text().splitlines()[:3]
    assert f"a lock-up in {path}, line {line}:" in error
    assert (f"line {line}," in place, source.strip()) == (True, loop.splitlines()[0])
    assert game.page.locator("#serial b").count() == 0
    game.page.get_by_label("Faster").click()
    assert game.page.get_by_label("Speed").input_value() == "35"


def with_main(ending):
    files = game_files()
    return files | {"main.py": files["main.py"].split(b"if __name__")[0] + ending.encode()}


LOOP = """app, n = App(), 0
while True:
    app.run_once()
    n += 1; print(n)
    time.sleep(0.001)"""


@pytest.mark.parametrize(
    "main", [LOOP, f"def main():\n{textwrap.indent(LOOP, '  ')}\nmain()"], ids=["loop", "function"]
)
def test_a_line_added_to_the_loop_runs_and_its_output_scrolls(visit, tmp_path, main):
    game = visit(build(tmp_path / "snake.html", {}, with_main(main)))
    box = game.page.locator("#serial")
    height = box.bounding_box()["height"]
    assert game.run(2000).snake == START
    assert int(box.inner_text().split()[-1]) > 1000
    assert box.bounding_box()["height"] == height
    assert box.evaluate("it => it.scrollHeight - it.scrollTop - it.clientHeight") < 2


def test_a_picture_held_by_a_sleep_is_seen(visit, tmp_path):
    hello = "app = App()\nscreens.message(app.display.frame, ['Hello'])\napp.display.show()\n"
    main = hello + "time.sleep(1)\nwhile True:\n    app.run_once()\n    time.sleep_ms(1)"
    game = visit(build(tmp_path / "snake.html", {"name": "Ada"}, with_main(main)))
    assert game.run(900).says("Hello")
    assert game.run(100).says("Ada")


def test_space_pauses_with_an_arrow_held(visit):
    game = visit()
    game.run(2000)
    game.page.keyboard.down("ArrowUp")
    game.run(100)
    paused = game.keys("Space")
    game.page.keyboard.up("ArrowUp")
    assert game.run(1000) == paused
    assert not paused.is_field


def test_the_knobs_buttons_repeat_while_held_and_suit_a_thumb(visit):
    page = visit().page
    box = page.get_by_label("Faster").bounding_box()
    assert min(box["width"], box["height"]) >= 44
    page.get_by_label("Slower").hover()
    page.mouse.down()
    page.wait_for_function("knob.value === '0'", polling=50)
    page.mouse.up()
    page.get_by_label("Faster").press("Enter")
    page.wait_for_timeout(150)
    assert page.get_by_label("Speed").input_value() == "5"


def test_letter_keys_go_by_their_place(visit):
    game = visit()
    game.run(2000)
    game.keys("x")
    azerty_up = {"code": "KeyW", "key": "z", "bubbles": True}
    game.page.dispatch_event("body", "keydown", azerty_up)
    assert (game.run(50).head, bool(game.screen.walls)) == ((14, 7), True)


def middle_of(game, selector):
    box = game.page.locator(selector).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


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


def test_after_a_button_is_used_from_the_keyboard_space_is_centre_again(visit):
    game = visit()
    for button, ms, welcomed in (("Set-up", 100, True), ("Reset", 2100, False)):
        game.page.get_by_role("button", name=button).press("Enter")
        game.run(ms)
        game.keys("Space")
        assert game.run(100).says("n42") == welcomed


def test_the_knobs_buttons_turn_it_and_its_dial_stops_at_the_ends(visit):
    game = visit()
    game.page.get_by_role("button", name="Set-up").click()
    for name, percent in (("Faster", 35), ("Slower", 30), ("Slower", 25)):
        game.page.get_by_label(name).click()
        assert game.run(50).says(f"KNOB {percent}%")
    middle = middle_of(game, ".dial")
    for way, percent in ((1, 100), (-1, 0)):
        game.page.mouse.move(middle["x"], middle["y"] - 20)
        game.page.mouse.down()
        for x, y in ((20, 0), (10, 20), (-10, 20), (-20, 0), (-15, -15)):
            game.page.mouse.move(middle["x"] + way * x, middle["y"] + y)
        game.page.mouse.up()
        assert game.page.get_by_label("Speed").input_value() == str(percent)


def test_it_says_loading_until_it_has_started(visit, browser, built):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(built.as_uri())
        assert page.get_by_text("Loading").is_visible()
    assert visit().page.locator("#loading").is_hidden()
    assert built.stat().st_size < 2_000_000


def test_a_changed_rule_shows_on_the_page(visit, tmp_path):
    screen = visit(build(tmp_path / "snake.html", {}, game_files(LIVES=12, START_LENGTH=6))).run(
        2000
    )
    assert (screen.lives, len(screen.snake)) == (12, 6)
