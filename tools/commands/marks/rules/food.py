"""Rows 5, 6, 7 and 15: what a meal does."""

import functools
from collections.abc import Iterator
from itertools import chain, combinations, islice, pairwise

from ....rig.state import Cell
from ..moment import Moment
from ..reading.field import NOTHING
from ..reading.panel import panel_area
from ..step import Outcome, Step
from ..story import Play
from .moving import MOVING, may_be_the_students_own
from .panel import HIGHEST_SCORE, PANEL
from .row import Checks, Row, all_play, each_play, each_step, expect
from .sprites import LONGEST_WITHOUT_FOOD_MS, SPRITES, food_sizes, is_below_the_panel

SCORING = Row(5, level=1, marks=2, words="Food adds 1 to the score")

LARGEST_PENALTY = 10  # points that something of the student's own may take away


@each_step(SCORING)
def the_head_eats_the_food(step: Step) -> Checks:
    """When the head reaches the food, the food is eaten."""
    if step.is_on_the_food:
        yield expect(step.is_a_meal, "the food to be eaten", "the snake pass over it")


@each_step(SCORING)
def food_adds_1(step: Step) -> Checks:
    """With no walls, a food adds 1."""
    if step.is_a_meal and step.walls_show is False:
        yield from _adds(step, points=1, due="1 point for a food")


@each_step(SCORING, tolerant=True)
def only_food_scores(step: Step) -> Checks:
    """The score does not rise with every step."""
    if step.way and not step.is_a_meal:
        added = step.after.score - step.before.score
        yield expect(added <= 0, "no points for a step without food", f"the score rise by {added}")


@each_step(SCORING, needed=False)
def the_score_is_not_wiped(step: Step) -> Checks:
    """The points that food has added are not wiped in the middle of a life."""
    if not step.previous or not step.way:
        return
    score = step.previous.after.score
    may_be_a_new_level = step.is_a_meal or step.previous.is_a_meal
    if score > LARGEST_PENALTY and not may_be_a_new_level:
        yield expect(step.after.score > 0, "the score to be kept", f"it go from {score} to 0")


DOUBLE_SCORING = Row(15, level=3, marks=2, words="With walls showing, food adds 2")


@each_step(DOUBLE_SCORING)
def food_adds_2_with_walls(step: Step) -> Checks:
    """With walls showing, a food adds 2."""
    if step.is_a_meal and step.walls_show:
        yield from _adds(step, points=2, due="2 points for a food, with walls showing")


GROWING = Row(6, level=1, marks=3, words="Food adds one sprite to the snake")

STEPS_TO_GROW = 3  # the new sprite may come a little after the meal


@each_step(GROWING)
def food_adds_one_sprite(step: Step) -> Checks:
    """After a meal, the snake is one sprite longer."""
    if not step.is_a_meal or not _is_ordinary_food(step):
        return
    following = list(islice(step.later(), STEPS_TO_GROW))
    others = [*islice(step.earlier(), STEPS_TO_GROW), *following]
    is_alone = all(other.way and not other.is_a_meal for other in others)
    if len(following) < STEPS_TO_GROW or not is_alone:
        return
    length = following[-1].after.length
    if length == step.before.length + 1 or not any(map(may_be_the_students_own, following)):
        due = f"a snake of {step.before.length + 1} sprites after a food"
        yield expect(length == step.before.length + 1, due, f"one of {length}")


@each_step(GROWING)
def only_food_changes_the_length(step: Step) -> Checks:
    """Between meals, the snake keeps its length."""
    recent = [step, *islice(step.earlier(), STEPS_TO_GROW)]
    if not step.previous or not step.way or step.danger or any(other.is_a_meal for other in recent):
        return
    is_kept = step.after.length == step.before.length
    if is_kept or not any(map(may_be_the_students_own, recent)):
        due = f"the snake to stay {step.before.length} long without food"
        yield expect(is_kept, due, f"it {step.after.length} long")


@each_step(GROWING, tolerant=True, spoilt_by=[SPRITES, PANEL])
def every_sprite_is_drawn(step: Step) -> Checks:
    """Every sprite of a longer snake is drawn."""
    scene = step.scene_after
    body = step.after.snake - {step.after.head, step.before.head}
    if scene and step.way and (cells := list(filter(is_below_the_panel, body))):
        missing = [cell for cell in cells if not step.play.field.is_inked(scene, cell)]
        yield expect(
            not missing, "every sprite of the snake to be drawn", f"{len(missing)} missing"
        )


NEW_FOOD = Row(7, level=1, marks=3, words="Eaten food comes back at a random, free place")

FOODS_FOR_A_PATTERN = 50  # with fewer, chance could look like one
FOODS_COMPARED = 3  # between power-ups
PANEL_ADVICE = "PANEL_COLUMNS and PANEL_ROWS in firmware/field.py keep room for the panel"


@each_step(NEW_FOOD)
def eaten_food_comes_back(step: Step) -> Checks:
    """After a meal, there is a new food."""
    if not step.is_a_meal:
        return
    for later in chain([step], step.later()):
        has_come = later.after.food not in (None, step.before.food)
        if has_come or later.age_ms - step.age_ms > LONGEST_WITHOUT_FOOD_MS:
            saw = "none" if later.after.food is None else "the old one stay where it was"
            yield expect(has_come, "a new food after a meal", saw)
            return


@each_step(NEW_FOOD, needed=False)
def the_game_goes_on_after_a_meal(step: Step) -> Checks:
    """The first food does not end the game, as a win might later on."""
    if step.is_a_meal and step.before.score == 0 and step.next and not step.next.danger:
        has_ended = step.next.outcome is Outcome.CRASHED and step.next.lives_lost == 0
        saw = f"it end, in the phase “{step.after.phase}”"
        yield expect(not has_ended, "the game to go on after the first food", saw)


@each_step(NEW_FOOD)
def new_food_is_on_a_free_cell(step: Step) -> Checks:
    """A new food is not on the snake or on a wall."""
    if food := _new_food(step):
        state = step.after if step.after.food != step.before.food else step.before
        yield expect(food not in state.snake, "food clear of the snake", f"one on it at {food}")
        if step.walls_show:
            is_clear = food not in state.wall_cells
            yield expect(is_clear, "food clear of the walls", f"one on a wall at {food}")


@each_play(NEW_FOOD, needed=False, spoilt_by=[PANEL])
def food_keeps_off_the_score(play: Play) -> Checks:
    """No food lies on the score."""
    panel = panel_area(play.field, below_score=HIGHEST_SCORE)
    for step, food in _new_foods(play):
        is_clear = not play.field.area([food]) & panel
        saw = f"one on it at {food}. {PANEL_ADVICE}"
        yield expect(is_clear, "food clear of the score", saw, step.moment)


@each_play(NEW_FOOD, spoilt_by=[SPRITES])
def new_food_is_drawn(play: Play) -> Checks:
    """A new food shows on the screen. One may be missed, under a banner."""
    missed = 0
    for scene, sizes in food_sizes(play):
        if max(sizes) == NOTHING and scene.state.score <= HIGHEST_SCORE:
            missed += 1
        due = f"the food at {scene.state.food} to be drawn"
        yield expect(missed <= 1, due, "nothing there", Moment.at(play.board, scene.frame))


@each_play(NEW_FOOD, spoilt_by=[MOVING])
def food_is_spread_over_the_field(play: Play) -> Checks:
    """Foods follow no pattern, and reach every part of the field."""
    found = list(_new_foods(play))[:FOODS_FOR_A_PATTERN]
    if len(found) < FOODS_FOR_A_PATTERN:
        return
    at = found[-1][0].moment
    places = [food for _, food in found]
    jumps = {(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in pairwise(places)}
    is_varied = min(len(set(places)), len(jumps)) >= len(places) / 2
    yield expect(is_varied, "food in random places", f"a pattern: {places[:6]}", at)
    reached = {part for place in places for part in _parts_of_the_field(place, at.state.size)}
    for part in _ALL_PARTS:
        saw = f"none of {len(places)} in its {part}"
        yield expect(part in reached, "food spread over the whole field", saw, at)


@all_play(NEW_FOOD)
def food_is_new_each_time(plays: list[Play]) -> Checks:
    """Each power-up has other foods."""
    firsts = [list(islice(_new_foods(play), FOODS_COMPARED)) for play in plays]
    for one, other in combinations(firsts, 2):
        if len(one) == len(other) == FOODS_COMPARED:
            places = [food for _, food in one]
            differs = places != [food for _, food in other]
            saw = f"the same after two power-ups: {places}. Is there a random.seed()?"
            yield expect(differs, "other foods after each power-up", saw, other[-1][0].moment)


_THIRDS_ACROSS = ("left third", "middle columns", "right third")
_THIRDS_DOWN = ("top third", "middle rows", "bottom third")
_QUARTERS = ("top left quarter", "top right quarter", "bottom left quarter", "bottom right quarter")
_ALL_PARTS = _THIRDS_ACROSS + _THIRDS_DOWN + _QUARTERS
RARE = 0.1  # of the steps
ORDINARY_FOODS = 2  # the first of a power-up


def _parts_of_the_field(place: Cell, size: Cell) -> list[str]:
    x, y = place
    columns, rows = size
    upright = "top" if y < rows / 2 else "bottom"
    sideways = "left" if x < columns / 2 else "right"
    thirds = [_THIRDS_ACROSS[3 * x // columns], _THIRDS_DOWN[3 * y // rows]]
    return [*thirds, f"{upright} {sideways} quarter"]


def _adds(step: Step, points: int, due: str) -> Checks:
    added = step.after.score - step.before.score
    if added == 0 and step.next and not step.next.is_a_meal:  # it may count a step later
        added = max(0, step.next.after.score - step.before.score)
    has_a_bonus_too = added > points and _gives_rare_bonuses(step.play)
    if added == points or (_is_ordinary_food(step) and not has_a_bonus_too):
        yield expect(added == points, due, f"the score rise by {added}")


@functools.lru_cache(maxsize=1)
def _gives_rare_bonuses(play: Play) -> bool:
    """Such as a point for every ten seconds of life, which may fall on a meal."""
    plain_steps = [step for step in play.steps if step.previous and not step.is_a_meal]
    bonuses = [
        step
        for step in plain_steps
        if step.previous and step.after.score > step.previous.after.score
    ]
    return 0 < len(bonuses) < RARE * len(plain_steps)


def _is_ordinary_food(meal: Step) -> bool:
    """One that looks unlike the first foods is the student's own, and may do anything."""
    look = _look_of_the_food(meal)
    return not look or look in _ordinary_looks(meal.play)


@functools.lru_cache(maxsize=1)
def _ordinary_looks(play: Play) -> set[int]:
    looks = set()
    meals = 0
    for step in play.steps:
        looks.add(_look_of_the_food(step))
        meals += step.is_a_meal
        if meals == ORDINARY_FOODS:
            break
    return looks


def _look_of_the_food(step: Step) -> int:
    """Its pixels just before the step, moved to one place so that two can be compared."""
    if not step.scene_before or not step.before.food:
        return 0
    area = step.play.field.area([step.before.food])
    lowest_pixel = area & -area
    return (step.scene_before.inks[-1] & area) // lowest_pixel if area else 0


def _new_food(step: Step) -> Cell | None:
    """The food that has appeared since the step before."""
    old = step.previous.after.food if step.previous else step.before.food
    is_new = step.outcome is Outcome.MOVED and step.after.food != old
    return step.after.food if is_new else None


def _new_foods(play: Play) -> Iterator[tuple[Step, Cell]]:
    """Each that has followed a meal."""
    is_due = False
    for step in play.steps:
        is_due = is_due or step.is_a_meal
        if is_due and (food := _new_food(step)):
            is_due = False
            yield step, food
