"""The requirements for the welcome screen: row 1."""

from ..recording.moment import Moment
from ..recording.timeline import Recording
from ..screen.lettering import read_out
from ..screen.words import missing_words, readings_with, seconds_of, shows
from ..verdicts import Checks, fail, look, ok
from .scheme import requirement

SHORTEST_S = 1.75
LONGEST_S = 2.25
MOST_STILL_FRAMES = 2  # more are words that are typed out, or slide in
SHORTEST_TO_READ_S = 0.75
FEWEST_DIGITS = 5  # of a student number
LONGEST_GAP_MS = 400


@requirement(row=1)
def the_name_and_number_show(recording: Recording) -> Checks:
    """The name and the student number show before the game starts."""
    if recording.welcome == []:
        yield fail("no welcome", Moment.at(recording.board, 0))
    elif recording.welcome:
        check = shows(" ".join(recording.words), recording.welcome)
        digits = max(
            sum(map(str.isdigit, read_out(reading.letters))) for reading in recording.welcome
        )
        has_another = all(missing_words(text, recording.welcome) for text in recording.words)
        if has_another and digits >= FEWEST_DIGITS:
            check = look(f"{check.saw}. Give STUDENT and NUMBER to have it marked", check.moment)
        yield check


@requirement(row=1)
def they_show_for_2_seconds(recording: Recording) -> Checks:
    """They show for 2 seconds."""
    if not recording.welcome or missing_words(" ".join(recording.words), recording.welcome):
        return
    name, number = (readings_with(text, recording.welcome) for text in recording.words)
    shortest, longest = sorted([seconds_of(name), seconds_of(number)])
    saw = f"the name for {seconds_of(name):.1f} s and the number for {seconds_of(number):.1f} s"
    phase = name[0].moment.state.phase
    screen = [reading for reading in recording.welcome if reading.moment.state.phase == phase]
    screen_is_right = SHORTEST_S <= seconds_of(screen) <= LONGEST_S
    comes_in = len(screen) > MOST_STILL_FRAMES and name[-1] is number[-1] is screen[-1]
    if shortest >= SHORTEST_S and longest <= LONGEST_S:
        yield ok(name[0].moment)
    elif screen_is_right and comes_in and shortest >= SHORTEST_S / 2:
        yield ok(name[0].moment)
    elif screen_is_right and shortest >= SHORTEST_TO_READ_S:
        yield look(f"{saw}, from a screen that lasts for 2", name[0].moment)
    else:
        last = name[-1].moment.last
        yield fail(saw, Moment(recording.board, last + 1, last, name[-1].end_ms))  # as it ends


@requirement(row=1)
def the_snake_appears_next(recording: Recording) -> Checks:
    """The snake is what appears next."""
    if not recording.welcome:
        return
    named = [
        reading for text in recording.words for reading in readings_with(text, recording.welcome)
    ]
    welcome_phases = {reading.moment.state.phase for reading in named or recording.welcome[-1:]}
    gone_ms = max(reading.end_ms for reading in named or recording.welcome)
    for reading in recording.welcome:
        is_another_phase = reading.moment.state.phase not in welcome_phases
        is_later = named and reading.moment.ms > named[0].moment.ms
        if reading.end_ms > gone_ms + LONGEST_GAP_MS or (is_later and is_another_phase):
            yield look("another screen, between the welcome and the snake", reading.moment)
    if recording.lives[0].frames_of_waiting:
        yield ok(recording.lives[0].start)
