"""The engine's tests need only pytest. The others are left out where they cannot run."""

import os
import sys
import time
from collections import Counter
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import MagicMock

import pytest

# Last, so that a student's random.py, beside main.py, is not taken for Python's own.
ROOT = Path(__file__).parent.parent
sys.path += [str(ROOT), str(ROOT / "lib")]

RESULTS = {}
IN_CI = os.environ.get("CI") == "true"
NEEDED = (
    "anyascii",
    "hypothesis",
    "jinja2",
    "mpremote",
    "PIL",
    "playwright",
    "psutil",
    "pyflakes",
    "rattler",
)
LEFT_OUT = ""
if sys.platform == "win32":
    LEFT_OUT = "the others need MicroPython's unix port, which Windows lacks (WSL has it)"
elif not all(map(find_spec, NEEDED)):
    LEFT_OUT = 'the others need pip install -e ".[test]", or make test'

if find_spec("hypothesis"):
    from hypothesis import HealthCheck, settings

    settings.register_profile(
        "seeded",
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[*HealthCheck],
    )
    settings.load_profile("seeded")
# So that the engine still runs here if a student gives it a buzzer or a light.
sys.modules.update(machine=MagicMock(), utime=MagicMock(), micropython=MagicMock(const=int))
for name in ("sleep_ms", "sleep_us", "ticks_ms", "ticks_us", "ticks_add", "ticks_diff"):
    setattr(time, name, lambda *_: 0)
pytest.register_assert_rewrite("games", "referee")
pytest_plugins = [] if LEFT_OUT else ["browsing", "marking"]


def pytest_report_header():
    return [f"Only the engine's tests run here: {LEFT_OUT}."] if LEFT_OUT else []


def pytest_ignore_collect(collection_path):
    if LEFT_OUT and collection_path.parent.name in ("board", "endurance", "host", "page"):
        if IN_CI:
            raise pytest.UsageError(f"CI leaves out no test, but {LEFT_OUT}")
        return True
    return None


def pytest_addoption(parser):
    parser.addoption("--update-frames", action="store_true", help="rewrite tests/frames/")
    parser.addoption("--long", action="store_true", help="run tests/endurance/ at full length")
    parser.addoption("--cases", choices=("all", "sample"), default="all", help="sample: not slow")


def pytest_configure(config):
    if config.getoption("--cases") == "sample" and not config.option.markexpr:
        config.option.markexpr = "not slow"


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    cases_seen = Counter()
    for item in items:
        sampled = item.get_closest_marker("sampled")
        if sampled and not item.get_closest_marker("slow"):
            if cases_seen[item.function] % sampled.kwargs["every"]:
                item.add_marker("slow")
            cases_seen[item.function] += 1
    collected = len(items)
    result = yield
    if config.option.markexpr == "not slow":
        _results(config)["left out"] = collected - len(items)
    return result


def _results(config):
    """Under xdist the workers collect the tests, and send this to the process that reports."""
    return getattr(config, "workeroutput", RESULTS)


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    RESULTS.update(getattr(node, "workeroutput", {}))


def pytest_terminal_summary(terminalreporter):
    if count := RESULTS.get("left out"):
        terminalreporter.write_line(
            f"Left out {count} tests that are marked slow. "
            "To run them too: make test PYTEST_ADDOPTS=--cases=all"
        )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and IN_CI:
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def options_are_not_passed_on(monkeypatch):
    """To the runs of Python and pytest that some tests start."""
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)


@pytest.fixture(params=["teensy40", pytest.param("pico", marks=pytest.mark.slow)])
def model(request):
    return request.param


@pytest.fixture
def player(model):
    """At the start of a game, on each board model, at 179 ms a step."""
    from playing import playing

    with playing(model) as player:
        yield player


@pytest.fixture
def long(request):
    return request.config.getoption("--long")
