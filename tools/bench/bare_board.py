"""A board whose every call in the loop is a C function, so that it takes no heap.

An input is the position of an empty stream: `tell` reads it and `seek` sets it.
"""

import io
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Holder:
    def __init__(self, **attributes: object) -> None:
        for name, value in attributes.items():
            setattr(self, name, value)


class BareBoard:
    def __init__(self, wiring: "dict[str, str]") -> None:
        self._inputs: dict[str, Any] = {pin: io.BytesIO() for pin in wiring.values()}
        self._wiring = wiring
        self._clock: Any = io.BytesIO()
        for signal in wiring:
            self.set(signal, 1)
        inputs = self._inputs

        class Pin:
            IN, OUT, PULL_UP = 0, 1, 1

            def __init__(self, name: str, mode: int, pull: int = 0, value: int = 0) -> None:
                self.value = abs if mode == Pin.OUT else inputs[name].tell

        modules: dict[str, Any] = sys.modules
        modules["machine"] = _Holder(
            Pin=Pin,
            ADC=lambda pin: _Holder(read_u16=pin.value),
            SPI=lambda *_, **__: _Holder(write=len),
            I2C=None,
        )
        modules["time"] = _Holder(ticks_ms=self._clock.tell, ticks_diff=time.ticks_diff)
        modules["sys"] = _Holder(platform="rp2")

    def set(self, signal: str, reading: int) -> None:
        self._inputs[self._wiring[signal]].seek(reading)

    def wait(self, ms: int) -> None:
        self._clock.seek(ms, 1)
