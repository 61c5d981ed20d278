"""Turns columns of pixels back into text, by exact match with the two fonts' shapes."""

import functools
import json
import subprocess

from ..environment.interpreters import unix_port
from ..errors import ToolError
from ..project import FIRMWARE

Shape = tuple[int, ...]

DRAW_THE_ALPHABETS = """
import framebuf, json
from firmware.view import font
large, small = {}, {}
for character in map(chr, range(32, 127)):
    pixels = bytearray(8)
    frame = framebuf.FrameBuffer(pixels, 8, 8, framebuf.MONO_VLSB)
    frame.text(character, 0, 0, 1)
    large[character] = list(pixels)
    frame.fill(0)
    if character != " " and not character.islower():
        width = font.draw(frame, character, 0, 0) - 1
        small[character] = list(pixels[:width])
print(json.dumps([large, small]))
"""


_learned: list[dict[Shape, str]] = []


def learn(printed: str) -> None:
    """Take the fonts from what DRAW_THE_ALPHABETS printed, on any MicroPython."""
    fonts = json.loads(printed)
    _learned[:] = [{tuple(shape): letter for letter, shape in font.items()} for font in fonts]


def alphabets() -> list[dict[Shape, str]]:
    """The large and the small font, from shape to character."""
    if not _learned:
        command = [str(unix_port()), "-c", DRAW_THE_ALPHABETS]
        run = subprocess.run(command, cwd=FIRMWARE, capture_output=True, text=True, check=False)
        if run.returncode:
            raise ToolError(f"firmware/view/font.py does not load:\n{run.stdout}{run.stderr}")
        learn(run.stdout)
    return _learned


def read_lines(columns: list[int], height: int) -> list[str]:
    """Lines that have clear pixels above and below, and nothing else beside them."""
    lines = []
    y = 0
    while y < height - 4:
        if not any(column << 1 >> y & 1 for column in columns):  # clear above
            if text := read_large(tuple(column >> y & 0xFF for column in columns)):
                lines.append(text)
                y += 8
            elif text := read_small(tuple(column >> y & 0x3F for column in columns)):
                lines.append(text)
                y += 5
        y += 1
    return lines


def read_large(strip: Shape) -> str | None:
    alphabet = alphabets()[0]
    for left in range(8):
        padded = (0,) * left + strip + (0,) * 8
        letters = [alphabet.get(padded[x : x + 8]) for x in range(0, len(padded) - 8, 8)]
        text = "".join(letter or "" for letter in letters).strip()
        if None not in letters and any(letter.isalnum() for letter in text):
            return text
    return None


@functools.lru_cache(maxsize=4096)
def read_small(strip: Shape) -> str | None:
    alphabet = alphabets()[1]
    strip += (0,)
    text = ""
    x = 0
    while x < len(strip):
        if not strip[x]:
            if text and x >= 2 and not any(strip[x - 2 : x]) and not text.endswith(" "):
                text += " "
            x += 1
            continue
        for end in range(min(x + 5, len(strip) - 1), x, -1):
            if not strip[end] and strip[x:end] in alphabet:
                text += alphabet[strip[x:end]]
                x = end
                break
        else:
            return None
    return text.strip() if any(letter.isalnum() for letter in text) else None
