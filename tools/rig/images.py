"""Screens as pictures for people."""

from PIL import Image

from .screen import Screen

GLASS = (178, 199, 160)
INK = (32, 43, 34)
MARGIN = 3  # LCD pixels of bare glass around the picture


def picture_of(screen: Screen, scale: int) -> Image.Image:
    """A palette image, with the glass as colour 0 and the ink as colour 1."""
    width, height = screen.width + 2 * MARGIN, screen.height + 2 * MARGIN
    pixels = bytearray(width * height)
    for x, column in enumerate(screen.columns):
        for y in range(column.bit_length()):
            pixels[(y + MARGIN) * width + x + MARGIN] = column >> y & 1
    image = Image.frombytes("P", (width, height), bytes(pixels))
    image.putpalette([*GLASS, *INK])
    return image.resize((width * scale, height * scale), Image.Resampling.NEAREST)
