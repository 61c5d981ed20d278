"""The command line: `teensy-snake` once installed, `python -m tools` in a checkout."""

import argparse
import importlib
import io
import sys
from pathlib import Path

from .common.errors import with_error_messages
from .common.project import IN_CHECKOUT, PROGRAM
from .common.student import CONTRASTS, student_settings

# Each one's function in commands/, and its summary. Its options are that function's arguments.
COMMANDS = {
    "play": ("play.play", "build the page and open it"),
    "watch": ("watch.run", "play in the browser, and restart at each save"),
    "page": ("play.page", "only build the page"),
    "flash": ("flash.command.flash", "put the game on a board"),
    "check": ("check.command.run", "test a board's wiring, part by part"),
    "marks": ("marks.command.run", "play the marking scheme"),
    "repl": ("repl.run", "show the game's last crash, and open the board's REPL"),
    "mpremote": ("repl.mpremote", "run MicroPython's own tool"),
}
BOARDS = {"teensy": "teensy40", "pico": "pico"}  # each with its model in micro/simulator/
if IN_CHECKOUT:
    COMMANDS |= {
        "test": ("develop.test", "run pytest"),
        "lint": ("develop.lint", "run ruff and mypy"),
        "bench": ("bench.command.run", "measure timing and garbage against their goals"),
        "soak": ("develop.soak", "run the long endurance tests"),
        "pictures": ("pictures.command.run", "redraw the pictures in docs/"),
    }


def _contrast(text: str) -> int:
    low, high = CONTRASTS
    if text.strip().isdecimal() and low <= int(text) <= high:
        return int(text)
    raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}, not {text!r}")


def _tidy(text: str) -> str:
    return text.strip().lower()


def _parser() -> argparse.ArgumentParser:
    about = "Snake for a Teensy 4.0 or 4.1, or a Raspberry Pi Pico."
    parser = argparse.ArgumentParser(prog=PROGRAM, description=about, allow_abbrev=False)
    commands = parser.add_subparsers(required=True, dest="command", metavar="COMMAND")
    for name, (_, summary) in COMMANDS.items():
        if name in ("mpremote", "test"):  # their options are another program's
            new = commands.add_parser(name, help=summary, add_help=False, prefix_chars="\0")
            new.add_argument("rest", nargs=argparse.REMAINDER)
            continue
        new = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        add = new.add_argument
        if name in ("play", "watch", "page", "flash", "marks"):
            add("--student", metavar="NAME", help="the name on the welcome screen")
            add("--number", help="the student number on the welcome screen")
        if name in ("play", "page", "marks"):
            output = "dist/marks.html" if name == "marks" else "dist/snake.html"
            add("--output", type=Path, default=output, metavar="FILE", help=f"default: {output}")
        if name in ("play", "watch", "page", "marks"):
            add("--board", type=_tidy, choices=BOARDS, default="teensy", help="which to simulate")
        if name in ("flash", "check", "marks", "repl"):
            add("--port", help="the serial port, if there are several boards")
        if name == "flash":
            add("--display-type", dest="display", type=_tidy, choices=("pcd8544", "ssd1306"))
            add("--contrast", type=_contrast, metavar="N", help="for the LCD")
        if name == "marks":
            add("--on", type=_tidy, choices=("simulator", "board"), default="simulator")
    return parser


def _run(arguments: list[str] | None) -> int:
    options = vars(_parser().parse_args(arguments))
    name = options.pop("command")
    if "board" in options:
        options["model"] = BOARDS[options.pop("board")]
    if "student" in options:
        options["changes"] = student_settings(options.pop("student"), options.pop("number"))
        for key in ("display", "contrast"):
            if value := options.pop(key, None):
                options["changes"][key] = value
    # Imported only now, so that one command cannot slow or break another.
    place, _ = COMMANDS[name]
    module_name, _, function_name = place.rpartition(".")
    module = importlib.import_module(f"{__package__}.commands.{module_name}")
    exit_code = getattr(module, function_name)(**options)
    return exit_code or 0


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe lacks most of Unicode
    return with_error_messages(lambda: _run(arguments))
