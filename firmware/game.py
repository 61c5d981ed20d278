"""The rules. Presses and elapsed time go in; the picture reads the attributes."""

from firmware.controls import CENTRE, DIRECTIONS, LEFT, RIGHT, SW2, SW3, VERTICAL, is_one_direction
from firmware.field import NEXT, NOWHERE
from firmware.food import place_food
from firmware.rules import LIVES, POINTS, POINTS_WITH_WALLS, WELCOME_MS
from firmware.snake import Snake
from firmware.steering import Steering
from firmware.walls import Walls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

POWER_UP = "power-up"
WELCOME = "welcome"
WAITING = "waiting"
MOVING = "moving"
PAUSED = "paused"
DYING = "dying"
GAME_OVER = "game over"
WON = "won"
PLAYING = {WAITING, MOVING, PAUSED}
ENDED = {GAME_OVER, WON}

DYING_MS = 500
BLINK_MS = 125
CATCH_UP_MS = 10  # the most by which a late step makes the next one early


class Game:
    def __init__(self, randrange: "Callable[[int], int]", best: int = 0) -> None:
        self._randrange = randrange
        self._steering = Steering()
        self.snake = Snake()
        self.walls = Walls(randrange)
        self.best = best
        self.blink = False
        self._new_game()
        self._enter(POWER_UP)

    def update(self, pressed: int, elapsed: int, period: int) -> bool:
        """Move on by `elapsed` ms at `period` ms a step. True if the picture has changed."""
        self._changed = False
        before = self.phase
        if pressed:
            self._take_presses(pressed)
        if self.phase == before:  # a new phase's time starts now
            self._let_time_pass(elapsed, period)
        return self._changed

    def turns(self) -> int:
        """The directions that cannot be a reversal just now."""
        if self.phase == MOVING:
            return self._steering.turns(self.snake.direction())
        return DIRECTIONS

    def _take_presses(self, pressed: int) -> None:
        if self.phase in PLAYING:
            self._steer(pressed)
            if self.phase in PLAYING:  # unless that was a reversal
                self._switch_walls(pressed)
        elif self.phase in ENDED and pressed & CENTRE:
            self._new_game()

    def _let_time_pass(self, elapsed: int, period: int) -> None:
        if self.phase == MOVING:
            self._move(elapsed, period)
        elif self.phase == DYING:
            self._die(elapsed)
        elif self.phase == WELCOME:
            self._welcome(elapsed)
        elif self.phase == POWER_UP:
            self._enter(WELCOME)  # only now, so that its time counts from when it appears

    def _enter(self, phase: str) -> None:
        self.phase = phase
        self._clock = 0  # ms since the phase began, or since the last step
        self._changed = True

    def _new_game(self) -> None:
        self.score = 0
        self.new_best = False  # set by this game
        self.lives = LIVES
        self.food = NOWHERE
        self.walls.hide()
        self._new_life()

    def _new_life(self) -> None:
        self.snake.reset(RIGHT)
        self._steering.clear()
        if self.food == NOWHERE or self.snake.trail[self.food]:
            self._new_food()
        self._enter(WAITING)

    def _new_food(self) -> None:
        self.food = place_food(self.snake.trail, self.walls.axis, self._randrange)

    def _welcome(self, elapsed: int) -> None:
        self._clock += elapsed
        if self._clock >= WELCOME_MS:
            self._enter(WAITING)

    def _switch_walls(self, pressed: int) -> None:
        if pressed & SW2 and self.walls.lines:
            self.walls.hide()
            self._changed = True
        elif pressed & SW3 and not self.walls.lines:
            self.walls.show(self.snake, self.food)
            self._changed = True

    def _steer(self, pressed: int) -> None:
        if self.phase == WAITING:
            self._start(pressed & DIRECTIONS)
        elif pressed & CENTRE:
            self._pause_or_resume()
        elif self.phase == MOVING:
            moving = self.snake.direction()
            if self._steering.reverses(pressed & DIRECTIONS, moving):
                self._crash()
            else:
                self._steering.queue(pressed, moving)

    def _pause_or_resume(self) -> None:
        if self.phase == PAUSED:
            self._enter(MOVING)
        else:
            self._enter(PAUSED)

    def _start(self, direction: int) -> None:
        if direction & VERTICAL:  # of a diagonal, take the up or the down
            direction &= VERTICAL
        if is_one_direction(direction):
            if direction == LEFT:
                self.snake.reset(LEFT)
            self._enter(MOVING)
            self._step(direction)

    def _move(self, elapsed: int, period: int) -> None:
        self._clock += elapsed
        late = self._clock - period
        if late >= 0:
            # Making up a little keeps the pace from drifting. Making up a stall would be a burst.
            self._clock = late if late <= CATCH_UP_MS else 0
            self._step(self._steering.take(self.snake.direction()))

    def _step(self, direction: int) -> None:
        ahead = NEXT[direction][self.snake.head]
        # Walls and bites are two separate rules, so each has a branch that can change alone.
        if self.walls.axis[ahead]:
            self._crash()
        elif self.snake.blocks(ahead):
            self._crash()
        else:
            eats = ahead == self.food
            self.snake.advance(direction, grow=eats)
            self._changed = True
            if eats:
                self._eat()

    def _eat(self) -> None:
        self.score += POINTS_WITH_WALLS if self.walls.lines else POINTS
        self._keep_best()
        self._new_food()
        if self.food == NOWHERE:
            self._enter(WON)

    def _crash(self) -> None:
        self.lives -= 1
        self.blink = True
        self._enter(DYING)

    def _die(self, elapsed: int) -> None:
        self._clock += elapsed
        if self._clock < DYING_MS:
            blinks_so_far = self._clock // BLINK_MS
            blink = blinks_so_far % 2 == 0
            self._changed = blink != self.blink
            self.blink = blink
        elif self.lives:
            self._new_life()
        else:
            self._enter(GAME_OVER)

    def _keep_best(self) -> None:
        if self.score > self.best:
            self.best = self.score
            self.new_best = True
