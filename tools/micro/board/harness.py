"""Runs the game on a real board for the marker: feeds it inputs, and captures its frames.

The game gets a virtual clock, which stands still while the laptop thinks or the link stalls.
"""

import os
import random
import select
import sys
import time

import machine

from ..shared.clock import Clock
from ..shared.fake_modules import fake_module
from ..shared.lcd import Lcd
from ..shared.remote import Remote
from ..shared.type_hints import Any
from .pins import FedInput, FedSwitch, WatchedPin
from .snapshot import drop, restore
from .tasks import refuse_threads, run_asyncio_on
from .wrappers import PinClass, Wrapper

MOST_BEHIND_MS = 100
HOST_GONE_MS = 60_000
KNOB_FULL_SCALE = 65535
SWITCHES = ("up", "down", "left", "right", "centre", "sw2", "sw3")
UNSEEN_PIN = (
    "Not marked: the marker can feed a pin only if one call of Pin sets its mode. It saw "
    "no such call for {}. Check the game manually, with docs/demo.md."
)


class Harness:
    """Wraps `machine`, and acts as a Remote's board. The real displays still get each frame."""

    def __init__(self, watch_frames: bool, default_pins: "dict[str, str]") -> None:
        self._default_pins = default_pins
        pin = PinClass(machine.Pin, wrap=self._pin)
        spi = self._spi if watch_frames else machine.SPI
        fake_module("machine", machine, Pin=pin, ADC=self._adc, SPI=spi)
        self._watched = ("ce", "dc") if watch_frames else ()
        self._knob = FedInput(None, 0)
        self.pins: dict[str, Any] = {}
        self._unseen = ""
        self.clock = Clock()
        self.lcd = Lcd()
        self.lcd.reset()
        self.set_knob(0.5)

    def readings(self) -> "dict[str, Any]":
        return {"lacks": UNSEEN_PIN.format(self._unseen)} if self._unseen else {}

    def set_switch(self, signal: str, closed: bool) -> None:
        if self._has_seen(signal):
            self.pins[signal].set_closed(closed)

    def set_knob(self, position: float) -> None:
        self._knob.feed(int(position * KNOB_FULL_SCALE))

    def _has_seen(self, signal: str) -> bool:
        if signal not in self.pins:
            self._unseen = signal
        return signal in self.pins

    def _pin(self, real: object, setup: "tuple[int, ...]") -> object:
        if not setup:
            return real
        pin_name = getattr(sys.modules.get("drivers.board"), "pin_name", self._default_pins.get)
        signals = [one for one in SWITCHES + self._watched if real == machine.Pin(pin_name(one))]
        if not signals:
            return real
        signal = signals[0]
        if signal in SWITCHES:
            is_pulled_down = setup[1:2] == (machine.Pin.PULL_DOWN,)
            self.pins[signal] = FedSwitch(real, at_rest=0 if is_pulled_down else 1)
        else:
            self.pins[signal] = WatchedPin(real)
        return self.pins[signal]

    def _adc(self, pin: "Any") -> object:
        machine.ADC(pin)  # which refuses a pin that has none
        return self._knob

    def _spi(self, *arguments: "Any", **options: "Any") -> object:
        real = machine.SPI(*arguments, **options)

        def write(data: bytearray) -> None:
            real.write(data)
            if self._has_seen("ce") and self._has_seen("dc") and not self.pins["ce"].level:
                self.lcd.receive(data, self.pins["dc"].level)
                self.clock.spend(1)  # so that a picture comes after its press
                self.lcd.written_us = self.clock.now_us()

        return Wrapper(real, write=write)


class PacedRemote(Remote):
    """A Remote that runs no faster than real time, so that the display shows normal speed."""

    def __init__(self, board: Harness) -> None:
        super().__init__(board)
        self._home = os.getcwd()
        self._zero = time.ticks_ms()
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)

    def after_sleep(self) -> None:
        super().after_sleep()
        real_ms = time.ticks_diff(time.ticks_ms(), self._zero)
        ahead = self._board.clock.ms - real_ms
        if ahead > 0:
            time.sleep_ms(ahead)
        elif ahead < -MOST_BEHIND_MS:  # after a stall, go on from here
            self._zero = time.ticks_add(self._zero, -ahead)

    def read_request(self) -> None:
        if not self._input.poll(HOST_GONE_MS):
            os.chdir(self._home)
            restore()
            drop()
            machine.reset()  # back to the game
        super().read_request()


def power_up(seed: int, default_pins: "dict[str, str]") -> None:
    restore()  # undo what the last run wrote
    harness = Harness(watch_frames=True, default_pins=default_pins)
    harness.clock.first_tick = seed  # no two power-ups take exactly as long
    run_asyncio_on(harness.clock)
    names = "ticks_ms", "ticks_us", "time", "sleep", "sleep_ms", "sleep_us"
    fake_module("time", time, **{name: getattr(harness.clock, name) for name in names})
    random.seed(seed)
    remote = PacedRemote(harness)
    refuse_threads(remote)
    remote.play("main.py")
