"""Finds the letters of the two fonts anywhere in a picture, dark or light, at three sizes."""

import functools
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ....autoplay.pixels import DOWN, EVERYWHERE, HEIGHT, RIGHT, WIDTH, bits_of, box, ink_of

# The small font as released: each letter, then two digits of hex for each of its columns.
_SMALL = """
01f111f 1121f10 21d1517 311151f 407041f 517151d 61f151d 7011907 81f151f 917151f (0e11 )110e
A1e051e B1f150a C0e1111 D1f110e E1f1511 F1f0501 G0e11150d H1f041f I111f11 J08100f K1f040a11
L1f1010 M1f0204021f N1f02041f O0e11110e P1f0502 Q0e110916 R1f051a S121509 T011f01 U1f101f V0f100f
W1f0804081f X1b041b Y031c03 Z191513 :0a !17
"""
_SMALL_HEIGHT = 5
_LARGE_HEIGHT = 8
_LARGE_INKED_HEIGHT = 7  # its last row is for tails
_SCALES = (1, 2, 3)
_ALIKE = str.maketrans("OS", "05")  # in squarer lettering
_FRAME_WIDTH = 3  # pixels round the screen's edge, where a frame may be

# Gaps between letters, in letters' heights.
NUMBER_GAP = 0.5
SPACE_GAP = 0.7
LINE_GAP = 2


class Glyph(NamedTuple):
    text: str
    height: int
    inked_height: int
    width: int
    pixels: list[tuple[int, bool]]  # each one's shift from the corner, and whether it is ink


class Letter(NamedTuple):
    text: str
    height: int
    is_light: bool
    x: int
    y: int
    width: int
    area: int

    @property
    def style(self) -> tuple[int, bool]:
        return self.height, self.is_light


@functools.cache
def _glyphs(large_font: bytes) -> list[Glyph]:
    glyphs = []
    for scale in _SCALES:
        for entry in _SMALL.split():
            columns = bytes.fromhex(entry[1:])
            glyphs.append(_glyph(entry[0], columns, _SMALL_HEIGHT, _SMALL_HEIGHT, scale))
        for index, start in enumerate(range(0, len(large_font), _LARGE_HEIGHT)):
            text = chr(ord(" ") + index)
            columns = large_font[start : start + _LARGE_HEIGHT].strip(b"\0")
            if text.isalnum() or text in "():!":
                glyphs.append(_glyph(text, columns, _LARGE_HEIGHT, _LARGE_INKED_HEIGHT, scale))
    return glyphs


def _glyph(text: str, columns: bytes, height: int, inked_height: int, scale: int) -> Glyph:
    """Builds a letter's template, which includes a clear column on either side."""
    scaled = [column for column in columns for _ in range(scale)]
    rows = range(scale * max(columns).bit_length())
    pixels = [
        (x * RIGHT + y, bool(column >> y // scale & 1))
        for y in rows
        for x, column in enumerate([0, *scaled, 0])
    ]
    pixels.sort(key=lambda pixel: pixel[0] * 7 % 11)  # mixed, so that a mismatch shows early
    return Glyph(text, height * scale, inked_height * scale, len(scaled), pixels)


@functools.lru_cache(maxsize=1024)
def letters_in(ink: int, large_font: bytes, only_digits: bool = False) -> list[Letter]:
    glyphs = [glyph for glyph in _glyphs(large_font) if glyph.text.isdigit() or not only_digits]
    found = []
    for is_light, pixels in ((False, ink), (True, ink ^ EVERYWHERE)):
        for glyph in glyphs:
            for x, y in _places_of(glyph, pixels):
                area = box(x, y, glyph.width, glyph.inked_height)
                found.append(Letter(glyph.text, glyph.height, is_light, x, y, glyph.width, area))
    return found


def _places_of(glyph: Glyph, ink: int) -> Iterator[tuple[int, int]]:
    """Finds where a template matches, by ruling places out one of its pixels at a time."""
    clear = ~ink
    places = EVERYWHERE >> RIGHT
    for shift, is_ink in glyph.pixels:
        places &= (ink if is_ink else clear) >> shift
        if not places:
            break
    return (divmod(bit, RIGHT) for bit in bits_of(places))


def runs_of(letters: list[Letter], widest_gap: float) -> list[list[Letter]]:
    """Groups letters that follow each other into lines of text, with the top line first."""
    runs: list[list[Letter]] = []
    for letter in sorted(letters, key=lambda letter: letter.x):
        for run in runs:
            if _follows(run[-1], letter, widest_gap):
                run.append(letter)
                break
        else:
            runs.append([letter])
    return sorted(runs, key=lambda run: (run[0].y, run[0].x))


def _follows(last: Letter, letter: Letter, widest_gap: float) -> bool:
    is_near = 0 < _gap(last, letter) <= widest_gap * letter.height
    is_level = abs(letter.y - last.y) < letter.height  # a line may wave
    return last.style == letter.style and is_near and is_level


def _gap(last: Letter, letter: Letter) -> int:
    return letter.x - (last.x + last.width)


def plain(text: str) -> str:
    return "".join(filter(str.isalnum, text.upper())).translate(_ALIKE)


def texts_of(letters: list[Letter]) -> list[str]:
    """Returns the text that the letters of each style spell, in capitals and with no breaks."""
    ordered = [letter for run in runs_of(letters, LINE_GAP) for letter in run]
    styles = {letter.style for letter in letters}
    return [
        plain("".join(letter.text for letter in ordered if letter.style == style))
        for style in styles
    ]


def read_out(letters: list[Letter]) -> str:
    """Quotes the letters for a message. A lone letter is left out, as it is probably a sprite."""
    lines = []
    for run in runs_of(letters, LINE_GAP):
        line = run[0].text
        for last, letter in pairwise(run):
            if _gap(last, letter) > SPACE_GAP * letter.height:
                line += " "
            line += letter.text
        if len(line) > 1 or line.isdigit():
            lines.append(line)
    return f"“{' / '.join(lines)}”" if lines else "no words"


def corners_left(picture: bytes, letters: list[Letter]) -> int:
    """Counts the corners in the ink that is not a known letter. A letter has about 12."""
    ink = ink_of(picture)
    corners = ink ^ (ink << DOWN) ^ (ink << RIGHT) ^ (ink << DOWN + RIGHT)
    for letter in letters:
        corners &= ~box(letter.x, letter.y, letter.width + 1, letter.height + 1)
    inside_width = WIDTH + 1 - 2 * _FRAME_WIDTH
    inside_height = HEIGHT + 1 - 2 * _FRAME_WIDTH
    return (corners & box(_FRAME_WIDTH, _FRAME_WIDTH, inside_width, inside_height)).bit_count()
