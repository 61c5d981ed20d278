"""A life, as the clauses speak of it: the wait, and then the steps."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from ...rig.board import Board
from ...rig.state import BUTTONS, State
from .moment import Moment
from .reading.field import Field, Scene
from .step import Outcome, Step
from .verdicts import Checks, expect


class Stride(NamedTuple):
    """A step of one cell, and the scene that it leads to."""

    step: Step
    scene: Scene
    way: str


@dataclass(eq=False)
class Life:
    board: Board
    field: Field
    previous: "Life | None"
    first_frame: int  # the crash that ended the one before, or power-up
    steps: list[Step]

    @property
    def frames_before(self) -> range:
        """Up to its first step. The crash before it and any "Game over" are among them."""
        end = self.steps[0].moment.last if self.steps else len(self.board.frames)
        return range(self.first_frame, max(end, self.first_frame + 1))

    @property
    def states_before(self) -> list[State]:
        return [
            frame.state for frame in self.board.frames[self.first_frame : self.frames_before.stop]
        ]

    @property
    def has_come(self) -> bool:
        """Whether play has come again, since the crash before it."""
        return any(state.is_play for state in self.states_before)

    @cached_property
    def frames_of_waiting(self) -> range:
        """The last stretch of play before its first step."""
        waits = list(takewhile(lambda state: state.is_play, reversed(self.states_before)))
        end = self.frames_before.stop
        return range(end - len(waits), end)

    @property
    def start(self) -> Moment:
        """When the snake begins to wait, with all that has run since the life before."""
        return Moment(self.board, self.first_frame, self.frames_of_waiting.start)

    @property
    def arrival(self) -> Moment:
        """When what follows the crash appears: the new snake, or the end of the game."""
        states = self.states_before
        for frame, state in enumerate(states, self.first_frame):
            if state.is_play or state.phase != states[0].phase:
                return Moment.at(self.board, frame)
        return Moment.at(self.board, self.first_frame)

    @cached_property
    def lives_left(self) -> int | None:
        """After the crash before it. None if play ended before the game had counted them."""
        if not self.previous:
            return None
        fewest = max(0, min(state.lives for state in self.states_before))
        is_counted = fewest < self.previous.steps[-1].before.lives or self.has_come
        return fewest if is_counted else None

    @property
    def starts_a_game(self) -> bool:
        return self.previous is None or self.lives_left == 0

    @property
    def follows_a_lost_life(self) -> bool:
        """In the same game."""
        return bool(self.previous and self.previous.steps[-1].lives_lost and self.lives_left)

    @property
    def first_of_its_game(self) -> "Life":
        life = self
        while life.previous and not life.starts_a_game:
            life = life.previous
        return life

    def waits_for_sw1(self) -> Checks:
        if self.steps and self.steps[0].outcome is Outcome.MOVED:
            first = self.steps[0]
            crash_ms = self.board.frames[self.first_frame].ms
            since = [press for press in self.board.presses if press.open_ms > crash_ms]
            was_moved = any(press.ms < first.ms and press.switch not in BUTTONS for press in since)
            yield expect(was_moved, "it moved with no press of SW1", first.moment)

    @cached_property
    def runs(self) -> list[list[Stride]]:
        """Its steps, in a list for each way, length and state of the walls."""
        runs = defaultdict(list)
        for step in self.steps:
            if step.passes_through_itself:
                break
            if step.way and step.scene:
                alike = step.way, step.after.length, bool(step.after.walls)
                runs[alike].append(Stride(step, step.scene, step.way))
        return list(runs.values())

    @cached_property
    def drawn_runs(self) -> list[list[Stride]]:
        return [[stride for stride in run if stride.scene.is_drawn] for run in self.runs]

    @property
    def waiting_scenes(self) -> list[Scene]:
        scenes = map(self.field.scene_at, self.frames_of_waiting)
        return list(dict.fromkeys(filter(None, scenes)))
