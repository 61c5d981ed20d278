"""A step and a life, as the rules speak of them.

Where the presses leave a doubt, such as two quick turns or a pause, a step says so with None, and
the rules then keep quiet. That is why a choice that the brief leaves open costs no mark.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import islice, pairwise
from typing import TYPE_CHECKING

from ...rig.board import Press, latest
from ...rig.state import MOVES, OPPOSITE, Cell, State
from .moment import Moment
from .reading.field import Scene

if TYPE_CHECKING:
    from .story import Play

IN_TIME_MS = 45  # a turn pressed so long before a step is due at that step
GRACE_MS = 3000  # a new life may be safe for a moment


class Outcome(Enum):
    MOVED = auto()
    CRASHED = auto()  # or was put back to a start for any other reason
    STOOD = auto()  # until the player gave up


class Danger(Enum):
    REVERSAL = auto()
    BODY = auto()
    WALL = auto()


@dataclass(eq=False)
class Step:
    life: "Life"
    outcome: Outcome
    before: State
    after: State
    moment: Moment
    presses: list[Press]  # since the step before
    previous: "Step | None"  # in the same life
    next: "Step | None" = None
    open_turns: list[Press] = field(default_factory=list)  # pressed, and not taken before this
    age_ms: float = 0  # of the life, without its pauses

    @property
    def ms(self) -> float:
        return self.moment.ms

    @property
    def play(self) -> "Play":
        return self.life.play

    def earlier(self) -> Iterator["Step"]:
        step = self.previous
        while step:
            yield step
            step = step.previous

    def later(self) -> Iterator["Step"]:
        step = self.next
        while step:
            yield step
            step = step.next

    @property
    def buttons(self) -> list[str]:
        """What was pressed besides directions."""
        return [press.switch for press in self.presses if press.switch not in MOVES]

    @property
    def turns(self) -> list[Press]:
        return [press for press in self.presses if press.switch in MOVES]

    @property
    def heading(self) -> str | None:
        """The way of the step before."""
        return self.previous.way if self.previous else None

    @cached_property
    def way(self) -> str | None:
        """The way that the head went. None if it stayed or jumped."""
        if self.outcome is not Outcome.MOVED:
            return None
        if self.previous is None and self.asked:  # a snake may turn round to start
            behind_the_head = self.after.ahead(OPPOSITE[self.asked])
            if behind_the_head in self.after.snake:
                return self.asked
        return self.after.way_from(self.before)

    @cached_property
    def asked(self) -> str | None:
        """The way that the presses ask for, if they leave no doubt."""
        if self.previous is None:
            return self.turns[0].switch if len(self.open_turns) == len(self.turns) == 1 else None
        if self.heading is None or not self.is_unbroken:
            return None
        if not self.open_turns:
            return self.heading
        if len(self.turns) != 1 or self.open_turns != self.turns or self.buttons:
            return None
        may_be_missed = self.is_a_late_turn or self.previous.is_a_meal  # a meal may play a sound
        is_taken = self.after.way_from(self.before) == self.turns[0].switch
        if self.outcome is Outcome.MOVED and may_be_missed and not is_taken:
            return None
        return self.turns[0].switch

    @property
    def is_a_late_turn(self) -> bool:
        return any(self.ms - turn.ms < IN_TIME_MS for turn in self.turns)

    @cached_property
    def is_unbroken(self) -> bool:
        """Since the step before, the game has been neither paused nor on another screen."""
        board = self.play.board
        frames = board.frames[self.moment.first - 1 : self.moment.last + 1]
        moving = [frame.state.phase in board.phases.moving for frame in frames]
        has_resumed = any(now and not before for before, now in pairwise(moving))
        return moving[0] and not has_resumed and "centre" not in self.buttons

    @property
    def is_on_the_food(self) -> bool:
        return self.outcome is Outcome.MOVED and self.after.head == self.before.food

    @property
    def is_a_meal(self) -> bool:
        """The game has taken some notice of the food under the head."""
        before = self.before.food, self.before.score, self.before.length
        after = self.after.food, self.after.score, self.after.length
        return self.is_on_the_food and before != after

    def is_body(self, cell: Cell) -> bool:
        """Not the tail, which may leave its cell in time."""
        if cell not in self.before.snake:
            return False
        steps_in_the_body = islice(self.earlier(), max(0, self.before.length - 2))
        return any(step.before.head == cell for step in steps_in_the_body)

    @property
    def passes_through_itself(self) -> bool:
        return self.outcome is Outcome.MOVED and self.is_body(self.after.head)

    @cached_property
    def danger(self) -> Danger | None:
        """What the snake met in this step."""
        if self.outcome is Outcome.MOVED:
            return self._danger_asked_for() or self._danger_at(self.after.head)
        if self.previous and self.previous.danger:  # a game may notice one step later
            return self.previous.danger
        return self._danger_asked_for()

    def _danger_asked_for(self) -> Danger | None:
        if not self.asked or not self.heading:
            return None
        if self.asked == OPPOSITE[self.heading]:
            return Danger.REVERSAL
        danger = self._danger_at(self.before.ahead(self.asked))
        if self.is_a_late_turn and self.outcome is not Outcome.MOVED:  # it may have gone on
            return danger or self._danger_at(self.before.ahead(self.heading))
        return danger

    def _danger_at(self, cell: Cell) -> Danger | None:
        if self.is_body(cell):
            return Danger.BODY
        if cell in self.before.wall_cells and self.walls_show:
            return Danger.WALL
        return None

    @property
    def lives_lost(self) -> int | None:
        """By this step, or by the next. None if play ended before that was known."""
        if self.outcome is Outcome.STOOD:
            return 0
        if self.outcome is Outcome.CRASHED:
            lives_left = self.life.lives_left
            return None if lives_left is None else self.before.lives - lives_left
        if self.next is None:
            return None
        return self.next.lives_lost if self.next.outcome is Outcome.CRASHED else 0

    @property
    def is_in_grace(self) -> bool:
        return self.age_ms < GRACE_MS

    @property
    def scene_before(self) -> Scene | None:
        return self.play.field.scene_at(self.moment.last - 1)

    @property
    def scene_after(self) -> Scene | None:
        return self.play.field.scene_at(self.moment.last)

    @cached_property
    def walls_show(self) -> bool | None:
        """Just before the step. None unless the engine, the LCD and the buttons agree."""
        if self.buttons or self.before.walls != self.after.walls:
            return None
        if not self.before.walls:
            return False
        if self.walls_are_drawn:
            return True
        buttons = [press.switch for press in self.play.wall_buttons if press.ms < self.ms]
        was_hidden = not buttons or buttons[-1] == "sw2"
        return False if was_hidden and self.scene_before else None

    @cached_property
    def walls_are_drawn(self) -> bool:
        scene = self.scene_before
        uncovered = self.before.wall_cells - self.before.snake
        return bool(scene and self.play.field.shows_a_wall(scene, uncovered))

    @cached_property
    def knob(self) -> float:
        turn = latest(self.play.board.turns, self.ms - 1)
        return turn.position if turn else 0

    @cached_property
    def pace_ms(self) -> float | None:
        """The time that this step took, if nothing but the knob's position can have set it."""
        last = self.previous
        if not last or not last.previous or self.outcome is not Outcome.MOVED:
            return None
        is_plain = self.is_unbroken and not (self.presses or self.is_a_meal or last.is_a_meal)
        return self.ms - last.ms if is_plain and self.knob == last.knob else None


@dataclass(eq=False)
class Life:
    play: "Play"
    previous: "Life | None"
    first_frame: int  # the crash that ended the one before, or power-up
    steps: list[Step] = field(default_factory=list)
    next: "Life | None" = None

    @property
    def frames_of_waiting(self) -> range:
        """Up to its first step. The crash before it and any "Game over" are among them."""
        end = self.steps[0].moment.last if self.steps else len(self.play.board.frames)
        return range(self.first_frame, max(end, self.first_frame + 1))

    @property
    def has_come(self) -> bool:
        """Whether play has come again, since the crash before it."""
        board = self.play.board
        states = [board.frames[index].state for index in self.frames_of_waiting]
        return any(map(board.phases.is_play, states))

    @cached_property
    def lives_left(self) -> int | None:
        """Once it has ended. None if play ended before the game had counted it."""
        if not self.next:
            return None
        board = self.play.board
        states = [board.frames[index].state for index in self.next.frames_of_waiting]
        fewest = max(0, min(state.lives for state in states))
        is_counted = fewest < self.steps[-1].before.lives or self.next.has_come
        return fewest if is_counted else None

    @property
    def starts_a_game(self) -> bool:
        return self.previous is None or self.previous.ends_a_game

    @property
    def ends_a_game(self) -> bool:
        return self.lives_left is not None and self.lives_left < 1

    @property
    def follows_a_lost_life(self) -> bool:
        if self.previous is None or self.starts_a_game:
            return False
        return bool(self.previous.steps[-1].lives_lost)

    def sound_steps(self) -> Iterator[Step]:
        """Once a snake has passed through itself, what the engine holds means nothing."""
        for step in self.steps:
            yield step
            if step.passes_through_itself:
                return
