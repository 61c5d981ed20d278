"""Picks the few functions that are most likely to explain a moment, in any student's game.

This is spectrum-based fault localisation: a statement is suspect if it runs each time that the
problem is seen, and seldom otherwise. A function counts for more if it has the problem's words.
"""

import re
from collections import Counter
from itertools import chain
from typing import NamedTuple

from ..recording.moment import Moment
from ..verdicts import Check
from .source_code import Code, Excerpt, Function

FUNCTIONS_SHOWN = 3
CHECKS_SAMPLED = 50
LEAST_SUSPICION = 0.05  # below this, only the words count
SUPPORT_CODE = ("drivers/", "lib/", "firmware/storage/")
DRAWING_CALL = re.compile(rb"\.(blit|ellipse|fill|fill_rect|[hv]?line|pixel|poly|rect|text)\(")
COMMON_WORDS = {"when", "that", "then", "there", "they", "each", "from", "with", "only", "going"}


class Explanation(NamedTuple):
    first: list[Excerpt]
    rest: list[Excerpt]


class Explainer:
    def __init__(self, code: Code, times_run: Counter[int]) -> None:
        self._code = code
        self._times_run = times_run
        self._drawing_files = {path for path in code.files if DRAWING_CALL.search(code.files[path])}

    def explain(self, requirement: str, checks: list[Check]) -> Explanation:
        """Returns the functions that ran in the first check, with the likeliest cause first."""
        ran = checks[0].moment.statements
        suspicion = self._suspicion(checks)
        sentences = f"{requirement} {checks[0].saw}".lower()
        words = set(re.findall(r"[a-z]{4,}", sentences)) - COMMON_WORDS

        def rank(function: Function) -> tuple[bool, float]:
            draws = function.path in self._drawing_files
            is_game_code = bool(function.name) and not function.path.startswith(SUPPORT_CODE)
            is_a_candidate = is_game_code and draws == checks[0].is_about_the_picture
            statements = ran.intersection(self._code.statements_in(function))
            most_suspect = max(suspicion[number] for number in statements)
            text = self._code.text_of(function).lower()
            mentions = sum(word.removesuffix("s") in text for word in words)
            score = max(most_suspect, LEAST_SUSPICION) * (1 + mentions)
            return is_a_candidate, score  # any candidate comes before any other function

        functions = sorted(self._code.functions_of(ran), key=rank, reverse=True)
        return self._explanation(functions, ran, FUNCTIONS_SHOWN)

    def explain_a_crash(self, moment: Moment, places: list[str]) -> Explanation:
        causes = self._code.functions_at(places)
        functions = dict.fromkeys(causes + self._code.functions_of(moment.statements))
        return self._explanation(list(functions), moment.statements, len(causes))

    def _suspicion(self, checks: list[Check]) -> dict[int, float]:
        """Scores each statement from 0 to 1, by the square of its Ochiai coefficient."""
        sample = checks[:CHECKS_SAMPLED]
        times = Counter(chain.from_iterable(check.moment.statements for check in sample))
        suspicion = {}
        for number, count in times.items():
            share_of_checks = count / len(sample)
            share_of_its_runs = share_of_checks * len(checks) / (self._times_run[number] or 1)
            suspicion[number] = share_of_checks * min(1, share_of_its_runs)
        return suspicion

    def _explanation(self, functions: list[Function], ran: set[int], shown: int) -> Explanation:
        excerpts = [self._code.excerpt(function, ran) for function in functions]
        return Explanation(excerpts[:shown], excerpts[shown:])
