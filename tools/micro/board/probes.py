"""The board's side of `check`: reads the pins and the knob, and shows a test picture."""

import sys
import time

import machine
from machine import ADC, Pin

from ..shared.lcd import SIZE
from ..shared.type_hints import Any
from .wrappers import Wrapper

RELEASED_MS = 250
LONGEST_PRESS_MS = 6000
IS_RP2350 = "RP2350" in sys.implementation._machine
MOST_SAMPLES_IN_A_GLITCH = 2
KNOB_READINGS = 100

# An RP2350's registers. Each pad has one, and a write at an offset sets or clears bits of it.
GP0_PAD = 0x40038004
PAD_BYTES = 4
SET = 0x2000
CLEAR = 0x3000
INPUT_ENABLE = 0x40


def main_names(names: "dict[str, str]", header: "list[str]") -> "dict[str, str]":
    """Replaces pin aliases with header names: a Teensy's A0 is D14, and a Pico's GPIO7 is GP7."""
    found = dict(names)
    for signal, name in names.items():
        for main_name in header:
            if Pin(main_name) == Pin(name):
                found[signal] = main_name
    return found


def levels(names: "list[str]") -> "dict[str, int]":
    """Returns the pins that are tied to ground (0) or 3.3 V (1). An open pin follows the pull."""
    pins = [Pin(name) for name in names]
    readings = []
    for pull in (Pin.PULL_DOWN, Pin.PULL_UP):
        for pin in pins:
            pin.init(Pin.IN, pull)
        _switch_inputs(names, CLEAR)
        time.sleep_ms(1)
        _switch_inputs(names, SET)
        readings.append([pin.value() for pin in pins])
    return {name: down for name, down, up in zip(names, *readings) if down == up}


def latches(name: str) -> bool:
    """Whether a pin stays high after release (erratum RP2350-E9, fixed from stepping A3)."""
    pin = Pin(name)
    for pull in (Pin.PULL_UP, Pin.PULL_DOWN):
        pin.init(Pin.IN, pull)
        time.sleep_ms(1)
        is_high = pin.value()
    return bool(is_high) and not levels([name])  # or it is still pressed


def _switch_inputs(names: "list[str]", how: int) -> None:
    """Turns an RP2350's input buffers on or off, as they leak more than the pull-down can take."""
    if IS_RP2350:
        for name in names:
            pad = GP0_PAD + PAD_BYTES * int(name.replace("GP", ""))
            machine.mem32[pad + how] = INPUT_ENABLE


def watch(
    names: "list[str]", rest: "dict[str, int]", wait_ms: int
) -> "dict[str, tuple[int, int, int]]":
    """Waits for one press. Returns each closed pin's level, samples closed, and times closed."""
    closed: dict[str, tuple[int, int, int]] = {}
    before: dict[str, int] = {}
    start = time.ticks_ms()
    last_closed = start
    while _since(start) < wait_ms + LONGEST_PRESS_MS:
        now = {name: level for name, level in levels(names).items() if rest.get(name) != level}
        for name in now:
            level, samples, closings = closed.get(name, (now[name], 0, 0))
            if name not in before:
                closings += 1
            closed[name] = (level, samples + 1, closings)
            last_closed = time.ticks_ms()
        before = now
        if not now and _since(last_closed) > RELEASED_MS:
            closed = {
                name: seen for name, seen in closed.items() if seen[1] > MOST_SAMPLES_IN_A_GLITCH
            }
            if closed or _since(start) > wait_ms:
                break
    return closed


def _since(ticks: int) -> int:
    return time.ticks_diff(time.ticks_ms(), ticks)


def voltages(names: "list[str]") -> "dict[str, tuple[int, int]]":
    """Returns the lowest and highest of some ADC readings, for each pin that is connected."""
    found = {}
    for name in levels(names):
        adc = ADC(Pin(name, Pin.IN))
        readings = []
        for _ in range(KNOB_READINGS):
            time.sleep_ms(1)
            readings.append(adc.read_u16())
        found[name] = (min(readings), max(readings))
    return found


def oled_address() -> int:
    from drivers import board

    for address in (0x3C, 0x3D):
        try:
            board.i2c().writeto(address, b"\x80\xe3")  # the command that does nothing
            return address
        except OSError:
            pass
    return 0


def show_test_picture(kind: str, contrast: int) -> "list[str]":
    from drivers.display import Display
    from firmware.view import screens

    display = Display(kind, contrast)
    screens.welcome(display.frame, "Test", f"contrast {contrast}")
    display.frame.rect(0, 0, screens.WIDTH, screens.HEIGHT, 1)
    margin = 2
    square = 4
    for x in range(margin, screens.WIDTH - margin, 2 * square):
        for y in (margin, screens.HEIGHT - margin - 2 * square):
            display.frame.fill_rect(x, y, square, square, 1)
            display.frame.fill_rect(x + square, y + square, square, square, 1)
    display.show()
    return display.problems


def oled_driver_works() -> bool:
    """Whether the ssd1306 driver works. It is tried on a fake bus, so no display is needed."""
    from drivers.oled import Oled

    any_bus: Any = Wrapper(None, writeto=lambda *_: None, writevto=lambda *_: None)
    try:
        Oled(any_bus, bytearray(SIZE))
    except Exception:
        sys.modules.pop("ssd1306", None)
        return False
    return True
