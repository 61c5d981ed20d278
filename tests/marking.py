"""Runs the marker on a game, with all its scenarios or some of them."""

import pytest

from tools import cli
from tools.commands.marks import command
from tools.commands.marks.command import SAMPLE
from tools.commands.marks.recording.simulated import Marker
from tools.commands.marks.scenarios.explorer import ON_THE_SIMULATOR
from tools.commands.marks.scenarios.scenario import all_scenarios
from tools.commands.marks.verdicts import Verdict
from tools.common.project import ADAPTER, FIRMWARE
from tools.common.sources import Game, checked_adapter

SCREENS = "every screen"


def scenarios_named(*names):
    """Each is a row's number or an explorer's name. With none, all."""
    names = {f"row {name}" if isinstance(name, int) else name for name in names}
    scenarios = [
        scenario
        for scenario in all_scenarios(ON_THE_SIMULATOR)
        if scenario.name in names or not names
    ]
    assert len(scenarios) >= len(names - {SCREENS})
    return scenarios


def split(files):
    """A version's own adapter is among its files. Returns the game's files, and the adapter."""
    game = dict(files)
    return game, game.pop(ADAPTER, None) or checked_adapter(FIRMWARE)


def played(files, *names, words=SAMPLE, model="teensy40"):
    marker = Marker(*split(files), words, model)
    marker.play(scenarios_named(*names))
    if SCREENS in names or not names:
        marker.try_every_screen()
    return marker.results()


def played_until(is_so, files, first=()):
    """Plays a scenario at a time, until `is_so` holds for the results. Row 7 is the longest."""
    marker = Marker(*split(files), SAMPLE, "teensy40")
    in_order = sorted(
        scenarios_named(), key=lambda one: (one.name not in first, one.name == "row 7")
    )
    for scenario in in_order:
        marker.play([scenario])
        if is_so(results := marker.results()):
            return results
    marker.try_every_screen()
    return marker.results()


def played_until_a_fault(files):
    return played_until(lambda results: results.has_faults, files)


def marked(files, row):
    """That row's result, from its own scenario alone."""
    return played(files, row).rows[row - 1]


def rows_with(verdict, results):
    """Those in which something was seen, and not those that were left untested."""
    results = [result for result in results.rows if result.problem]
    return {result.row.number for result in results if result.verdict is Verdict[verdict]}


def problems_of(results):
    """For a message."""
    seen = [result for result in results.rows if result.requirement]
    return [headline.title for headline in results.headlines] + [
        (
            result.row.number,
            result.verdict.value,
            result.requirement.words,
            result.problem and result.problem.saw,
        )
        for result in seen
    ]


@pytest.fixture
def marks(monkeypatch, capsys, tmp_path):
    """Runs the command, with the scenarios named, or all. Returns its code, output and report."""

    def run(files, *options, scenarios=None):
        game, adapter = split(files)
        monkeypatch.setattr(command, "checked_game", lambda: Game(game, [], adapter))
        if scenarios:
            monkeypatch.setattr(command, "all_scenarios", lambda _: scenarios_named(*scenarios))
        if scenarios and SCREENS not in scenarios:
            monkeypatch.setattr(Marker, "try_every_screen", lambda _: None)
        report = tmp_path / "marks.html"
        report.write_text("an earlier run's 40/40")
        code = cli.main(["marks", *options, "--output", str(report)])
        html = report.read_text(encoding="utf-8") if report.exists() else None
        return code, " ".join("".join(capsys.readouterr()).split()), html

    return run
