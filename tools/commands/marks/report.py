"""Writes the page that shows the marks and their evidence."""

from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path

from ...base.templates import write_html
from ...rig.animation import animate, still
from .lines import Excerpt
from .referee import Result
from .sheet import Account, Sheet

LONGEST_ANIMATION_MS = 12_000
LEAD_UP_MS = 4000  # shown before a failure
ANIMATION_SCALE = 3
STILL_SCALE = 6


@dataclass(frozen=True)
class Problem:
    account: Account
    verdict: str
    still: str
    excerpts: list[Excerpt]


def write_report(sheet: Sheet, where: str, notes: list[str], output: Path) -> None:
    crashes = [_problem(sheet, sheet.account_of_a_crash(crash), "FAIL") for crash in sheet.crashes]
    accounts = {result.row: sheet.account_of(result) for result in sheet.results}
    failures_first = sorted(sheet.results, key=lambda result: result not in sheet.failures)
    problems = [
        _problem(sheet, account, result.verdict.value)
        for result in failures_first
        if (account := accounts[result.row]) and account.moment
    ]
    write_html(
        output,
        "commands/marks/marks.html",
        sheet=sheet,
        where=where,
        notes=notes,
        problems=crashes + problems,
        accounts=accounts,
        animations={result.row: _animation(sheet, result) for result in sheet.results},
        never_run=[] if sheet.crashes else sheet.code.excerpts(sheet.never_run),
    )


def _problem(sheet: Sheet, account: Account, verdict: str) -> Problem:
    assert account.moment
    picture = b64encode(still(account.moment.picture, STILL_SCALE)).decode()
    return Problem(account, verdict, picture, sheet.code.excerpts(account.moment.statements))


def _animation(sheet: Sheet, result: Result) -> str:
    """The lead-up to the row's problem, or else the end of its own go."""
    go = sheet.go_for(result)
    if result.problem and result.problem.moment:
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
