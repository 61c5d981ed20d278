"""Builds the browser simulator: one HTML file that plays the firmware."""

import base64
import os
import sys
import uuid
import webbrowser
from pathlib import Path

from ..common.game_files import is_code
from ..common.pins import MODELS
from ..common.project import TOOLS
from ..common.sources import Game, checked_game, naming
from ..common.student import LONGEST, Changes
from ..common.templates import write_html
from ..environment.interpreters import WASM_VERSION, webassembly_port
from ..instrument.game import instrument, instrument_the_adapter
from .async_rewrite import rewrite_to_await


def build_page(
    output: Path, settings: Changes, firmware: Path | None = None, model: str = "teensy40"
) -> None:
    game = game_for_the_page(checked_game(firmware))
    write_html(output, "page.html", **page_values(uuid.uuid4().hex, settings, model, game))


def game_for_the_page(checked: Game) -> dict[str, object]:
    game = instrument(checked.files)
    code = {path: data for path, data in checked.files.items() if is_code(path)}
    others = {path: source for path, source in code.items() if path != "main.py"}
    with naming("main.py"):
        main, refusals = rewrite_to_await(game.files["main.py"], others)
    return {
        "files": {path: base64.b64encode(data).decode() for path, data in game.files.items()},
        "main": main.decode(),  # an import of main.py gets the one on the disk
        "refusals": refusals,
        "adapter": instrument_the_adapter(checked.adapter),
        "sources": {path: _lines_of(data) for path, data in code.items()},
        "statements": {number: vars(statement) for number, statement in game.statements.items()},
        "notes": checked.notes,
    }


def _lines_of(source: bytes) -> list[str]:
    return [line.decode() for line in source.splitlines()]


def _simulator_files() -> dict[str, str]:
    micro = TOOLS / "micro"
    paths = [path for path in micro.rglob("[!.]*.py") if path.parent.name != "board"]
    return {
        path.relative_to(micro).as_posix(): base64.b64encode(path.read_bytes()).decode()
        for path in paths
    }


def page_values(page_id: str, settings: Changes, model: str, game: object) -> dict[str, object]:
    """Returns the template's values. If `game` is None, the page gets its game from `watch`."""
    port = webassembly_port()
    bundle = {
        "id": page_id,  # tells this page from another in the browser's storage
        "simulator": _simulator_files(),
        "settings": settings,
        "model": model,
        "game": game,
        "wasm": base64.b64encode((port / "micropython.wasm").read_bytes()).decode(),
    }
    interpreter = (port / "micropython.mjs").read_text(encoding="utf-8")
    version = WASM_VERSION.split("-")[0]
    return {
        "bundle": bundle,
        "interpreter": interpreter,
        "version": version,
        "longest": LONGEST,
        "board": MODELS[model],
    }


def open_in_browser(address: str) -> bool:
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform == "linux" and not has_display:
        return False  # or webbrowser would start a text browser
    return webbrowser.open(address)
