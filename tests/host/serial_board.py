"""Real MicroPython behind a loopback socket, behaving as a board on a USB port does."""

import contextlib
import json
import os
import re
import select
import signal
import socket
import subprocess
import threading
import time
import tty
from pathlib import Path

from on_micropython import command_with

SCRIPT = Path(__file__).parent.parent / "on_board" / "usb_board.py"
HARD_RESET = 77
STALL_S = 1.5
# Unlike a board, the unix port takes Ctrl-C at any instruction. In its garbage collector, or half
# way into a lock, that wedges it. So it is stopped at a system call if it makes any, and by default
# it gets a heap that never needs collecting.
TRIES_FOR_A_SYSTEM_CALL = 400
ROOMY = "64M"


def freeze(pid):
    os.kill(pid, signal.SIGSTOP)
    os.waitid(os.P_PID, pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)


def is_between_system_calls(pid):
    try:
        return Path(f"/proc/{pid}/syscall").read_text().startswith(("-1", "running"))
    except OSError:  # some sandboxes do not tell
        return False


class SerialBoard:
    def __init__(
        self,
        disk,
        model="teensy40",
        card=None,
        full=False,
        version=None,
        always=(),
        heap=ROOMY,
        free_kb=0,
        fuse=None,
        **pretend,
    ):
        self.disk = disk
        disk.mkdir(exist_ok=True)
        self._options = {"disk": str(disk), "model": model, "card": card and str(card)}
        self._options |= {"full": full, "version": version, "pretend": pretend, "always": always}
        self._options |= {"free_kb": free_kb, "fuse": fuse and str(fuse)}
        self._options["is_roomy"] = heap == ROOMY
        self._heap = heap
        self._hands_end, self._hands = os.pipe()
        self._options["hands"] = self._hands_end
        self.received, self.heard = 0, bytearray()
        self.stall_at = self.lose_at = None  # like cut_at: a pause, or some output lost
        self.cut_at = None  # after this many bytes, the cable is pulled
        self.power_stays_on = False
        self.hard_resets = 0
        self.output = bytearray()
        self._client = self._process = None
        self._closing = False
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port = f"socket://127.0.0.1:{self._server.getsockname()[1]}"
        self._boot(run_main=True)
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def close(self):
        if self._closing:
            return
        self._closing = True
        self._thread.join()
        self._power_off()
        self._hang_up()
        self._server.close()
        os.close(self._hands)
        os.close(self._hands_end)

    def do(self, *events):
        """Each is (ms from the board's next sleep, a method of mishaps.Board, its arguments)."""
        os.write(self._hands, json.dumps(events).encode() + b"\n")

    def files(self):
        paths = [path for path in self.disk.rglob("*") if path.is_file()]
        return {path.relative_to(self.disk).as_posix(): path.read_bytes() for path in paths}

    def wait_for_resets(self, count):
        deadline = time.monotonic() + 10
        while self.hard_resets < count and time.monotonic() < deadline:
            time.sleep(0.01)
        assert self.hard_resets == count

    def _boot(self, run_main):
        self._power_off()
        self._terminal, device = os.openpty()
        tty.setraw(device)
        options = {**self._options, "run_main": run_main}
        command = command_with(options, SCRIPT.read_text(), self._heap)
        command.insert(1, "-i")
        # With no HOME, the REPL keeps no history file.
        self._process = subprocess.Popen(
            command, stdin=device, stdout=device, stderr=device, env={}, pass_fds=[self._hands_end]
        )
        os.close(device)
        heard = b""
        # USB comes up after boot.py on a hard reset, and stays up through a soft one.
        while not heard.endswith((b"<running>\n", b">>> ") if run_main else b"<usb>\n"):
            assert select.select([self._terminal], [], [], 20)[0], heard
            try:
                heard += os.read(self._terminal, 1)
            except OSError:
                raise AssertionError(f"the board died: {heard}, {self._process.wait()}") from None
        self.running = heard.endswith(b"<running>\n")
        self._back_to_raw = not run_main  # a soft reset from the raw REPL comes back to it

    def _interrupt(self):
        """Running code gets Ctrl-C as an exception, and the REPL gets it as a byte."""
        pid = self._process.pid
        freeze(pid)  # so that it cannot change from one to the other meanwhile
        for _ in range(TRIES_FOR_A_SYSTEM_CALL):
            if not is_between_system_calls(pid):
                break
            os.kill(pid, signal.SIGCONT)
            time.sleep(0.0005)
            freeze(pid)
        caught = re.search(r"SigCgt:\s(\w+)", Path(f"/proc/{pid}/status").read_text())[1]
        if int(caught, 16) >> signal.SIGINT - 1 & 1:
            self.running = False
            os.kill(pid, signal.SIGINT)
        else:
            os.write(self._terminal, b"\x03")
        os.kill(pid, signal.SIGCONT)

    def _power_off(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            os.close(self._terminal)

    def _hang_up(self):
        if self._client:
            self._client.close()
            self._client = None

    def _serve(self):
        while not self._closing:
            ready, _, _ = select.select(
                [self._terminal, self._client or self._server], [], [], 0.05
            )
            if self._terminal in ready:
                self._from_board()
            elif self._server in ready:
                self._client, _ = self._server.accept()
                self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            elif ready:
                self._from_host()

    def _from_board(self):
        data = b""
        with contextlib.suppress(OSError):
            data = os.read(self._terminal, 4096)
        if not data:
            if self._process.wait() == HARD_RESET:
                self._hang_up()
                self._boot(run_main=True)
                self.hard_resets += 1
                return
            self._boot(run_main=False)
            data = b"MPY: soft reboot\r\n"
        self.output += data
        if self.lose_at is not None and self.received >= self.lose_at and len(data) > 20:
            self.lose_at, data = None, data[:5] + data[15:]
        if self._back_to_raw and self.output.endswith(b">>> "):
            self._back_to_raw = False
            os.write(self._terminal, b"\x01")
        if self._client:
            with contextlib.suppress(OSError):
                self._client.sendall(data)

    def _from_host(self):
        data = b""
        with contextlib.suppress(OSError):
            data = self._client.recv(4096)
            if hasattr(socket, "TCP_QUICKACK"):  # or each small write waits 40 ms
                self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        self.received += len(data)
        self.heard += data
        if not data:
            self._hang_up()
        elif self.cut_at is not None and self.received >= self.cut_at:
            self.cut_at = None
            self._hang_up()
            if not self.power_stays_on:
                self._boot(run_main=True)
        else:
            if self.stall_at is not None and self.received >= self.stall_at:
                self.stall_at = None
                time.sleep(STALL_S)
            for part in re.split(b"(\x03)", data):
                self._interrupt() if part == b"\x03" else os.write(self._terminal, part)
