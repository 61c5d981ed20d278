"""Shows a test picture, finds the LCD's contrast, and looks for an OLED."""

from ...common.pins import LCD_LINES
from .inspection import Inspection

STEP = 6
QUESTION = 'How is the word "Test", with its border and chequers?'


def check_displays(check: Inspection, rest: dict[str, int]) -> None:
    wants_the_oled = check.game.display == "ssd1306"
    wires = f"Check SDA on {check.buses['sda']}, SCL on {check.buses['scl']}, 3V3 and GND."
    if fault := _fault_of_the_i2c_bus(check, rest):
        if wants_the_oled:
            check.say("OLED", "FAIL", f"{fault} {wires}")
            check.unsafe = True
        else:
            check.say("OLED", "note", fault)
            _check_lcd(check)
        return
    address = check.board.call("probes.oled_address")
    if wants_the_oled and address:
        _check_oled(check, address)
        return
    _check_lcd(check)
    if address:
        check.say("OLED", "ok", f"is at 0x{address:X}. To use it, flash with DISPLAY_TYPE=ssd1306.")
    elif wants_the_oled:
        check.say("OLED", "FAIL", f"does not answer. {wires}")
    else:
        check.say("OLED", "ok", "none, and none is needed")


def _fault_of_the_i2c_bus(check: Inspection, rest: dict[str, int]) -> str:
    """Describes a fault of the I2C lines, if any. A low line can hang a Teensy."""
    sda = check.buses["sda"]
    scl = check.buses["scl"]
    levels = [rest.get(sda), rest.get(scl)]
    if 0 in levels:
        return f"{sda} or {scl} is held low."
    if levels.count(1) == 1:
        return f"{sda} or {scl} is held high without the other."
    return ""


def _check_lcd(check: Inspection) -> None:
    contrast = check.contrast
    tried = set()
    lowest, highest = check.game.contrasts
    check.board.call("probes.show_test_picture", "pcd8544", contrast)
    if not check.attended:
        check.left_out.append("looking at the LCD")
        return
    while (answer := check.ask(QUESTION, "clear", "faint", "blank", "dark", "garbled")) != "clear":
        tried.add(contrast)
        change = -STEP if answer == "dark" else STEP
        if contrast + change in tried:  # it lies between the two
            change //= 2
        contrast = min(highest, max(lowest, contrast + change))
        if answer == "garbled" or contrast in tried:
            wires = ", ".join(f"{LCD_LINES[line]} on {pin}" for line, pin in check.lcd_pins.items())
            advice = f"Check 3V3, GND, {wires}, and press on its metal frame."
            check.say("LCD", "FAIL", " ".join(["has no clear picture.", *check.lcd_doubts, advice]))
            return
        check.board.call("probes.show_test_picture", "pcd8544", contrast)
    check.contrast = contrast
    check.say("LCD", "ok", f"is clear at contrast {contrast}")


def _check_oled(check: Inspection, address: int) -> None:
    if problems := check.board.call("probes.show_test_picture", "ssd1306", check.contrast):
        check.say("OLED", "FAIL", problems[0])
    elif check.attended and check.ask(QUESTION, "clear", "snow", "blank") != "clear":
        check.say("OLED", "FAIL", "answers, but shows no picture. It may be an SH1106 look-alike.")
    else:
        if not check.attended:
            check.left_out.append("looking at the OLED")
        check.say("OLED", "ok", f"is at 0x{address:X}")
