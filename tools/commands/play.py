"""`page` and `play`: build the browser simulator as one HTML file."""

from pathlib import Path

from ..common.student import Changes
from ..page.build import build_page, open_in_browser


def page(output: Path, changes: Changes, model: str) -> None:
    build_page(output, changes, model=model)
    print(output.resolve())


def play(output: Path, changes: Changes, model: str) -> None:
    page(output, changes, model)
    if not open_in_browser(output.resolve().as_uri()):
        print("Open that file in a browser to play.")
