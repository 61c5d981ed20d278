"""A simulated board for the benchmark: its knob has noise, and it counts the LCD's bytes."""

from ..shared.type_hints import Any
from .board import KNOB_FULL_SCALE, Board, Pad

# A Lehmer generator of its own, so that noise does not use up the firmware's random numbers.
_MULTIPLIER = 75
_MODULUS = 65537


class MeteredBoard(Board):
    _most_noise = 0
    _noise_state = 1

    def readings(self) -> "dict[str, Any]":
        return {"bus_bytes": self.lcd.bytes_received}

    def set_noise(self, share_of_full_scale: float) -> None:
        self._most_noise = int(share_of_full_scale * KNOB_FULL_SCALE)

    def sample(self, pad: Pad) -> int:
        self._noise_state = self._noise_state * _MULTIPLIER % _MODULUS
        noise = self._noise_state % (2 * self._most_noise + 1) - self._most_noise
        return min(KNOB_FULL_SCALE, max(0, Board.sample(self, pad) + noise))
