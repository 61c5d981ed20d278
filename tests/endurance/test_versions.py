"""All the marks on students' versions. The short run takes a few, and test_marks.py a sample."""

import pytest

from marking import played
from tools.commands.marks.referee import Verdict
from versions import ALLOWED, FAULTS, RESTYLED, UNCLEAR, edited

EVERY_ROW = set(range(1, 17))
CASES = {
    "restyled": (Verdict.PASSED, EVERY_ROW, RESTYLED),
    **{name: (Verdict.PASSED, EVERY_ROW, edits) for name, edits in ALLOWED.items()},
    **{name: (Verdict.FAILED, *case) for name, case in FAULTS.items()},
    **{name: (Verdict.BY_EYE, *case) for name, case in UNCLEAR.items()},
}
IN_THE_SHORT_RUN = ["restyled", "every phase renamed", "the same walls every time"]


def pytest_generate_tests(metafunc):
    metafunc.parametrize("name", CASES if metafunc.config.getoption("--long") else IN_THE_SHORT_RUN)


@pytest.mark.slow
def test_just_those_rows_get_that_verdict(name):
    verdict, rows, edits = CASES[name]
    sheet = played(edited(edits))
    seen = [(result.row.number, result.problem[:3]) for result in sheet.results if result.problem]
    assert not sheet.crashes
    assert {result.row.number for result in sheet.results if result.verdict is verdict} == rows, (
        seen
    )
    others = {Verdict.PASSED, Verdict.UNTRIED} if verdict is Verdict.FAILED else {Verdict.PASSED}
    assert {result.verdict for result in sheet.results} <= others | {verdict}, seen
