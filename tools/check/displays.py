"""Shows a test picture, finds the LCD's contrast, and looks for an OLED."""

from .workbench import LCD_LINES, Workbench

STEP = 6
QUESTION = 'How is the word "Test", with its border and chequers?'


def check_displays(bench: Workbench, rest: dict[str, int]) -> None:
    sda, scl = bench.buses["sda"], bench.buses["scl"]
    wanted = bench.game.display == "ssd1306"
    wires = f"Check SDA on {sda}, SCL on {scl}, 3V3 and GND."
    # An OLED pulls both up. A low one can hang a Teensy, and one high alone may be a switch.
    if (held := [rest.get(sda), rest.get(scl)]) not in ([1, 1], [None, None]):
        fault = f"{sda} or {scl} is held {'low' if 0 in held else 'high without the other'}."
        bench.say("OLED", *(("FAIL", f"{fault} {wires}") if wanted else ("note", fault)))
        bench.unsafe = wanted
        if not wanted:
            _check_lcd(bench)
        return
    address = bench.board.ask("oled_address()")
    if not (wanted and address):
        _check_lcd(bench)
    if not address:
        missing = f"does not answer. {wires}"
        bench.say("OLED", *(("FAIL", missing) if wanted else ("ok", "none, and none is needed")))
    elif wanted:
        _check_oled(bench, address)
    else:
        bench.say("OLED", "ok", f"is at 0x{address:X}. To use it, flash with DISPLAY_TYPE=ssd1306.")


def _show(bench: Workbench, kind: str, contrast: int) -> list[str]:
    problems: list[str] = bench.board.ask(f"show_test_picture({kind!r}, {contrast})")
    return problems


def _check_lcd(bench: Workbench) -> None:
    contrast, tried = bench.contrast, set()
    lowest, highest = bench.game.contrasts
    _show(bench, "pcd8544", contrast)
    if not bench.attended:
        bench.left_out.append("looking at the LCD")
        return
    while (answer := bench.ask(QUESTION, "clear", "faint", "blank", "dark", "garbled")) != "clear":
        tried.add(contrast)
        change = -STEP if answer == "dark" else STEP
        if contrast + change in tried:  # it lies between the two
            change //= 2
        contrast = min(highest, max(lowest, contrast + change))
        if answer == "garbled" or contrast in tried:
            wires = ", ".join(f"{LCD_LINES[line]} on {pin}" for line, pin in bench.lcd_pins.items())
            advice = f"Check 3V3, GND, {wires}, and press on its metal frame."
            bench.say("LCD", "FAIL", f"has no clear picture. {advice}")
            return
        _show(bench, "pcd8544", contrast)
    bench.contrast = contrast
    bench.say("LCD", "ok", f"is clear at contrast {contrast}")


def _check_oled(bench: Workbench, address: int) -> None:
    if problems := _show(bench, "ssd1306", bench.contrast):
        bench.say("OLED", "FAIL", problems[0])
    elif bench.attended and bench.ask(QUESTION, "clear", "snow", "blank") != "clear":
        bench.say("OLED", "FAIL", "answers, but shows no picture. It may be an SH1106 look-alike.")
    else:
        bench.left_out += [] if bench.attended else ["looking at the OLED"]
        bench.say("OLED", "ok", f"is at 0x{address:X}")
