"""The requirements for eating and placing food: rows 5, 6, 7 and 15."""

from itertools import combinations, pairwise

from ....autoplay.pixels import union
from ..recording.life import Life
from ..recording.moment import Moment
from ..recording.step import Step
from ..recording.timeline import Recording
from ..screen.panel import area_of_a_counter, neighbours
from ..screen.sprites import any_food, every_sprite, seen
from ..verdicts import Checks, expect
from .scheme import requirement
from .sprites import START_LENGTH
from .unexpected import a_change_of_length, a_change_of_score

POINTS_AMONG_WALLS = 2
LONGEST_WITHOUT_FOOD_MS = 5000
FOODS_FOR_A_PATTERN = 40  # with fewer, chance could look like one
FOODS_COMPARED = 3  # between power-ups
PARTS = (3, 1), (1, 3), (2, 2)  # across and down: the field in thirds each way, and in quarters


@requirement(row=5, unless=[a_change_of_score])
def food_adds_1(step: Step) -> Checks:
    """When the head goes over the food, the score rises by 1."""
    gain = step.gain_in("score")
    if gain is not None and step.walls_show is False:
        yield expect(gain == 1, f"the score rose by {gain}", step.moment)


@requirement(row=15, unless=[a_change_of_score])
def food_adds_2_among_walls(step: Step) -> Checks:
    """While the walls show, food adds 2 to the score instead of 1."""
    gain = step.gain_in("score")
    if gain is not None and step.walls_show:
        yield expect(gain == POINTS_AMONG_WALLS, f"the score rose by {gain}", step.moment)


@requirement(row=6, unless=[a_change_of_length])
def the_snake_grows_by_1(step: Step) -> Checks:
    """Each time that the head goes over the food, the snake grows by 1 sprite."""
    gain = step.gain_in("length")
    if gain is not None:
        yield expect(gain == 1, f"it grew by {gain}", step.moment)


@requirement(row=6)
def the_new_sprites_are_drawn(life: Life) -> Checks:
    """The sprites that it has grown are drawn."""
    for stretch in life.drawn_stretches:
        grown = [scene for _, scene, _ in stretch if scene.state.length > START_LENGTH]
        yield from seen(every_sprite(life.field, scene, but=scene.state.head) for scene in grown)


@requirement(row=7)
def eaten_food_comes_back(step: Step) -> Checks:
    """Eaten food comes back at a new place."""
    deadline_ms = step.ms + LONGEST_WITHOUT_FOOD_MS
    if step.is_a_meal and any(later.ms > deadline_ms for later in step.later()):
        saw = "the old one stayed where it was" if step.after.food else "no new food"
        yield expect(step.next_food, saw, step.moment)


@requirement(row=7)
def it_is_drawn_there(recording: Recording) -> Checks:
    """It is drawn there."""
    for scenes in recording.foods[1:]:
        yield from seen(any_food(recording.field, scene) for scene in scenes)


@requirement(row=7)
def the_place_is_random(recordings: list[Recording]) -> Checks:
    """The place is random: there is no pattern, and each power-up has others."""
    fed = [recording for recording in recordings if len(recording.new_foods) >= FOODS_COMPARED]
    for one, other in combinations(fed, 2):
        if one.board.seed != other.board.seed:
            places = one.new_foods[:FOODS_COMPARED]
            saw = f"the same after two power-ups: {places}. Is there a random.seed()?"
            yield expect(
                places != other.new_foods[:FOODS_COMPARED], saw, Moment.end_of(other.board)
            )
    for recording in [
        recording for recording in fed if len(recording.new_foods) >= FOODS_FOR_A_PATTERN
    ]:
        places = recording.new_foods
        jumps = {(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in pairwise(places)}
        half = len(places) / 2
        is_varied = len(set(places)) >= half and len(jumps) >= half
        yield expect(is_varied, f"a pattern: {places[:6]}", Moment.end_of(recording.board))


@requirement(row=7)
def any_part_may_get_it(recordings: list[Recording]) -> Checks:
    """It is random over the whole field."""
    places = {food for recording in recordings for food in recording.new_foods}
    if len(places) >= FOODS_FOR_A_PATTERN:
        board = max(recordings, key=lambda recording: len(recording.new_foods)).board
        columns, rows = board.state.size
        for across, down in PARTS:
            reached = {(across * x // columns, down * y // rows) for x, y in places}
            saw = f"{len(places)} foods in only {len(reached)} of its {across}×{down} parts"
            yield expect(len(reached) == across * down, saw, Moment.end_of(board))


@requirement(row=7)
def the_place_is_unoccupied(step: Step) -> Checks:
    """The place is unoccupied."""
    if food := step.new_food:
        state = step.after if food != step.before.food else step.before
        yield expect(food not in state.snake, f"a food on the snake, at {food}", step.moment)


@requirement(row=7)
def food_is_never_over_a_wall(step: Step) -> Checks:
    """Food never appears over a wall."""
    food = step.new_food
    if food and step.previous and step.walls_show:
        yield expect(food not in step.after.wall_cells, f"one on a wall, at {food}", step.moment)


@requirement(row=7)
def food_is_never_over_the_score(recordings: list[Recording]) -> Checks:
    """Food never appears over the score."""
    panel = union(
        area_of_a_counter(
            [pair for recording in recordings for pair in neighbours(recording.panel[counter])]
        )
        for counter in ("score", "lives")
    )
    for recording in recordings:
        for scene, *_ in recording.foods:
            if food := scene.state.food:
                saw = f"one on it, at {food}. See PANEL_COLUMNS and PANEL_ROWS in firmware/field.py"
                yield expect(not recording.field.area([food]) & panel, saw, scene.moment)
