"""Row 3."""

from ..life import Life
from ..reading.sprites import (
    a_sprites_width,
    an_emptied_cell,
    any_food,
    every_sprite,
    is_surely_the_head,
    seen,
    the_food,
)
from ..story import Play
from ..verdicts import Checks, Verdict, expect, fail, look, on_the_lcd

START_LENGTH = 2


def the_snake_is_2_long(life: Life) -> Checks:
    """The snake is 2 sprites long."""
    if life.starts_a_game and life.steps:
        length = life.steps[0].before.length
        yield expect(length == START_LENGTH, f"a snake of {length}", life.start)


def it_is_drawn_that_long(life: Life) -> Checks:
    """It is drawn that long: no sprite is missing, and none is left behind."""
    field = life.field
    for run in life.drawn_runs:
        short = [scene for _, scene, _ in run if scene.state.length <= START_LENGTH]
        yield from seen(every_sprite(field, scene) for scene in short)
        left = (
            (scene, cell) for step, scene, _ in run for cell in step.before.snake - scene.things
        )
        yield from seen(an_emptied_cell(field, scene, cell) for scene, cell in left)


def it_is_3_pixels_wide(life: Life) -> Checks:
    """It is drawn 3 pixels wide, in sprites of 3×3."""
    field = life.field
    for run in life.drawn_runs:
        yield from seen(
            a_sprites_width(field, scene, step.after.head, way) for step, scene, way in run
        )
        yield from seen(
            a_sprites_width(field, scene, step.before.head, way)
            for step, scene, way in run
            if way == step.heading and step.after.length > START_LENGTH  # a tail may taper
        )


def the_food_is_3_by_3(play: Play) -> Checks:
    """The food is drawn 3×3."""
    if play.foods and play.foods[0][0].state.food is None:
        yield fail("no food in the game", play.foods[0][0].moment)
    for scenes in play.foods[:1]:
        yield from seen(the_food(play.field, scene) for scene in scenes)
    for scenes in play.foods[1:]:  # whether these are drawn at all is row 7's
        glimpses = filter(None, (any_food(play.field, scene) for scene in scenes))
        drawn = (glimpse.scene for glimpse in glimpses if glimpse.is_right)
        yield from seen(the_food(play.field, scene) for scene in drawn)


def it_is_on_view_while_it_waits(life: Life) -> Checks:
    """The snake is on view while it waits."""
    scenes = life.waiting_scenes
    for check in seen(every_sprite(life.field, scene) for scene in scenes):
        is_sure = any(is_surely_the_head(life.field, scene) for scene in scenes)
        if check.verdict is Verdict.OK and not is_sure:
            saw = "ink where the snake waits, which may be something else"
            yield on_the_lcd(look(saw, check.moment))
        else:
            yield check
