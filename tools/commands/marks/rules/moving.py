"""Rows 4, 11 and 12: how the snake moves."""

from collections import defaultdict
from itertools import islice
from statistics import median

from ....rig.pixels import odd_cells
from ....rig.state import OPPOSITE, Cell, around
from ..step import Outcome, Step
from ..story import Play
from .row import Checks, Row, cannot_tell, each_play, each_step, expect

START_LENGTH = 2
STEPS_A_DANGER_MAY_BLINK = 4

MOVING = Row(4, level=1, marks=3, words="SW1 starts the snake that way, and it keeps moving")


@each_step(MOVING)
def it_waits_for_a_press(step: Step) -> Checks:
    """At the start of a game, the snake waits for a press."""
    if step.previous is None and step.life.starts_a_game:
        yield expect(step.presses, "the snake to wait for a press", "it move by itself")


@each_step(MOVING)
def it_starts_that_way(step: Step) -> Checks:
    """A press of a direction starts the snake that way."""
    if step.previous:
        return
    due = f"the snake to start {step.asked or 'when it is steered'}"
    if step.outcome is Outcome.STOOD:
        yield expect(False, due, "it stay where it was")
    elif step.asked and step.outcome is Outcome.MOVED:
        yield expect(step.way == step.asked, due, _what_it_did(step))
    elif step.asked and step.before.ahead(step.asked) in step.before.snake:
        saw = "a life lost, though there was no motion yet to be opposite to"
        if step.before.length == START_LENGTH:  # a longer one is row 3's or row 10's fault
            yield expect(not step.lives_lost, due, saw)


@each_step(MOVING)
def it_goes_as_it_is_steered(step: Step) -> Checks:
    """The snake goes straight on, one cell a step, and turns when it is steered."""
    if way := _plain_way(step):
        is_a_wrap = step.before.wraps(way) and step.way is None
        if step.outcome is Outcome.MOVED and not is_a_wrap and not may_be_the_students_own(step):
            yield expect(step.way == way, f"a step {way}", _what_it_did(step))


@each_step(MOVING, needed=False)
def a_turn_is_no_jump(step: Step) -> Checks:
    """A turn never makes the head jump, even if it comes too late for its step."""
    is_a_steered_move = step.turns and step.outcome is Outcome.MOVED
    if not step.previous or not step.heading or not is_a_steered_move:
        return
    before = step.before
    near = around(before.head, reach=2)  # a game that steps at each press may take two at once
    is_near_an_edge = not all(map(before.has_cell, near))
    may_be_put_back = step.previous.is_a_meal or step.buttons or not step.is_unbroken
    if step.after.head in near or is_near_an_edge or may_be_put_back:
        return
    ways = [step.heading, *(turn.switch for turn in step.turns)]
    things = before.snake | before.wall_cells | _seen_lately(step)
    if things.isdisjoint(map(before.ahead, ways)):
        yield expect(False, "a step of one cell", _what_it_did(step))


@each_step(MOVING)
def it_keeps_moving(step: Step) -> Checks:
    """The snake never stops by itself."""
    is_at_an_edge = step.asked and step.before.wraps(step.asked)
    ahead = step.before.ahead(step.heading) if step.heading else None
    is_blocked = ahead in step.before.wall_cells or ahead in step.before.snake
    if step.previous and not (step.danger or is_at_an_edge or is_blocked):
        saw = f"it stand still, in the phase “{step.after.phase}”"
        yield expect(step.outcome is not Outcome.STOOD, "the snake to keep moving", saw)


@each_step(MOVING, needed=False)
def an_empty_cell_is_safe(step: Step) -> Checks:
    """A step into an empty cell costs no life."""
    cell = deadly_empty_cell(step)
    if cell and step.asked and not step.before.wraps(step.asked) and not was_a_wall(step, cell):
        yield expect(False, f"a safe step {step.asked}, to the empty cell {cell}", "a life lost")


@each_step(MOVING, tolerant=True)
def the_picture_follows(step: Step) -> Checks:
    """Each step shows on the screen."""
    has_gone_on = step.next and step.after.phase in step.play.board.phases.moving
    if step.outcome is Outcome.MOVED and has_gone_on:
        yield expect(step.scene_after, "the snake to move on the screen", "the picture stand still")


WRAPPING = Row(11, level=2, marks=2, words="Leaving by one edge enters by the opposite one")


@each_step(WRAPPING)
def the_edges_wrap(step: Step) -> Checks:
    """A step over an edge comes in at the opposite one, in the same row or column."""
    way = _plain_way(step)
    if not way or not step.before.wraps(way):
        return
    due = f"a step {way}, from {step.before.head} to {step.before.ahead(way)}"
    if step.outcome is Outcome.MOVED and step.way in (way, None):
        yield expect(step.way == way, due, _what_it_did(step))
    elif step.outcome is Outcome.STOOD:
        yield expect(False, due, "the snake stop at the edge")
    elif (cell := deadly_empty_cell(step)) and not was_a_wall(step, cell):
        yield expect(False, due, "a life lost")


SPEED = Row(12, level=2, marks=2, words="The potentiometer sets the speed, playable at both ends")

KNOB_PLACES = (0, 0.5, 1)
LEAST_RATIO = 1.25  # of the slow end's pace to the fast end's
JITTER_MS = 2  # a step falls on a pass of the loop
EARLY_SCORE = 5  # a game that speeds up may reach its top speed later
TUTORS_SCORE = 30  # as far as a tutor plays
PLAYABLE_MS = (50, 1000)
UNPLAYABLE_MS = (30, 2000)


@each_play(SPEED)
def the_knob_sets_the_speed(play: Play) -> Checks:
    """The speed follows the knob from one end to the other, either way round."""
    sweeps: dict[object, dict[float, list[Step]]] = defaultdict(lambda: defaultdict(list))
    for step in play.steps:
        if step.pace_ms and step.after.score <= EARLY_SCORE and step.knob in KNOB_PLACES:
            sweeps[step.life, step.after.score, step.walls_show][step.knob].append(step)
    for steps in sweeps.values():
        if len(steps) < len(KNOB_PLACES):
            continue
        paces = [median(step.pace_ms or 0 for step in steps[knob]) for knob in KNOB_PLACES]
        low, middle, high = paces
        fast, slow = sorted((low, high))
        saw = (
            f"{low:.0f}, {middle:.0f} and {high:.0f} ms a step at its low end, middle and high end"
        )
        at = steps[1][-1].moment
        is_between = fast - JITTER_MS <= middle <= slow + JITTER_MS
        follows = slow >= LEAST_RATIO * fast and is_between
        yield expect(follows, "the speed to follow the knob", saw, at)
        if fast < PLAYABLE_MS[0] - JITTER_MS or slow > PLAYABLE_MS[1] + JITTER_MS:
            yield cannot_tell("a speed that you can play at, at each end of the knob", saw, at)


@each_step(SPEED)
def the_speed_is_playable(step: Step) -> Checks:
    """Up to a score of 30, a step never takes under 30 ms, or 2 seconds or more."""
    if step.pace_ms and step.previous and step.previous.pace_ms:
        quicker, slower = sorted((step.pace_ms, step.previous.pace_ms))
        is_too_fast = slower < UNPLAYABLE_MS[0] - JITTER_MS and step.after.score <= TUTORS_SCORE
        is_too_slow = quicker > UNPLAYABLE_MS[1] - JITTER_MS
        due = "a playable speed, of about 50 to 1,000 ms a step"
        yield expect(not is_too_fast and not is_too_slow, due, f"{step.pace_ms:.0f} ms a step")


def _plain_way(step: Step) -> str | None:
    """The way asked for in a step that is no start and meets no danger."""
    if not step.previous or not step.asked or step.danger:
        return None
    cell = step.before.ahead(step.asked)
    may_be_refused = cell in step.before.snake or cell in step.before.wall_cells
    return None if may_be_refused else step.asked


def _what_it_did(step: Step) -> str:
    if step.way:
        return f"it go {step.way}"
    return f"the head jump from {step.before.head} to {step.after.head}"


def deadly_empty_cell(step: Step) -> Cell | None:
    """The cell ahead, if the step cost a life for no cause that can be seen."""
    if step.outcome is not Outcome.CRASHED or step.danger or not step.asked:
        return None
    cell = step.before.ahead(step.asked)
    is_backwards = step.heading == OPPOSITE[step.asked] or cell in step.before.snake
    if is_backwards or not step.lives_lost:
        return None
    ways = {step.asked, step.heading} if step.is_a_late_turn else {step.asked}
    cells = {step.before.ahead(way) for way in ways if way}
    walls = step.before.wall_cells | step.after.wall_cells
    if step.buttons and walls & (cells | step.before.snake):  # they may have just come or gone
        return None
    if cells & step.before.snake or cells & _seen_lately(step) or _something_is_near(step):
        return None
    return cell


def may_be_the_students_own(step: Step) -> bool:
    """The head has met something that the brief does not know, such as a portal or a bonus."""
    if step.way == step.asked and step.after.length == step.before.length:
        return False  # nothing to explain, and looking takes time
    way = step.way or step.asked
    return way is not None and step.before.ahead(way) in _seen_lately(step)


def _unknown_things(step: Step) -> set[Cell]:
    picture = step.play.board.frames[step.moment.last - 1].picture
    return odd_cells(picture, step.before.size) - step.before.snake - {step.before.food}


def _seen_lately(step: Step) -> set[Cell]:
    steps = [step, *islice(step.earlier(), STEPS_A_DANGER_MAY_BLINK - 1)]
    return {cell for recent in steps for cell in _unknown_things(recent)}


def _something_is_near(step: Step) -> bool:
    """An enemy may have walked into the snake."""
    near = {cell for part in step.before.snake for cell in around(part)}
    return bool(near & (_unknown_things(step) - step.before.wall_cells))


def was_a_wall(step: Step, cell: Cell) -> bool:
    """Or may be one: SW3 has been pressed, and the engine has never said where its walls are."""
    states = [frame.state for frame in step.play.board.frames[: step.moment.last]]
    has_had_sw3 = any(
        press.switch == "sw3" and press.ms < step.ms for press in step.play.wall_buttons
    )
    if has_had_sw3 and not any(state.walls for state in states):
        return True
    return any(cell in state.wall_cells for state in states)
