"""The simulator is worth something only if it refuses what the hardware refuses."""

import pytest

from games import line_of, with_code
from on_micropython import on_micropython
from playing import Simulator
from tools.autoplay.board import FirmwareStopped, NotSimulated

LED_CLASH = (
    "D13, the LED's pin, is wired to the LCD's clock, so it cannot be used like this. "
    "Take a free pin, such as D7."
)


def outcome(model, statement):
    code = f"""
        import machine, time, utime
        from machine import *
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
        ("pico", "utime is time", True),
        ("pico", "[time.time(), time.sleep(2.5), time.time()]", [1609459200, None, 1609459202]),
        ("pico", "[time.sleep(0.001), time.ticks_us()]", [None, 1000]),
        ("pico", "[freq(), freq(200_000_000), freq()]", [125_000_000, None, 200_000_000]),
        ("teensy40", "freq()", 600_000_000),
        ("teensy40", "freq(1)", "NotImplementedError"),
        ("teensy40", "Pin.board.A0 == Pin('D14')", True),
        ("teensy40", "PWM(Pin('D7'), freq=440, duty_u16=100).freq()", 440),
        ("teensy40", "PWM('D16')", "ValueError"),
        ("teensy40", "PWM('D7').duty_u16(70_000)", "ValueError"),
        ("pico", "PWM(Pin(0)).freq(5)", "ValueError"),
        ("pico", "PWM(Pin(0)).freq(261.6)", "TypeError"),
        ("teensy40", "PWM('D7', freq=440, duty_u16=100).freq(0)", "ValueError"),
        ("teensy40", "PWM('D7', freq=17, duty_u16=100)", "ValueError"),
        ("teensy40", "PWM('D7', freq=18, duty_u16=100).freq()", 18),
        ("teensy40", "PWM('D7', freq=0, duty_u16=100).duty_u16()", 100),
        ("teensy40", "PWM('D7', freq=5).freq()", 5),
        ("teensy40", "Timer(period=0.5, callback=id)", "TypeError"),
        ("teensy40", "Timer(freq=0.5, callback=id).deinit()", None),
        ("teensy40", "Pin('D7', Pin.OUT, drive=Pin.DRIVE_6, value=1).value()", 1),
        ("teensy40", "Pin('D7', Pin.OUT, drive=8)", "ValueError"),
        ("teensy40", "Pin('D7', Pin.IN, Pin.PULL_HOLD).value()", 0),
        ("pico", "Pin(0, Pin.OUT, drive=1)", "TypeError"),
        ("pico", "[machine.idle(), time.ticks_ms()]", [None, 1]),
        ("pico", "Timer(0)", "ValueError"),
        ("pico", "time.slep", "AttributeError"),
        ("pico", "__import__('os').sync()", None),
        ("pico", "__import__('os').uname().sysname", "rp2"),
        ("teensy40", "len(__import__('os').urandom(4))", 4),
        ("teensy40", "__import__('micropython').alloc_emergency_exception_buf(100)", None),
        ("teensy40", "__import__('os').path", "AttributeError"),
        ("teensy40", "__import__('argparse')", "ImportError"),
        ("teensy40", "machine.board", "AttributeError"),
        ("teensy40", "{Pin('A0'): 'knob'}[Pin('D14')]", "knob"),
        ("pico", "len(set(board.lcd.ram)) > 100", True),
    ],
)
def test_it_behaves_as_the_port_does(model, statement, result):
    assert outcome(model, statement) == result


def test_a_star_import_of_machine_leaves_the_games_own_names_alone(model):
    code = """
        board = Board = Pad = module = "mine"
        from machine import *
        result = [board, Board, Pad, module, Pin.IN]
    """
    assert on_micropython(code, model) == ["mine"] * 4 + [0]


def test_a_pin_toggles_and_interrupts(model):
    code = """
        from machine import Pin
        led, result = Pin(board.model.wiring["dc"], Pin.OUT), []
        for change in (led.toggle, led.toggle, led.high, led.low, led.on, led.off):
            change()
            result.append(led())
        button = Pin(board.model.wiring["sw2"], Pin.IN, Pin.PULL_UP)
        button.irq(lambda pin: result.append(f"fell to {pin.value()}"), Pin.IRQ_FALLING)
        for closed in (True, True, False):
            board.set_switch("sw2", closed)
    """
    assert on_micropython(code, model) == [1, 0, 1, 0, 1, 0, "fell to 0"]


def test_timers_ring_on_the_virtual_clock_and_a_busy_wait_ends(model):
    code = """
        import time
        from machine import Timer
        result = []
        Timer(mode=Timer.ONE_SHOT, period=30, callback=lambda _: 1 / 0)
        Timer(mode=Timer.ONE_SHOT, period=50, callback=lambda _: result.append("once"))
        timer = Timer(-1, freq=25, callback=lambda _: result.append(time.ticks_ms()))
        time.sleep(0.1)
        while time.ticks_ms() < 130:
            pass
        timer.deinit()
        time.sleep(1)
    """
    assert on_micropython(code, model) == [40, "once", 80, 120]


def test_a_teensys_timer_keeps_its_callback_when_it_is_given_a_new_period():
    code = """
        import time
        from machine import Timer
        result = []
        timer = Timer(period=100, callback=lambda _: result.append(time.ticks_ms()))
        time.sleep_ms(100)
        timer.init(period=30)
        time.sleep_ms(70)
    """
    assert on_micropython(code) == [100, 130, 160]


@pytest.mark.parametrize(
    ("code", "clash"),
    [
        ("Pin('D14', Pin.OUT)", "D14 is wired to the knob"),
        ("Pin('A0', Pin.IN, Pin.PULL_UP)", "D14 is wired to the knob"),
        ("Pin('D2', Pin.OUT)", "D2 is wired to SW1 up"),
        ("machine.PWM(Pin('D9'))", "D9 is wired to the LCD's DC"),
    ],
)
def test_a_pin_that_is_taken_is_named_at_the_students_line(code, clash):
    files = with_code("firmware/game.py", f"import machine; from machine import Pin; {code}")
    line = line_of(files, "firmware/game.py", code)
    with Simulator(files=files) as board:
        with pytest.raises(
            FirmwareStopped, match=f"(?s)game.py., line {line},.*HardwareError: {clash}"
        ):
            board.run(10)


@pytest.mark.parametrize(
    ("code", "what"),
    [
        ("from machine import UART", "machine.UART"),
        ("import time; time.localtime()", "time.localtime"),
        ("spi().read(1)", "SPI.read"),
        ("from neopixel import NeoPixel", "neopixel.NeoPixel"),
        ("Pin('D7', Pin.OPEN_DRAIN)", "Pin.OPEN_DRAIN"),
    ],
)
def test_what_only_the_real_port_has_is_named(code, what):
    with Simulator(files=with_code("drivers/board.py", code)) as board:
        with pytest.raises(NotSimulated, match=f"simulator has no {what}; try it on the board"):
            board.run(10)


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("spi = lambda: SPI(0, baudrate=8_000_000)", "4 MHz"),
        ("spi = lambda: SPI(0, phase=1)", "mode 0"),
        ("PINS['mimxrt']['dc'] = 'D7'", "dc line is floating"),
        ("PINS['mimxrt']['knob'] = 'A1'", "no potentiometer"),
        ("switches = lambda: [Pin('D2', Pin.IN)]", "needs a pull-up"),
    ],
)
def test_it_catches_a_misused_part(code, complaint):
    with Simulator(files=with_code("drivers/board.py", code)) as board:
        with pytest.raises(FirmwareStopped, match=complaint):
            board.run(10)


def picture_after(fault):
    code = f"""
        from machine import SPI, Pin
        ce, dc, rst = (Pin(name, Pin.OUT, value=0) for name in ("D10", "D9", "D8"))
        rst.value(1)
        spi, set_up = SPI(0), bytearray((0x21, 0xBC, 0x14, 0x20, 0x0C))
        try:
            {fault}
            spi.write(set_up)
            dc.value(1)
            spi.write(b"\\xff" * 504)
            result = "dark" if any(board.lcd.picture()) else "blank"
        except BaseException as error:
            result = str(error)
    """
    return on_micropython(code)


@pytest.mark.parametrize(
    ("fault", "picture"),
    [
        ("pass", "dark"),
        ("ce.value(1)", "blank"),
        ("rst.value(0)", "blank"),
        ("set_up[-1] = 0", "blank"),
        ("Pin('LED', Pin.OUT)", LED_CLASH),
        ("set_up[-1] = 0x46", "LCD command 0x46 is reserved or out of range"),
    ],
    ids=["right", "not selected", "held in reset", "left blank", "clock pin taken", "no such row"],
)
def test_a_wrongly_driven_lcd_shows_nothing(fault, picture):
    assert picture_after(fault) == picture
