import os
import sys

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("helpers", "wall_rules", "referee")
pytest_plugins = ["browsing"]


def pytest_addoption(parser):
    parser.addoption("--update-frames", action="store_true", help="rewrite tests/frames/")
    parser.addoption("--long", action="store_true", help="run tests/endurance/ at full length")


def pytest_runtest_setup(item):
    if sys.platform == "win32" and item.path.parent.name != "engine":
        pytest.skip("MicroPython's unix port does not run on Windows; use WSL for these")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip: {report.longrepr}"
    return report


@pytest.fixture(params=["teensy40", "pico"])
def model(request):
    return request.param


@pytest.fixture
def player(model):
    """At the start of a game, on each board model, at 179 ms a step."""
    from helpers import playing

    with playing(model) as player:
        yield player


@pytest.fixture
def long(request):
    return request.config.getoption("--long")
