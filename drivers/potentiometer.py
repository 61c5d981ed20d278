"""The knob, as a steady percentage."""

from machine import ADC
from micropython import const

_FULL_SCALE = const(65535)
_HIGHEST = const(65519)  # that a Teensy ever reads
NOISE = const(1450)  # noise of +-1% spans 1311 counts; a smaller change than this is not a turn


class Potentiometer:
    def __init__(self, adc: ADC) -> None:
        self._adc = adc
        self._settle(adc.read_u16())

    def percent(self) -> int:
        reading = self._adc.read_u16()
        if abs(reading - self._steady) > NOISE:
            self._settle(reading)
        return self._percent

    def _settle(self, reading: int) -> None:
        self._steady = reading
        # The steady value may stop just short of an end, so near an end counts as the end.
        if reading <= NOISE:
            self._percent = 0
        elif reading >= _HIGHEST - NOISE:
            self._percent = 100
        else:
            self._percent = round(100 * reading / _FULL_SCALE)
