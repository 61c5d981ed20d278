"""Teensy Snake: poll the drivers, advance the game, draw, push the frame."""

import gc
import random
import time

# The board compiles each file as it is imported. Collecting often meanwhile keeps the heap in
# one piece, so that starting takes far less memory.
usual_threshold = gc.threshold()
gc.threshold(16384)

from drivers import board
from drivers.display import Display
from firmware import best, crash, screens, settings

NOTICE_MS = 3000


def show_crash(error: Exception) -> None:
    """Starts from scratch, because the error may have come before there was a display."""
    try:
        chosen = settings.Settings()
        display = Display(chosen.display, chosen.contrast)
        screens.message(display.frame, crash.describe(error))
        display.show()
    except Exception:
        pass  # the first error is the one worth a traceback


try:  # so that a typo in one of these files is named on the screen too
    from drivers.potentiometer import Potentiometer
    from drivers.switches import Switches
    from firmware.controls import CENTRE, PERIODS, SW2, CentreGuard
    from firmware.game import Game
    from firmware.picture import Picture
    from firmware.setup import SetUp
except Exception as error:
    show_crash(error)
    raise
finally:
    gc.threshold(usual_threshold)


class App:
    def __init__(self) -> None:
        self.switches = Switches(board.switches())
        self.knob = Potentiometer(board.knob())
        self.centre_guard = CentreGuard()
        chosen = settings.Settings()
        self.display = Display(chosen.display, chosen.contrast)
        self.saved_best = best.load()
        self.game = Game(random.randrange, self.saved_best)
        self.picture = Picture(
            self.display.frame, self.display.lcd.pixels, chosen.name, chosen.number
        )
        self.notice_ms = 0
        self.report(chosen.problems + self.display.problems)
        self.last_pass = time.ticks_ms()
        self.set_up = SetUp() if self.switches.poll(self.last_pass) & SW2 else None

    def run_once(self) -> None:
        """One pass of the loop. Nothing in it waits, so no press goes unseen."""
        now = time.ticks_ms()
        elapsed = time.ticks_diff(now, self.last_pass)  # ticks wrap, so never subtract them
        self.last_pass = now
        pressed = self.switches.poll(now)
        pressed = self.centre_guard.filter(pressed, self.switches.held, elapsed)
        knob = self.knob.percent()

        if self.notice_ms > 0:
            self.notice_ms -= elapsed
        elif self.set_up:
            self.adjust(self.set_up, pressed, knob)
        else:
            self.play(pressed, elapsed, knob)
        self.display.refresh(elapsed)

    def play(self, pressed: int, elapsed: int, knob: int) -> None:
        if self.game.update(pressed, elapsed, PERIODS[knob]):
            self.picture.draw(self.game)
            self.display.show()
        elif self.game.best > self.saved_best:
            self.saved_best = self.game.best
            best.save(self.saved_best)

    def adjust(self, set_up: SetUp, pressed: int, knob: int) -> None:
        if set_up.accepted and not self.switches.held & CENTRE:  # its lamp has had its turn
            self.set_up = None
        elif set_up.update(pressed, self.switches.held, knob):
            self.display.lcd.set_contrast(set_up.contrast())
            set_up.draw(self.display.frame)
            self.display.show()
        if pressed & CENTRE:
            try:
                settings.save({"contrast": set_up.contrast()})
            except ValueError as error:
                self.report([f"Contrast not saved: {settings.PATH} {error}"])

    def report(self, problems: "list[str]") -> None:
        if problems:
            print("\n".join(problems))
            screens.message(self.display.frame, problems)
            self.display.show()
            self.notice_ms = NOTICE_MS


if __name__ == "__main__":
    try:
        app = App()
        while True:
            app.run_once()
            time.sleep_ms(1)
    except Exception as error:  # not Ctrl-C: that goes straight to the REPL
        show_crash(error)
        raise
