"""Holds all play to every clause, and gives each row its verdict."""

from dataclasses import dataclass

from .scheme import CAUGHT_PRESSES, SCHEME, Clause, Row
from .story import Play
from .verdicts import Check, Verdict

Findings = dict[Clause, list[Check]]

_CLAUSES = [CAUGHT_PRESSES, *(clause for row in SCHEME for clause in row.clauses + row.watches)]


@dataclass(frozen=True)
class Result:
    row: Row
    verdict: Verdict
    held: Findings  # each time that each clause did
    clause: Clause | None = None  # the one that it is not ok for
    problem: Check | None = None  # None if that clause was never put to the test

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


def first_with(verdict: Verdict, checks: list[Check]) -> Check | None:
    """The one that comes soonest after a power-up, since a later one may only be its result."""
    found = [check for check in checks if check.verdict is verdict]
    return min(found, key=lambda check: check.moment.ms, default=None)


def result_of(row: Row, findings: Findings) -> Result:
    held = {
        clause: [check for check in findings[clause] if check.verdict is Verdict.OK]
        for clause in row.clauses
    }
    for verdict in (Verdict.FAIL, Verdict.LOOK):
        firsts = {
            clause: first_with(verdict, findings[clause]) for clause in row.clauses + row.watches
        }
        problems = [(check.moment.ms, clause, check) for clause, check in firsts.items() if check]
        if problems:
            _, clause, check = min(problems, key=lambda problem: problem[0])
            return Result(row, verdict, held, clause, check)
    for clause in row.clauses:
        if not held[clause]:
            return Result(row, Verdict.LOOK, held, clause)
    return Result(row, Verdict.OK, held)
