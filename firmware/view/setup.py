"""The set-up screen: try each switch, and choose the contrast with the knob."""

from framebuf import FrameBuffer

from firmware.controls import CENTRE, DOWN, LEFT, RIGHT, SW2, SW3, UP
from firmware.storage import settings
from firmware.storage.settings import MAX_CONTRAST, MIN_CONTRAST
from firmware.view import font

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
_UNREAD = -1


class SetUp:
    def __init__(self, contrast: int) -> None:
        self.contrast = contrast
        self.finished = False
        self.problems: list[str] = []
        self._held = self._knob = _UNREAD
        self._accepted = False

    def update(self, pressed: int, held: int, knob: int) -> bool:
        """True if the picture has changed."""
        changed = held != self._held or knob != self._knob
        if self._knob not in (knob, _UNREAD):  # it has been turned
            self.contrast = MIN_CONTRAST + round((MAX_CONTRAST - MIN_CONTRAST) * knob / 100)
        self._held = held
        self._knob = knob
        if pressed & CENTRE:
            self._save()
        self.finished = self._accepted and not held & CENTRE  # so that its lamp can be seen
        return changed

    def _save(self) -> None:
        self._accepted = True
        try:
            settings.save({"contrast": self.contrast})
        except ValueError as error:
            self.problems = [f"Contrast not saved: {settings.PATH} {error}"]

    def draw(self, frame: FrameBuffer) -> None:
        frame.fill(0)
        for switch, label, x, y in _LAMPS:
            font.draw(frame, label, x, y)
            frame.rect(x, y + 6, font.width(label), 4, 1, bool(self._held & switch))
        font.draw(frame, f"KNOB {self._knob}%", 2, 27)
        font.draw(frame, f"CONTRAST {self.contrast}", 2, 34)
        font.draw(frame, "CENTRE: SAVE", 2, 43)
