"""The requirements for moving and wrapping: rows 4 and 11."""

from ..recording.life import Life
from ..recording.step import Outcome, Step
from ..screen.sprites import Observation, seen
from ..verdicts import Checks, expect, fail
from .scheme import requirement
from .unexpected import a_jump, a_life_lost


@requirement(row=4)
def sw1_starts_it_that_way(step: Step) -> Checks:
    """A move of SW1 starts the snake in that direction."""
    if step.previous:
        return
    if step.outcome is Outcome.STOOD:
        yield fail("it stayed where it was", step.moment)
    elif step.asked and step.way:
        yield expect(step.way == step.asked, f"it went {step.way} for {step.asked}", step.moment)
    elif step.asked and step.lives_lost and step.before.ahead(step.asked) in step.before.snake:
        yield fail(f"a life lost for {step.asked}, though it was not yet moving", step.moment)


@requirement(row=4)
def it_waits_until_then(life: Life) -> Checks:
    """Until then it waits."""
    if life.starts_a_game:
        yield from life.waits_for_sw1()


@requirement(row=4)
def it_keeps_moving(step: Step) -> Checks:
    """From then on it keeps moving."""
    if step.previous and step.is_free_to_move and not step.may_leave_by_an_edge:
        yield expect(step.outcome is not Outcome.STOOD, "it stood still", step.moment)


@requirement(row=4)
def it_moves_on_the_lcd(life: Life) -> Checks:
    """It is seen to move."""
    for stretch in life.stretches:
        scenes = [scene for step, scene, _ in stretch if not step.is_a_meal]
        yield from seen(
            Observation(scene, scene.is_drawn, "the picture stood still") for scene in scenes
        )


@requirement(row=4)
def sw1_steers_it(step: Step) -> Checks:
    """SW1 steers it."""
    if step.previous and step.asked and step.way and step.is_free_to_move:
        cause = f"for {step.asked}" if step.turns else "with no press"
        yield expect(step.way == step.asked, f"it went {step.way} {cause}", step.moment)


@requirement(row=11, unless=[a_life_lost, a_jump])
def the_edges_wrap(step: Step) -> Checks:
    """A snake that leaves by any edge of the LCD comes back by the opposite one."""
    way = step.asked
    if not step.previous or not way or not step.before.wraps(way) or not step.is_free_to_move:
        return
    leaving = f"it left {step.before.head}, going {way}"
    if step.outcome is Outcome.MOVED and step.way in (way, None):
        yield expect(step.way == way, f"{leaving}, and came to {step.after.head}", step.moment)
    elif step.outcome is not Outcome.MOVED and not step.buttons:
        yield fail(f"{leaving}, and {'crashed' if step.lives_lost else 'stopped'}", step.moment)
