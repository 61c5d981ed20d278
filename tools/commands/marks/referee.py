"""Holds all play to every rule, and gives each row its verdict."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum
from itertools import groupby

from .rules.row import Check, Row, Rule
from .rules.scheme import SCHEME
from .story import Play

# For a tolerant rule, among the checks that have the same thing due.
FEWEST_CHECKS = 3
FAULTY_SHARE = 0.5
FEWEST_CHECKS_TO_DOUBT = 20
DOUBTFUL_SHARE = 0.25
FAULTY_RUN = 40  # misses on end

Findings = dict[Rule, list[Check]]


class Verdict(Enum):
    PASSED = "ok"
    FAILED = "FAIL"
    UNTRIED = "--"
    BY_EYE = "LOOK"


@dataclass(frozen=True)
class Result:
    row: Row
    verdict: Verdict
    times_met: dict[Rule, int]
    problem: Check | None = None  # the first miss, or else the first doubt
    untried: Rule | None = None

    @property
    def earned(self) -> str:
        return {Verdict.PASSED: str(self.row.marks), Verdict.FAILED: "0"}.get(self.verdict, "?")


def watch(play: Play) -> Findings:
    """Every rule of every row, whichever the player had in mind."""
    rules = [rule for row in SCHEME for rule in row.rules if not rule.compares_plays]
    return {rule: list(rule.check([play])) for rule in rules}


def results(plays: list[Play], findings: list[Findings]) -> list[Result]:
    checks: Findings = {}
    for row in SCHEME:
        for rule in row.rules:
            if rule.compares_plays:
                checks[rule] = list(rule.check(plays))
            else:
                checks[rule] = [check for found in findings for check in found[rule]]
    problems = {rule: _problem(rule, checks[rule]) for rule in checks}
    failed = {row for row in SCHEME if any(_is_a_miss(problems[rule]) for rule in row.rules)}
    for rule, problem in problems.items():
        if problem and failed.intersection(rule.spoilt_by):
            problems[rule] = None
            checks[rule] = []
    return [_result(row, checks, problems) for row in SCHEME]


def _result(row: Row, checks: Findings, problems: dict[Rule, Check | None]) -> Result:
    times_met = {rule: sum(bool(check.is_met) for check in checks[rule]) for rule in row.rules}
    found = [problem for rule in row.rules if (problem := problems[rule])]
    untried = [rule for rule in row.rules if rule.needed and not times_met[rule]]
    if misses := list(filter(_is_a_miss, found)):
        return Result(row, Verdict.FAILED, times_met, problem=misses[0])
    if found:
        return Result(row, Verdict.BY_EYE, times_met, problem=found[0])
    if untried:
        return Result(row, Verdict.UNTRIED, times_met, untried=untried[0])
    return Result(row, Verdict.PASSED, times_met)


def _is_a_miss(check: Check | None) -> bool:
    return check is not None and check.is_met is False


def _problem(rule: Rule, checks: list[Check]) -> Check | None:
    if rule.tolerant:
        by_due = defaultdict(list)
        for check in checks:
            by_due[check.due].append(check)
        problems = [problem for alike in by_due.values() if (problem := _lasting_problem(alike))]
    else:
        problems = [check for check in checks if not check.is_met]
    misses = list(filter(_is_a_miss, problems))
    return next(iter(misses or problems), None)


def _lasting_problem(checks: list[Check]) -> Check | None:
    runs = [list(run) for is_met, run in groupby(checks, lambda check: check.is_met) if not is_met]
    if not runs:
        return None
    longest = max(runs, key=len)
    typical = longest[len(longest) // 2]
    share = sum(map(len, runs)) / len(checks)
    if len(longest) >= FAULTY_RUN or (len(checks) >= FEWEST_CHECKS and share >= FAULTY_SHARE):
        return typical
    if len(checks) >= FEWEST_CHECKS_TO_DOUBT and share > DOUBTFUL_SHARE:
        return typical._replace(is_met=None, saw=f"{typical.saw}, some of the time")
    return None
