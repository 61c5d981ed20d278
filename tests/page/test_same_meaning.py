"""The page prints what MicroPython's unix port prints for the untouched source."""

import subprocess

import pytest
from programs import PROGRAMS, STOPS_ITERATING, files_of

from browsing import build
from tools.common.project import write_files
from tools.environment.interpreters import unix_port


@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.sampled(every=12)
def test_a_program_prints_the_same_on_the_page(visit, tmp_path, name):
    write_files(tmp_path / "untouched", PROGRAMS[name])
    real = subprocess.run(
        [unix_port(), "main.py"],
        cwd=tmp_path / "untouched",
        env={"MICROPYPATH": ":lib"},
        capture_output=True,
        text=True,
        check=True,
    )
    game = visit(build(tmp_path / "snake.html", {}, PROGRAMS[name]))
    game.run(300)
    assert "main.py has ended" in game.text_of("#traceback")[0]
    assert game.text_of("#serial") == [real.stdout]
    assert real.stdout


def test_where_it_would_differ_it_stops_and_says_so(visit, tmp_path):
    game = visit(build(tmp_path / "snake.html", {}, files_of(STOPS_ITERATING)))
    assert "this page cannot pass a StopIteration" in game.text_of("#traceback")[0]
    assert game.text_of("#serial") == [""]
