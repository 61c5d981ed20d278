"""Picks the few functions that matter to a moment: those that do not run in an ordinary step."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .lines import Code, Excerpt
from .moment import Moment
from .story import Play

FUNCTIONS_SHOWN = 3
STEPS_SAMPLED = 40  # from each power-up
SHARE_OF_STEPS = 0.05  # in which a statement runs, if it is ordinary


class Explanation(NamedTuple):
    first: list[Excerpt]
    rest: list[Excerpt]


class Explainer:
    def __init__(self, code: Code, plays: list[Play]) -> None:
        self._code = code
        plain_steps = [
            step
            for play in plays
            for step in play.steps[:STEPS_SAMPLED]
            if step.previous
            and step.way
            and not (step.buttons or step.is_a_meal or step.follows_a_meal)
        ]
        times = Counter(number for step in plain_steps for number in step.moment.statements)
        often = SHARE_OF_STEPS * len(plain_steps)
        self._ordinary = {number for number in times if times[number] > often}

    def explain(self, moment: Moment, usual: Sequence[str] = ()) -> Explanation:
        """`usual` names the functions that do a row's work in the game as released."""
        code = self._code
        ran = moment.statements
        unusual = code.functions_of(ran - self._ordinary)
        named = [function for function in unusual if function.name]
        telling = code.functions_named(usual) + named
        functions = dict.fromkeys(telling + code.functions_of(ran))
        count = min(FUNCTIONS_SHOWN, len(set(telling)))
        excerpts = [code.excerpt(function, ran) for function in functions]
        return Explanation(excerpts[:count], excerpts[count:])
