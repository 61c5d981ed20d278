"""The set-up screen: try each switch, and choose the contrast with the knob."""

from framebuf import FrameBuffer

from firmware import font
from firmware.controls import CENTRE, DOWN, LEFT, RIGHT, SW2, SW3, UP
from firmware.settings import MAX_CONTRAST, MIN_CONTRAST

# Each switch's label, and its x and y.
_LAMPS = (
    (UP, "UP", 2, 0),
    (DOWN, "DOWN", 15, 0),
    (LEFT, "LEFT", 40, 0),
    (RIGHT, "RIGHT", 62, 0),
    (CENTRE, "CENTRE", 2, 13),
    (SW2, "SW2", 40, 13),
    (SW3, "SW3", 62, 13),
)


class SetUp:
    def __init__(self) -> None:
        self._held = self._knob = -1
        self.accepted = False  # centre has been pressed

    def update(self, pressed: int, held: int, knob: int) -> bool:
        """True if the picture has changed."""
        changed = held != self._held or knob != self._knob
        self._held = held
        self._knob = knob
        if pressed & CENTRE:
            self.accepted = True
        return changed

    def contrast(self) -> int:
        return MIN_CONTRAST + ((MAX_CONTRAST - MIN_CONTRAST) * self._knob + 50) // 100

    def draw(self, frame: FrameBuffer) -> None:
        frame.fill(0)
        for switch, label, x, y in _LAMPS:
            width = font.draw(frame, label, x, y) - x - 1
            frame.rect(x, y + 6, width, 4, 1, bool(self._held & switch))
        font.draw(frame, f"KNOB {self._knob}%", 2, 27)
        font.draw(frame, f"CONTRAST {self.contrast()}", 2, 34)
        font.draw(frame, "CENTRE: SAVE", 2, 43)
