"""A conversation with a board's raw REPL, in which every failure is a clear message."""

import ast
import contextlib
import re
import secrets
import signal
import struct
import time
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport
from serial import SerialTimeoutException

from ..base.errors import ToolError
from ..base.project import PROGRAM, TOOLS
from ..base.tracebacks import places_in
from .ports import find_port, install_micropython, runs_micropython, section, why_it_will_not_open

ANSWER_S = 6  # for a running program to give way
BOOT_S = 30  # for a boot.py that will not be interrupted
READ_S = 5
RESTART_S = 2
START_S = 30  # for the game to start, which a Pico must compile twice over while flashing
LOST = (TransportError, OSError, struct.error)
DISK_FULL = ("OSError: 28", "OSError: 36", "ENOSPC", "disk is full")  # see storage/files.py
OUT_OF_MEMORY = (
    "The board ran out of memory, and replugging will not help. Look for a large table, picture "
    "or string in the game, or a list that keeps growing, and make it smaller. A long file takes "
    "less to load as two. The marks need over 15 KB for themselves, so a game that plays may "
    "still be too large for them: make marks, with no ON=board, needs no board."
)
STUCK = "it never gets past this line. A loop that waits for a switch needs a time.sleep_ms(1)"
RAW_REPL = b"raw REPL; CTRL-B to exit\r\n>"
_STOPS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class NoPrompt(TimeoutError):
    def __init__(self, heard: bytes) -> None:
        self.heard = heard


class Connection:
    def __init__(self, transport: SerialTransport, port: str) -> None:
        self.transport = transport
        self.port = port
        self.mpremote = f"{PROGRAM} mpremote connect {port}"  # for messages
        self.printed = ""  # during the last call
        self.silences: set[object] = set()  # the moments of play at which the board fell silent

    def call(self, function: str, *arguments: object, seconds: float = 10) -> Any:
        """One of micro/sent/'s, such as "files.survey". It may stay silent for `seconds`."""
        output = self._run(self.code_for(function, *arguments), seconds)
        self.printed, _, answer = output.rpartition("\x1d")
        try:
            return ast.literal_eval(answer.strip())
        except (SyntaxError, ValueError) as error:
            raise ToolError(
                f"The board answered {answer[:60]!r}, so something else is printing on it. Put its "
                f"boot.py aside, then try again:\n  {self.mpremote} exec "
                "\"import os; os.rename('boot.py', 'boot.old')\""
            ) from error

    def call_the_game(self, function: str, *arguments: object) -> Any:
        """As call(), but if it hangs, Ctrl-C shows where."""
        try:
            return self.call(function, *arguments, seconds=START_S)
        except TransportExecError:
            raise
        except TransportError as silence:
            self.transport.serial.write(b"\x03")
            traceback = self.transport.follow(START_S)[1].decode(errors="replace")
            stuck = traceback.replace("KeyboardInterrupt:", STUCK)
            raise TransportExecError(b"", stuck if places_in(stuck) else "no answer") from silence

    def code_for(self, function: str, *arguments: object) -> str:
        """The code that calls it, once its module has been sent."""
        if "." in function:
            self._send("sent." + function.split(".")[0])
        return f"answer({function}, {arguments!r})"

    def _send(self, module: str) -> None:
        if module not in self._sent:
            source = _source(module)
            for needed in _our_imports(module, source):
                self._send(needed)
            self._run(f"receive({module!r}, {source!r})")
            self._sent.add(module)

    def _run(self, code: str, seconds: float = 10) -> str:
        printed, traceback = self.transport.exec_raw(code, timeout=seconds)
        if traceback:
            raise TransportExecError(printed, traceback.decode(errors="replace"))
        return bytes(printed).decode(errors="replace")

    def listen(self, ending: bytes, seconds: float) -> bytes:
        """mpremote's read_until() overruns its time on a terminal, and while output flows."""
        heard = bytearray()
        deadline = time.monotonic() + seconds
        while not heard.endswith(ending) and time.monotonic() < deadline:
            if self.transport.serial.in_waiting:
                heard += self.transport.serial.read(1)
            else:
                time.sleep(0.002)
        return bytes(heard)

    def break_in(self, seconds: float) -> bytes:
        """Ctrl-C as often as it takes, until the raw REPL waits for code. Returns what it heard."""
        heard = b""
        deadline = time.monotonic() + seconds
        while RAW_REPL not in heard:
            if time.monotonic() > deadline:
                raise NoPrompt(heard)
            self.transport.serial.write(b"\x03")
            heard += self.listen(b">>> ", 0.05)
            self.transport.serial.write(b"\r\x01")
            heard += self.listen(RAW_REPL, 0.15)
        # On a slow link more prompts are still to come, so skip to an answer that we know.
        token = secrets.token_hex(4).encode()
        self.transport.serial.write(b"print('" + token + b"', end='')\x04")
        if token + b"\x04\x04" not in self.listen(token + b"\x04\x04", seconds):
            raise NoPrompt(heard)
        return heard

    def start_afresh(self) -> None:
        """A soft reset, which runs boot.py and not main.py."""
        self.transport.serial.write(b"\x04")
        self.listen(b"soft reboot\r\n", ANSWER_S)
        if not self.listen(RAW_REPL[:-1], 1).endswith(RAW_REPL[:-1]):
            self.break_in(BOOT_S)
        self._run(_source("sent.repl"))
        self._sent: set[str] = set()


def _source(module: str) -> str:
    """`module` is a folder of micro/ and a file in it, like "sent.files"."""
    folder, name = module.split(".")
    return (TOOLS / "micro" / folder / f"{name}.py").read_text(encoding="utf-8")


def _our_imports(module: str, source: str) -> Iterator[str]:
    folder = module.split(".")[0]
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom) and node.level and node.module:
            yield f"{folder}.{node.module}" if node.level == 1 else node.module


@contextlib.contextmanager
def on_stop(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    """Handle Ctrl-C, `kill` and a closed terminal alike."""
    before = {stop: signal.signal(stop, handler) for stop in _STOPS}
    try:
        yield
    finally:
        for stop, old in before.items():
            signal.signal(stop, old)


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """A Ctrl-C takes effect when the block is over."""
    stops = []
    with on_stop(lambda number, _: stops.append(number)):
        yield
    if stops:
        raise KeyboardInterrupt


@contextlib.contextmanager
def connect(port: str | None, again: str) -> Iterator[Connection]:
    """Stops whatever the board is running, and restarts the board however the block ends."""
    port = port or find_port()
    try:
        transport = SerialTransport(port, timeout=READ_S)
    except (TransportError, ValueError) as error:
        raise ToolError(why_it_will_not_open(port)) from error
    board = Connection(transport, port)
    at_the_prompt = False
    try:
        with on_stop(signal.default_int_handler):
            _enter(board)
            board.start_afresh()
            yield board
        at_the_prompt = True
    except BrokenPipeError:  # our own output's, not the board's
        raise
    except LOST as error:
        raise ToolError(explain(error, board, again)) from error
    finally:
        with uninterrupted(), contextlib.suppress(*LOST):  # the port may have gone
            with contextlib.closing(transport):
                if not at_the_prompt:
                    board.break_in(RESTART_S)
                transport.exec_raw_no_follow(_source("sent.restart"))


def _enter(board: Connection) -> None:
    try:
        board.transport.serial.write_timeout = ANSWER_S
        board.break_in(ANSWER_S)
    except (NoPrompt, SerialTimeoutException) as error:  # the second: it takes no input
        if runs_micropython(board.port):
            cause = f"{board.port} runs MicroPython, but its main.py or boot.py ignores Ctrl-C."
            raise ToolError(
                f"{cause} Replug it and try once more.\n\n{section('No way in')}"
            ) from error
        heard = getattr(error, "heard", b"")
        said = f" It printed {heard[-60:]!r}." if heard else ""
        raise ToolError(
            f"No answer from MicroPython on {board.port}.{said} Check that this is the board's "
            "port, replug it and try again.\n\nIf it has MicroPython, its main.py is in the way. "
            f"{section('No way in')}\n\nIf it runs an Arduino sketch or anything else, it needs "
            f"MicroPython first.{install_micropython()}"
        ) from error
    except LOST as error:
        raise ToolError(
            f"{board.port} went away as soon as it was sent Ctrl-C. If it does so every time, the "
            f"cable is not the cause: its main.py restarts the board.\n\n{section('No way in')}"
        ) from error


def board_traceback(error: Exception) -> str:
    """Empty unless the board raised it. In its file calls, mpremote wraps that in an OSError."""
    for cause in (error, error.__context__):
        if isinstance(cause, TransportExecError):
            return str(cause.error_output)
    return ""


def explain(error: Exception, board: Connection, again: str) -> str:
    traceback = board_traceback(error)
    if not traceback:
        return (
            f"Lost the board on {board.port}. Check the cable, replug it and {again}. Your "
            "settings and best score are safe."
        )
    what = traceback.strip().splitlines()[-1]
    places = places_in(traceback)
    if any(sign in what for sign in DISK_FULL):
        return (
            f"The board's disk is full. Delete files that you no longer need, then {again}:\n"
            f"  {board.mpremote} ls\n  {board.mpremote} rm FILE"
        )
    if what.startswith("MemoryError"):
        return ": ".join([*places[:1], f"{what}\n{OUT_OF_MEMORY}"])
    if re.search("named '(firmware|drivers)|can't import|'module' object", what) and not places:
        return "This version of the game is not on the board. Run make flash first."
    if what.startswith("OSError") and "ENOENT" in what:
        what += ", which means that there is no such file"
    if places:
        callers = "".join(f"\n  called from {place}" for place in places[1:3])
        return f"The game does not start.\n{places[0]}: {what}{callers}\nMend that and flash again."
    return f"The board reported: {what}\nReplug it and {again}."
