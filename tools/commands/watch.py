"""`watch`: serves the browser simulator to this computer, and sends it the game at each save."""

import contextlib
import json
import sys
import threading
import time
import zlib
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any

from ..common.errors import ToolError
from ..common.game_files import paths_in_the_folders
from ..common.project import ADAPTER, project_folder
from ..common.sources import checked_game
from ..common.student import Changes
from ..common.templates import render
from ..page.build import game_for_the_page, open_in_browser, page_values

LONGEST_CRASH = 20_000
POLL_S = 0.05  # between polls of the files
HOLD_S = 0.25  # for which a request waits for a save
PORTS = range(20_000, 30_000)  # below those that a system hands out by itself
ANY_PORT = 0


class Server(ThreadingHTTPServer):
    # So that a restart gets its port back. On Windows it would let another program share it.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, page: str, port: int) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.hosts = [f"{name}:{self.server_port}" for name in ("127.0.0.1", "localhost")]
        self.page = page.encode()
        self.game = b"{}"
        self.saves = 0
        self.saved = threading.Condition()

    def server_bind(self) -> None:
        """Binds without looking up this computer's name, which can take many seconds."""
        TCPServer.server_bind(self)
        self.server_port = self.socket.getsockname()[1]


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        if self.headers["Host"] not in self.server.hosts:
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path == "/":
            self._begin("text/html; charset=utf-8")
            self.wfile.write(self.server.page)
        elif self.path.startswith("/saves?"):  # then the number of the page's last save
            with self.server.saved:
                is_new = self.server.saved.wait_for(
                    lambda: self.path != f"/saves?{self.server.saves}", HOLD_S
                )
            self._begin("application/json")
            self.wfile.write(self.server.game if is_new else b"{}")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        """Prints a traceback that the page sends. Requests from other sites are refused."""
        host = self.headers["Host"]
        length = self.headers.get("Content-Length", "")
        is_ours = host in self.server.hosts and self.headers["Origin"] == f"http://{host}"
        if not (is_ours and self.path == "/crash" and length.isdecimal()):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        text = self.rfile.read(min(int(length), LONGEST_CRASH)).decode(errors="replace")
        harmless = (letter for letter in text if letter.isprintable() or letter == "\n")
        print("".join(harmless), flush=True)
        self._begin("text/plain")

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # the tab has closed
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _begin(self, content_type: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type)
        self.send_header("Cache-Control", "no-store")
        self.end_headers()


def games(root: Path) -> Iterator[dict[str, Any]]:
    """Yields the game at once, and after each save. One that cannot run has only a "fault"."""
    known = None
    before = _state(root)
    while True:
        time.sleep(POLL_S)
        now = _state(root)
        is_still = now == before  # or it is in the middle of a save
        if is_still and now != known:
            known = now
            try:
                yield game_for_the_page(checked_game(root))
            except ToolError as error:
                yield {"fault": str(error)}
            except OSError as error:
                yield {"fault": f"{error.filename}: {error.strerror}"}
        before = now


def _state(root: Path) -> object:
    try:
        paths = [root / path for path in paths_in_the_folders(root)]
        paths += [*root.glob("[!.]*.py"), *root.glob(ADAPTER)]
        found = {path: path.stat() for path in paths}
    except OSError as error:
        return str(error)
    return {
        path: (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size) for path, stat in found.items()
    }


def _server_for(root: Path, changes: Changes, model: str) -> Server:
    """Starts a server on the project's usual port, since a browser keeps its storage by port."""
    page_id = f"watch-{zlib.crc32(json.dumps(changes).encode())}"
    page = render("page.html", **page_values(page_id, changes, model, game=None))
    usual_port = PORTS[zlib.crc32(bytes(root)) % len(PORTS)]
    try:
        return Server(page, usual_port)
    except OSError:
        print(
            f"Port {usual_port} is taken, perhaps by another make watch. On another port, the "
            "page has a best score and a typed name of its own.",
            file=sys.stderr,
        )
        return Server(page, ANY_PORT)


def run(changes: Changes, model: str) -> None:
    root = project_folder()
    with _server_for(root, changes, model) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://{server.hosts[0]}/"
        print(f"{address}\nWatching {root}. Ctrl-C stops.", flush=True)
        threading.Thread(target=open_in_browser, args=[address], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            for game in games(root):
                print(game.get("fault", "The game starts afresh."), flush=True)
                with server.saved:
                    server.saves += 1
                    server.game = json.dumps({"number": server.saves, "game": game}).encode()
                    server.saved.notify_all()
        server.shutdown()
