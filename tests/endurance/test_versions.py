"""All the marks on students' versions. The short run takes a few, and test_marks.py a sample."""

import pytest

from marking import played, problems_of, rows_with
from versions.allowed import ALLOWED, RESTYLED
from versions.edits import edited
from versions.faults import FAULTS
from versions.to_look_at import TO_LOOK_AT

VERSIONS = {"allowed": ALLOWED | {"restyled": RESTYLED}, "own": TO_LOOK_AT, "fault": FAULTS}
IN_THE_SHORT_RUN = ["restyled", "every phase renamed", "an enemy", "a sixth life"]


def pytest_generate_tests(metafunc):
    (kind,) = VERSIONS.keys() & metafunc.fixturenames
    long = metafunc.config.getoption("--long")
    metafunc.parametrize(
        kind, [name for name in VERSIONS[kind] if long or name in IN_THE_SHORT_RUN]
    )


@pytest.mark.slow
def test_what_the_brief_allows_gets_full_marks(allowed):
    sheet = played(edited(VERSIONS["allowed"][allowed]))
    assert sheet.total == "40/40", problems_of(sheet)


@pytest.mark.slow
def test_just_those_rows_are_left_to_the_eye(own):
    rows, edits = TO_LOOK_AT[own]
    sheet = played(edited(edits))
    assert (sheet.has_faults, rows_with("LOOK", sheet)) == (False, rows), problems_of(sheet)


@pytest.mark.slow
def test_just_those_rows_fail(fault):
    rows, edits = FAULTS[fault]
    sheet = played(edited(edits))
    assert (sheet.crashes, rows_with("FAIL", sheet)) == ([], rows), problems_of(sheet)
