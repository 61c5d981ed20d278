"""The knob, as a steady percentage."""

from machine import ADC
from micropython import const

_FULL_SCALE = const(65535)
_NOISE = const(1450)  # noise of +-1% spans 1311 counts; a smaller change than this is not a turn


class Potentiometer:
    def __init__(self, adc: ADC) -> None:
        self._adc = adc
        self._steady = adc.read_u16()

    def percent(self) -> int:
        reading = self._adc.read_u16()
        if abs(reading - self._steady) > _NOISE:
            self._steady = reading
        # The steady value may stop just short of an end, so near an end counts as the end.
        if self._steady <= _NOISE:
            return 0
        if self._steady >= _FULL_SCALE - _NOISE - 16:  # a Teensy reads 16 short of full scale
            return 100
        return (self._steady * 100 + _FULL_SCALE // 2) // _FULL_SCALE
