"""Gives a game the marks, or some of them."""

import pytest

from tools import cli
from tools.base.project import ADAPTER, FIRMWARE
from tools.base.sources import Game, checked_adapter
from tools.commands.marks import command, goes
from tools.commands.marks.command import SAMPLE
from tools.commands.marks.players.explorer import ON_THE_SIMULATOR
from tools.commands.marks.simulated import Marking
from tools.commands.marks.verdicts import Verdict

SCREENS = "every screen"


def plans_named(*names):
    """Each is a row's number or an explorer's name. With none, all."""
    names = {f"row {name}" if isinstance(name, int) else name for name in names}
    plans = [plan for plan in goes.plans(ON_THE_SIMULATOR) if plan.name in names or not names]
    assert len(plans) >= len(names - {SCREENS})
    return plans


def split(files):
    """A version's own adapter is among its files. Returns the game's files, and the adapter."""
    game = dict(files)
    return game, game.pop(ADAPTER, None) or checked_adapter(FIRMWARE)


def played(files, *names, words=SAMPLE, model="teensy40"):
    marking = Marking(*split(files), words, model)
    marking.play(plans_named(*names))
    if SCREENS in names or not names:
        marking.try_every_screen()
    return marking.sheet()


def played_until_a_fault(files):
    marking = Marking(*split(files), SAMPLE, "teensy40")
    for plan in sorted(plans_named(), key=lambda plan: plan.name == "row 7"):  # the longest
        marking.play([plan])
        if marking.sheet().has_faults:
            return marking.sheet()
    marking.try_every_screen()
    return marking.sheet()


def marked(files, row):
    """That row's result, from its own go alone."""
    return played(files, row).results[row - 1]


def rows_with(verdict, sheet):
    """Those in which something was seen, and not those that were left untested."""
    results = [result for result in sheet.results if result.problem]
    return {result.row.number for result in results if result.verdict is Verdict[verdict]}


def problems_of(sheet):
    """For a message."""
    seen = [result for result in sheet.results if result.clause]
    return [headline.title for headline in sheet.headlines] + [
        (
            result.row.number,
            result.verdict.value,
            result.clause.words,
            result.problem and result.problem.saw,
        )
        for result in seen
    ]


@pytest.fixture
def marks(monkeypatch, capsys, tmp_path):
    """Runs the command, with all goes or those named. Returns its exit code, output and report."""

    def run(files, *options, goes=None):
        game, adapter = split(files)
        monkeypatch.setattr(command, "checked_game", lambda: Game(game, [], adapter))
        if goes:
            monkeypatch.setattr(command, "plans", lambda _: plans_named(*goes))
        if goes and SCREENS not in goes:
            monkeypatch.setattr(Marking, "try_every_screen", lambda _: None)
        report = tmp_path / "marks.html"
        report.write_text("an earlier run's 40/40")
        code = cli.main(["marks", *options, "--output", str(report)])
        html = report.read_text(encoding="utf-8") if report.exists() else None
        return code, " ".join("".join(capsys.readouterr()).split()), html

    return run
