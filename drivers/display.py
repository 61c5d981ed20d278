"""Where the picture goes."""

from drivers import board
from drivers.pcd8544 import PCD8544

REFRESH_MS = 800


class Display:
    def __init__(self, contrast: int) -> None:
        rst = board.output("rst", 0)
        self.lcd = PCD8544(board.spi(), board.output("ce", 1), board.output("dc", 0), rst, contrast)
        self.frame = self.lcd.frame
        self._still_ms = 0

    def show(self) -> None:
        self._still_ms = 0
        self.lcd.show()

    def refresh(self, elapsed: int) -> None:
        """Send a still picture again now and then, so that a loose wire heals."""
        self._still_ms += elapsed
        if self._still_ms >= REFRESH_MS:
            self.show()
