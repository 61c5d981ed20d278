"""Runs first in the REPL. It defines the functions that load our modules and call them."""

BOOTS_NAMES = dict(globals())
BOOTS_MODULES = {}

import sys  # noqa: E402 (boot.py may not have imported it)

_GAMES_PATH = sys.path[:]
# A leftover os.py or time.py on the board must not shadow the real one.
sys.path[:] = [".frozen"]
for name in list(sys.modules):
    if hasattr(sys.modules[name], "__file__"):
        BOOTS_MODULES[name] = sys.modules.pop(name)


def receive(name: str, source: str) -> None:
    """Loads a module from its source, under a name such as "board.files". An object acts as it."""
    folder, short_name = name.split(".")
    names = {"__name__": "micro." + name}
    module = type("Module", (), {})()
    exec(source, names)
    for key in names:
        setattr(module, key, names[key])
    globals()[short_name] = module
    for imported_as in ("micro", "micro." + folder, "micro." + name):
        sys.modules[imported_as] = module


def answer(function: object, arguments: "tuple[object, ...]") -> None:
    """Calls a function and prints its result. The game's files can be imported only meanwhile."""
    sys.path[:] = _GAMES_PATH
    try:
        print("\x1d" + repr(function(*arguments)))  # type: ignore[operator]
    finally:
        sys.path[:] = [".frozen"]


def identity() -> object:
    about = sys.implementation
    return about.name, about.version[:3], sys.platform, getattr(about, "_machine", sys.platform)
