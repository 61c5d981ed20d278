"""The marking scheme's rows, and the decorators that add a requirement to a row."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..recording.life import Life
from ..recording.step import Step
from ..recording.timeline import Recording
from ..verdicts import Check, Checks

Function = Callable[[Any], Checks]


@dataclass(frozen=True, eq=False)
class Requirement:
    """A function that checks one Step, Life or Recording, or a list of all the recordings."""

    function: Function
    # If one of these unexpected events is seen too, it may be the cause, so FAIL becomes LOOK.
    unless: Sequence["Requirement"] = ()
    allows_moved_food: bool = False  # where the marker has moved it, the LCD may be out of date

    @property
    def words(self) -> str:
        return self.function.__doc__ or ""

    @property
    def argument_type(self) -> object:
        return next(iter(self.function.__annotations__.values()))

    def checks(self, recordings: list[Recording]) -> list[Check]:
        if not self.allows_moved_food:
            recordings = [one for one in recordings if not one.board.has_moved_the_food]
        arguments: dict[object, Sequence[object]] = {
            Step: [step for recording in recordings for step in recording.steps],
            Life: [life for recording in recordings for life in recording.lives],
            Recording: recordings,
            list[Recording]: [recordings],
        }
        return [check for one in arguments[self.argument_type] for check in self.function(one)]


@dataclass(frozen=True, eq=False)
class Row:
    number: int
    marks: int
    words: str
    requirements: list[Requirement] = field(default_factory=list)  # each must be seen to hold
    warnings: list[Requirement] = field(default_factory=list)  # these report unexpected events


SCHEME = [
    Row(1, 1, "Name and number show for 2 seconds"),
    Row(2, 3, "Score and lives are in the top left corner"),
    Row(3, 3, "The snake is 3 pixels wide and 2 sprites long; the food is 3×3"),
    Row(4, 3, "SW1 starts the snake that way, and it keeps moving"),
    Row(5, 2, "Food adds 1 to the score"),
    Row(6, 3, "Food adds one sprite to the snake"),
    Row(7, 3, "Eaten food comes back at a random, free place"),
    Row(8, 2, "Crossing itself costs a life"),
    Row(9, 3, "Steering opposite to the motion costs a life"),
    Row(10, 3, "After a lost life the snake is 2 long and waits"),
    Row(11, 2, "Leaving by one edge enters by the opposite one"),
    Row(12, 2, "The potentiometer sets the speed, playable at both ends"),
    Row(13, 3, "SW3 draws three or more straight walls from the edges"),
    Row(14, 2, "SW2 hides the walls"),
    Row(15, 2, "With walls showing, food adds 2"),
    Row(16, 3, "Hitting a wall costs a life"),
]
MANDATORY = SCHEME[0]


def requirement(row: int, **options: Any) -> Callable[[Function], Requirement]:
    return _adding_to(SCHEME[row - 1].requirements, options)


def warning(row: int, **options: Any) -> Callable[[Function], Requirement]:
    return _adding_to(SCHEME[row - 1].warnings, options)


def _adding_to(others: list[Requirement], options: Any) -> Callable[[Function], Requirement]:
    def add(function: Function) -> Requirement:
        others.append(Requirement(function, **options))
        return others[-1]

    return add
