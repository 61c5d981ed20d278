import gc
import http.client
import os
import signal
import statistics
import subprocess
import sys
import tracemalloc
from itertools import pairwise

import pytest

from browsing import Visit
from games import game_files, with_code
from tools.commands.watch import games
from tools.common.project import FIRMWARE, write_files
from whole_project import whole_project


class Watch:
    def __init__(self, folder):
        write_files(folder, whole_project() | {"secret.txt": b"secret"})
        self.folder = folder
        code = f"import sys; sys.path[0] = {str(FIRMWARE)!r}; from tools.cli import main"
        self.process = subprocess.Popen(
            [sys.executable, "-c", f"{code}; sys.exit(main(['watch', '--student', 'Ada']))"],
            cwd=folder,
            env=os.environ | {"DISPLAY": "", "WAYLAND_DISPLAY": "", "BROWSER": "true"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        )
        self.address = next(line for line in self.process.stdout if "http:" in line).strip()
        self.host = self.address.split("/")[2]

    def save(self, files, *paths):
        """As many editors do: beside the file, then by a rename."""
        for path in paths:
            write_files(self.folder, {path + "~": files[path]})
            (self.folder / (path + "~")).replace(self.folder / path)

    def status(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection(self.host, timeout=10)
        connection.request(method, path, body, headers)
        return connection.getresponse().status

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=10)[0]


@pytest.fixture
def watch(tmp_path):
    watch = Watch(tmp_path)
    yield watch
    watch.process.kill()
    watch.process.communicate()


def until(game, is_so):
    for _ in range(400):
        if is_so():
            return
        game.page.wait_for_timeout(25)
        game.run(2)
    pytest.fail(f"it never happened: {game.text_of('#traceback')}{game.screen}")


def test_each_save_restarts_the_game_and_a_mistake_is_shown_until_it_is_fixed(watch, browser):
    with browser.new_context() as context:
        game = Visit(context, watch.address).load(watch.address)
        until(game, lambda: game.screen.says("Ada"))
        game.page.get_by_label("Number").fill("n7")
        game.page.keyboard.press("Enter")
        game.page.evaluate("localStorage['teensy-snake/best.txt'] = '42'")
        game.keys("+")
        game.run(2000)

        watch.save(game_files(LIVES=1), "firmware/rules.py")
        until(game, lambda: game.screen.lines == ["Ada", "n7"])
        assert game.run(2100).lives == 1
        game.lose_every_life()
        assert game.screen.says("BEST 42")
        assert game.page.get_by_label("Speed").input_value() == "35"

        def fault():
            return game.text_of("#traceback")[0]

        game.keys("c")
        mine = "firmware/extras/mine.py"
        files = with_code("firmware/game.py", "import firmware.extras.mine")
        watch.save(files | {mine: b"\nx = (<b>"}, mine, "firmware/game.py")
        until(game, lambda: f"{mine}, line 2: SyntaxError" in fault())
        assert "x = (<b>" in fault()
        for name in ("Freeze", "Step", "Overlay", "Drivers", "All", "SW3", "Reset"):
            game.page.get_by_role("button", name=name).dispatch_event("click")
        assert (game.text_of("#state"), game.values, game.complaints) == (["Stopped"], {}, [])
        watch.save({mine: b"x = 1" + b"+1" * 50_000}, mine)
        until(game, lambda: f"{mine}: an expression" in fault())
        watch.save({mine: b"x = y"}, mine)
        until(game, lambda: "NameError" in fault())
        (watch.folder / mine).rename(watch.folder / "firmware/extras/other.py")
        until(game, lambda: f"there is no {mine}" in fault())
        watch.save(game_files(), "firmware/game.py")
        until(game, lambda: game.screen.lines == ["Ada", "n7"])
        assert (fault(), game.complaints) == ("", [])

        printed = watch.stop()
        until(game, lambda: "has stopped" in game.text_of("#watching")[0])
    assert (watch.process.returncode, "Traceback" in printed) == (0, False)
    assert "x = (<b>" in printed
    assert f'File "{mine}", line 1, in <module>\n    x = y' in printed


def test_saving_data_a_library_or_a_helper_restarts_the_game(watch, browser):
    saves = {
        "firmware/levels.json": (b'{"first": 1}', "level 2 440"),
        "lib/sound/notes.py": (b"A = 880", "level 2 880"),
        "more_helpers.py": (b"double = str", "level 1 880"),
    }
    with browser.new_context() as context:
        game = Visit(context, watch.address).load(watch.address)
        until(game, lambda: game.text_of("#serial") == ["level 42 440\n"])
        for path, (data, printed) in saves.items():
            watch.save({path: data}, path)
            until(game, lambda printed=printed: game.text_of("#serial") == [f"{printed}\n"])


def test_the_best_score_and_a_typed_name_outlast_a_restart(watch, browser):
    with browser.new_context() as context:
        game = Visit(context, watch.address).load(watch.address)
        until(game, lambda: game.screen.says("Ada"))
        game.page.get_by_label("Name").fill("Grace")
        game.page.keyboard.press("Enter")
        game.page.evaluate("localStorage['teensy-snake/best.txt'] = '42'")
        watch.stop()
        again = Watch(watch.folder)
        try:
            game = Visit(context, again.address).load(again.address)
            until(game, lambda: game.screen.says("Grace"))
            game.run(2100)
            game.lose_every_life()
            assert game.screen.says("BEST 42")
        finally:
            again.stop()


@pytest.mark.slow
def test_a_tab_comes_back_when_watch_is_started_again(watch, browser):
    with browser.new_context() as context:
        game = Visit(context, watch.address).load(watch.address)
        watch.stop()
        until(game, lambda: "has stopped" in game.text_of("#watching")[0])
        with game.page.expect_navigation():
            again = Watch(watch.folder)
        try:
            game.page.wait_for_selector("#loading", state="hidden")
            until(game, lambda: game.screen.says("Ada"))
            assert "Save a file" in game.text_of("#watching")[0]
        finally:
            again.stop()


@pytest.mark.slow
def test_a_seventh_tab_loads(watch, browser):
    with browser.new_context() as context:
        for _ in range(7):
            game = Visit(context, watch.address).load(watch.address)
        until(game, lambda: game.screen.says("Ada"))


@pytest.mark.slow
def test_it_keeps_nothing_of_an_old_version(tmp_path):
    write_files(tmp_path, game_files())
    saves, sizes = games(tmp_path), []
    next(saves)
    tracemalloc.start()
    for n in range(8):
        (tmp_path / "firmware/long.py").write_text(f"x = {n}  # {'.' * 1000}\n" * 100)
        next(saves)
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    # A leak adds the file's 100 kB with every save. Python's own tables grow now and then.
    assert statistics.median(after - before for before, after in pairwise(sizes)) < 30_000


def test_it_serves_the_page_alone_and_only_under_its_own_name(watch):
    assert watch.host.startswith("127.0.0.1:")
    assert watch.status("GET", "/") == 200
    for path in ("/secret.txt", "/main.py", "/../secret.txt"):
        assert watch.status("GET", path) == 404
    for path in ("/", "/saves"):
        assert watch.status("GET", path, Host="example.test") == 403
    assert watch.status("POST", "/crash", "theirs", Origin="http://example.test") == 403
    assert watch.status("POST", "/crash", "\x1b[2Jours", Origin=watch.address[:-1]) == 200
    printed = watch.stop()
    assert ("theirs" in printed, "ours" in printed, "\x1b" in printed) == (False, True, False)
