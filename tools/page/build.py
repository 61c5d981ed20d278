"""Builds the one-file page that plays the firmware in a browser."""

import base64
import os
import sys
import uuid
import webbrowser
from pathlib import Path

from ..base.game_files import is_code
from ..base.pins import MODELS
from ..base.project import TOOLS
from ..base.sources import Game, checked_game, naming
from ..base.student import LONGEST, Changes
from ..base.templates import write_html
from ..environment.interpreters import WASM_VERSION, webassembly_port
from ..tracing.game import traced, traced_adapter
from .turns import taking_turns


def build_page(
    output: Path, settings: Changes, firmware: Path | None = None, model: str = "teensy40"
) -> None:
    game = game_for_the_page(checked_game(firmware))
    write_html(output, "page.html", **page_values(uuid.uuid4().hex, settings, model, game))


def game_for_the_page(checked: Game) -> dict[str, object]:
    game = traced(checked.files)
    code = {path: data for path, data in checked.files.items() if is_code(path)}
    others = {path: source for path, source in code.items() if path != "main.py"}
    with naming("main.py"):
        main, refusals = taking_turns(game.files["main.py"], others)
    return {
        "files": {path: base64.b64encode(data).decode() for path, data in game.files.items()},
        "main": main.decode(),  # an import of main.py gets the one on the disk
        "refusals": refusals,
        "adapter": traced_adapter(checked.adapter),
        "sources": {path: _lines_of(data) for path, data in code.items()},
        "statements": {number: vars(statement) for number, statement in game.statements.items()},
        "notes": checked.notes,
    }


def _lines_of(source: bytes) -> list[str]:
    return [line.decode() for line in source.splitlines()]


def _simulator_files() -> dict[str, str]:
    micro = TOOLS / "micro"
    paths = [path for path in micro.rglob("[!.]*.py") if path.parent.name != "sent"]
    return {
        path.relative_to(micro).as_posix(): base64.b64encode(path.read_bytes()).decode()
        for path in paths
    }


def page_values(page_id: str, settings: Changes, model: str, game: object) -> dict[str, object]:
    """With no game, the page asks `watch` for it."""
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
