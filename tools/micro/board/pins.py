"""The pin wrappers that the harness gives to the game in place of the real pins."""

import io

from ..shared.type_hints import Any
from .wrappers import Wrapper


class FedInput(Wrapper):
    """An input pin or ADC whose reading is set by us. A stream's tell() reads as fast as a pin."""

    def __init__(self, real: object, reading: int) -> None:
        super().__init__(real)
        stream: Any = io.BytesIO()
        self.value = stream.tell
        self.read_u16 = stream.tell
        self.feed = stream.seek
        self.feed(reading)


class FedSwitch(FedInput):
    def __init__(self, real: object, at_rest: int) -> None:
        super().__init__(real, at_rest)
        self._at_rest = at_rest
        self.irq()

    def __call__(self) -> object:
        return self.value()

    def irq(self, handler: "Any" = None, trigger: int = -1, hard: bool = False) -> None:
        self._handler = handler
        self._trigger = trigger

    def set_closed(self, closed: bool) -> None:
        level = 1 - self._at_rest if closed else self._at_rest
        if level != self.value():
            self.feed(level)
            edge = self.real.IRQ_RISING if level else self.real.IRQ_FALLING
            if self._handler and self._trigger & edge:
                self._handler(self)


class WatchedPin(Wrapper):
    """An output pin that remembers its level."""

    level = 0

    def value(self, level: "int | None" = None) -> int:
        if level is not None:
            self.level = 1 if level else 0
            self.real.value(level)
        return self.level

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    def toggle(self) -> None:
        self.value(not self.level)

    high = on
    low = off
