"""Modules with some of their names replaced, through which the game's inputs are fed."""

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

    def __call__(self, name: str, *setup: int, **options: int) -> object:
        real_pin = self.real(name, *setup, **options)
        return self.wrap(name, setup, real_pin)


def stand_in(**modules: "Any") -> None:
    """Until the next reset."""
    for name, module in modules.items():
        sys.modules[name] = module
        sys.modules["u" + name] = module  # its older name
