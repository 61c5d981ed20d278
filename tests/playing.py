"""The tools' simulator and player, with our own picture decoded and a person's short taps."""

from contextlib import contextmanager
from dataclasses import dataclass

from assignment import with_the_assignments_numbers
from checkout import board_files
from on_micropython import AnyBoard
from screen import Screen
from tools.rig import player
from tools.rig.state import ASIDE, OPPOSITE, State

START = {(13, 8), (14, 8)}
TAP_MS = 30
REACTION_MS = 20
USUAL_FILES = with_the_assignments_numbers(board_files())
beside = State().beside


@dataclass
class Frame:
    ms: float
    screen: Screen
    state: State


class Simulator(AnyBoard):
    """Its frames are the changes of the picture, and crashes, whose ring a coil may hide."""

    patience_s = 60

    def __init__(self, model="teensy40", files=None, **options):
        self.screen = Screen(bytes(504))
        super().__init__(files or USUAL_FILES, model, **options)

    def _take_frame(self, changes):
        super()._take_frame(changes)
        frame = self.frames.pop()
        if "picture" in changes:
            self.screen = Screen(frame.picture)
        if "picture" in changes or changes.get("phase") == "dying":
            self.frames.append(Frame(frame.ms, self.screen, frame.state))

    contrast = property(lambda self: self.told["contrast"])
    oled_bytes = property(lambda self: self.told["oled_bytes"])
    oled = property(lambda self: Screen(bytes.fromhex(self.told["oled"]), 128))

    def tap(self, *switches):
        """Press together, let go, and wait until a new press would count."""
        for switch in switches:
            self.pulse(switch, TAP_MS)
        return self.run(TAP_MS + 20)

    def next_frame(self, within=1000):
        frames = self.run(within, until_a_new="picture")
        return frames[-1] if frames else None

    def heap_in_use(self):
        self.schedule("weigh")
        self.run(0)
        return self.told["heap"]


class Player(player.Player):
    """It steers by the state, and its moves return what the LCD then shows."""

    screen = property(lambda self: self.board.screen)

    @property
    def head(self):
        return self.screen.head

    def step(self, direction=None):
        direction = direction or self.direction
        if direction != self.direction:
            self.board.pulse(direction, TAP_MS, after=REACTION_MS)
        before = self.state
        self.board.run(1000, until_a_new="state")
        assert self.state != before, f"no step {direction} in a second"
        self.direction = direction
        return self.screen

    def eat(self):
        super().eat()
        return self.screen

    def grow_to(self, length):
        while len(self.state.snake) < length:
            self.eat()

    def head_for_a_wall(self):
        return self.approach(lambda: self.walls, "a wall")

    def new_game(self):
        self.board.tap("centre")
        self.direction = None

    def reverse(self):
        self.board.run(TAP_MS + REACTION_MS)  # or it would be part of the last push
        self.board.tap(OPPOSITE[self.direction])

    def circle(self):
        """Turn the same way three times, which runs a snake of five or more into itself."""
        first = ASIDE[self.direction]
        for direction in (first, OPPOSITE[self.direction], OPPOSITE[first]):
            if self.state.phase == "moving":
                self.step(direction)

    def wait_out_crash(self):
        self.wait_for(lambda now: now.phase != "dying", "the crash to end")
        self.board.run(200)
        self.direction = None

    def lose_life(self):
        if not self.direction:
            self.step("up")
        self.reverse()
        self.wait_out_crash()

    def lose_game(self):
        while self.state.lives:
            self.lose_life()


@contextmanager
def playing(model="teensy40", **options):
    """A player at a new Simulator, just past the welcome."""
    with Simulator(model, **options) as board:
        ready = Player(board)
        ready.power_up()
        yield ready


def welcome_of(files, model="teensy40"):
    with Simulator(model, files=files) as board:
        return board.next_frame().screen.lines
