"""The small game's hardware, picture and loop. It uses none of our drivers."""

import random
import sys
import time

import framebuf
from machine import ADC, SPI, Pin

from firmware.game import FENCES, Game

if sys.platform == "rp2":
    NAMES = [17, 20, 21, 26, 10, 11, 12, 13, 14, 8, 9]
else:
    NAMES = ["D10", "D9", "D8", "A0", "D2", "D3", "D4", "D5", "D6", "D20", "D21"]
ce, dc, rst = (Pin(name, Pin.OUT, value=0) for name in NAMES[:3])
knob = ADC(Pin(NAMES[3], Pin.IN))
buttons = [Pin(name, Pin.IN, Pin.PULL_UP) for name in NAMES[4:]]
spi = SPI(0, baudrate=4_000_000)
rst.value(1)
pixels = bytearray(504)
lcd = framebuf.FrameBuffer(pixels, 84, 48, framebuf.MONO_VLSB)


def paint(game):
    lcd.fill(0)
    if game.intro_ms > 0:
        lcd.text("Your Name", 4, 14, 1)
        lcd.text("n1234567", 8, 26, 1)
    elif game.hearts == 0:
        lcd.text("Game over", 6, 20, 1)
    else:
        lcd.text(f"{game.points} {game.hearts}", 0, 0, 1)
        for fence in FENCES if game.fenced else []:
            (left, top), (right, bottom) = fence[0], fence[-1]
            if top == bottom:
                lcd.hline(3 * left, 3 * top + 1, 3 * len(fence), 1)
            else:
                lcd.vline(3 * right + 1, 3 * top, 3 * len(fence), 1)
        for x, y in game.body:
            lcd.fill_rect(3 * x, 3 * y, 3, 3, 1)
        lcd.rect(3 * game.apple[0], 3 * game.apple[1], 3, 3, 1)
    dc.value(0)
    spi.write(bytes([0x21, 0xBC, 0x14, 0x20, 0x0C, 0x80, 0x40]))
    dc.value(1)
    spi.write(pixels)


snake_game = Game(random.randrange)
held = 0
shown = None
then = time.ticks_ms()
while True:
    now = time.ticks_ms()
    closed = sum(1 << bit for bit in range(7) if not buttons[bit].value())
    snake_game.update(closed & ~held, time.ticks_diff(now, then), 400 - knob.read_u16() // 210)
    held = closed
    then = now
    scene = snake_game.intro_ms > 0, snake_game.body[0], snake_game.hearts, snake_game.fenced
    if scene != shown:
        shown = scene
        paint(snake_game)
    time.sleep_ms(5)
