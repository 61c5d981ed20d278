"""The command line: `teensy-snake` once installed, `python -m tools` in a checkout."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from .errors import ToolError
from .flash.install import flash
from .marks.marking import mark_all
from .marks.report import print_marks, write_report
from .project import IN_CHECKOUT, board_files
from .student import student_settings
from .web.page import build_page, open_in_browser

Action = Callable[[argparse.Namespace], int]


def _page(options: argparse.Namespace) -> int:
    build_page(options.output, student_settings(options.student, options.number))
    print(options.output.resolve())
    return 0


def _play(options: argparse.Namespace) -> int:
    _page(options)
    if not open_in_browser(options.output):
        print("Open that file in a browser to play.")
    return 0


def _flash(options: argparse.Namespace) -> int:
    changes = student_settings(options.student, options.number)
    if options.display_type:
        changes["display"] = options.display_type
    if options.contrast:
        changes["contrast"] = options.contrast
    flash(options.port, changes)
    return 0


def _marks(options: argparse.Namespace) -> int:
    files = board_files()
    results = mark_all(files, student_settings(options.student, options.number))
    print_marks(results)
    write_report(options.output, results, files)
    print(f"Report: {options.output.resolve()}")
    return 0 if all(result.earned for result in results) else 1


def _contrast(text: str) -> int:
    if not (text.strip().isdecimal() and 30 <= int(text) <= 90):
        raise argparse.ArgumentTypeError(f"must be a whole number from 30 to 90, not {text!r}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m tools" if IN_CHECKOUT else "teensy-snake",
        description="Snake for a Teensy 4.0 or 4.1, or a Raspberry Pi Pico.",
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, action: Action, summary: str) -> argparse.ArgumentParser:
        new = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        new.set_defaults(action=action)
        return new

    def for_a_student(new: argparse.ArgumentParser, output: str | None = None) -> None:
        new.add_argument("--student", metavar="NAME", help="the name on the welcome screen")
        new.add_argument("--number", help="the student number on the welcome screen")
        if output:
            new.add_argument(
                "--output", type=Path, default=output, metavar="FILE", help=f"default: {output}"
            )

    for_a_student(command("play", _play, "build the page and open it"), "dist/snake.html")
    for_a_student(command("page", _page, "only build the page"), "dist/snake.html")
    for_a_student(command("marks", _marks, "play the marking scheme"), "dist/marks.html")

    flashing = command("flash", _flash, "put the game on a board")
    for_a_student(flashing)
    flashing.add_argument("--port", help="the serial port, if there are several boards")
    flashing.add_argument(
        "--display-type", type=lambda text: text.strip().lower(), choices=("pcd8544", "ssd1306")
    )
    flashing.add_argument("--contrast", type=_contrast, metavar="30..90", help="for the LCD")

    if IN_CHECKOUT:
        from .bench.goals import bench
        from .develop import checks
        from .illustrate.docs import illustrate

        command("test", lambda _: checks.test(), "run the tests")
        command("lint", lambda _: checks.lint(), "run ruff and mypy")
        command("bench", lambda _: bench(), "measure speed and memory against their goals")
        command("soak", lambda _: checks.soak(), "run the long endurance tests")
        command("pictures", lambda _: illustrate(), "redraw the pictures in docs/")
    return parser


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    action: Action = options.action
    try:
        return action(options)
    except ToolError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. It is safe to run the same command again.", file=sys.stderr)
        return 130
