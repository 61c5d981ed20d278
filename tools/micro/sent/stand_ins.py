"""Modules with some of their names replaced, through which the game's inputs are fed."""

import os
import sys

from ..shared.hints import Any


class StandIn:
    def __init__(self, real: "Any", **replaced: object) -> None:
        self.real = real
        for name, value in replaced.items():
            setattr(self, name, value)

    def __getattr__(self, name: str) -> "Any":
        return getattr(self.real, name)


class PinMaker(StandIn):
    """Stands in for the class Pin. `wrap` gets each real pin, and returns what the game gets."""

    def __call__(self, name: object, *setup: int, **options: int) -> object:
        real_pin = self.real(name, *setup, **options)
        setup += tuple(options[key] for key in ("mode", "pull") if key in options)
        return self.wrap(real_pin, setup)


def stand_in(name: str, real: object, **replaced: object) -> None:
    """Until the next reset."""
    module = _an_empty_module()
    module.__dict__.update(real.__dict__)
    module.__dict__.update(replaced, _real=real)
    sys.modules[name] = module
    sys.modules["u" + name] = module  # its older name


def _an_empty_module() -> "Any":
    """`import *` needs a true module, and MicroPython makes one only by importing a folder."""
    folder = os.getcwd() + "/"
    sys.path.insert(0, "")
    __import__(folder)
    sys.path.pop(0)
    module = sys.modules.pop(folder)
    module.__dict__.clear()
    return module
