"""What runs on a board runs the same on the page, or the page says that it cannot."""

import json
import textwrap

import pytest

from browsing import build
from games import game_files, line_of, with_code
from whole_project import PRIVATE, whole_project

GAME = "firmware/game.py"
LOOP = "while True:\n    app.run_once()\n    time.sleep_ms(1)"
WAIT = "while not self.switches.poll(time.ticks_ms()): time.sleep_ms(10)"


def with_main(start="", loop=LOOP, method="pass"):
    """main.py with `start` after App(), and `method` as the body of App.mine."""
    files = game_files()
    ending = (
        f"    def mine(self):\n{textwrap.indent(method, ' ' * 8)}\napp = App()\n{start}\n{loop}"
    )
    return files | {"main.py": files["main.py"].split(b"if __name__")[0] + ending.encode()}


@pytest.fixture
def play(visit, tmp_path):
    return lambda files, **how: visit(build(tmp_path / "snake.html", {"name": "Ada"}, files), **how)


def said(game, box="serial"):
    return game.text_of(f"#{box}")[0]


def test_output_pictures_and_a_traceback_wait_for_the_boards_clock(play):
    countdown = """
import sys
print("é<b>", end="")
screens.message(app.display.frame, ["Hello"]); app.display.show()
time.sleep(1)
screens.message(app.display.frame, ["Bye"]); app.display.show()
for n in (3, 2): print(n); time.sleep(1)
sys.stdout.write("go"); time.sleep(1)
1 / 0"""
    game = play(with_main(countdown))
    for words, printed in (("Hello", ""), ("Bye", "3\n"), ("Bye", "3\n2\n"), ("Bye", "3\n2\ngo")):
        assert (game.screen.says(words), said(game)) == (True, "é<b>" + printed)
        assert said(game, "traceback") == ""
        game.run(1000)
    assert "ZeroDivisionError" in said(game, "traceback")
    game.keys("r")
    assert said(game) == "é<b>"


def test_a_press_during_a_sleep_is_lost_unless_it_is_still_held(play):
    game = play(with_main("time.sleep(1)", "while True:\n    app.mine()", method=(
        "print(self.switches.poll(time.ticks_ms()) or '', end=''); time.sleep_ms(1)"
    )))  # fmt: skip
    game.keys("w")
    game.page.keyboard.down("x")
    game.run(1000)
    game.page.keyboard.up("x")
    assert said(game) == "64"


def test_an_interrupt_that_comes_late_gets_a_note(play):
    game = play(with_main("board.switches()[0].irq(id)\ntime.sleep(0.5)"))
    game.keys("w")
    game.run(500)
    assert "came late" in said(game, "notice")


WAITS = {
    "top level": with_main(WAIT.replace("self", "app")),
    "a bare pin": with_main("pin = board.switches()[0]\nwhile pin.value(): pass"),
    "a method": with_main("app.mine()", method=WAIT),
    "two deep": with_main("def go():\n    return [app.mine()]\nassert go() == [None]", method=WAIT),
    "a time limit": with_main(
        "app.mine()",
        method="for _ in range(900):\n    if self.switches.poll(0): break\n    time.sleep_ms(10)",
    ),
    "an interrupt": with_main(
        "seen = []\nboard.switches()[0].irq(seen.append)\nwhile not seen: pass"
    ),
}


@pytest.mark.parametrize("name", WAITS)
@pytest.mark.sampled(every=2)
def test_main_can_wait_for_a_switch(play, name):
    game = play(WAITS[name])
    assert not game.run(600).says("Ada")
    assert (game.keys("w").says("Ada"), said(game, "traceback")) == (True, "")


@pytest.mark.parametrize("path", ["main.py", GAME])
@pytest.mark.sampled(every=2)
def test_a_wait_that_the_page_cannot_run_is_called_its_own_limit(play, path):
    in_init = game_files()["main.py"].replace(b"self.notice_ms = 0", WAIT.encode())
    wait = "from drivers import board\nwhile board.switches()[0].value(): pass"
    files = game_files() | {"main.py": in_init} if path == "main.py" else with_code(GAME, wait)
    text = said(play(files), "traceback")
    for words in ("this page cannot wait", "make marks may run", "Move the loop", f'"{path}"'):
        assert words in text


STUCK = "while app.game.lives: pass"
DEAF = "while True:\n    try: __import__('time').sleep(1)\n    except: pass"
# Each turn is slow, so that even a fast laptop times out long before the memory is full.
GROWING = "for s in scores: scores.append(sum(range(999)))"
ENDLESS = {
    "printing": (GAME, "while True: print('<b>help</b>')"),
    "deaf": (GAME, DEAF),
    "allocating": (GAME, "while True: print(f'{[0] * 50}')"),
    "for": ("boot.py", "for _ in range(10**9): pass"),
    "a list that grows": (GAME, "for s in (scores := [0]): scores.append(sum(range(999)))"),
    "a list in main.py": ("main.py", GROWING, f"scores = [0]\n{GROWING}"),
    "comprehension": (GAME, "x = [n for n in range(10**9) if n < 0]"),
    "recursion": (GAME, "def fib(n): return n < 2 or fib(n - 1) + fib(n - 2)\nfib(60)"),
    "in main's loop": ("main.py", STUCK, f"{LOOP}\n    {STUCK}"),
    "caught": ("main.py", STUCK, f"{LOOP}\n    try:\n        {STUCK}\n    except: pass"),
}


@pytest.mark.parametrize("name", ENDLESS)
@pytest.mark.sampled(every=3)
def test_an_endless_loop_is_named_and_the_page_answers(play, name):
    path, code, *loop = ENDLESS[name]
    game = play(files := with_main("", *loop) if loop else with_code(path, code))
    error, place, source = said(game, "traceback").splitlines()[:3]
    line = line_of(files, path, code)
    assert f"a lock-up in {path}, line {line}:" in error
    assert (f"line {line}," in place, source.strip()) == (True, code.splitlines()[0])
    game.page.get_by_label("Faster").click()
    assert game.page.get_by_label("Speed").input_value() == "35"


def test_an_endless_for_that_sleeps_gets_a_note(play):
    loop = "for _ in range(10**9): time.sleep_ms(10)"
    game = play(files := with_main(loop))
    game.run(3500)
    assert f"main.py, line {line_of(files, 'main.py', loop)}:" in said(game, "notice")


def test_a_subclass_of_the_game_moves_and_a_subclass_of_the_app_shows_its_code(play):
    mine = """
class MyGame(Game):
    def _step(self, direction):
        for _ in range(2): time.sleep_ms(1)
        print("step")
        super()._step(direction)
Game = MyGame
class MyApp(App): pass
app = MyApp()"""
    game = play(with_main(mine))
    game.run(2100)
    start = game.screen.head
    game.keys("c", "w")
    assert game.run(600).head != start, (said(game), said(game, "traceback"))
    assert (said(game).split()[:2], game.values["lives"]) == (["step", "step"], "5")


def test_a_reset_keeps_the_files_and_nothing_else(play):
    code = """
import builtins, os, sys
print(os.getcwd(), "mine" in sys.path, hasattr(builtins, "left"), "kept.txt" in os.listdir())
os.remove("best.txt")
open("kept.txt", "w").close()
os.chdir("firmware")
sys.path.append("mine")
builtins.left = 1"""
    game = play(with_main(code))
    assert said(game) == "/flash False False False\n"
    assert game.keys("r").says("Ada")
    assert said(game) == "/flash False False True\n"


@pytest.mark.parametrize("module", ["copy", "functools", "itertools", "logging", "os.path"])
@pytest.mark.sampled(every=5)
def test_a_module_that_no_board_has_is_not_here_either(play, module):
    assert "ImportError" in said(play(with_code(GAME, f"import {module}")), "traceback")


def test_a_misspelt_name_is_noted_and_the_game_runs(play):
    game = play(with_code(GAME, "def later(): return scoer"))
    assert "undefined name 'scoer'" in said(game, "left-out")
    assert game.screen.says("Ada")


@pytest.mark.slow
def test_a_picos_pin_works_on_a_page_for_the_pico(visit, tmp_path):
    files = with_code(GAME, "import machine\nmachine.Pin(15), machine.Pin('GP0')")
    assert "BOARD=pico" in said(visit(build(tmp_path / "teensy.html", {}, files)), "traceback")
    game = visit(build(tmp_path / "pico.html", {"name": "Ada"}, files, model="pico"))
    assert (said(game, "traceback"), game.screen.says("Ada")) == ("", True)


@pytest.mark.slow
def test_a_loop_that_sleeps_and_reads_no_switch_is_named_while_it_lasts(play):
    loop = "while time.ticks_ms() < 4000: time.sleep_ms(10)"
    game = play(files := with_main(loop))
    game.run(3500)
    assert f"main.py, line {line_of(files, 'main.py', loop)}:" in said(game, "notice")
    assert (game.run(600).says("Ada"), said(game, "notice")) == (True, "")


def test_a_loop_that_only_counts_takes_no_time(play):
    assert play(with_main("n = 0\nwhile n < 500: n += 1")).screen.says("Ada")


@pytest.mark.parametrize(
    ("code", "box"),
    [
        ("input('Name? ')", "traceback"),
        ("import sys; sys.stdin.read(1)", "traceback"),
        ("import select; select.poll().poll()", "traceback"),
        ("import machine; machine.Timer(period=9, callback=id); time.sleep(10**6)", "traceback"),
        ("try: input()\nexcept: pass", "notice"),
        ("while True:\n    try: input(); break\n    except: pass", "traceback"),
    ],
)
@pytest.mark.sampled(every=3)
def test_what_would_freeze_the_tab_is_for_the_board(play, code, box):
    assert "try it on the board" in said(play(with_main(code)), box)


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("x = [*PLAYING]", "SyntaxError"),
        ("Game.update = lambda *_: {}['<b>bold</b>']", "KeyError: <b>bold</b>"),
        ("Game.update = lambda self, *_: Game.update(self)", "RuntimeError"),
    ],
)
@pytest.mark.sampled(every=2)
def test_an_error_shows_as_a_traceback_and_the_lcd_stays_in_view(play, code, error):
    game = play(with_code(GAME, code))
    traceback = said(game, "traceback")
    assert error in traceback
    first_place, its_source = traceback.splitlines()[1:3]
    assert ('game.py", line' in first_place, its_source.strip()) == (True, code)
    assert game.screen.says(error.split(":")[0]) == (error != "SyntaxError")
    lcd, box = (game.page.locator(name).bounding_box() for name in (".lcd", "#traceback"))
    assert 0 < lcd["y"] < lcd["y"] + lcd["height"] < box["y"] <= 720 - box["height"]


def test_machine_code_runs_as_plain_python(play):
    code = """
        import micropython
        class Mine:
            @micropython.native
            def double(self, n): return 2 * n
        @micropython.viper
        def first(data: ptr8) -> int: return ptr8(data)[0] + uint(1)
        print(Mine().double(2), first(b"a"))
    """
    game = play(with_code(GAME, code))
    assert (said(game), said(game, "traceback")) == ("4 98\n", "")


def test_a_whole_project_plays_and_nothing_private_is_in_the_page(play, tmp_path):
    game = play(whole_project() | PRIVATE)
    assert (said(game), game.screen.says("Ada")) == ("level 42 440\n", True)
    carried = json.loads(game.text_of("#bundle")[0])["game"]["files"]
    assert carried.keys() == whole_project().keys()


def test_a_file_that_was_left_out_is_named_with_the_boards_error(play):
    game = play(with_code(GAME, "open('assets/maze.txt')") | {"assets/maze.txt": b""})
    assert "ENOENT" in said(game, "traceback")
    assert "Move it to firmware/assets/maze.txt" in said(game, "left-out")


def test_micropython_judges_the_numbers(play):
    mine = with_code("firmware/rules.py", "from firmware.mine import *\n_check('', LIVES, 7, 7)")
    assert play(mine | {"firmware/mine.py": b"LIVES, WELCOME_MS = 7, 0"}).screen.lives == 7
    assert "LIVES must be a whole number" in said(play(game_files(LIVES=0)), "traceback")


@pytest.mark.slow
def test_a_line_added_to_the_loop_runs_and_its_output_scrolls(play):
    loop = textwrap.indent(f"n = 0\n{LOOP}\n    n += 1; print(n)", "  ")
    game = play(with_main(loop=f"def main():\n{loop}\nmain()"))
    box = game.page.locator("#serial")
    height = box.bounding_box()["height"]
    assert game.run(400).says("Ada")
    assert int(box.inner_text().split()[-1]) > 200
    assert box.bounding_box()["height"] == height
    assert box.evaluate("box => box.scrollHeight - box.scrollTop - box.clientHeight") < 2


@pytest.mark.parametrize("name", ["start", "title", "welcome"])
@pytest.mark.sampled(every=3)
def test_a_function_that_waits_may_share_its_name_with_something_in_another_file(play, name):
    wait = f"def {name}():\n    {WAIT.replace('self', 'app')}\n{name}()"
    game = play(with_main(f"screens.welcome(app.display.frame, '{name}', '')\n{wait}"))
    assert not game.run(600).says("Ada")
    assert (game.keys("w").says("Ada"), said(game, "traceback")) == (True, "")


@pytest.mark.parametrize(
    ("start", "other", "path", "text"),
    [
        ("later = app.mine\napp.mine()", "", "main.py", "later = "),
        ("app.mine()", "def later(thing): thing.mine()", GAME, "def later"),
    ],
)
@pytest.mark.sampled(every=2)
def test_a_refusal_to_wait_names_the_line_that_is_the_reason(play, start, other, path, text):
    files = with_main(start, method=WAIT) | {GAME: with_code(GAME, other)[GAME]}
    reason = f"{path}, line {line_of(files, path, text)} may use mine in a way that the page"
    assert reason in said(play(files), "traceback")
