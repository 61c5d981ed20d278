"""One step of the snake in a recording, with what the presses asked it to do.

Where the presses leave a doubt, such as two quick turns or a pause, a property is None. No
requirement then applies, so a choice that the assignment leaves open costs no mark.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import chain, islice, pairwise

from ....autoplay.board import Press, latest
from ....autoplay.state import MOVES, OPPOSITE, Cell, State
from ..screen.field import Field, Scene
from ..verdicts import Checks, expect
from .moment import Moment

IN_TIME_MS = 45  # a turn pressed so long before a step is due at that step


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
    outcome: Outcome
    before: State
    moment: Moment
    field: Field
    presses: list[Press]  # since the step before
    open_turns: list[Press]  # pressed, and not taken before this
    last_button: str  # "sw2" or "sw3"
    previous: "Step | None"  # in the same life
    next: "Step | None" = None
    lives_lost: int | None = 0  # None if play ended before the game had counted them

    @property
    def ms(self) -> float:
        return self.moment.ms

    @property
    def after(self) -> State:
        return self.moment.state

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
        """The switches other than directions that were pressed since the step before."""
        return [press.switch for press in self.presses if press.switch not in MOVES]

    @property
    def turns(self) -> list[Press]:
        return [press for press in self.presses if press.switch in MOVES]

    @property
    def heading(self) -> str | None:
        """The direction of the step before."""
        return self.previous.way if self.previous else None

    @cached_property
    def way(self) -> str | None:
        """The direction in which the head went, or None if it stayed or jumped."""
        if self.outcome is not Outcome.MOVED:
            return None
        if self.previous is None:  # a snake may turn round to start
            for turn in self.turns:
                behind_the_head = self.after.ahead(OPPOSITE[turn.switch])
                if behind_the_head in self.after.snake & self.before.snake:
                    return turn.switch
        return self.after.way_from(self.before)

    @property
    def only_turn(self) -> Press | None:
        """The step's press, if it is a turn, it is the only one, and no older turn is queued."""
        is_alone = len(self.presses) == 1 and self.open_turns == self.presses
        return self.presses[0] if is_alone else None

    @cached_property
    def asked(self) -> str | None:
        """The direction that the presses ask for, or None if they leave a doubt."""
        if self.previous is None:
            is_clear = len(self.turns) == 1 and self.turns[0] == self.presses[-1]
            return self.turns[0].switch if is_clear and self.turns[0].open_ms >= self.ms else None
        if self.heading is None or not self.is_unbroken:
            return None
        if not self.open_turns:
            return self.heading
        turn = self.only_turn
        if turn is None:
            return None
        is_held = turn.ms + IN_TIME_MS <= self.ms <= turn.open_ms
        is_back = turn.switch == OPPOSITE[self.heading]
        is_a_bite = self.is_body(self.before.ahead(turn.switch))
        was_fatal = self.outcome is Outcome.CRASHED and (is_back or is_a_bite)
        return turn.switch if is_held or was_fatal or self.way == turn.switch else None

    @cached_property
    def is_unbroken(self) -> bool:
        """Whether the game has been neither paused nor on another screen since the last step."""
        board = self.moment.board
        frames = board.frames[self.moment.first - 1 : self.moment.last + 1]
        moving = [frame.state.is_moving for frame in frames]
        has_resumed = any(now and not before for before, now in pairwise(moving))
        return moving[0] and not has_resumed and "centre" not in self.buttons

    @property
    def is_a_meal(self) -> bool:
        return self.outcome is Outcome.MOVED and self.after.head == self.before.food

    @property
    def follows_a_meal(self) -> bool:
        return bool(self.previous and self.previous.is_a_meal)

    @property
    def next_food(self) -> Cell | None:
        """The place of the next food in this life, after the one that was there before."""
        foods = (step.after.food for step in chain([self], self.later()))
        return next((food for food in foods if food not in (None, self.before.food)), None)

    @property
    def new_food(self) -> Cell | None:
        """The place of a food that has appeared since the step before, if any."""
        old = self.previous.after.food if self.previous else None
        return self.after.food if self.way and self.after.food != old else None

    def gain_in(self, counter: str) -> int | None:
        """What this meal added to "score" or "length". The gain may come with the next step."""
        if not self.is_a_meal or self.follows_a_meal:
            return None
        before = getattr(self.before, counter)
        if gain := getattr(self.after, counter) - before:
            return int(gain)
        if self.next and self.next.way and not self.next.is_a_meal:
            return int(getattr(self.next.after, counter) - before)
        return None

    def is_body(self, cell: Cell) -> bool:
        """Whether the snake covers a cell. The tail does not count, since it may move away."""
        if cell not in self.before.snake:
            return False
        steps_in_the_body = islice(self.earlier(), max(0, self.before.length - 2))
        return any(step.before.head == cell for step in steps_in_the_body)

    @property
    def passes_through_itself(self) -> bool:
        return self.outcome is Outcome.MOVED and self.is_body(self.after.head)

    @cached_property
    def danger(self) -> Danger | None:
        """The cause of death that the snake is certain to have met in this step, if any."""
        if not self.asked or not self.heading:
            return None
        if self.asked == OPPOSITE[self.heading]:
            return Danger.REVERSAL
        cell = self.before.ahead(self.way or self.asked)
        if self.is_body(cell):
            return Danger.BODY
        return Danger.WALL if cell in self.before.wall_cells and self.walls_show else None

    def costs_a_life(self, danger: Danger) -> Checks:
        if self.danger is danger and self.lives_lost is not None:
            saw = f"{self.lives_lost} lives lost" if self.lives_lost else "no life lost"
            yield expect(self.lives_lost == 1, f"{saw}, going {self.heading}", self.moment)

    @cached_property
    def is_free_to_move(self) -> bool:
        """Whether every direction that the presses allow is safe: no reversal, body or wall."""
        turns = [turn.switch for turn in self.open_turns]
        if self.previous is None:
            ways = set(turns)
            if len(turns) > 1:
                return False
        elif self.heading is None or self.previous.danger:
            return False
        else:
            ways = {self.asked} if self.asked else {self.heading, *turns}
            if any(OPPOSITE[way] in (self.heading, *turns) for way in ways):
                return False
        cells = {self.before.ahead(way) for way in ways}
        walls = self.before.wall_cells | self.after.wall_cells
        if self.walls_show is not False and walls & cells:
            return False
        return not cells & self.before.snake

    @property
    def may_leave_by_an_edge(self) -> bool:
        """Whether the step may cross an edge. Only row 11 judges what happens then."""
        if self.asked:
            return self.before.wraps(self.asked)
        ways = [self.heading, *(turn.switch for turn in self.open_turns)]
        return any(self.before.wraps(way) for way in ways if way)

    @property
    def scene(self) -> Scene | None:
        """The scene that the step leads to."""
        return self.field.scene_at(self.moment.last)

    @cached_property
    def walls_show(self) -> bool | None:
        """Whether walls showed before the step. None if the state, LCD and buttons disagree."""
        if self.buttons or self.before.walls != self.after.walls:
            return None
        if not self.before.walls:
            return False
        scene = self.field.scene_at(self.moment.last - 1)
        if scene and self.field.shows_a_wall(scene, self.before.wall_cells):
            return True
        return False if scene and self.last_button == "sw2" else None

    @cached_property
    def knob(self) -> float:
        turn = latest(self.moment.board.turns, self.ms - 1)
        return turn.position if turn else 0

    @cached_property
    def pace_ms(self) -> float | None:
        """The time that this step took, or None if a press or a meal may have affected it."""
        last = self.previous
        if not last or not last.previous or self.outcome is not Outcome.MOVED:
            return None
        is_plain = self.is_unbroken and not (self.presses or self.is_a_meal or last.is_a_meal)
        return self.ms - last.ms if is_plain and self.knob == last.knob else None
