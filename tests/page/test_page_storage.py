"""What the page keeps between visits, tabs and builds."""

import json

import pytest

from browsing import build


def type_in(game, **fields):
    for label, text in fields.items():
        game.page.get_by_label(label, exact=True).fill(text)
    game.page.keyboard.press("Enter")
    return game.run(50)


def set_up(game, *keys):
    game.page.get_by_role("button", name="Set-up").click()
    game.run(50)
    return game.keys(*keys)


def score_one(game):
    while game.screen.score == 0:  # right to the food's column, then down
        (x, y), food = game.screen.head, game.screen.food
        game.page.keyboard.press("d" if x != food[0] else "s")
        while game.screen.head in ((x, y), None):  # it is hidden beneath the panel
            game.run(100)
    game.keys("a" if x != food[0] else "w")  # straight back
    return game.run(600).score


def test_a_typed_name_shows_at_once_stays_text_and_lasts(visit, built):
    game = visit()
    game.page.get_by_label("Name").fill("")
    game.page.get_by_label("Name").press_sequentially("Ward 'é\" <i>")
    assert type_in(game, Number="007").lines == ["Ward 'e\"", "<i>", "007"]
    game.run(2000)
    assert game.keys("s").head == (14, 9)
    game.load(built)
    assert game.screen.says("<i>007")
    assert game.page.get_by_label("Name").input_value() == "Ward 'é\" <i>"


def test_a_name_that_the_lcd_cannot_hold_gets_a_message_in_view_and_is_not_saved(visit):
    game = visit()
    message = game.page.locator("#spelling")
    for name, words in (
        ("Li 李?", "show 李 in the name. Spell it with A to Z"),
        ("x" * 61, "has 61"),
    ):
        assert type_in(game, Name=name).says("n42")
        assert words in message.inner_text()
        assert message.evaluate("note => note.getBoundingClientRect().bottom <= innerHeight")
    assert type_in(game, Name="Li?").lines[0] == "Li?"
    assert message.is_hidden()


def test_with_storage_blocked_it_says_that_the_name_will_not_last(visit):
    game = visit()
    game.page.evaluate("() => { Storage.prototype.setItem = () => { throw Error(); }; }")
    assert type_in(game, Name="Ada").says("Ada")
    assert "only until the page closes" in game.text_of("#spelling")[0]


def test_with_storage_blocked_it_says_that_the_best_score_is_not_saved(visit, no_welcome):
    game = visit(no_welcome)
    game.page.evaluate("() => { Storage.prototype.setItem = () => { throw Error(); }; }")
    assert game.page.locator("#unsaved").is_hidden()
    score_one(game)
    game.page.wait_for_selector("#unsaved")
    assert "best score is not saved" in game.text_of("#unsaved")[0]


@pytest.mark.slow
def test_with_no_name_it_points_to_its_form(visit, tmp_path):
    game = visit(build(tmp_path / "snake.html", {}))
    assert game.screen.says("Type your name in the form below")
    assert game.page.get_by_label("Name").input_value() == ""


@pytest.mark.slow
def test_each_build_first_shows_its_name_and_leaves_names_typed_on_others(visit, tmp_path):
    ada = build(tmp_path / "ada.html", {"name": "Ada", "number": "1"})
    game = visit(ada)
    type_in(game, Name="Typed")
    game.load(build(tmp_path / "bob.html", {"name": "Bob"}))
    assert game.screen.lines == ["Bob", "1"]
    type_in(game, Name="Other")
    game.load(ada)
    assert game.screen.lines == ["Typed", "1"]
    game.load(build(ada, {"name": "Ada", "number": "1"}))
    assert game.screen.lines == ["Ada", "1"]


@pytest.mark.slow
def test_two_tabs_keep_each_others_name_contrast_and_best_score(visit, built, tmp_path):
    first = visit()
    second = first.another_tab(built)
    assert set_up(first, *"++").says("CONTRAST 66")
    type_in(second, Name="Second")
    first.wait_until("localStorage['teensy-snake/settings.json']?.includes('Second')")
    first.keys("Space")
    type_in(first, Number="1")
    second.run(2000)
    second.lose_every_life()
    first.run(2000)
    best = score_one(first)
    first.keys("r")
    second.wait_until("localStorage['teensy-snake/best.txt']")
    while not second.run(20).says(f"BEST {best}"):
        assert second.page.evaluate("performance.now()") < 60_000
    for tab, page in ((first, built), (second, build(tmp_path / "no-name.html", {}))):
        tab.load(page)
        assert tab.screen.lines == ["Second", "1"]
        assert set_up(tab).says("CONTRAST 66")


@pytest.mark.slow
def test_what_the_last_release_stored_still_opens(visit, tmp_path):
    stored = {
        "settings.json": '{\n  "contrast": 66,\n  "name": "Zoë",\n  "number": "007"\n}\n',
        "best.txt": "42\n",
        "built-with": json.dumps({"name": "Ada"}),
    }
    page = build(tmp_path / "snake.html", {})
    game = visit(page)
    for key, text in stored.items():
        game.page.evaluate("([k, v]) => localStorage[k] = v", [f"teensy-snake/{key}", text])
    game.load(page)
    assert game.screen.lines == ["Zoe", "007"]
    game.run(2000)
    game.lose_every_life()
    assert game.screen.says("BEST 42")
    assert set_up(game).says("CONTRAST 66")
