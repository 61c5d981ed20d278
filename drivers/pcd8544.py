"""The 84 x 48 LCD. Section numbers are those of the Philips PCD8544 datasheet."""

from framebuf import MONO_VLSB, FrameBuffer
from machine import SPI, Pin
from micropython import const

WIDTH = const(84)
HEIGHT = const(48)

# Table 1
_BASIC_SET = const(0x20)
_EXTENDED_SET = const(0x21)
_NORMAL_MODE = const(0x0C)
_SET_Y = const(0x40)
_SET_X = const(0x80)
_SET_TEMPERATURE = const(0x04)  # this and the next two need the extended set
_SET_BIAS = const(0x10)
_SET_VOP = const(0x80)  # the contrast

_TEMPERATURE = const(2)
_BIAS = const(4)


class PCD8544:
    def __init__(self, spi: SPI, ce: Pin, dc: Pin, rst: Pin, contrast: int) -> None:
        self._spi = spi
        self._ce = ce
        self._dc = dc
        # MONO_VLSB is the LCD's own layout: a byte is a column of 8 pixels (section 7.7).
        self.pixels = bytearray(WIDTH * HEIGHT // 8)
        self.frame = FrameBuffer(self.pixels, WIDTH, HEIGHT, MONO_VLSB)
        self.set_contrast(contrast)
        rst.value(0)  # the reset pulse is mandatory (section 8.1); 100 ns is enough
        rst.value(1)

    def set_contrast(self, contrast: int) -> None:
        """Takes effect at the next show()."""
        commands = (
            _EXTENDED_SET,
            _SET_VOP | contrast,
            _SET_TEMPERATURE | _TEMPERATURE,
            _SET_BIAS | _BIAS,
            _BASIC_SET,
            _NORMAL_MODE,
            _SET_X,  # to 0, so that the picture starts at the top left
            _SET_Y,
        )
        self._set_up = bytes(commands)

    def show(self) -> None:
        """Every frame carries the whole set-up too, so any frame repairs a glitch."""
        self._ce.value(0)
        self._dc.value(0)  # commands
        self._spi.write(self._set_up)
        self._dc.value(1)  # data
        self._spi.write(self.pixels)
        self._ce.value(1)
