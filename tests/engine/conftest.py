"""Makes a failure say which rule or choice was broken, and draw the field."""

import pytest

import rig

A_CHOICE = (
    "The brief does not ask for this. It is a choice of docs/rules.md.\n"
    "If you changed that on purpose, change this test to match, or delete it."
)
OUR_CHOICES = ("test_flow", "test_invariants", "test_steering", "test_stick", "test_walls")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Each test's name is the sentence that it checks."""
    rig.Rig.latest = None
    try:
        return (yield)
    except Exception as failure:
        sentence = item.originalname.removeprefix("test_").replace("_", " ")
        failure.add_note(f"\nThis no longer holds: {sentence}.")
        if item.path.stem in OUR_CHOICES:
            failure.add_note(A_CHOICE)
        if rig.Rig.latest:
            failure.add_note(rig.Rig.latest.drawing())
        raise
