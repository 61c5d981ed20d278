"""Installs the fake modules and the disk, so that the firmware's imports find a simulated board."""

import builtins
import random
import sys

import micropython
import uos  # with the u, it is the built-in one and not WebAssembly's frozen additions
import vfs
from ucollections import namedtuple

from ..shared.type_hints import Any
from . import machine, memory_use, missing  # noqa: F401 (memory_use defines __held__)
from .board import Board
from .browser_disk import BrowserDisk
from .missing import partial_module, partial_object

_MACHINE = "ADC I2C PWM Pin SPI Timer disable_irq enable_irq freq idle unique_id"
_TIME = "sleep sleep_ms sleep_us ticks_add ticks_diff ticks_ms ticks_us time time_ns"
_SYS = (
    "argv byteorder exit maxsize modules path print_exception stderr stdin stdout version "
    "version_info"
)
_OS = "chdir getcwd ilistdir listdir mkdir remove rename rmdir sep stat statvfs unlink"
_MICROPYTHON = (
    "RingIO const heap_lock heap_unlock kbd_intr mem_info opt_level qstr_info schedule stack_use"
)
_Uname = namedtuple("_Uname", ("sysname", "nodename", "release", "version", "machine"))
_modules: "dict[str, object]" = sys.modules  # type: ignore[assignment]


def install(board: Board) -> None:
    """Replaces `machine`, `time` and the like, and forgets this interpreter's frozen modules."""
    for name in list(_modules):
        if name.split(".")[0] in ("collections", "os"):
            del _modules[name]
    machine.attach(board)
    partial_module("machine", machine, _MACHINE)
    partial_module("time", board.clock, _TIME)
    partial_module("micropython", micropython, _MICROPYTHON, alloc_emergency_exception_buf=_ignore)
    _fake_sys(board.model)
    _fake_os(board.model)
    for name in missing.MODULES.split():
        partial_module(name)
    _supply_vipers_names()


def _fake_sys(model: "Any") -> None:
    implementation = partial_object("implementation")
    for name in ("name", "version", "_mpy"):
        setattr(implementation, name, getattr(sys.implementation, name))
    implementation._machine = model.machine
    partial_module("sys", sys, _SYS, platform=model.platform, implementation=implementation)


def _fake_os(model: "Any") -> None:
    release = ".".join(str(number) for number in sys.implementation.version[:3])
    about = _Uname(model.platform, model.platform, release, f"v{release}", model.machine)
    partial_module("os", uos, _OS, sync=_ignore, uname=lambda: about, urandom=_urandom)


def _ignore(*_: object) -> None:
    pass


def _urandom(count: int) -> bytes:
    return bytes(random.getrandbits(8) for _ in range(count))


def _supply_vipers_names() -> None:
    """Defines viper's names, for the functions that instrument/machine_code.py has converted."""
    setattr(builtins, "uint", int)
    setattr(builtins, "ptr8", _bytes_of)
    setattr(builtins, "__lacking__", lambda what: lambda _: _refusing(what))


def _bytes_of(buffer: "Any") -> memoryview:
    if isinstance(buffer, int):
        raise missing.not_simulated("addresses for ptr8")
    return memoryview(buffer)


def _refusing(what: str) -> object:
    def refuse(*_: object) -> None:
        raise missing.not_simulated(what)

    return refuse


def disable_stdin() -> None:
    """Forbids reading stdin, which would freeze the page or take the marker's requests."""
    setattr(builtins, "input", _refusing("input()"))
    setattr(_modules["sys"], "stdin", partial_object("stdin"))
    partial_module("select")


def mount(board: Board, folder: str) -> None:
    """Makes a folder the only file system, mounted where the real port has its flash."""
    disk = vfs.VfsPosix(folder)  # type: ignore[attr-defined]
    if sys.platform == "webassembly":
        disk = BrowserDisk(disk)
    vfs.umount("/")
    vfs.mount(disk, board.model.home)
    uos.chdir(board.model.home)
    # What is frozen into this interpreter is not what is frozen into a board's.
    sys.path[:] = [folder for folder in board.model.path if folder != ".frozen"]
