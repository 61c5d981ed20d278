"""Lists each board's header pins, and the names that users know the signals by."""

import re

MODELS = {"teensy40": "Teensy 4.0", "pico": "Raspberry Pi Pico"}  # that a user can simulate

# A Pico's header, from pin 1 to pin 40.
PICO = (  # noqa: SIM905
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15 "
    "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND "
    "VSYS VBUS"
).split()
TEENSY_ANALOGUE = (*range(14, 28), *range(38, 42))
TEENSY_LED = "D13"  # a weak pull cannot read past the LED

LABELS = {name: f"SW1 {name}" for name in ("up", "down", "left", "right", "centre")}
LABELS |= {"sw2": "SW2", "sw3": "SW3"}
LCD_LINES = {"rst": "RST", "ce": "CE", "dc": "DC", "mosi": "DIN", "sck": "CLK"}


def readable_pins(platform: str, board: str) -> tuple[list[str], list[str]]:
    """Returns the pins that `check` can read, and those of them that have an ADC."""
    if platform == "rp2":
        return [pin for pin in PICO if pin.startswith("GP")], ["GP26", "GP27", "GP28"]
    numbers = range(42) if "4.1" in board else range(34)
    pins = [f"D{number}" for number in numbers]
    analogue = [f"D{number}" for number in numbers if number in TEENSY_ANALOGUE]
    return [pin for pin in pins if pin != TEENSY_LED], analogue


def with_pin_numbers(text: str) -> str:
    """Adds the header number to each Pico pin in a text, since its top side shows no names."""
    numbered = {pin: f"{pin} (pin {number})" for number, pin in enumerate(PICO, 1)}
    return re.sub(r"\bGP\d+", lambda name: numbered.get(name[0], name[0]), text)
