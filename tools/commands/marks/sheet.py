"""What the marks have found, in the words that the terminal and the report both show."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from . import referee
from .crashes import Crash
from .explaining import Explainer, Explanation
from .goes import Go
from .lines import Code
from .moment import Moment
from .referee import Problem, Result
from .scheme import CAUGHT_PRESSES, MANDATORY, PLAYABLE_SPEEDS, SCHEME, Row
from .verdicts import Check, Verdict

CALLERS_SHOWN = 3
ENDS_THE_MARKING = "That would end the marking, so mend it first."
GETS_0 = "The brief gives 0 for that, so mend it first."


@dataclass(frozen=True)
class Account:
    """Of a crash, or of a clause that is not simply kept."""

    title: str
    facts: dict[str, str]
    moment: Moment | None = None
    code: Explanation = field(default_factory=lambda: Explanation([], []))


class Sheet:
    def __init__(self, goes: list[Go], code: Code) -> None:
        self.goes = goes
        self.code = code
        self._plays = [play for go in goes for play in go.plays]
        findings = referee.put_together(self._plays, [go.findings for go in goes])
        self._dropped_press = referee.problems_with(Verdict.FAIL, [CAUGHT_PRESSES], findings)
        self._ridiculous_speed = referee.problems_with(Verdict.FAIL, [PLAYABLE_SPEEDS], findings)
        self.crashes = self._distinct([go.crash for go in goes if go.crash])
        # Where presses are dropped, a row could fail for a press that the game never saw.
        rows = [] if self._dropped_press else SCHEME
        self.results = [referee.result_of(row, findings) for row in rows]
        self.failures = [result for result in self.results if result.verdict is Verdict.FAIL]

    @property
    def has_faults(self) -> bool:
        return bool(self.headlines or self.failures)

    @cached_property
    def headlines(self) -> list[Account]:
        """Each of these leaves the game with no mark."""
        accounts = [self._account_of_a_crash(crash) for crash in self.crashes]
        if self._dropped_press:
            title = f"UNPLAYABLE: presses are dropped. {GETS_0}"
            accounts.append(self._account(title, self._dropped_press))
        if self._ridiculous_speed:
            title = f"UNPLAYABLE: the speed is ridiculous. {GETS_0}"
            accounts.append(self._account(title, self._ridiculous_speed))
        for result in self.failures:
            if result.row is MANDATORY and (account := self.account_of(result)):
                accounts.append(
                    replace(account, title="ROW 1 FAILS. It is mandatory, so mend it first.")
                )
        return accounts

    @property
    def total(self) -> str:
        if self.crashes:
            return f"no mark, because of a {_kind_of(self.crashes[0])}{_where(self.crashes[0])}"
        if self._dropped_press or self._ridiculous_speed:
            return "no mark, because the game is unplayable"
        if self.headlines:
            return "no mark, because row 1 is mandatory"
        total = f"{self._marks(Verdict.OK)}/{sum(row.marks for row in SCHEME)}"
        if by_eye := self._marks(Verdict.LOOK):
            total += f", and {by_eye} to check by eye"
        return total

    def _marks(self, verdict: Verdict) -> int:
        return sum(result.row.marks for result in self.results if result.verdict is verdict)

    @cached_property
    def never_run(self) -> set[int]:
        """Empty after a headline, which cuts play short."""
        ran: set[int] = set()
        for board in (play.board for play in self._plays):
            ran.update(board.ran_since_the_last_frame, *(frame.ran for frame in board.frames))
        return set() if self.headlines else self.code.never_run(ran)

    @cached_property
    def _explainer(self) -> Explainer:
        return Explainer(self.code, self._plays)

    def go_for(self, row: Row) -> Go | None:
        return next((go for go in self.goes if go.plan.name == f"row {row.number}"), None)

    def code_of(self, result: Result) -> Explanation:
        """From a time that the row's first clause held."""
        clause, checks = next(iter(result.held.items()))
        return self._explainer.explain(clause.words, checks) if checks else Explanation([], [])

    def account_of(self, result: Result) -> Account | None:
        title = f"Row {result.row.number}: {result.row.words}"
        if result.problems:
            return self._account(title, result.problems)
        if result.clause:
            return Account(
                title, {"Not tested": result.clause.words, "Why": self._why_not(result.row)}
            )
        return None

    def _account(self, title: str, problems: list[Problem]) -> Account:
        (clause, checks), *others = problems
        first = checks[0]
        code = self._explainer.explain(clause.words, checks)
        facts = {"Clause": clause.words, "Seen": first.saw} | _circumstances(first.moment, code)
        facts["How often"] = _times(checks)
        if len(checks) > 1:
            facts["How often"] += ". This is the first, and the others may have another cause."
        if others:
            facts["Also seen"] = "; ".join(
                f"{checks[0].saw} ({_times(checks)})" for _, checks in others
            )
        if first.verdict is Verdict.LOOK:
            facts["What to do"] = "The marks cannot tell if this is right. Look at it, and decide."
        return Account(title, facts, first.moment, code)

    def _account_of_a_crash(self, crash: Crash) -> Account:
        facts = {"Error": crash.what}
        if crash.places and (text := self.code.text_at(crash.places[0])):
            facts["The line"] = text
        if callers := crash.places[1 : 1 + CALLERS_SHOWN]:
            facts["Called from"] = "; ".join(callers)
        title = f"{_kind_of(crash).upper()}{_where(crash)}. {ENDS_THE_MARKING}"
        code = self._explainer.explain_a_crash(crash.moment, crash.places[:1])
        return Account(title, facts | _circumstances(crash.moment, code), crash.moment, code)

    def _why_not(self, row: Row) -> str:
        if self.crashes:
            return f"Play ended at the {_kind_of(self.crashes[0])}."
        go = self.go_for(row)
        obstacle = f": {go.stuck}" if go and go.stuck else ""
        advice = "Mend what failed first." if self.failures else "Look at it yourself."
        return f"The players could not bring it about, or could not see it{obstacle}. {advice}"

    def _distinct(self, crashes: list[Crash]) -> list[Crash]:
        """Many goes may meet the same one. The first of them stands for it."""
        firsts: dict[str, Crash] = {}
        for crash in crashes:
            places = (
                crash.places if crash.statement is None else [self.code.place_of(crash.statement)]
            )
            placed = replace(crash, places=places)
            firsts.setdefault(_where(placed) or crash.what, placed)
        return sorted(firsts.values(), key=lambda crash: not crash.places)


def _circumstances(moment: Moment, code: Explanation) -> dict[str, str]:
    facts = {"Situation": moment.situation, "Last presses": moment.presses}
    if code.first:
        facts["Start with"] = ", ".join(excerpt.title for excerpt in code.first)
    return facts


def _times(checks: list[Check]) -> str:
    return "once" if len(checks) == 1 else f"{len(checks):,} times"


def _kind_of(crash: Crash) -> str:
    return "lock-up" if crash.is_a_lock_up else "crash"


def _where(crash: Crash) -> str:
    return f" at {crash.places[0]}" if crash.places else ""
