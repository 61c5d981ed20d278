"""Runs every scenario on students' versions. The short run takes only a few of them."""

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
def test_what_the_assignment_allows_gets_full_marks(allowed):
    results = played(edited(VERSIONS["allowed"][allowed]))
    assert results.total == "40/40", problems_of(results)


@pytest.mark.slow
def test_just_those_rows_need_a_manual_check(own):
    rows, edits = TO_LOOK_AT[own]
    results = played(edited(edits))
    assert (results.has_faults, rows_with("LOOK", results)) == (False, rows), problems_of(results)


@pytest.mark.slow
def test_just_those_rows_fail(fault):
    rows, edits = FAULTS[fault]
    results = played(edited(edits))
    assert (results.crashes, rows_with("FAIL", results)) == ([], rows), problems_of(results)
