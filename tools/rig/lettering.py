"""Turns columns of pixels back into text, by exact match with the two fonts' shapes."""

from .artwork import Artwork
from .sprites import Shape


def read_lines(art: Artwork, columns: list[int], height: int) -> list[str]:
    """Lines that have clear pixels above and below, and nothing else beside them."""
    lines = []
    y = 0
    while y < height - 4:
        if not any(column << 1 >> y & 1 for column in columns):  # clear above
            if text := _read_large(art.large, tuple(column >> y & 0xFF for column in columns)):
                lines.append(text)
                y += 8
            elif text := _read_small(art.small, tuple(column >> y & 0x3F for column in columns)):
                lines.append(text)
                y += 5
        y += 1
    return lines


def _read_large(alphabet: dict[Shape, str], strip: Shape) -> str | None:
    for left in range(8):
        padded = (0,) * left + strip + (0,) * 8
        letters = [alphabet.get(padded[x : x + 8]) for x in range(0, len(padded) - 8, 8)]
        text = "".join(letter or "" for letter in letters).strip()
        if None not in letters and any(letter.isalnum() for letter in text):
            return text
    return None


def _read_small(alphabet: dict[Shape, str], strip: Shape) -> str | None:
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
