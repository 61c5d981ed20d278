"""Checks every recording against every requirement, and gives each row its verdict."""

from dataclasses import dataclass
from typing import NamedTuple

from ..recording.timeline import Recording
from ..verdicts import Check, Verdict
from .scheme import SCHEME, Requirement, Row
from .speed import an_ordinary_press_is_caught

Findings = dict[Requirement, list[Check]]

_ALL = [one for row in SCHEME for one in row.requirements + row.warnings]
_ALL.append(an_ordinary_press_is_caught)


class Problem(NamedTuple):
    """Each time that one requirement got FAIL, or each time that it got LOOK."""

    requirement: Requirement
    checks: list[Check]  # the soonest after a power-up first, since it may have led to the rest


@dataclass(frozen=True)
class RowResult:
    row: Row
    verdict: Verdict
    passed: Findings  # the checks that each requirement passed
    problems: list[Problem]  # those that have the row's verdict, the soonest first

    @property
    def problem(self) -> Check | None:
        return self.problems[0].checks[0] if self.problems else None

    @property
    def requirement(self) -> Requirement | None:
        """The requirement that keeps the row from being ok. It may only be untested."""
        untested = (one for one, checks in self.passed.items() if not checks)
        return self.problems[0].requirement if self.problems else next(untested, None)

    @property
    def earned(self) -> str:
        return {Verdict.OK: str(self.row.marks), Verdict.FAIL: "0"}.get(self.verdict, "?")


def check_one_run(recordings: list[Recording]) -> Findings:
    """Checks the requirements of every row, whichever row the scenario was written for."""
    return {one: one.checks(recordings) for one in _ALL if one.argument_type != list[Recording]}


def combine(recordings: list[Recording], findings: list[Findings]) -> Findings:
    """Joins the findings of all the runs, and checks the requirements that compare recordings."""
    combined: Findings = {}
    for one in _ALL:
        if one.argument_type == list[Recording]:
            combined[one] = one.checks(recordings)
        else:
            combined[one] = [check for found in findings for check in found[one]]
    for one in _ALL:
        if any(combined[event] for event in one.unless):
            combined[one] = [_downgraded(check) for check in combined[one]]
    return combined


def _downgraded(check: Check) -> Check:
    return check._replace(verdict=Verdict.LOOK) if check.verdict is Verdict.FAIL else check


def problems_with(verdict: Verdict, wanted: list[Requirement], findings: Findings) -> list[Problem]:
    problems = []
    for one in wanted:
        if checks := [check for check in findings[one] if check.verdict is verdict]:
            problems.append(Problem(one, sorted(checks, key=lambda check: check.moment.ms)))
    return sorted(problems, key=lambda problem: problem.checks[0].moment.ms)


def result_of(row: Row, findings: Findings) -> RowResult:
    passed = {
        one: [check for check in findings[one] if check.verdict is Verdict.OK]
        for one in row.requirements
    }
    for verdict in (Verdict.FAIL, Verdict.LOOK):
        if problems := problems_with(verdict, row.requirements + row.warnings, findings):
            return RowResult(row, verdict, passed, problems)
    return RowResult(row, Verdict.OK if all(passed.values()) else Verdict.LOOK, passed, [])
