"""What a row and a rule are.

A rule is a function that yields a Check wherever it applies. Its docstring is for the report.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..moment import Moment
from ..step import Step
from ..story import Play


class Check(NamedTuple):
    is_met: bool | None  # None if the marks cannot tell
    due: str
    saw: str
    moment: Moment | None = None  # a rule for each step need not give it


Checks = Iterator[Check]


def expect(is_met: object, due: str, saw: str, at: Moment | None = None) -> Check:
    return Check(bool(is_met), due, saw, at)


def cannot_tell(due: str, saw: str, at: Moment | None = None) -> Check:
    return Check(None, due, saw, at)


@dataclass(eq=False)
class Row:
    number: int
    level: int
    marks: int
    words: str
    rules: list["Rule"] = field(default_factory=list)


@dataclass(eq=False)
class Rule:
    words: str
    check: Callable[[list[Play]], Checks]
    compares_plays: bool = False
    needed: bool = True  # the row is not earned until play has put this rule to the test
    tolerant: bool = False  # a few misses are allowed, since a banner may pass over the field
    spoilt_by: Collection[Row] = ()  # if one fails, this rule's misses say nothing new


def each_step(
    row: Row, needed: bool = True, tolerant: bool = False, spoilt_by: Collection[Row] = ()
) -> Callable[[Callable[[Step], Checks]], None]:
    def add(function: Callable[[Step], Checks]) -> None:
        def check(plays: list[Play]) -> Checks:
            for play in plays:
                for step in play.steps:
                    for found in function(step):
                        yield found._replace(moment=found.moment or step.moment)

        row.rules.append(Rule(_words_of(function), check, False, needed, tolerant, spoilt_by))

    return add


def each_play(
    row: Row, needed: bool = True, tolerant: bool = False, spoilt_by: Collection[Row] = ()
) -> Callable[[Callable[[Play], Checks]], None]:
    def add(function: Callable[[Play], Checks]) -> None:
        def check(plays: list[Play]) -> Checks:
            for play in plays:
                yield from function(play)

        row.rules.append(Rule(_words_of(function), check, False, needed, tolerant, spoilt_by))

    return add


def all_play(row: Row) -> Callable[[Callable[[list[Play]], Checks]], None]:
    def add(function: Callable[[list[Play]], Checks]) -> None:
        row.rules.append(Rule(_words_of(function), function, compares_plays=True))

    return add


def _words_of(function: object) -> str:
    """The docstring's first line. The rest is for whoever reads the code."""
    return (function.__doc__ or "").strip().splitlines()[0]
