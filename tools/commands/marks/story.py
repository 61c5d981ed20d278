"""Tells one power-up as the rules speak of it: lives, each made of steps.

Where the presses leave a doubt, such as two quick turns or a pause, it says so with None, and the
rules then keep quiet. That is why a choice that the brief leaves open costs no mark.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import islice

from ...rig.animation import latest
from ...rig.board import Board, Press
from ...rig.state import MOVES, OPPOSITE, Cell, State
from .moment import Moment
from .reading.field import Field, Scene

IN_TIME_MS = 45  # a turn pressed so long before a step is due at that step
STEPS_A_TURN_MAY_WAIT = 3
GRACE_MS = 3000  # a new life may be safe for a moment
STANDSTILL_MS = 6000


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
        frames = board.frames[self.moment.first - 1 : self.moment.last]
        stayed = all(frame.state.phase in board.phases.moving for frame in frames)
        return (stayed or self.outcome is not Outcome.MOVED) and "centre" not in self.buttons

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
        if self.is_a_late_turn:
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
            if step.outcome is Outcome.MOVED and step.is_body(step.after.head):
                return


class Play:
    """All that happened in one power-up."""

    def __init__(self, board: Board, words: list[str], gave_up: bool) -> None:
        self.board = board
        self.words = words  # the name and the number that it should show
        self.gave_up = gave_up  # the game would not let the player go on
        self.wall_buttons = [press for press in board.presses if press.switch in ("sw2", "sw3")]
        self.lives = [Life(self, None, 0)]
        self._presses = deque(sorted(board.presses))
        self._new_presses: list[Press] = []
        self._tell()
        self.steps = [step for life in self.lives for step in life.sound_steps()]
        self.field = Field(board, self._unsound_frames())

    def _tell(self) -> None:
        frames = self.board.frames
        for index in range(1, len(frames)):
            self._take_presses(frames[index].ms, index)
            outcome = self._outcome(frames[index - 1].state, frames[index].state)
            if outcome:
                self._add_step(outcome, index, frames[index - 1].state)
        self._take_presses(self.board.ms, len(frames))
        if self._stands_still():
            self._add_step(Outcome.STOOD, len(frames) - 1, self.board.state)

    def _take_presses(self, until_ms: float, frame: int) -> None:
        presses = self._presses
        while presses and presses[0].ms <= until_ms and presses[0].frames_before <= frame:
            self._new_presses.append(presses.popleft())

    def _outcome(self, before: State, after: State) -> Outcome | None:
        phases = self.board.phases
        crashed = after.lives < before.lives or after.phase == "dying" != before.phase
        stepped = after.way_from(before) is not None
        if not self.lives[-1].steps:
            is_steered = any(press.switch in MOVES for press in self._new_presses)
            if not phases.is_play(before):
                return None
            if crashed:
                return Outcome.CRASHED if is_steered else None
            has_started = after.head != before.head and (stepped or is_steered)
            return Outcome.MOVED if has_started else None
        if crashed:
            return Outcome.CRASHED
        if after.head == before.head:
            return None
        is_back_at_a_start = after.phase in phases.waiting - phases.moving
        jumped = before.phase in phases.moving and after.phase in phases.moving
        if (stepped or jumped) and not is_back_at_a_start:
            return Outcome.MOVED
        return Outcome.CRASHED

    def _stands_still(self) -> bool:
        if not self.gave_up or not self.board.frames:
            return False
        steps = self.lives[-1].steps
        if steps:
            return self.board.ms - steps[-1].ms > STANDSTILL_MS
        turns = [press for press in self._new_presses if press.switch in MOVES]
        is_ignored = bool(turns) and self.board.ms - turns[0].ms > STANDSTILL_MS
        return is_ignored and self.lives[-1].has_come

    def _add_step(self, outcome: Outcome, frame: int, before: State) -> None:
        life = self.lives[-1]
        previous = life.steps[-1] if life.steps else None
        first_frame = previous.moment.last + 1 if previous else life.first_frame
        moment = Moment(self.board, min(first_frame, frame), frame)
        if outcome is Outcome.STOOD:
            moment = Moment(self.board, moment.first, frame, is_the_end=True)
        step = Step(life, outcome, before, moment.state, moment, self._new_presses, previous)
        self._new_presses = []
        step.open_turns = _turns_left_by(previous, life) + step.turns
        if previous:
            previous.next = step
            step.age_ms = previous.age_ms + (step.ms - previous.ms if step.is_unbroken else 0)
        life.steps.append(step)
        if outcome is Outcome.CRASHED:
            life.next = Life(self, life, frame)
            self.lives.append(life.next)

    def _unsound_frames(self) -> set[int]:
        frames: set[int] = set()
        for life in self.lives:
            for step in life.steps:
                if step.outcome is Outcome.MOVED and step.is_body(step.after.head):
                    end = life.next.first_frame if life.next else len(self.board.frames)
                    frames.update(range(step.moment.last, end))
                    break
        return frames


def _turns_left_by(step: Step | None, life: Life) -> list[Press]:
    """A game may keep turns in a queue for a few steps, and even into the next life."""
    if step is None:
        before_the_crash = life.previous.steps[-1].open_turns if life.previous else []
        return before_the_crash if len(before_the_crash) > 1 else []
    recent_steps = [step, *islice(step.earlier(), STEPS_A_TURN_MAY_WAIT - 1)]
    is_early = recent_steps[-1].previous is None
    recent = [turn for recent_step in recent_steps for turn in recent_step.turns]
    left = [turn for turn in step.open_turns if is_early or turn in recent]
    taken = next((turn for turn in left if turn.switch == step.way), None)
    return [turn for turn in left if turn is not taken]
