"""The tools' simulator and player, with our own picture decoded."""

from contextlib import contextmanager
from dataclasses import dataclass

from assignment import with_the_assignments_numbers
from checkout import board_files
from on_micropython import AnyBoard
from screen import Screen
from tools.autoplay import player
from tools.autoplay.state import State

START = {(13, 8), (14, 8)}
TAP_MS = 30
USUAL_FILES = with_the_assignments_numbers(board_files())
beside = State().beside


@dataclass
class Frame:
    ms: float
    screen: Screen
    state: State


class Simulator(AnyBoard):
    """Its frames are the changes of the picture, and crashes, whose ring a coil may hide."""

    timeout_s = 60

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

    contrast = property(lambda self: self.reported["contrast"])
    oled_bytes = property(lambda self: self.reported["oled_bytes"])
    oled = property(lambda self: Screen(bytes.fromhex(self.reported["oled"]), 128))

    def tap(self, *switches):
        """Press together, let go, and wait until a new press would count."""
        for switch in switches:
            self.pulse(switch, TAP_MS)
        return self.run(TAP_MS + 20)

    def next_frame(self, within=1000):
        frames = self.run(within, until_a_new="picture")
        return frames[-1] if frames else None

    def heap_in_use(self):
        self.schedule("measure_memory")
        self.run(0)
        return self.reported["heap"]


class Player(player.Player):
    """The tools' player, with moves that return what the LCD then shows."""

    screen = property(lambda self: self.board.screen)

    @property
    def head(self):
        return self.screen.head

    def step(self, direction=None):
        self.try_step(direction or self.direction)
        return self.screen

    def eat(self):
        super().eat()
        return self.screen

    def head_for_a_wall(self):
        return self.approach(lambda: self.walls, "a wall")

    def recover(self):
        """Then it lets the last press end, and the next screen be drawn."""
        super().recover()
        self.wait_for(lambda now: now.phase != "dying", "the crash to end")
        self.board.run(200)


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
