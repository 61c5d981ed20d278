"""One life in a recording: the wait for the first press, and then the steps."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from ....autoplay.board import Board
from ....autoplay.state import BUTTONS, State
from ..screen.field import Field, Scene
from ..verdicts import Checks, expect
from .moment import Moment
from .step import Outcome, Step


class Move(NamedTuple):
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
        """The frames before the life's first step, from the crash that ended the one before."""
        end = self.steps[0].moment.last if self.steps else len(self.board.frames)
        return range(self.first_frame, max(end, self.first_frame + 1))

    @property
    def states_before(self) -> list[State]:
        return [
            frame.state for frame in self.board.frames[self.first_frame : self.frames_before.stop]
        ]

    @property
    def has_come(self) -> bool:
        """Whether the life has begun: the snake has waited or moved since the last crash."""
        return any(state.is_play for state in self.states_before)

    @cached_property
    def frames_of_waiting(self) -> range:
        """The frames in which the snake waits, just before the life's first step."""
        waits = list(takewhile(lambda state: state.is_play, reversed(self.states_before)))
        end = self.frames_before.stop
        return range(end - len(waits), end)

    @property
    def start(self) -> Moment:
        """The moment when the snake begins to wait, with all that ran since the last life."""
        return Moment(self.board, self.first_frame, self.frames_of_waiting.start)

    @property
    def arrival(self) -> Moment:
        """The moment when the last crash gives way to the new snake, or to the game's end."""
        states = self.states_before
        for frame, state in enumerate(states, self.first_frame):
            if state.is_play or state.phase != states[0].phase:
                return Moment.at(self.board, frame)
        return Moment.at(self.board, self.first_frame)

    @cached_property
    def lives_left(self) -> int | None:
        """The lives left after the last crash. None if the recording ended too soon to tell."""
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
        """Whether a life was lost just before this one, in the same game."""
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
    def stretches(self) -> list[list[Move]]:
        """The life's moves, grouped by direction, snake length and whether there are walls."""
        stretches = defaultdict(list)
        for step in self.steps:
            if step.passes_through_itself:
                break
            if step.way and step.scene:
                alike = step.way, step.after.length, bool(step.after.walls)
                stretches[alike].append(Move(step, step.scene, step.way))
        return list(stretches.values())

    @cached_property
    def drawn_stretches(self) -> list[list[Move]]:
        return [[move for move in stretch if move.scene.is_drawn] for stretch in self.stretches]

    @property
    def waiting_scenes(self) -> list[Scene]:
        scenes = map(self.field.scene_at, self.frames_of_waiting)
        return list(dict.fromkeys(filter(None, scenes)))
