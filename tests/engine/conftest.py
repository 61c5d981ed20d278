"""Makes a failure say which rule or choice was broken, and draw the field."""

import contextlib
import sys
import traceback

import pytest

A_CHOICE = (
    "The assignment does not ask for this. It is a choice of docs/rules.md.\n"
    "If you changed that on purpose, change this test to match, or delete it."
)
OUR_CHOICES = (
    "test_flow",
    "test_invariants",
    "test_steering",
    "test_stick",
    "test_walls",
    "test_walls_fit",
)


class TestsOfOurChoices(pytest.Module):
    """A file that is skipped if it imports something that the student has removed."""

    def collect(self):
        try:
            return super().collect()
        except self.CollectError as error:
            if not isinstance(error.__cause__, ImportError):
                raise
            missing = str(error.__cause__).split(" (")[0]
            reason = f"{self.path.name} tests code of ours that you have replaced: {missing}"
            pytest.skip(reason, allow_module_level=True)


def pytest_pycollect_makemodule(module_path, parent):
    if module_path.stem in OUR_CHOICES:
        return TestsOfOurChoices.from_parent(parent, path=module_path)
    return None


@pytest.fixture(autouse=True)
def new_rig(request, monkeypatch):
    """The tests of our choices count on five lives, whatever rules.py says."""
    if "rig" in sys.modules:
        sys.modules["rig"].Rig.latest = None
    if request.path.stem in OUR_CHOICES:
        monkeypatch.setattr("firmware.game.LIVES", 5, raising=False)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.failed and hasattr(report.longrepr, "addsection"):
        report.longrepr.addsection("What it means", "\n".join(_notes_on(item, call.excinfo.tb)))
    return report


def _notes_on(item, failure):
    for frame in reversed(traceback.extract_tb(failure)):
        if frame.filename.endswith("adapter.py"):
            return [f"Change tools/adapter.py, line {frame.lineno} to match your game."]
    sentence = item.originalname.removeprefix("test_").replace("_", " ")
    notes = [f"This no longer holds: {sentence}."]
    if item.path.stem in OUR_CHOICES:
        notes.append(A_CHOICE)
    with contextlib.suppress(Exception):  # there is no game, or the adapter cannot read all of it
        notes.append(sys.modules["rig"].Rig.latest.drawing())
    return notes
