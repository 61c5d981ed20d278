"""Gives a game the marks, or some of them."""

from tools.commands.marks import goes
from tools.commands.marks.lines import Code
from tools.commands.marks.players.explorer import ON_THE_SIMULATOR
from tools.commands.marks.rules.welcome import SAMPLE
from tools.commands.marks.sheet import Sheet
from tools.tracing.game import traced


def played(files, *names, words=SAMPLE, until_a_fault=False):
    """The sheet after those goes: each is a row's number or an explorer's name. With none, all."""
    game = traced(files)
    code = Code(files, game.statements)
    new_board = goes.simulators(game.files, words)
    names = [f"row {name}" if isinstance(name, int) else name for name in names]
    plans = [plan for plan in goes.plans(ON_THE_SIMULATOR) if plan.name in names or not names]
    assert len(plans) >= len(names)
    done = []
    for plan in sorted(plans, key=lambda plan: plan.name == "row 7"):  # which is the longest
        done.append(goes.play(plan, new_board, words))
        if until_a_fault and Sheet(done, code).has_faults:
            break
    return Sheet(done, code)


def marked(files, row):
    """That row's result, from its own go alone."""
    return played(files, row).results[row - 1]
