"""Optional: the set-up screen's controls. The knob moves the contrast, and centre ends it."""

from firmware.controls import CENTRE

MIN_CONTRAST = 30  # the range that settings.json accepts
MAX_CONTRAST = 90
CONTRAST_A_PERCENT = (MAX_CONTRAST - MIN_CONTRAST) / 100  # so that one sweep covers them all
NOT_READ_YET = -1


class SetUp:
    def __init__(self, contrast: int, knob: int) -> None:
        self.contrast = contrast
        self._unrounded = float(contrast)  # so that many small turns add up
        self.knob = knob
        self.held = NOT_READ_YET  # so that the first update() draws the screen
        self.finished = False
        self._centre_was_pressed = False

    def update(self, pressed: int, held: int, knob: int) -> bool:
        """True if the picture has changed."""
        changed = held != self.held or knob != self.knob
        if knob != self.knob:
            self._turn(knob - self.knob)
        self.knob = knob
        self.held = held
        if pressed & CENTRE:
            self._centre_was_pressed = True
        if self._centre_was_pressed and not held & CENTRE:  # only now, so that its lamp is seen
            self.finished = True
        return changed

    def _turn(self, percent: int) -> None:
        self._unrounded += percent * CONTRAST_A_PERCENT
        self._unrounded = max(self._unrounded, MIN_CONTRAST)
        self._unrounded = min(self._unrounded, MAX_CONTRAST)
        self.contrast = round(self._unrounded)
