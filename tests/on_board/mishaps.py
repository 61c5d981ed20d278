"""The simulated board, with what only the tests do to it and read from it."""

import binascii
import gc

from micro.shared import lcd
from micro.simulator.metered import MeteredBoard
from micro.simulator.models import model_named
from oled_display import Oled


class LooseLcd(lcd.Lcd):
    drop_in = -1  # lose the byte this far ahead
    forgiving = False

    def receive(self, data, is_data):
        at = self.drop_in
        if at >= 0:
            self.drop_in -= len(data)
            if at < len(data):
                data, self.forgiving = data[:at] + data[at + 1 :], True
        for part in [bytes([byte]) for byte in data] if self.forgiving and not is_data else [data]:
            try:
                super().receive(part, is_data)
            except lcd.HardwareError:
                if not self.forgiving:  # a lost byte can turn the rest into nonsense
                    raise


class Board(MeteredBoard):
    heap = 0
    oled = None
    pulled_up = None
    is_being_probed = False

    def __init__(self, name, first_tick=0, **pretend):
        """`pretend` changes the model's attributes, such as its platform or its wiring."""
        model = model_named(name)
        for key, value in pretend.items():
            setattr(model, key, value)
        super().__init__(model)
        self.clock.first_tick = first_tick
        self.lcd = LooseLcd()

    def refuse_a_clash(self, pad, function, part):
        """`check` reads every pin, and other wiring is what its tests are about."""
        if not self.is_being_probed:
            super().refuse_a_clash(pad, function, part)

    def readings(self):
        return {
            "contrast": self.lcd.vop,
            "heap": self.heap,
            "bus_bytes": self.lcd.bytes_received,
            "oled_bytes": self.oled and self.oled.bytes_received,
            "oled": self.oled and binascii.hexlify(self.oled.picture()).decode(),
        }

    def set_knob(self, position, noise=0):
        super().set_knob(position)
        self.set_noise(noise)

    def plug_oled(self, address):
        """0 unplugs it."""
        self.oled = Oled(address) if address else None

    def send_on_i2c(self, address, data, khz):
        if not self.oled or address != self.oled.address:
            super().send_on_i2c(address, data, khz)
        self.clock.spend((len(data) + 1) * 9000 // khz)
        self.oled.receive(data)

    def fit_a_resistor(self, line):
        """To 3.3 V, and stronger than the chip's own pull."""
        self.pulled_up = self.wires[line]

    def level(self, pad):
        return 1 if pad is self.pulled_up else super().level(pad)

    def measure_memory(self):
        gc.collect()
        self.heap = gc.mem_alloc()

    def stall(self, ms):
        self.clock.spend(ms * 1000)

    def drop_byte(self, ahead):
        self.lcd.drop_in = ahead

    def oled_glitch(self):
        self.oled.glitch()

    def ctrl_c(self):
        raise KeyboardInterrupt
