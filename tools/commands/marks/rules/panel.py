"""Row 2."""

from ..life import Life
from ..reading.field import duration_of
from ..reading.panel import CORNER, both_show, neighbours
from ..reading.sprites import LONGEST_BLINK_MS
from ..story import Play
from ..verdicts import Checks, expect, on_the_lcd

LIVES = 5


def the_score_is_in_the_corner(play: Play) -> Checks:
    """The score is in the top left corner."""
    for lower, higher in neighbours(play.panel["score"]):
        yield from map(on_the_lcd, both_show("score", lower, higher))


def the_lives_are_in_the_corner(play: Play) -> Checks:
    """The remaining lives are in the top left corner."""
    for lower, higher in neighbours(play.panel["lives"]):
        yield from map(on_the_lcd, both_show("lives", lower, higher))


def they_are_there_throughout(play: Play) -> Checks:
    """They are there throughout play."""
    for showings in play.panel["score"]:
        for showing in showings:
            if duration_of(showing.scenes) >= LONGEST_BLINK_MS:
                check = expect(showing.ever_on & CORNER, "an empty corner", showing.moment)
                yield on_the_lcd(check)


def a_game_starts_with_5_lives(life: Life) -> Checks:
    """A game starts with 5 lives."""
    if life.starts_a_game and life.steps:
        lives = life.steps[0].before.lives
        yield expect(lives == LIVES, f"{lives} lives", life.start)
