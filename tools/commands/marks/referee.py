"""Holds all play to every clause, and gives each row its verdict."""

from dataclasses import dataclass
from typing import NamedTuple

from .scheme import CAUGHT_PRESSES, SCHEME, Clause, Row
from .story import Play
from .verdicts import Check, Verdict

Findings = dict[Clause, list[Check]]

_CLAUSES = [CAUGHT_PRESSES, *(clause for row in SCHEME for clause in row.clauses + row.watches)]


class Problem(NamedTuple):
    """Each time that one requirement got FAIL, or each time that it got LOOK."""

    clause: Clause
    checks: list[Check]  # the soonest after a power-up first, since it may have led to the rest


@dataclass(frozen=True)
class Result:
    row: Row
    verdict: Verdict
    held: Findings  # each time that each clause did
    problems: list[Problem]  # those that have the row's verdict, the soonest first

    @property
    def problem(self) -> Check | None:
        return self.problems[0].checks[0] if self.problems else None

    @property
    def clause(self) -> Clause | None:
        """The requirement that keeps the row from being ok. It may only be untested."""
        untested = (clause for clause, checks in self.held.items() if not checks)
        return self.problems[0].clause if self.problems else next(untested, None)

    @property
    def earned(self) -> str:
        return {Verdict.OK: str(self.row.marks), Verdict.FAIL: "0"}.get(self.verdict, "?")


def watch(plays: list[Play]) -> Findings:
    """Every clause of every row, whichever the player had in mind."""
    return {clause: clause.checks(plays) for clause in _CLAUSES if not clause.compares_plays}


def put_together(plays: list[Play], findings: list[Findings]) -> Findings:
    together: Findings = {}
    for clause in _CLAUSES:
        if clause.compares_plays:
            together[clause] = clause.checks(plays)
        else:
            together[clause] = [check for found in findings for check in found[clause]]
    has_happened = {clause.function for clause, checks in together.items() if checks}
    for clause in _CLAUSES:
        if has_happened.intersection(clause.unless):
            together[clause] = [_left_to_the_eye(check) for check in together[clause]]
    return together


def _left_to_the_eye(check: Check) -> Check:
    return check._replace(verdict=Verdict.LOOK) if check.verdict is Verdict.FAIL else check


def problems_with(verdict: Verdict, clauses: list[Clause], findings: Findings) -> list[Problem]:
    problems = []
    for clause in clauses:
        if checks := [check for check in findings[clause] if check.verdict is verdict]:
            problems.append(Problem(clause, sorted(checks, key=lambda check: check.moment.ms)))
    return sorted(problems, key=lambda problem: problem.checks[0].moment.ms)


def result_of(row: Row, findings: Findings) -> Result:
    held = {
        clause: [check for check in findings[clause] if check.verdict is Verdict.OK]
        for clause in row.clauses
    }
    for verdict in (Verdict.FAIL, Verdict.LOOK):
        if problems := problems_with(verdict, row.clauses + row.watches, findings):
            return Result(row, verdict, held, problems)
    return Result(row, Verdict.OK if all(held.values()) else Verdict.LOOK, held, [])
