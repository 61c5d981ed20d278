"""The simulator is worth something only if it refuses what the hardware refuses."""

import pytest

from helpers import edited, on_micropython
from tools.simulator import FirmwareStopped, Simulator


def outcome(model, statement):
    code = f"""
        import time
        from machine import ADC, I2C, SPI, Pin
        try:
            result = {statement}
        except BaseException as error:
            result = type(error).__name__
    """
    return on_micropython(code, model)


@pytest.mark.parametrize(
    ("model", "statement", "result"),
    [
        ("teensy40", "Pin(2)", "ValueError"),
        ("teensy40", "Pin('D34')", "ValueError"),
        ("teensy41", "Pin('D34').name", "D34"),
        ("teensy40", "Pin('A0').pad is Pin('D14').pad", True),
        ("teensy40", "Pin('D8', value=1)", "TypeError"),
        ("teensy40", "Pin('D2', Pin.IN).value()", "HardwareError"),
        ("teensy40", "SPI(0, sck=Pin('D13'))", "TypeError"),
        ("teensy40", "I2C(0, scl=Pin('D19'))", "TypeError"),
        ("teensy40", "ADC(Pin('D2'))", "ValueError"),
        ("teensy40", "ADC('A0').read_u16()", "HardwareError"),
        ("teensy40", "board.set_knob(1) or ADC(Pin('A0', Pin.IN)).read_u16()", 65519),
        ("teensy40", "board.model.spi_rate(4_000_000)", 3_911_111),
        ("teensy40", "open('/best.txt', 'w')", "OSError"),
        ("pico", "Pin('D2')", "ValueError"),
        ("pico", "SPI(0, cs=0)", "TypeError"),
        ("pico", "board.set_knob(1) or ADC(26).read_u16()", 65535),
        ("pico", "I2C(0).writeto(0x3C, b'x')", "OSError"),
        ("pico", "time.sleep_ms(0.5)", "TypeError"),
        ("pico", "time.ticks_add(2**30 - 1, 2)", 1),
        ("pico", "time.ticks_diff(1, 2**30 - 1)", 2),
        ("pico", "len(set(board.lcd.ram)) > 100", True),
    ],
)
def test_it_behaves_as_the_port_does(model, statement, result):
    assert outcome(model, statement) == result


@pytest.mark.parametrize(
    ("path", "old", "new", "complaint"),
    [
        ("drivers/board.py", "4_000_000", "8_000_000", "4 MHz"),
        ("drivers/board.py", "phase=0", "phase=1", "mode 0"),
        ("drivers/board.py", '"dc": "D9"', '"dc": "D7"', "dc line is floating"),
        ("drivers/board.py", '"knob": "A0"', '"knob": "A1"', "no potentiometer"),
        ("drivers/board.py", ", Pin.PULL_UP", "", "needs a pull-up"),
        ("drivers/pcd8544.py", "_SET_X, _SET_Y", "_SET_X, _SET_Y | 6", "reserved"),
    ],
)
def test_it_catches_a_misused_part(path, old, new, complaint):
    with Simulator(files=edited(path, old, new)) as board:
        with pytest.raises(FirmwareStopped, match=complaint):
            board.run(10)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("self._ce.value(0)", "pass"),
        ("rst.value(1)", "pass"),
        ("_BASIC_SET, _NORMAL_MODE,", "_BASIC_SET,"),
        ("self._ce.value(0)", "self._ce.value(0); Pin('LED', Pin.OUT)"),
    ],
    ids=["not selected", "held in reset", "left blank", "clock pin taken"],
)
def test_a_wrongly_driven_lcd_stays_blank(old, new):
    with Simulator(files=edited("drivers/pcd8544.py", old, new)) as board:
        assert board.run(100) == []
