"""A small font of capitals, 5 pixels high. For large text, framebuf has its own of 8 x 8."""

from framebuf import GS8, FrameBuffer

HEIGHT = 5
GAP = 1  # pixels between two characters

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
    """A picture from rows of text: # is a dark pixel, and . or a space is a clear one."""
    marks = "".join(rows).replace(" ", ".")
    row_lengths = set(map(len, rows))
    other_marks = marks.strip("#.")
    if isinstance(rows, str) or len(row_lengths) != 1 or other_marks:
        raise ValueError(f"a sprite is rows of # and ., all equally long, and not {rows}")
    pixels = bytearray(marks.replace(".", "\0").encode())
    return FrameBuffer(pixels, len(rows[0]), len(rows), GS8)  # a byte a pixel, and 0 is clear


def _read_sheet() -> "dict[str, tuple[FrameBuffer, int]]":
    """From each character to its picture and its width."""
    glyphs = {" ": (sprite([".."]), 2)}
    lines = _SHEET.strip().split("\n")
    while lines:
        characters = lines.pop(0)
        rows = [lines.pop(0).split() for _ in range(HEIGHT)]
        for index, character in enumerate(characters):
            shape = [row[index] for row in rows]
            glyphs[character] = (sprite(shape), len(shape[0]))
    return glyphs


_GLYPHS = _read_sheet()
_UNKNOWN = _GLYPHS["?"]


def draw(frame: FrameBuffer, text: str, x: int, y: int) -> None:
    for character in text.upper():
        picture, its_width = _GLYPHS.get(character, _UNKNOWN)
        frame.blit(picture, x, y)
        x += its_width + GAP


def width(text: str) -> int:
    total = 0
    for character in text.upper():
        _, its_width = _GLYPHS.get(character, _UNKNOWN)
        total += its_width + GAP
    return total - GAP  # the last character needs no gap after it


def fitting(text: str, room: int) -> int:
    """How many of the text's characters fit in `room` pixels."""
    x = 0
    for count, character in enumerate(text):
        x += width(character)
        if x > room:
            return count
        x += GAP
    return len(text)
