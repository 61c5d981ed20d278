"""A stand-in for micropython-lib's driver: the part of its interface that the firmware uses.

It puts as many bytes on the bus for a frame as the real one does, so the timing is true.
"""

from framebuf import MONO_VLSB, FrameBuffer


class SSD1306_I2C(FrameBuffer):
    def __init__(self, width, height, i2c, addr=0x3C):
        self.buffer = bytearray(width * height // 8)
        super().__init__(self.buffer, width, height, MONO_VLSB)
        self._send = lambda control, data: i2c.writevto(addr, (control, data))
        self._window = (0x21, 0, width - 1, 0x22, 0, height // 8 - 1)
        self._commands((0x20, 0x00, 0x8D, 0x14, 0xAF))
        self.show()

    def _commands(self, commands):
        for command in commands:
            self._send(b"\x80", bytes((command,)))

    def show(self):
        self._commands(self._window)
        self._send(b"\x40", self.buffer)
