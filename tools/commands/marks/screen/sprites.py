"""Measures the snake, the food and the walls on the LCD.

A sprite may blink, or pass beneath words. So each function here returns one observation, or None if
the sprite is hidden, and seen() turns many observations into a verdict.
"""

from collections.abc import Iterable
from statistics import median_low
from typing import NamedTuple

from ....autoplay.pixels import CELL
from ....autoplay.state import MOVES, Cell, Wall, around
from ..verdicts import Checks, fail, ok, on_the_lcd
from .field import NOTHING, Field, Scene, duration_of

LONGEST_BLINK_MS = 800
ROUNDING = 2  # pixels by which a line may differ from its cells
LEFT_AND_RIGHT = [(-1, 0), (1, 0)]
ABOVE_AND_BELOW = [(0, -1), (0, 1)]


class Observation(NamedTuple):
    scene: Scene
    is_right: bool
    otherwise: str


def seen(observations: Iterable[Observation | None]) -> Checks:
    """Passes if any observation is right, and fails if all are wrong for longer than a blink."""
    wrong = []
    for observation in filter(None, observations):
        if observation.is_right:
            yield on_the_lcd(ok(observation.scene.moment))
            return
        wrong.append(observation)
    if duration_of(observation.scene for observation in wrong) >= LONGEST_BLINK_MS:
        yield on_the_lcd(fail(wrong[0].otherwise, wrong[0].scene.moment))


def _unless_covered(
    field: Field, cells: Iterable[Cell], observation: Observation
) -> Observation | None:
    is_covered = (field.may_be_covered(observation.scene, cell) for cell in cells)
    return observation if observation.is_right or not any(is_covered) else None


def every_sprite(field: Field, scene: Scene, but: Cell | None = None) -> Observation | None:
    missing = [cell for cell in scene.state.snake - {but} if not field.is_inked(scene, cell)]
    saw = f"{len(missing)} of its {scene.state.length} sprites not drawn"
    return _unless_covered(field, missing, Observation(scene, not missing, saw))


def widths_of(field: Field, scene: Scene, cell: Cell, way: str) -> list[int]:
    """Returns a sprite's width across its direction of travel, in each of the scene's pictures."""
    is_sideways, _ = MOVES[way]
    sizes = field.sizes(scene, {cell}, ABOVE_AND_BELOW if is_sideways else LEFT_AND_RIGHT)
    return [height if is_sideways else width for width, height in sizes]


def a_sprites_width(field: Field, scene: Scene, cell: Cell, way: str) -> Observation | None:
    widths = widths_of(field, scene, cell, way)
    saw = f"a sprite {max(widths)} wide at {cell}, going {way}"
    return _unless_covered(field, [cell], Observation(scene, CELL in widths, saw))


def is_surely_the_head(field: Field, scene: Scene) -> bool:
    """Whether the head's cell shows a head, not a word: it stands alone, or matches one seen."""
    head = scene.state.head
    if (CELL, CELL) in field.sizes(scene, {head}, sides=around((0, 0))):
        return True
    look = _pixels_of_the_head(field, scene)
    return any(_pixels_of_the_head(field, moving) == look for moving in field.moving)


def _pixels_of_the_head(field: Field, scene: Scene) -> int:
    """Returns the head's pixels, shifted to a fixed place so that two heads can be compared."""
    area = field.area([scene.state.head])
    lowest_pixel = area & -area
    return (scene.inks[-1] & area) // lowest_pixel if area else 0


def an_emptied_cell(field: Field, scene: Scene, cell: Cell) -> Observation | None:
    is_wiped = any(max(size) < CELL for size in field.sizes(scene, {cell}))
    saw = f"a sprite left behind at {cell}"
    return _unless_covered(field, [cell], Observation(scene, is_wiped, saw))


def any_food(field: Field, scene: Scene) -> Observation | None:
    food = scene.state.food
    if not food:
        return None
    observation = Observation(scene, field.is_inked(scene, food), f"no food drawn at {food}")
    return _unless_covered(field, [food], observation)


def the_food(field: Field, scene: Scene) -> Observation | None:
    food = scene.state.food
    if food and not around(food, reach=2) & scene.state.snake:
        sizes = field.sizes(scene, {food}, sides=around((0, 0)))
        width, height = max(sizes)
        saw = "no food drawn" if max(sizes) == NOTHING else f"a food of {width}×{height} pixels"
        observation = Observation(scene, (CELL, CELL) in sizes, f"{saw} at {food}")
        if observation.is_right or field.stands_alone(scene, food):
            return _unless_covered(field, [food], observation)
    return None


def is_upright(wall: Wall) -> bool:
    return len({y for _, y in wall}) > 1


def name_of(wall: Wall) -> str:
    return f"the wall from {min(wall)} to {max(wall)}"


def a_thin_line(field: Field, scene: Scene, wall: Wall, lengths: range) -> Observation | None:
    """Observes whether a wall is a 1-pixel line that fills its cells and has an allowed length."""
    state = scene.state
    near = {other for cell in wall for other in around(cell, reach=2)}
    crossed = {cell for other in state.walls if other != wall for cell in other}
    uncrossed = set(wall) - crossed
    if near & {*state.snake, state.food} or not uncrossed:
        return None
    along = "down" if is_upright(wall) else "right"
    widths = [max(widths_of(field, scene, cell, along)) for cell in uncrossed]
    thickness = median_low(list(filter(None, widths)) or [0])  # something may lie beside a few
    ends = ABOVE_AND_BELOW if is_upright(wall) else LEFT_AND_RIGHT
    sizes = field.sizes(scene, set(wall), ends)
    length = max(height if is_upright(wall) else width for width, height in sizes)
    lacking = CELL * len(wall) - length
    is_right = thickness == 1 and abs(lacking) <= ROUNDING and length in lengths
    if not is_right:
        covered = sum(field.may_be_covered(scene, cell) for cell in wall)
        if 2 * covered > len(wall) or (thickness == 1 and 0 < lacking <= CELL * covered):
            return None
    return Observation(scene, is_right, f"{name_of(wall)} drawn {thickness} wide and {length} long")
