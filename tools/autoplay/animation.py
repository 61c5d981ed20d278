"""Turns recorded play into a GIF, with the presses and the knob shown beneath the LCD."""

import functools
import io
import math
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from .board import Board, Press, latest
from .pixels import BLANK, HEIGHT, WIDTH

_PALETTE = bytes.fromhex("b2c7a0 202b22 14593d 22272c ffd866 dfe5e8")
_BACKGROUND, _INK, _BOARD, _RESTING, _PRESSED, _LABEL = range(6)
LIT_MS = 240  # a real tap is too brief to see
SHORTEST_FRAME_MS = 20  # browsers slow down anything shorter
LAST_FRAME_MS = 700

# Sizes and places are in LCD pixels. Those of the controls count from the top of their strip.
MARGIN = 3  # of empty LCD around the picture
STRIP_TOP = HEIGHT + 2 * MARGIN
STRIP_HEIGHT = 20
_STICK = {
    "up": (13, 4.5),
    "left": (7.5, 10),
    "centre": (13, 10),
    "right": (18.5, 10),
    "down": (13, 15.5),
}
_CONTACT_SIZE = 4.6
_BUTTONS = {"sw2": 33, "sw3": 47}
_BUTTON_SIZE = 7
_KNOB_LEFT = 58
_KNOB_TRAVEL = 26
_CONTROLS_Y = 7.5
_LABELS_Y = 13
_LABEL_SIZE = 4


class View(NamedTuple):
    picture: bytes
    lit_switch: str
    knob: float


def animate(board: Board, start_ms: float, end_ms: float, scale: int) -> bytes:
    """Returns a GIF of that part of the board's recording, at the speed at which it ran."""
    presses = sorted(board.presses)
    changes = [frame.ms for frame in board.frames]
    changes += [turn.ms for turn in board.turns]
    changes += [press.ms + delay for press in presses for delay in (0, LIT_MS)]
    ticks = sorted({_next_tick(ms) for ms in [start_ms, *changes] if start_ms <= ms <= end_ms})
    first, *rest = (_draw(_view_at(board, presses, tick), scale) for tick in ticks)
    durations = [later - tick for tick, later in pairwise([*ticks, end_ms + LAST_FRAME_MS])]
    gif = io.BytesIO()
    first.save(
        gif, "GIF", save_all=True, loop=0, append_images=rest, duration=durations, optimize=False
    )
    return gif.getvalue()


def still(picture: bytes, scale: int) -> bytes:
    """Returns one picture of the LCD as a PNG."""
    lcd = _lcd(picture, scale)
    image = Image.new("P", lcd.size, _BACKGROUND)
    image.putpalette(_PALETTE)
    image.paste(_INK, (0, 0), lcd)
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _next_tick(ms: float) -> int:
    return math.ceil(ms / SHORTEST_FRAME_MS) * SHORTEST_FRAME_MS


def _view_at(board: Board, presses: list[Press], ms: float) -> View:
    frame = latest(board.frames, ms)
    press = latest(presses, ms)
    turn = latest(board.turns, ms) or board.turns[0]
    lit_switch = press.switch if press and ms < press.ms + LIT_MS else ""
    return View(frame.picture if frame else BLANK, lit_switch, turn.position)


def _lcd(picture: bytes, scale: int) -> Image.Image:
    # Each byte is a column of 8 pixels, so the picture is read on its side.
    columns = b"".join(picture[x::WIDTH] for x in range(WIDTH))
    on_its_side = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R")
    upright = on_its_side.transpose(Image.Transpose.TRANSPOSE)
    return ImageOps.scale(ImageOps.expand(upright, MARGIN), scale, Image.Resampling.NEAREST)


def _draw(view: View, scale: int) -> Image.Image:
    image = _controls(view.lit_switch, view.knob, scale).copy()
    image.paste(_INK, (0, 0), _lcd(view.picture, scale))
    return image


@functools.cache
def _controls(lit_switch: str, knob: float, scale: int) -> Image.Image:
    """Draws the switches and the knob, with room above them for the LCD."""
    size = (WIDTH + 2 * MARGIN) * scale, (STRIP_TOP + STRIP_HEIGHT) * scale
    image = Image.new("P", size, _BOARD)
    image.putpalette(_PALETTE)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, image.width, STRIP_TOP * scale - 1), _BACKGROUND)

    def centred(x: float, y: float, width: float, height: float) -> list[float]:
        y += STRIP_TOP
        corners = x - width / 2, y - height / 2, x + width / 2, y + height / 2
        return [number * scale for number in corners]

    def colour(switch: str) -> int:
        return _PRESSED if switch == lit_switch else _RESTING

    def label(text: str, x: float) -> None:
        place = x * scale, (STRIP_TOP + _LABELS_Y) * scale
        pen.text(place, text, _LABEL, anchor="ma", font_size=_LABEL_SIZE * scale)

    for switch, (x, y) in _STICK.items():
        pen.rectangle(centred(x, y, _CONTACT_SIZE, _CONTACT_SIZE), colour(switch), _LABEL)
    for switch, x in _BUTTONS.items():
        pen.ellipse(centred(x, _CONTROLS_Y, _BUTTON_SIZE, _BUTTON_SIZE), colour(switch), _LABEL)
        label(switch.upper(), x)
    middle = _KNOB_LEFT + _KNOB_TRAVEL / 2
    slider = _KNOB_LEFT + _KNOB_TRAVEL * knob
    pen.rectangle(centred(middle, _CONTROLS_Y, width=_KNOB_TRAVEL, height=1.2), _RESTING)
    pen.rectangle(centred(slider, _CONTROLS_Y, width=2, height=5.6), _LABEL)
    label("speed", middle)
    return image
