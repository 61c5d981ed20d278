"""Optional: the set-up screen, with a lamp for each switch, the knob and the contrast."""

from framebuf import FrameBuffer

from firmware.controls import CENTRE, DOWN, LEFT, RIGHT, SW2, SW3, UP
from firmware.setup import SetUp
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
_LAMP_HEIGHT = 4


def draw(frame: FrameBuffer, set_up: SetUp) -> None:
    frame.fill(0)
    for switch, label, x, y in _LAMPS:
        font.draw(frame, label, x, y)
        lamp_y = y + font.HEIGHT + 1
        is_filled = bool(set_up.held & switch)
        frame.rect(x, lamp_y, font.width(label), _LAMP_HEIGHT, 1, is_filled)
    font.draw(frame, f"KNOB {set_up.knob}%", 2, 27)
    font.draw(frame, f"CONTRAST {set_up.contrast}", 2, 34)
    font.draw(frame, "CENTRE: SAVE", 2, 43)
