"""The requirements for speed (row 12), and for a game that is easily playable."""

from collections import defaultdict
from statistics import median

from ....autoplay.player import PRESS_MS
from ..recording.step import Step
from ..recording.timeline import Recording
from ..verdicts import Checks, expect, fail, look, ok
from .scheme import Requirement, requirement

KNOB_PLACES = (0, 0.5, 1)
LEAST_RATIO = 1.25  # of the slow end's pace to the fast end's
JITTER_MS = 2  # a step falls on a pass of the loop
TUTORS_SCORE = 30  # as far as a tutor plays
QUICKEST_PLAYABLE_MS = 50
SLOWEST_PLAYABLE_MS = 1000
FAR_TOO_QUICK_MS = 30
FAR_TOO_SLOW_MS = 2000


@requirement(row=12)
def the_knob_sets_the_speed(recording: Recording) -> Checks:
    """A potentiometer sets the speed: faster one way, slower the other."""
    for life in recording.lives:
        sweeps: dict[object, dict[float, list[Step]]] = defaultdict(lambda: defaultdict(list))
        for step in life.steps:
            if step.pace_ms and step.knob in KNOB_PLACES:
                sweeps[step.after.score, step.after.walls][step.knob].append(step)
        for steps in [sweep for sweep in sweeps.values() if len(sweep) == len(KNOB_PLACES)]:
            low, middle, high = (
                median(step.pace_ms or 0 for step in steps[knob]) for knob in KNOB_PLACES
            )
            fast, slow = sorted((low, high))
            is_between = fast - JITTER_MS <= middle <= slow + JITTER_MS
            saw = f"{low:.0f}, {middle:.0f} and {high:.0f} ms a step along the knob"
            yield expect(slow >= LEAST_RATIO * fast and is_between, saw, steps[1][0].moment)


@requirement(row=12)
def the_speeds_are_playable(step: Step) -> Checks:
    """The speeds leave the game playable."""
    if not step.pace_ms or not step.previous or not step.previous.pace_ms:
        return
    quicker, slower = sorted((step.pace_ms, step.previous.pace_ms))
    saw = f"{step.pace_ms:.0f} ms a step, where 50 to 1,000 can be played"
    is_too_quick = slower < QUICKEST_PLAYABLE_MS - JITTER_MS
    is_too_slow = quicker > SLOWEST_PLAYABLE_MS + JITTER_MS
    is_far_too_quick = slower < FAR_TOO_QUICK_MS - JITTER_MS
    is_far_too_slow = quicker > FAR_TOO_SLOW_MS - JITTER_MS
    if (is_far_too_quick or is_far_too_slow) and step.after.score <= TUTORS_SCORE:
        yield fail(saw, step.moment)
    elif is_too_quick or is_too_slow:
        yield look(saw, step.moment)
    else:
        yield ok(step.moment)


@Requirement  # it belongs to no row
def an_ordinary_press_is_caught(recording: Recording) -> Checks:
    """The game is easily playable: it catches an ordinary press."""
    obeyed = {step.way for step in recording.steps if step.previous and step.way != step.heading}
    for step in recording.steps:
        turn = step.only_turn
        after = step.next
        if not turn or not after or after.presses or not after.way or step.follows_a_meal:
            continue
        is_a_tap = round(turn.open_ms - turn.ms) == PRESS_MS and turn.switch in obeyed
        if is_a_tap and step.heading and step.is_free_to_move and step.is_unbroken:
            saw = (
                f"a press of {turn.switch} for {PRESS_MS} ms dropped, though others work. The "
                "switches are read too seldom: is there a long sleep in the loop?"
            )
            yield expect(turn.switch in (step.way, after.way), saw, step.moment)
