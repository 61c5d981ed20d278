"""A 128 x 64 SSD1306 on I2C, showing the LCD's picture in the middle of a frame."""

from machine import I2C
from micropython import const

from drivers import pcd8544

_WIDTH = const(128)
_HEIGHT = const(64)
_LEFT = (_WIDTH - pcd8544.WIDTH) // 2
_TOP = (_HEIGHT - pcd8544.HEIGHT) // 2  # 8: exactly one row of bytes


class Oled:
    def __init__(self, i2c: I2C, pixels: bytearray) -> None:
        """Raises ImportError with no driver, and OSError if no panel answers."""
        from ssd1306 import SSD1306_I2C  # micropython-lib's

        self._panel = SSD1306_I2C(_WIDTH, _HEIGHT, i2c)
        self._panel.rect(_LEFT - 2, _TOP - 2, pcd8544.WIDTH + 4, pcd8544.HEIGHT + 4, 1)
        # Both displays lay out their bytes alike, so copying rows does the work of a slow blit.
        self._rows = []
        for row in range(pcd8544.HEIGHT // 8):
            source = memoryview(pixels)[row * pcd8544.WIDTH :]
            target = memoryview(self._panel.buffer)[(row + _TOP // 8) * _WIDTH + _LEFT :]
            self._rows.append((source[: pcd8544.WIDTH], target[: pcd8544.WIDTH]))

    def show(self) -> None:
        for source, target in self._rows:
            target[:] = source
        self._panel.show()  # about 24 ms
