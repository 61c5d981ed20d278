"""Teensy Snake: poll the drivers, advance the game, draw, push the frame."""

import gc
import random
import time

from drivers import board
from drivers.display import Display
from drivers.potentiometer import Potentiometer
from drivers.switches import Switches
from firmware.controls import PERIODS, SW2
from firmware.game import Game
from firmware.stick import Stick
from firmware.storage import best, settings
from firmware.view import crash, screens
from firmware.view.picture import Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.setup import SetUp

NOTICE_MS = 3000


class App:
    def __init__(self) -> None:
        chosen = settings.Settings()
        problems = chosen.problems
        if chosen.pins or chosen.active_high:
            from drivers import wiring  # only now, because compiling it takes time

            problems += wiring.rewire(chosen.pins, chosen.active_high)
        self.switches = Switches(board.switches(), board.active_high())
        self.knob = Potentiometer(board.knob())
        self.stick = Stick()
        self.display = Display(chosen.display, chosen.contrast)
        self.saved_best = best.load(problems)
        self.game = Game(random.randrange, self.saved_best)
        self.picture = Picture(self.display.frame, chosen.name, chosen.number)
        self.notice_ms = 0
        self.report(problems + self.display.problems)
        self.last_pass = time.ticks_ms()
        self.set_up: SetUp | None = None
        if self.switches.poll(self.last_pass) & SW2:
            from firmware import setup

            self.set_up = setup.SetUp(chosen.contrast, self.knob.percent())

    def run_once(self) -> None:
        """One pass of the loop. Nothing in it waits, so no press goes unseen."""
        now = time.ticks_ms()
        elapsed = time.ticks_diff(now, self.last_pass)  # ticks wrap, so never subtract them
        self.last_pass = now
        pressed = self.switches.poll(now)
        pressed = self.stick.presses(pressed, self.switches.closed, elapsed, self.game.turns())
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
            self.draw()
        if self.game.best > self.saved_best:  # saving is slow, so the picture goes first
            self.saved_best = self.game.best
            self.picture.best_is_saved = best.save(self.saved_best)
            if not self.picture.best_is_saved:  # a win's screen is up already, and must say so
                self.draw()

    def draw(self) -> None:
        self.picture.draw(self.game)
        self.display.show()

    def adjust(self, set_up: "SetUp", pressed: int, knob: int) -> None:
        if set_up.update(pressed, self.switches.held, knob):
            from firmware.view import setup_screen

            self.display.lcd.set_contrast(set_up.contrast)
            setup_screen.draw(self.display.frame, set_up)
            self.display.show()
        if set_up.finished:
            self.set_up = None
            try:
                settings.save({"contrast": set_up.contrast})
            except ValueError as error:
                self.report([f"Contrast not saved: {settings.PATH} {error}"])

    def report(self, problems: "list[str]") -> None:
        if problems:
            print("\n".join(problems))
            screens.message(self.display.frame, problems)
            self.display.show()
            self.notice_ms = NOTICE_MS


if __name__ == "__main__":
    app = App()
    gc.threshold(-1)  # all is loaded, so end boot.py's extra collections: each delays a pass
    try:
        while True:
            app.run_once()
            time.sleep_ms(1)
    except Exception as error:  # not Ctrl-C: that goes straight to the REPL
        last_crash = error  # for make repl
        try:
            crash.draw(app.display.frame, error)
            app.display.show()
        except Exception:  # a second error must not hide the first
            pass
        raise
