"""Wrappers that replace some attributes of a real object, such as a pin or a bus."""

from ..shared.type_hints import Any


class Wrapper:
    def __init__(self, real: "Any", **replaced: object) -> None:
        self.real = real
        for name, value in replaced.items():
            setattr(self, name, value)

    def __getattr__(self, name: str) -> "Any":
        return getattr(self.real, name)


class PinClass(Wrapper):
    """Replaces the class Pin. `wrap` gets each real pin, and returns what the game gets."""

    def __call__(self, name: object, *setup: int, **options: int) -> object:
        real_pin = self.real(name, *setup, **options)
        setup += tuple(options[key] for key in ("mode", "pull") if key in options)
        return self.wrap(real_pin, setup)
