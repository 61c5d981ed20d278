"""Makes asyncio run on the virtual clock, and refuses threads, which cannot share it."""

import sys
import time

from ..shared.clock import Clock
from ..shared.fake_modules import fake_module
from ..shared.remote import Remote
from ..shared.type_hints import Any

# MicroPython's C code stamps a task that is ready with the real time, which must lie in the past.
HEAD_START_MS = 24 * 60 * 60_000
NO_THREADS = "Not marked: the game starts a thread. Check the game manually, with docs/demo.md."


def run_asyncio_on(clock: Clock) -> None:
    core: Any = __import__("asyncio").core
    first_tick = time.ticks_add(time.ticks_ms(), HEAD_START_MS)
    really_wait = core.IOQueue.wait_io_event

    def wait(queue: object, ms: int) -> None:
        if ms:
            clock.sleep_ms(1)  # asyncio asks again until a task is due
        really_wait(queue, 0)

    core.ticks = lambda: time.ticks_add(first_tick, clock.ms)
    core.IOQueue.wait_io_event = wait


def refuse_threads(remote: Remote) -> None:
    def refuse(*_: object) -> None:
        remote.send({"lacks": NO_THREADS})

    if sys.platform == "rp2":  # a Teensy has none
        fake_module("_thread", __import__("_thread"), start_new_thread=refuse)
