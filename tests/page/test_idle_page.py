"""The page also calls the firmware between passes. Time spent idle there is no lock-up."""

import pytest

from browsing import build
from games import with_code

GAME = "firmware/game.py"
A_MINUTE = 60_000

ANOTHER_TAB_SCORES = """(score) => {
  localStorage["teensy-snake/best.txt"] = `${score}\\n`;
  dispatchEvent(new StorageEvent("storage"));
}"""

A_VALUE_SHOWN_BY_A_LOOP = """
class Bag(list):
    def __repr__(self): return "".join(str(n) for n in self)
Game.plain_init = Game.__init__
def with_a_bag(self, *how):
    self.plain_init(*how)
    self.bags = [Bag([4, 2])]
Game.__init__ = with_a_bag
"""


def type_slowly(game, name):
    field = game.page.get_by_label("Name")
    field.fill("")
    for letter in name:
        field.press_sequentially(letter)
        game.idle(A_MINUTE)
    field.press("Enter")
    return game.run(50)


def test_a_name_can_be_typed_slowly_while_the_game_is_frozen(visit):
    game = visit()
    game.keys("c", "f")
    assert type_slowly(game, "Ada").says("Ada")


def test_a_name_can_be_saved_after_a_lock_up(visit, tmp_path):
    game = visit(build(tmp_path / "snake.html", {}, with_code(GAME, "while True: pass")))
    type_slowly(game, "Ada")
    assert "Ada" in game.page.evaluate("JSON.stringify(localStorage)")


def test_a_hidden_tab_goes_on_after_another_has_scored_again_and_again(visit, no_welcome):
    game = visit(no_welcome)
    game.lose_every_life()
    for score in (1, 2, 3):
        game.idle(A_MINUTE)
        game.page.evaluate(ANOTHER_TAB_SCORES, score)
    assert (game.run(50).says("BEST 3"), game.text_of("#traceback")) == (True, [""])


@pytest.mark.slow
def test_a_frozen_game_can_be_looked_at_for_long(visit, tmp_path):
    game = visit(build(tmp_path / "snake.html", {}, with_code(GAME, A_VALUE_SHOWN_BY_A_LOOP)))
    for _ in range(3):
        game.idle(A_MINUTE)
        game.page.keyboard.press("c")
        game.page.keyboard.press("c")
    game.keys("c")
    assert (game.values["bags"], game.text_of("#traceback")) == ("[42]", [""])
