"""The requirements for showing the score and the lives: row 2."""

from ..recording.life import Life
from ..recording.timeline import Recording
from ..screen.field import duration_of
from ..screen.panel import CORNER, both_show, neighbours
from ..screen.sprites import LONGEST_BLINK_MS
from ..verdicts import Checks, expect, on_the_lcd
from .scheme import requirement

LIVES = 5


@requirement(row=2)
def the_score_is_in_the_corner(recording: Recording) -> Checks:
    """The score is in the top left corner."""
    for lower, higher in neighbours(recording.panel["score"]):
        yield from map(on_the_lcd, both_show("score", lower, higher))


@requirement(row=2)
def the_lives_are_in_the_corner(recording: Recording) -> Checks:
    """The remaining lives are in the top left corner."""
    for lower, higher in neighbours(recording.panel["lives"]):
        yield from map(on_the_lcd, both_show("lives", lower, higher))


@requirement(row=2)
def they_are_there_throughout(recording: Recording) -> Checks:
    """They are there throughout play."""
    for counter_values in recording.panel["score"]:
        for shown in counter_values:
            if duration_of(shown.scenes) >= LONGEST_BLINK_MS:
                check = expect(shown.ever_on & CORNER, "an empty corner", shown.moment)
                yield on_the_lcd(check)


@requirement(row=2)
def a_game_starts_with_5_lives(life: Life) -> Checks:
    """A game starts with 5 lives."""
    if life.starts_a_game and life.steps:
        lives = life.steps[0].before.lives
        yield expect(lives == LIVES, f"{lives} lives", life.start)
