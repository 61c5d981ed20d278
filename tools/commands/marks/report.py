"""Writes the page that shows the marks and their evidence."""

from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path

from ...base.templates import write_html
from ...rig.animation import animate, still
from .lines import MOST_PLACES
from .referee import Result
from .sheet import Account, Sheet
from .verdicts import Verdict

LONGEST_ANIMATION_MS = 8000
LEAD_UP_MS = 4000  # shown before a failure
ANIMATION_SCALE = 3
STILL_SCALE = 6


@dataclass(frozen=True)
class Problem:
    account: Account
    verdict: str
    still: str


def write_report(sheet: Sheet, where: str, notes: list[str], output: Path) -> None:
    accounts = {result.row: sheet.account_of(result) for result in sheet.results}
    problems = [_problem(account, "FAIL") for account in sheet.headlines]
    told = [account.moment for account in sheet.headlines]
    for result in sorted(sheet.results, key=_urgency):
        account = accounts[result.row]
        if account and account.moment and account.moment not in told:
            problems.append(_problem(account, result.verdict.value))
    never_run = sheet.code.functions_of(sheet.never_run)[:MOST_PLACES]
    write_html(
        output,
        "commands/marks/marks.html",
        sheet=sheet,
        where=where,
        notes=notes,
        problems=problems,
        accounts=accounts,
        animations={result.row: _animation(sheet, result) for result in sheet.results},
        never_run=[sheet.code.excerpt(function, sheet.never_run) for function in never_run],
    )


def _urgency(result: Result) -> tuple[bool, float]:
    """Failures first, and of those the one that came soonest, which may have led to the others."""
    return result.verdict is not Verdict.FAIL, result.problem.moment.ms if result.problem else 0


def _problem(account: Account, verdict: str) -> Problem:
    assert account.moment
    return Problem(account, verdict, b64encode(still(account.moment.picture, STILL_SCALE)).decode())


def _animation(sheet: Sheet, result: Result) -> str:
    """The lead-up to the row's problem, or else the end of its own go."""
    go = sheet.go_for(result.row)
    if result.problem:
        board = result.problem.moment.board
        end_ms = result.problem.moment.ms + LEAD_UP_MS / 4
        start_ms = result.problem.moment.ms - LEAD_UP_MS
    elif go:
        board = go.plays[-1].board
        end_ms = board.ms
        start_ms = end_ms - LONGEST_ANIMATION_MS
        if go.plays[-1].steps:  # the welcome is not what it is about
            start_ms = max(start_ms, go.plays[-1].steps[0].ms - LEAD_UP_MS / 8)
    else:
        return ""
    return b64encode(animate(board, max(0, start_ms), end_ms, ANIMATION_SCALE)).decode()
