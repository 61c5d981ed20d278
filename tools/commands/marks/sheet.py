"""What the marks have found, in the words that the terminal and the report both show."""

from dataclasses import dataclass, replace

from . import referee
from .goes import Crash, Go
from .lines import Code
from .moment import Moment
from .referee import Result, Verdict

CALLERS_SHOWN = 3


@dataclass(frozen=True)
class Account:
    """Of a crash, or of a row that is not simply passed."""

    title: str
    facts: dict[str, str]
    moment: Moment | None = None


class Sheet:
    def __init__(self, goes: list[Go], code: Code) -> None:
        self.goes = goes
        self.code = code
        plays = [play for go in goes for play in go.plays]
        findings = [found for go in goes for found in go.findings]
        self.crashes = _distinct([go.crash for go in goes if go.crash])
        self.results = referee.results(plays, findings)
        self.failures = [result for result in self.results if result.verdict is Verdict.FAILED]
        if not self.crashes and not self.failures:  # then nothing explains an untried row
            self.results = [_left_to_the_eye(result) for result in self.results]
        ran = {number for play in plays for number in Moment.all_of(play.board).statements}
        self.never_run = code.never_run(ran)

    @property
    def has_faults(self) -> bool:
        return bool(self.crashes or self.failures)

    @property
    def total(self) -> str:
        if self.crashes:
            return f"no mark, because of a {_kind_of(self.crashes[0])}{_where(self.crashes[0])}"
        total = f"{self._marks(Verdict.PASSED)}/{sum(result.row.marks for result in self.results)}"
        if by_eye := self._marks(Verdict.BY_EYE):
            total += f", and {by_eye} to check by eye"
        if untried := self._marks(Verdict.UNTRIED):
            total += f", and {untried} that could not be tried"
        return total

    def _marks(self, verdict: Verdict) -> int:
        return sum(result.row.marks for result in self.results if result.verdict is verdict)

    @property
    def never_run_places(self) -> list[str]:
        places = self.code.places(self.never_run)
        return [f"{name}:{span}" for name, spans in places.items() for span in spans]

    def go_for(self, result: Result) -> Go | None:
        return next((go for go in self.goes if go.plan.row is result.row), None)

    def account_of_a_crash(self, crash: Crash) -> Account:
        facts = {"Error": crash.what}
        if crash.places and (text := self.code.text_at(crash.places[0])):
            facts["The line"] = text
        if callers := crash.places[1 : 1 + CALLERS_SHOWN]:
            facts["Called from"] = "; ".join(callers)
        title = f"{_kind_of(crash).upper()}{_where(crash)}"
        return Account(title, facts | self._circumstances(crash.moment), crash.moment)

    def account_of(self, result: Result) -> Account | None:
        title = f"Row {result.row.number}: {result.row.words}"
        if problem := result.problem:
            facts = {"Expected": problem.due, "Saw": problem.saw}
            if result.verdict is Verdict.BY_EYE:
                facts["What to do"] = "The marks cannot tell. Look at this one yourself."
            elif problem.moment:
                facts |= self._circumstances(problem.moment)
            return Account(title, facts, problem.moment)
        if result.untried:
            return Account(title, {"Not tried": result.untried.words, "Why": self._why(result)})
        return None

    def _circumstances(self, moment: Moment) -> dict[str, str]:
        facts = {"Situation": moment.situation, "Last presses": moment.presses}
        places = self.code.places(moment.statements)
        if places:
            in_each_file = [f"{name}:{', '.join(spans)}" for name, spans in places.items()]
            facts["Lines that ran"] = "; ".join(in_each_file)
        return facts

    def _why(self, untried: Result) -> str:
        go = self.go_for(untried)
        if self.crashes and (go is None or go.crash or not self.failures):
            return f"It could not be tried, because of the {_kind_of(self.crashes[0])}."
        spoilers = [row for rule in untried.row.rules for row in rule.spoilt_by]
        causes = [failure for failure in self.failures if failure.row in spoilers]
        causes += [failure for failure in self.failures if go and _fails_in(failure, go)]
        if causes := causes + self.failures:
            return f"It could not be tried, because of row {causes[0].row.number}."
        obstacle = f": {go.stuck}" if go and go.stuck else ""
        return f"The player could not bring this about{obstacle}. Look at this one yourself."


def _left_to_the_eye(result: Result) -> Result:
    return replace(result, verdict=Verdict.BY_EYE) if result.verdict is Verdict.UNTRIED else result


def _distinct(crashes: list[Crash]) -> list[Crash]:
    """Many goes may meet the same one. The first of them stands for it."""
    firsts: dict[tuple[str, str], Crash] = {}
    for crash in crashes:
        firsts.setdefault((crash.what, _where(crash)), crash)
    return list(firsts.values())


def _fails_in(failure: Result, go: Go) -> bool:
    for findings in go.findings:
        for rule in failure.row.rules:
            if any(check.is_met is False for check in findings.get(rule, [])):
                return True
    return False


def _kind_of(crash: Crash) -> str:
    return "lock-up" if crash.is_a_lock_up else "crash"


def _where(crash: Crash) -> str:
    return f" at {crash.places[0]}" if crash.places else ""
