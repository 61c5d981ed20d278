"""Divides the frames of one power-up into lives and steps, and gives each step its presses."""

from collections import deque
from functools import cached_property
from itertools import groupby, islice

from ....autoplay.board import Board, Press
from ....autoplay.player import PRESS_MS
from ....autoplay.state import BUTTONS, MOVES, Cell, State, Wall
from ..screen.field import Field, Scene, duration_of
from ..screen.panel import CounterValue, counter_values
from ..screen.words import Reading, read_frames
from .life import Life
from .moment import Moment
from .step import Outcome, Step

STEPS_A_TURN_MAY_WAIT = 3
STANDSTILL_MS = 6000
TIME_TO_ANSWER_MS = 900  # that a game may take over a button
UNDISTURBED_MS = 3500  # after power-up


class Recording:
    """Everything that happened on a board in one power-up."""

    def __init__(self, board: Board, words: list[str], gave_up: bool) -> None:
        self.board = board
        self.words = words  # the name and the number that it should show
        self.gave_up = gave_up  # the game would not let the player go on
        self.field = Field(board)
        self.lives = [Life(board, self.field, None, 0, [])]
        self._presses = deque(sorted(board.presses))
        self._new_presses: list[Press] = []
        self._last_button = "sw2"
        self._find_the_steps()
        for life in self.lives:
            if life.previous:
                crash = life.previous.steps[-1]
                left = life.lives_left
                crash.lives_lost = None if left is None else crash.before.lives - left
        self.steps = [step for life in self.lives for step in _reliable_steps(life)]

    @cached_property
    def welcome(self) -> list[Reading] | None:
        """The frames before the first snake. None if a press or the end of play cut them short."""
        first_life = self.lives[0]
        if not first_life.has_come and not self.gave_up:
            return None
        readings = read_frames(self.board, range(first_life.frames_of_waiting.start))
        is_disturbed = any(press.ms < UNDISTURBED_MS for press in self.board.presses)
        return None if is_disturbed or not self.board.frames else readings

    @cached_property
    def panel(self) -> dict[str, list[list[CounterValue]]]:
        return {counter: counter_values(self.field, counter) for counter in ("score", "lives")}

    @cached_property
    def foods(self) -> list[list[Scene]]:
        """For each place of the food in turn, the scenes in which the snake was moving."""
        scenes = self.field.moving if self.field.can_be_read else []
        return [list(group) for _, group in groupby(scenes, lambda scene: scene.state.food)]

    @cached_property
    def new_foods(self) -> list[Cell]:
        """The places where food appeared after a meal."""
        meals = [step for step in self.steps if step.is_a_meal]
        return list(filter(None, (meal.next_food for meal in meals)))

    @cached_property
    def layouts(self) -> list[tuple[tuple[Wall, ...], list[Scene]]]:
        """Each layout of walls that stayed long enough to be fully drawn, with its scenes."""
        layouts = []
        for walls, group in groupby(self.field.scenes, lambda scene: scene.state.walls):
            scenes = list(group)
            lasts = duration_of(scenes) >= TIME_TO_ANSWER_MS
            if walls and lasts and self.field.can_be_read:
                layouts.append((walls, scenes))
        return layouts

    def answers_to(self, button: str) -> list[tuple[Moment, Scene, list[Scene]]]:
        """For each lone press of a button: its moment, the scene then, and the scenes after."""
        buttons = [press for press in self.board.presses if press.switch not in MOVES]
        answers = []
        for press in buttons:
            end_ms = press.ms + TIME_TO_ANSWER_MS
            others = [other for other in buttons if press.ms < other.open_ms and other.ms < end_ms]
            is_whole = round(press.open_ms - press.ms) >= PRESS_MS
            if press.switch == button and is_whole and others == [press]:
                scenes = self._unbroken_scenes(press.ms, end_ms)
                if scenes:
                    answers.append(
                        (Moment.of_press(self.board, press), scenes[0], scenes[1:] or scenes)
                    )
        return answers

    def _unbroken_scenes(self, start_ms: float, end_ms: float) -> list[Scene]:
        """Returns the scenes between two times, or none if play was interrupted between them."""
        scenes = [
            scene
            for scene in self.field.scenes
            if scene.moment.ms <= end_ms and scene.end_ms > start_ms
        ]
        if not scenes or scenes[0].moment.ms > start_ms or scenes[-1].end_ms < end_ms:
            return []
        frames = self.board.frames[scenes[0].moment.last : scenes[-1].moment.last]
        is_play = all(frame.state.is_play for frame in frames)
        is_one_life = scenes[0].state.lives == scenes[-1].state.lives
        stands = len({scene.state.head for scene in scenes}) == 1
        may_be_paused = stands and not scenes[0].state.is_waiting
        is_clear = is_play and is_one_life and not may_be_paused
        return scenes if is_clear and self.field.can_be_read else []

    def _find_the_steps(self) -> None:
        frames = self.board.frames
        for index in range(1, len(frames)):
            self._take_presses(frames[index].ms)
            outcome = self._outcome(frames[index - 1].state, frames[index].state)
            if outcome:
                self._add_step(outcome, index, frames[index - 1].state)
        self._take_presses(self.board.ms)
        if self._stands_still():
            self._add_step(Outcome.STOOD, len(frames) - 1, self.board.state)

    def _take_presses(self, until_ms: float) -> None:
        while self._presses and self._presses[0].ms < until_ms:
            press = self._presses.popleft()
            self._new_presses.append(press)
            if press.switch in BUTTONS:
                self._last_button = press.switch

    def _outcome(self, before: State, after: State) -> Outcome | None:
        begins_to_die = after.phase == "dying" and before.phase != "dying"
        crashed = begins_to_die or after.lives < before.lives
        stepped = after.way_from(before) is not None
        if not self.lives[-1].steps:
            if not before.is_play:
                return None
            if crashed:
                return Outcome.CRASHED
            is_steered = any(press.switch in MOVES for press in self._new_presses)
            has_started = after.head != before.head and (stepped or is_steered)
            return Outcome.MOVED if has_started else None
        if crashed:
            return Outcome.CRASHED
        if after.head == before.head:
            return None
        jumped = before.is_moving and after.is_moving
        if (stepped or jumped) and not after.is_waiting:
            return Outcome.MOVED
        return Outcome.CRASHED

    def _stands_still(self) -> bool:
        if not self.gave_up or not self.board.state.is_play:
            return False
        steps = self.lives[-1].steps
        if steps:
            return self.board.ms - steps[-1].ms > STANDSTILL_MS
        turns = [press for press in self._new_presses if press.switch in MOVES]
        return bool(turns) and self.board.ms - turns[0].ms > STANDSTILL_MS

    def _add_step(self, outcome: Outcome, frame: int, before: State) -> None:
        life = self.lives[-1]
        previous = life.steps[-1] if life.steps else None
        first_frame = previous.moment.last + 1 if previous else frame
        end_ms = self.board.ms if outcome is Outcome.STOOD else None
        moment = Moment(self.board, min(first_frame, frame), frame, end_ms)
        presses = self._new_presses
        self._new_presses = []
        turns = [press for press in presses if press.switch in MOVES]
        open_turns = _turns_left_by(previous) + turns
        step = Step(
            outcome, before, moment, self.field, presses, open_turns, self._last_button, previous
        )
        if previous:
            previous.next = step
        life.steps.append(step)
        if outcome is Outcome.CRASHED:
            self.lives.append(Life(self.board, self.field, life, frame, []))


def _reliable_steps(life: Life) -> list[Step]:
    """Returns a life's steps until the snake passes through itself, which corrupts its state."""
    for count, step in enumerate(life.steps, 1):
        if step.passes_through_itself:
            return life.steps[:count]
    return life.steps


def _turns_left_by(step: Step | None) -> list[Press]:
    """Returns the turns that may still be queued after a step. A game may keep them for a few."""
    if step is None:
        return []
    recent_steps = [step, *islice(step.earlier(), STEPS_A_TURN_MAY_WAIT - 1)]
    recent = [turn for recent_step in recent_steps for turn in recent_step.turns]
    left = [turn for turn in step.open_turns if turn in recent]
    has_only_turned_round = step.previous is None and step.after.snake == step.before.snake
    if has_only_turned_round:  # the step that was asked for is still to come
        return left
    taken = next((turn for turn in left if turn.switch == step.way), None)
    return [turn for turn in left if turn is not taken]
