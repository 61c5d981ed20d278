"""Builds the one-file page that plays the firmware in a browser."""

import base64
import os
import sys
import uuid
import webbrowser
from pathlib import Path

from ..environment.interpreters import WASM_VERSION, webassembly_port
from ..project import FIRMWARE, TOOLS, python_files
from ..sources import checked_files
from ..student import Changes
from .templates import write_html


def build_page(output: Path, settings: Changes, firmware: Path = FIRMWARE) -> None:
    files = {f"/disk/{name}": data.decode() for name, data in checked_files(firmware).items()}
    for path in python_files(TOOLS / "sim"):
        files[f"/lib/sim/{path.name}"] = path.read_text(encoding="utf-8")
    port = webassembly_port()
    wasm = base64.b64encode((port / "micropython.wasm").read_bytes()).decode()
    write_html(
        output,
        "page.html",
        # The id tells this page from another, and from a rebuild, in the browser's storage.
        bundle={"id": uuid.uuid4().hex, "files": files, "settings": settings, "wasm": wasm},
        interpreter=(port / "micropython.mjs").read_text(encoding="utf-8"),
        version=WASM_VERSION.split("-")[0],
    )


def open_in_browser(page: Path) -> bool:
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform == "linux" and not has_display:
        return False  # or webbrowser would start a text browser
    return webbrowser.open(page.resolve().as_uri())
