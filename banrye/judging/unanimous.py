"""The oracle for a user's own references, of which there may be several that must all agree."""

from collections.abc import Sequence

from attrs import evolve, frozen

from ..errors import ProblemError
from ..problem.case import Case
from ..problem.compare import Comparison
from ..problem.oracle import Answer, Care, Failure
from ..problem.skip import Skip
from ..problem.solver import Outcome, Solver
from ..text import excerpt
from .references import BruteForce
from .runs import matches

SHOWN = 60  # Characters of an input or an output, in the example of a dropped input.


def oracle_of(references: Sequence[Solver], comparison: Comparison) -> BruteForce:
    kind = Unanimous if len(references) > 1 else BruteForce
    return kind(references=tuple(references), comparison=comparison)


@frozen(kw_only=True)
class Unanimous(BruteForce):
    """An input is dropped if they differ on it, or if only some of them crash."""

    @property
    def required(self) -> tuple[Solver, ...]:
        return self.references

    def answer(self, case: Case, care: Care) -> Answer | Skip:
        if case.answer is not None or care.wait == 0:
            return super().answer(case, care)
        replies = dict(self._replies(case, care))
        outcomes = {name: x for name, x in replies.items() if isinstance(x, Outcome)}
        crashes = {name: x for name, x in replies.items() if isinstance(x, ProblemError)}
        unanswered = next((x for x in replies.values() if isinstance(x, Skip)), None)
        for name, crash in crashes.items():
            if len(crashes) == len(self.references):
                raise crash
            return _dropped(f"the reference {name} crashes on them", case, crash.brief)
        if skip := self._difference(case, outcomes) or unanswered:
            return skip
        author = self.references[0].name
        is_warm = any(outcome.warm for outcome in outcomes.values())
        return Answer(outcomes[author].output, author, warm=is_warm)

    def _difference(self, case: Case, outcomes: dict[str, Outcome]) -> Skip | None:
        outputs = [outcome.output for outcome in outcomes.values()]
        if all(matches(self.comparison, case, outputs[0], other) for other in outputs[1:]):
            return None
        said = (f"{name} gives {_quoted(outcome.output)}" for name, outcome in outcomes.items())
        return _dropped("the references disagree on them", case, ", ".join(said))

    def _with_second_opinions(self, failure: Failure, care: Care) -> Failure | Skip:
        """Each has had its say already."""
        names = ", ".join(solver.name for solver in self.references)
        return evolve(failure, notes=(*failure.notes, f"It disagrees with {names}."))


def _dropped(reason: str, case: Case, what: str) -> Skip:
    return Skip(reason, f"on {_quoted(case.text)}, {what}", disputed=True)


def _quoted(text: str) -> str:
    return excerpt(repr(text.rstrip("\n")), SHOWN)
