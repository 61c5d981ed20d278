"""A small ASCII font, 5 pixels high. For large text, framebuf has its own of 8 x 8."""

from framebuf import GS8, FrameBuffer

HEIGHT = 5

# A line of characters, then their shapes in the same order.
_SHEET = """
0123456789()
### .#. ### ### #.# ### ### ### ### ### .# #.
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #. .#
#.# .#. ### .## ### ### ### ..# ### ### #. .#
#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# #. .#
### ### ### ### ..# ### ### .#. ### ### .# #.
ABCDEFGHIJKLM
.#. ##. .## ##. ### ### .### #.# ### ..# #..# #.. #...#
#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.#. #.. ##.##
### ##. #.. #.# ##. ##. #.## ### .#. ..# ##.. #.. #.#.#
#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.#. #.. #...#
#.# ##. .## ##. ### #.. .##. #.# ### .#. #..# ### #...#
NOPQRSTUVWXYZ
#..# .##. ##. .##. ##. .## ### #.# #.# #...# #.# #.# ###
##.# #..# #.# #..# #.# #.. .#. #.# #.# #...# #.# #.# ..#
#.## #..# ##. #..# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
#..# #..# #.. #.#. #.# ..# .#. #.# #.# ##.## #.# .#. #..
#..# .##. #.. .#.# #.# ##. .#. ### .#. #...# #.# .#. ###
.,:;!?'"`-+=*/\\_
. .. . .. # ##. # #.# #. ... ... ... #.# ..# #.. ...
. .. # .# # ..# # #.# .# ... .#. ### .#. ..# #.. ...
. .. . .. # .#. . ... .. ### ### ... #.# .#. .#. ...
. .# # .# . ... . ... .. ... .#. ### ... #.. ..# ...
# #. . #. # .#. . ... .. ... ... ... ... #.. ..# ###
<>[]{}|^~#$%&@
..# #.. ## ## .## ##. # .#. .... .#.#. .## ##..# .#.. .###.
.#. .#. #. .# .#. .#. # #.# .#.# ##### ##. ##.#. #.#. #...#
#.. ..# #. .# ##. .## # ... #.#. .#.#. .#. ..#.. .#.. #.###
.#. .#. #. .# .#. .#. # ... .... ##### .## .#.## #.#. #.##.
..# #.. ## ## .## ##. # ... .... .#.#. ##. #..## .#.# .#...
"""


def sprite(rows: "list[str] | tuple[str, ...]") -> FrameBuffer:
    """A picture from rows of text, in which # is a dark pixel and . is a clear one."""
    pixels = "".join(rows).encode().replace(b".", b"\0")
    if len(pixels) != len(rows[0]) * len(rows):
        raise ValueError("A sprite's rows must be equally long")
    return FrameBuffer(bytearray(pixels), len(rows[0]), len(rows), GS8)  # a byte a pixel


def _read_sheet() -> "dict[str, tuple[FrameBuffer, int]]":
    """From each character to its picture and its width."""
    glyphs = {" ": (sprite([".."]), 2)}
    lines = _SHEET.strip().split("\n")
    for top in range(0, len(lines), HEIGHT + 1):
        rows = [line.split() for line in lines[top + 1 : top + 1 + HEIGHT]]
        for i, character in enumerate(lines[top]):
            shape = [row[i] for row in rows]
            glyphs[character] = (sprite(shape), len(shape[0]))
    return glyphs


_GLYPHS = _read_sheet()
_UNKNOWN = _GLYPHS["?"]
_DIGITS = list("0123456789")


def put(frame: FrameBuffer, character: str, x: int, y: int) -> int:
    """Draw one capital, digit or sign. Returns the x of the next."""
    picture, width = _GLYPHS.get(character, _UNKNOWN)
    frame.blit(picture, x, y)
    return x + width + 1


def draw(frame: FrameBuffer, text: str, x: int, y: int) -> int:
    for character in text:
        x = put(frame, character, x, y)
    return x


def draw_number(frame: FrameBuffer, number: int, x: int, y: int) -> int:
    """Digit by digit, because str(number) would leave garbage at every step."""
    if number >= 10:
        x = draw_number(frame, number // 10, x, y)
    return put(frame, _DIGITS[number % 10], x, y)


def width(text: str) -> int:
    pixels = len(text) - 1  # the gaps
    for character in text:
        pixels += _GLYPHS.get(character, _UNKNOWN)[1]
    return pixels


def fitting(text: str, room: int) -> int:
    """How many of the text's characters fit in `room` pixels."""
    for count, character in enumerate(text):
        room -= width(character) + 1
        if room < -1:  # the last one needs no gap after it
            return count
    return len(text)
