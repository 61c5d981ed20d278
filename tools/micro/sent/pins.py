"""The pins that the game gets from the harness, in place of the real ones."""

import io

from ..shared.hints import Any
from .stand_ins import StandIn


class FedInput(StandIn):
    """A pin or an ADC. Its reading is a stream's position, since tell() is as quick as a pin."""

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


class WatchedPin(StandIn):
    """An output, which remembers its level."""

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
