"""Writes the HTML report, which shows the marks and the evidence for them."""

from base64 import b64encode
from pathlib import Path

from ....autoplay.animation import animate, still
from ....common.templates import write_html
from ..recording.moment import Moment
from ..rules.referee import RowResult
from ..verdicts import Verdict
from .results import Results
from .source_code import MOST_PLACES

LONGEST_ANIMATION_MS = 8000
LEAD_UP_MS = 4000  # shown before a failure
ANIMATION_SCALE = 3
STILL_SCALE = 6


def write_report(results: Results, where: str, notes: list[str], output: Path) -> None:
    diagnoses = {result.row: results.diagnosis_of(result) for result in results.rows}
    problems = list(results.headlines)
    for result in sorted(results.rows, key=_urgency):
        diagnosis = diagnoses[result.row]
        if diagnosis and diagnosis.moment not in [None, *(one.moment for one in results.headlines)]:
            problems.append(diagnosis)
    never_run = results.code.functions_of(results.never_run)[:MOST_PLACES]
    write_html(
        output,
        "commands/marks/report/marks.html",
        results=results,
        where=where,
        notes=notes,
        problems=problems,
        still=_still,
        diagnoses=diagnoses,
        animations={result.row: _animation(results, result) for result in results.rows},
        never_run=[results.code.excerpt(function, results.never_run) for function in never_run],
    )


def _urgency(result: RowResult) -> tuple[bool, float]:
    """Sorts failed rows first, and the earliest of them first, since it may cause the others."""
    return result.verdict is not Verdict.FAIL, result.problem.moment.ms if result.problem else 0


def _still(moment: Moment) -> str:
    return b64encode(still(moment.picture, STILL_SCALE)).decode()


def _animation(results: Results, result: RowResult) -> str:
    """Returns a GIF of the lead-up to a row's problem, or else of the end of its scenario."""
    run = results.run_for(result.row)
    if result.problem:
        board = result.problem.moment.board
        end_ms = result.problem.moment.ms + LEAD_UP_MS / 4
        start_ms = result.problem.moment.ms - LEAD_UP_MS
    elif run:
        board = run.recordings[-1].board
        end_ms = board.ms
        start_ms = end_ms - LONGEST_ANIMATION_MS
        if run.recordings[-1].steps:  # the welcome is not what it is about
            start_ms = max(start_ms, run.recordings[-1].steps[0].ms - LEAD_UP_MS / 8)
    else:
        return ""
    return b64encode(animate(board, max(0, start_ms), end_ms, ANIMATION_SCALE)).decode()
