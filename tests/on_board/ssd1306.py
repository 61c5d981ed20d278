"""A fake of micropython-lib's driver: the part of its interface that the firmware uses.

It puts as many bytes on the bus for a frame as the real one does, so the timing is true.
"""

from framebuf import MONO_VLSB, FrameBuffer


class SSD1306_I2C(FrameBuffer):  # noqa: N801 (the real driver's name)
    def __init__(self, width, height, i2c, addr=0x3C):
        self.buffer = bytearray(width * height // 8)
        super().__init__(self.buffer, width, height, MONO_VLSB)
        self._bus, self._address = i2c, addr
        self._window = (0x21, 0, width - 1, 0x22, 0, height // 8 - 1)
        for command in (0x20, 0x00, 0x8D, 0x14, 0xAF):
            self.write_cmd(command)
        self.show()

    def write_cmd(self, command):
        self._bus.writeto(self._address, bytes((0x80, command)))

    def write_data(self, data):
        self._bus.writevto(self._address, (b"\x40", data))

    def show(self):
        for command in self._window:
            self.write_cmd(command)
        self.write_data(self.buffer)
