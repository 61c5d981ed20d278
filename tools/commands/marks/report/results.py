"""What the marker has found, in the words that the terminal and the report both show."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from ..recording.crashes import Crash
from ..recording.moment import Moment
from ..recording.runner import Run, recordings_of
from ..rules import referee
from ..rules.referee import Problem, RowResult
from ..rules.scheme import MANDATORY, SCHEME, Row
from ..rules.speed import an_ordinary_press_is_caught, the_speeds_are_playable
from ..verdicts import Verdict
from .source_code import Code, Excerpt
from .suspects import Explainer, Explanation

CALLERS_SHOWN = 3
UNPLAYABLE = {
    an_ordinary_press_is_caught: "presses are dropped",
    the_speeds_are_playable: "the speed is ridiculous",
}


@dataclass(frozen=True)
class Diagnosis:
    """What the student is told about a crash, or about a row that is not ok."""

    title: str
    facts: dict[str, str]
    moment: Moment | None = None
    code: Explanation | None = None
    verdict: Verdict = Verdict.FAIL


class Results:
    def __init__(self, runs: list[Run], code: Code) -> None:
        self.runs = runs
        self.code = code
        findings = referee.combine(recordings_of(runs), [run.findings for run in runs])
        self._unplayable = referee.problems_with(Verdict.FAIL, list(UNPLAYABLE), findings)
        self.crashes = self._distinct([run.crash for run in runs if run.crash])
        # Where presses are dropped, a row could fail for a press that the game never saw.
        drops_presses = an_ordinary_press_is_caught in dict(self._unplayable)
        self.rows = [] if drops_presses else [referee.result_of(row, findings) for row in SCHEME]
        self.failures = [result for result in self.rows if result.verdict is Verdict.FAIL]

    @property
    def has_faults(self) -> bool:
        return bool(self.headlines or self.failures)

    @cached_property
    def headlines(self) -> list[Diagnosis]:
        """The problems that end the marking, or for which a tutor would give 0."""
        headlines = [self._diagnosis_of_a_crash(crash) for crash in self.crashes]
        for requirement, why in UNPLAYABLE.items():
            if problems := [one for one in self._unplayable if one.requirement is requirement]:
                title = f"UNPLAYABLE: {why}. The assignment gives 0 for that, so fix it first."
                headlines.append(self._diagnosis(title, problems))
        if self.failures and self.failures[0].row is MANDATORY:
            title = "ROW 1 FAILS. It is mandatory, so fix it first."
            headlines.append(self._diagnosis(title, self.failures[0].problems))
        return headlines

    @property
    def total(self) -> str:
        if self.crashes:
            return f"0 marks after the {self.crashes[0].summary}"
        if self._unplayable:
            return "0 marks, because the game is unplayable"
        if self.headlines:
            return "0 marks, because row 1 is mandatory"
        total = f"{self._marks(Verdict.OK)}/{sum(row.marks for row in SCHEME)}"
        if to_check := self._marks(Verdict.LOOK):
            total += f", and {to_check} to check manually"
        return total

    def _marks(self, verdict: Verdict) -> int:
        return sum(result.row.marks for result in self.rows if result.verdict is verdict)

    @cached_property
    def never_run(self) -> set[int]:
        """The statements that never ran. It is empty after a headline, which ends play early."""
        return set() if self.headlines else self.code.never_run(self._times_run.keys())

    @cached_property
    def _times_run(self) -> Counter[int]:
        times: Counter[int] = Counter()
        for recording in recordings_of(self.runs):
            for _, numbers in chain.from_iterable(recording.board.ran.values()):
                times.update(numbers)
        return times

    @cached_property
    def _explainer(self) -> Explainer:
        return Explainer(self.code, self._times_run)

    def run_for(self, row: Row) -> Run | None:
        return next((run for run in self.runs if run.scenario.name == f"row {row.number}"), None)

    def code_of(self, result: RowResult) -> list[Excerpt]:
        """The functions that meet the row's first requirement, for the student to explain."""
        requirement, checks = next(iter(result.passed.items()))
        return self._explainer.explain(requirement.words, checks).first if checks else []

    def diagnosis_of(self, result: RowResult) -> Diagnosis | None:
        title = f"Row {result.row.number}: {result.row.words}"
        if result.problems:
            return self._diagnosis(title, result.problems)
        if result.requirement:
            facts = {"Not tested": result.requirement.words, "Why": self._why_not(result.row)}
            return Diagnosis(title, facts)
        return None

    def _diagnosis(self, title: str, problems: list[Problem]) -> Diagnosis:
        (requirement, checks), *others = problems
        first = checks[0]
        code = self._explainer.explain(requirement.words, checks)
        facts = {"Requirement": requirement.words, "Seen": first.saw}
        facts |= _circumstances(first.moment, code)
        facts["How often"] = _how_often(problems[0])
        if len(checks) > 1:
            facts["How often"] += ". This is the first, and the others may have another cause."
        if also := [f"{other.checks[0].saw} ({_how_often(other)})" for other in others]:
            facts["Also seen"] = "; ".join(also)
        if first.verdict is Verdict.LOOK:
            facts["What to do"] = "The marker cannot tell if this is right. Look at it, and decide."
        return Diagnosis(title, facts, first.moment, code, first.verdict)

    def _diagnosis_of_a_crash(self, crash: Crash) -> Diagnosis:
        facts = {"Error": crash.what}
        if crash.places and (text := self.code.text_at(crash.places[0])):
            facts["The line"] = text
        if callers := crash.places[1 : 1 + CALLERS_SHOWN]:
            facts["Called from"] = "; ".join(callers)
        kind, at, place = crash.summary.partition(" at ")
        title = f"{kind.upper()}{at}{place}. That would end the marking, so fix it first."
        code = self._explainer.explain_a_crash(crash.moment, crash.places[:1])
        return Diagnosis(title, facts | _circumstances(crash.moment, code), crash.moment, code)

    def _why_not(self, row: Row) -> str:
        if self.crashes:
            return f"Play ended at the {self.crashes[0].summary}."
        run = self.run_for(row)
        obstacle = f": {run.stuck}" if run and run.stuck else ""
        advice = "Fix what failed first." if self.failures else "Check it manually."
        return f"The marker could not make it happen, or could not see it{obstacle}. {advice}"

    def _distinct(self, crashes: list[Crash]) -> list[Crash]:
        """One crash for each line, since many scenarios may reach the same one."""
        firsts: dict[str, Crash] = {}
        for crash in crashes:
            places = crash.places
            if crash.statement is not None:
                places = [self.code.place_of(crash.statement)]
            firsts.setdefault(places[0] if places else crash.what, replace(crash, places=places))
        return sorted(firsts.values(), key=lambda crash: not crash.places)


def _circumstances(moment: Moment, code: Explanation) -> dict[str, str]:
    facts = {"Situation": moment.situation, "Last presses": moment.presses}
    if code.first:
        facts["Start with"] = ", ".join(excerpt.title for excerpt in code.first)
    return facts


def _how_often(problem: Problem) -> str:
    return "once" if len(problem.checks) == 1 else f"{len(problem.checks):,} times"
