"""The game with parts stood in for, writing no file."""

import builtins
import io
import os
import sys

from ..shared.hints import Any, Callable


class StandIn:
    """A module, with some of its names replaced."""

    def __init__(self, real: "Any", **replaced: object) -> None:
        self.real = real
        for name, value in replaced.items():
            setattr(self, name, value)

    def __getattr__(self, name: str) -> "Any":
        return getattr(self.real, name)


_real_open = open
_redirected: "dict[str, str]" = {}


def redirect(folder: str, to_folder: str) -> None:
    """For a game that opens a file by its whole path."""
    _redirected[folder] = to_folder


def _open_to_read(path: str, mode: str = "r", **options: "Any") -> "Any":
    is_for_writing = mode.strip("rbt") != ""
    if is_for_writing:
        return io.BytesIO() if "b" in mode else io.StringIO()
    for folder, to_folder in _redirected.items():
        if path.startswith(folder) and not path.startswith(to_folder):
            path = to_folder + path[len(folder) :]
    return _real_open(path, mode, **options)


def nothing(*_: object) -> None:
    pass


_IDLE_OS = StandIn(os, rename=nothing, remove=nothing, mkdir=nothing, rmdir=nothing)


def sandboxed(action: "Callable[[], Any]", **stand_ins: object) -> "Any":
    """Modules that the game imports meanwhile keep these stand-ins until the next reset."""
    modules: dict[str, Any] = sys.modules
    stand_ins["os"] = _IDLE_OS
    stand_ins.update({"u" + name: module for name, module in stand_ins.items()})  # the old names
    before = {name: modules[name] for name in stand_ins if name in modules}
    modules.update(stand_ins)
    setattr(builtins, "open", _open_to_read)
    try:
        return action()
    finally:
        setattr(builtins, "open", _real_open)
        for name in stand_ins:
            del modules[name]
        modules.update(before)
