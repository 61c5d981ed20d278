"""Puts a simulated board where the firmware's imports will find it."""

import builtins
import random
import sys

import micropython
import uos  # with the u, it is the built-in one and not WebAssembly's frozen additions
import vfs
from ucollections import namedtuple

from ..shared.hints import Any
from . import machine, missing, scales  # noqa: F401 (a traced game needs scales' __held__)
from .board import Board
from .browser_disk import BrowserDisk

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
    """Replace `machine`, `time` and the like. What this interpreter has frozen in is forgotten."""
    for name in list(_modules):
        if name.split(".")[0] in ("collections", "os"):
            del _modules[name]
    machine.attach(board)
    stand_ins = {
        "machine": missing.module("machine", machine, _MACHINE),
        "time": missing.module("time", board.clock, _TIME),
        "sys": _system_of(board),
        "os": _os_of(board),
        "micropython": missing.module("micropython", micropython, _MICROPYTHON),
    }
    setattr(stand_ins["micropython"], "alloc_emergency_exception_buf", lambda _: None)
    for name, stand_in in stand_ins.items():
        _modules[name] = stand_in
        _modules["u" + name] = stand_in  # its older name
    for name in missing.MODULES.split():
        _modules[name] = missing.module(name)
    _supply_vipers_names()


def _system_of(board: Board) -> object:
    implementation = missing.module("implementation", sys.implementation, "name version _mpy")
    setattr(implementation, "_machine", board.model.machine)
    system = missing.module("sys", sys, _SYS)
    setattr(system, "platform", board.model.platform)
    setattr(system, "implementation", implementation)
    return system


def _os_of(board: Board) -> object:
    model = board.model
    release = ".".join(str(number) for number in sys.implementation.version[:3])
    about = _Uname(model.platform, model.platform, release, f"v{release}", model.machine)
    system = missing.module("os", uos, _OS)
    setattr(system, "sync", lambda: None)
    setattr(system, "uname", lambda: about)
    setattr(system, "urandom", lambda count: bytes(random.getrandbits(8) for _ in range(count)))
    return system


def _supply_vipers_names() -> None:
    """For the functions that tracing/machine_code.py has turned into plain Python."""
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


def unplug_the_keyboard() -> None:
    """To read the console would freeze the page, and swallow the orders of the marks."""
    setattr(builtins, "input", _refusing("input()"))
    setattr(_modules["sys"], "stdin", missing.module("stdin"))
    for name in ("select", "uselect"):
        _modules[name] = missing.module("select")


def mount(board: Board, folder: str) -> None:
    """Make the folder the only file system, in the place where the port has its flash."""
    disk = vfs.VfsPosix(folder)  # type: ignore[attr-defined]
    if sys.platform == "webassembly":
        disk = BrowserDisk(disk)
    vfs.umount("/")
    vfs.mount(disk, board.model.home)
    uos.chdir(board.model.home)
    # What is frozen into this interpreter is not what is frozen into a board's.
    sys.path[:] = [folder for folder in board.model.path if folder != ".frozen"]
