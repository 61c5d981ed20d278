"""Row 2."""

from ....rig.pixels import bounds
from ..moment import Moment
from ..reading.panel import CORNER, Showing, change_between, is_a_wrong_number, neighbours, showings
from ..step import Step
from ..story import Play
from .row import Checks, Row, each_play, each_step, expect

PANEL = Row(2, level=1, marks=3, words="Score and lives are in the top left corner")

LIVES = 5
HIGHEST_SCORE = 99  # no tutor plays on until the score needs a third digit
HIGHEST_SIGN = 12  # a bar or a row of icons may run out of room beyond this
IN_DIGITS = 5  # a counter is in digits once so many of its values have been read


@each_step(PANEL)
def a_game_starts_afresh(step: Step) -> Checks:
    """A game starts with five lives and no score."""
    if step.previous is None and step.life.starts_a_game:
        start = step.before
        yield expect(start.lives == LIVES, "five lives at the start", f"{start.lives} lives")
        yield expect(start.score == 0, "a score of 0 at the start", f"a score of {start.score}")


@each_play(PANEL)
def the_score_shows(play: Play) -> Checks:
    """The score shows in the top left corner."""
    yield from _shows(play, "score")


@each_play(PANEL)
def the_lives_show(play: Play) -> Checks:
    """The lives show in the top left corner."""
    yield from _shows(play, "lives")


def _shows(play: Play, counter: str) -> Checks:
    """Legible digits give the right number. Anything else looks different for each value."""

    def at(showing: Showing) -> Moment:
        return Moment.at(play.board, showing.scenes[-1].frame)

    due = f"the {counter} in the top left corner"
    pairs = neighbours(showings(play.field, counter))
    pairs = [(lower, higher) for lower, higher in pairs if higher.value <= HIGHEST_SCORE]
    values_read = {showing.value for pair in pairs for showing in pair if showing.right_areas}
    for lower, higher in pairs:
        if lower.right_areas and higher.right_areas:
            in_the_corner = any(map(higher.is_in_the_corner, higher.right_areas))
            x, y, _, _ = bounds(higher.right_areas[0])
            yield expect(in_the_corner, due, f"that at pixel ({x}, {y})", at(higher))
            continue
        for showing, other in ((higher, lower), (lower, higher)):
            if is_a_wrong_number(showing, other):
                as_due = f"the {counter} to show as {showing.value}"
                yield expect(False, as_due, showing.words, at(showing))
        change = change_between(lower, higher)
        has_changed = change and lower.is_in_the_corner(change)
        may_be_hidden_by_flicker = (lower.flicker | higher.flicker) & CORNER
        may_be_full = higher.value > HIGHEST_SIGN and len(values_read) < IN_DIGITS
        if has_changed or not (may_be_hidden_by_flicker or may_be_full):
            saw = f"no change there from {lower.value} to {higher.value}"
            yield expect(has_changed, due, saw, at(higher))
