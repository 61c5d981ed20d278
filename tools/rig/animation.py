"""Turns recorded play into a GIF, with the presses and the knob shown beneath the LCD."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont, ImageOps

from .board import Board
from .screen import Screen

_PALETTE = bytes.fromhex("b2c7a0 202b22 14593d 22272c ffd866 dfe5e8")
_GLASS, _INK, _BOARD, _RESTING, _PRESSED, _LABEL = range(6)
MARGIN = 3  # LCD pixels of bare glass around the picture
LIT_MS = 240  # a real tap is too brief to see
SHORTEST_FRAME_MS = 20  # browsers slow down anything shorter
LAST_FRAME_MS = 700
# Each switch's centre, in LCD pixels from the top left of the strip.
_SWITCHES = {
    "up": (13, 4.5), "left": (7.5, 10), "centre": (13, 10), "right": (18.5, 10),
    "down": (13, 15.5), "sw2": (33, 7.5), "sw3": (47, 7.5),
}  # fmt: skip


@dataclass(frozen=True)
class _Moment:
    screen: Screen
    lit: str | None  # the switch pressed last
    knob: float


def animate(goes: list[tuple[Board, float]], scale: int) -> bytes:
    """Each board from its given time on, at the speed at which it ran."""
    moments = [moment for board, start in goes for moment in _moments(board, start)]
    font = ImageFont.load_default(scale * 4)
    first, *rest = (_draw(moment, scale, font) for moment, _ in moments)
    gif = io.BytesIO()
    durations = [ms for _, ms in moments]
    first.save(gif, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return gif.getvalue()


def _moments(board: Board, start: float) -> Iterator[tuple[_Moment, int]]:
    presses = [
        (ms, str(what[0])) for ms, kind, what in board.inputs if kind == "switch" and what[1]
    ]
    turns = [(ms, float(str(what[0]))) for ms, kind, what in board.inputs if kind == "knob"]
    changes = [start, *(frame.ms for frame in board.frames), *(ms for ms, _ in presses + turns)]
    changes += [ms + LIT_MS for ms, _ in presses]
    end = board.ms + LAST_FRAME_MS
    ticks = {-(-ms // SHORTEST_FRAME_MS) * SHORTEST_FRAME_MS for ms in changes if start <= ms < end}
    blank = Screen(bytes(504), board.artwork)
    for now, following in pairwise([*sorted(ticks), end + 2 * SHORTEST_FRAME_MS]):
        screen = next((f.screen for f in reversed(board.frames) if f.ms <= now), blank)
        lit = next((switch for ms, switch in reversed(presses) if ms <= now < ms + LIT_MS), None)
        knob = next((position for ms, position in reversed(turns) if ms <= now), 0.5)
        yield _Moment(screen, lit, knob), int(following - now)


def _draw(
    moment: _Moment, scale: int, font: ImageFont.FreeTypeFont | ImageFont.ImageFont
) -> Image.Image:
    # Each byte is a column of 8 pixels, so the picture is read on its side.
    columns = b"".join(moment.screen.data[x::84] for x in range(84))
    lcd = Image.frombytes("1", (48, 84), columns, "raw", "1;R").convert("L").point(lambda v: v & 1)
    lcd = ImageOps.expand(lcd.transpose(Image.Transpose.TRANSPOSE), MARGIN, _GLASS)
    lcd = ImageOps.scale(lcd, scale, Image.Resampling.NEAREST)
    image = Image.new("P", (lcd.width, lcd.height + 20 * scale), _BOARD)
    image.putpalette(_PALETTE)
    image.paste(lcd.convert("P"))
    pen = ImageDraw.Draw(image)

    def box(x: float, y: float, half_width: float, half_height: float) -> list[float]:
        y += lcd.height / scale
        return [
            n * scale for n in (x - half_width, y - half_height, x + half_width, y + half_height)
        ]

    for switch, (x, y) in _SWITCHES.items():
        colour = _PRESSED if switch == moment.lit else _RESTING
        if switch.startswith("sw"):
            pen.ellipse(box(x, y, 3.5, 3.5), colour, _LABEL)
        else:
            pen.rectangle(box(x, y, 2.3, 2.3), colour, _LABEL)
    pen.rectangle(box(71, 7.5, 13, 0.6), _RESTING)
    pen.rectangle(box(58 + 26 * moment.knob, 7.5, 1, 2.8), _LABEL)
    for label, x in (("SW2", 33), ("SW3", 47), ("speed", 71)):
        left, top, _, _ = box(x, 13, pen.textlength(label, font) / scale / 2, 0)
        pen.text((left, top), label, _LABEL, font)
    return image
