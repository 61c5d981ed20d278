"""Cuts the frames of one power-up into lives and steps, and gives each step its presses."""

from collections import deque
from itertools import islice

from ...rig.board import Board, Press
from ...rig.state import MOVES, State
from .moment import Moment
from .reading.field import Field
from .step import Life, Outcome, Step

STEPS_A_TURN_MAY_WAIT = 3
STANDSTILL_MS = 6000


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
        begins_to_die = after.phase == "dying" and before.phase != "dying"
        crashed = begins_to_die or after.lives < before.lives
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
        is_the_end = outcome is Outcome.STOOD
        moment = Moment(self.board, min(first_frame, frame), frame, is_the_end)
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
                if step.passes_through_itself:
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
    has_only_turned_round = step.previous is None and step.after.snake == step.before.snake
    if has_only_turned_round:  # the step that was asked for is still to come
        return left
    taken = next((turn for turn in left if turn.switch == step.way), None)
    return [turn for turn in left if turn is not taken]
