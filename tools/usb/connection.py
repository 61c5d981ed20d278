"""A connection to a board's raw REPL, which sends our code to the board and calls it."""

import ast
import secrets
import time
from collections.abc import Iterator
from typing import Any

from mpremote.transport import TransportExecError
from mpremote.transport_serial import SerialTransport

from ..common.errors import ToolError
from ..common.project import PROGRAM, TOOLS

RESET_S = 6
BOOT_S = 30  # for a boot.py that will not be interrupted
READ_S = 5
SILENCE_S = 30  # enough to hash or copy the largest file
CTRL_C = b"\x03"
CTRL_D = b"\x04"
PROMPT = CTRL_D + b">"  # once code has ended
RAW_REPL = b"raw REPL; CTRL-B to exit\r\n>"


class NoPrompt(TimeoutError):
    def __init__(self, heard: bytes) -> None:
        self.heard = heard


class Connection:
    def __init__(self, transport: SerialTransport, port: str) -> None:
        self.transport = transport
        self.port = port
        self.mpremote = f"{PROGRAM} mpremote connect {port}"  # for messages
        self.silences: set[object] = set()  # the moments of play at which the board fell silent

    def call(self, function: str, *arguments: object, seconds: float = SILENCE_S) -> Any:
        """Calls a function of micro/board/, such as "files.survey", and returns its result."""
        output = self.run(self.code_for(function, *arguments), seconds)
        _, _, answer = output.rpartition("\x1d")
        try:
            return ast.literal_eval(answer.strip())
        except (SyntaxError, ValueError) as error:
            raise ToolError(
                f"The board answered {answer[:60]!r}, so something else is printing on it. Put its "
                f"boot.py aside, then try again:\n  {self.mpremote} exec "
                "\"import os; os.rename('boot.py', 'boot.old')\""
            ) from error

    def code_for(self, function: str, *arguments: object) -> str:
        """Sends a function's module if need be, and returns the code that calls the function."""
        if "." in function:
            self._send("board." + function.split(".")[0])
        return f"answer({function}, {arguments!r})"

    def _send(self, module: str) -> None:
        if module not in self._sent:
            source = _source(module)
            for needed in _our_imports(module, source):
                self._send(needed)
            self.run(f"receive({module!r}, {source!r})")
            self._sent.add(module)

    def run(self, code: str, seconds: float = SILENCE_S) -> str:
        printed, traceback = self.transport.exec_raw(code, timeout=seconds)
        if traceback:
            raise TransportExecError(printed, traceback.decode(errors="replace"))
        return bytes(printed).decode(errors="replace")

    def listen(self, ending: bytes, seconds: float) -> bytes:
        """Reads until `ending` or a timeout. mpremote's read_until() can overrun its timeout."""
        heard = bytearray()
        deadline = time.monotonic() + seconds
        while not heard.endswith(ending) and time.monotonic() < deadline:
            if self.transport.serial.in_waiting:
                heard += self.transport.serial.read(1)
            else:
                time.sleep(0.002)
        return bytes(heard)

    def enter_raw_repl(self, seconds: float) -> bytes:
        """Sends Ctrl-C until the raw REPL is ready for code. Returns what the board printed."""
        heard = b""
        deadline = time.monotonic() + seconds
        while RAW_REPL not in heard:
            if time.monotonic() > deadline:
                raise NoPrompt(heard)
            self.transport.serial.write(CTRL_C)
            heard += self.listen(b">>> ", 0.05)
            self.transport.serial.write(b"\r\x01")
            heard += self.listen(RAW_REPL, 0.15)
        # On a slow link more prompts are still to come, so skip to an answer that we know.
        token = secrets.token_hex(4).encode()
        self.transport.serial.write(b"print('" + token + b"', end='')\x04")
        if token + b"\x04\x04" not in self.listen(token + b"\x04\x04", seconds):
            raise NoPrompt(heard)
        return heard

    def restart(self) -> None:
        self.transport.exec_raw_no_follow(_source("board.restart"))

    def soft_reset(self, boot_s: float = 1) -> None:
        """Resets the interpreter. boot.py then runs for up to `boot_s`, and main.py does not."""
        self.transport.serial.write(CTRL_D)
        self.listen(b"soft reboot\r\n", RESET_S)
        if not self.listen(RAW_REPL[:-1], boot_s).endswith(RAW_REPL[:-1]):
            self.enter_raw_repl(BOOT_S)
        self.run(_source("board.repl"))
        self._sent: set[str] = set()


def _source(module: str) -> str:
    """Returns the source of a module of micro/, given a name such as "board.files"."""
    folder, name = module.split(".")
    return (TOOLS / "micro" / folder / f"{name}.py").read_text(encoding="utf-8")


def _our_imports(module: str, source: str) -> Iterator[str]:
    folder = module.split(".")[0]
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom) and node.level and node.module:
            yield f"{folder}.{node.module}" if node.level == 1 else node.module
