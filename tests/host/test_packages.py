import json
import os
import subprocess
import sys
import tomllib
import zipfile

import pytest

from checkout import board_files
from playing import welcome_of
from tools.common.project import CACHE, FIRMWARE


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_package_json_lists_exactly_the_boards_files():
    package = json.loads((FIRMWARE / "package.json").read_text())
    project = tomllib.loads((FIRMWARE / "pyproject.toml").read_text())["project"]
    assert package["version"] == project["version"]
    assert all(target == source for target, source in package["urls"])
    listed = {path for path, _ in package["urls"]}
    advice = [
        f'Add to package.json: ["{path}", "{path}"],' for path in board_files().keys() - listed
    ]
    advice += [f"Take {path} out of package.json." for path in listed - board_files().keys()]
    assert not advice, "\n".join(advice)


@pytest.mark.slow
def test_mip_installs_a_game_that_starts(plug_in):
    board = plug_in()
    install = ["mip", "install", "--target", ".", "package.json"]
    run(
        sys.executable,
        "-m",
        "mpremote",
        "connect",
        board.port,
        *install,
        "+",
        "reset",
        cwd=FIRMWARE,
    )
    board.wait_for_resets(1)
    assert board.running
    assert board.files().items() <= board_files().items()


@pytest.mark.skipif(sys.platform != "linux", reason="shares the checkout's cache through XDG")
@pytest.mark.slow
def test_the_wheel_works_outside_the_checkout(tmp_path, plug_in):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    run(*pip, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", tmp_path, FIRMWARE)
    (wheel,) = tmp_path.glob("teensy_snake-*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {"teensy_snake"}
    run(*pip, "install", "--no-deps", "--no-index", "--target", tmp_path / "site", wheel)

    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / "teensy-snake").symlink_to(CACHE)
    environment = {"PYTHONPATH": str(tmp_path / "site"), "XDG_CACHE_HOME": str(tmp_path / "cache")}

    def teensy_snake(*arguments):
        program = tmp_path / "site" / "bin" / "teensy-snake"
        env = {"PATH": os.environ["PATH"], **environment}
        return run(program, *arguments, cwd=tmp_path, env=env)

    assert str(tmp_path / "dist" / "snake.html") in teensy_snake("play")
    teensy_snake("page", "--student", "Ada", "--number", "n1", "--output", "out/ada.html")
    assert '"name": "Ada"' in (tmp_path / "out" / "ada.html").read_text()
    board = plug_in(board_files() | {"boot.py": b""})
    teensy_snake("flash", "--student", "Ada", "--number", "n1", "--port", board.port)
    assert board_files().items() <= board.files().items()
    assert welcome_of(board.files()) == ["Ada", "n1"]
    tools = FIRMWARE / "tools"
    for folder in (
        "common",
        "commands/check",
        "commands/marks",
        "micro",
        "page",
        "autoplay",
        "instrument",
    ):
        for path in (tools / folder).rglob("[a-z]*.*"):  # some are slow to run
            assert path.suffix == ".pyc" or f"teensy_snake/{path.relative_to(tools)}" in names
