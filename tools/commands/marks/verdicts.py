"""The three verdicts, and the Check that a requirement yields each time that it is tested."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from .recording.moment import Moment


class Verdict(Enum):
    OK = "ok"
    FAIL = "FAIL"
    LOOK = "LOOK"


class Check(NamedTuple):
    verdict: Verdict
    saw: str  # what happened, if it is not what the requirement says
    moment: Moment
    is_about_the_picture: bool = False  # and not about the engine's state


Checks = Iterator[Check]


def expect(holds: object, otherwise: str, at: Moment) -> Check:
    return Check(Verdict.OK if holds else Verdict.FAIL, otherwise, at)


def ok(at: Moment) -> Check:
    return Check(Verdict.OK, "", at)


def fail(saw: str, at: Moment) -> Check:
    return Check(Verdict.FAIL, saw, at)


def look(saw: str, at: Moment) -> Check:
    return Check(Verdict.LOOK, saw, at)


def on_the_lcd(check: Check) -> Check:
    """Marks a check that compares the picture with the engine, to blame the drawing code."""
    return check._replace(is_about_the_picture=True)
