"""All 16 rows on students' versions. The short run takes a sample, and test_marks.py another."""

import pytest
from tools.commands.marks.marking import BY_EYE, FAILED, PASSED, UNTRIED, verdicts

from helpers import marked
from versions import ALLOWED, FAULTS, RESTYLED, UNCLEAR, edited

CASES = {
    "restyled": (PASSED, set(range(1, 17)), RESTYLED),
    **{name: (PASSED, set(range(1, 17)), edits) for name, edits in ALLOWED.items()},
    **{name: (FAILED, *case) for name, case in FAULTS.items()},
    **{name: (BY_EYE, *case) for name, case in UNCLEAR.items()},
}


def pytest_generate_tests(metafunc):
    long = metafunc.config.getoption("--long")
    metafunc.parametrize("name", CASES if long else ["restyled", "a crash at a meal"])


@pytest.mark.slow
def test_just_those_rows_get_that_verdict(name):
    verdict, rows, edits = CASES[name]
    played = marked(edited(edits), *range(1, 17))
    results = list(verdicts(lambda row: played[row.number - 1]))
    seen = [(it.row.number, it.seen) for it in results if it.verdict != PASSED]
    assert {it.row.number for it in results if it.verdict == verdict} == rows, seen
    others = {PASSED, UNTRIED} if verdict == FAILED else {PASSED}
    assert {it.verdict for it in results} <= others | {verdict}, seen
