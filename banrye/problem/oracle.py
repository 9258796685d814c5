"""Whether a run is right: the protocol, and the values that pass through it."""

from typing import TYPE_CHECKING, Any, Protocol, Self

from attrs import field, frozen

from ..inputs.fields import Rows
from .case import Case
from .compare import Comparison
from .skip import Skip
from .solver import Solver, Verdict

if TYPE_CHECKING:
    from .task import Task


@frozen(kw_only=True)
class Care:
    """How much trouble one judgement is worth."""

    warm: bool = False  # It may take short cuts, and a failure then needs confirming.
    seconds: float | None = None  # For the solution, in place of its time limit.
    wait: float | None = None  # Seconds for the answer, in place of the oracle's usual ones.


WARM, FRESH = Care(warm=True), Care()


@frozen
class Answer:
    text: str
    author: str | None = None  # None for an official answer.
    notes: tuple[str, ...] = ()
    warm: bool = False


@frozen(kw_only=True)
class Pass:
    output: str = ""
    seconds: float = 0
    notes: tuple[str, ...] = ()
    blank: bool = False  # The expected output was empty.
    answered: bool = True  # Otherwise it was only seen to end well, and within the limits.
    is_typical: bool = True  # Its time tells how long a small input takes.


@frozen(kw_only=True)
class Failure:
    verdict: Verdict
    case: Case
    expected: str | None  # None if it ran without a reference.
    actual: str
    errors: str = ""
    seconds: float = 0
    notes: tuple[str, ...] = ()
    author: str | None = None  # The solver that gave `expected`. None for an official answer.
    doubt: str | None = None  # Why the judge may never give the input, or may take the output.
    warm: bool = False  # The process had run other cases.
    warm_answer: bool = False  # The reference or the checker took a short cut.
    spacing_only: bool = False
    one_of_many: bool = False  # A checker judged it, so `expected` is only one right answer.
    is_dialogue: bool = False  # `actual` is the end of what it and an interactor said.
    is_final: bool = False  # Its size was chosen to break a limit clearly, so it is not shrunk.
    line: int | None = None  # Of the solution, on which it crashed.
    rows: Rows | None = field(default=None, eq=False)  # The input's fields, once it is reported.

    @property
    def input(self) -> str:
        return self.case.text

    @property
    def is_official(self) -> bool:
        return self.expected is not None and self.author is None

    @property
    def is_wrong(self) -> bool:
        return self.verdict == Verdict.WRONG_ANSWER

    @property
    def broke_a_limit(self) -> bool:
        return self.verdict not in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)

    @property
    def kind(self) -> tuple[Verdict, bool]:
        """What must stay the same while the input shrinks."""
        return self.verdict, self.spacing_only

    @property
    def signature(self) -> tuple[Verdict, bool, int | None]:
        """Failures that differ in this likely have different causes."""
        return self.verdict, self.spacing_only, self.line


Judgement = Pass | Failure | Skip


class Oracle(Protocol):
    """Every run whose result matters goes through this. Raises ProblemError if a part is broken."""

    @property
    def comparison(self) -> Comparison: ...

    @property
    def references(self) -> tuple[Solver, ...]: ...

    @property
    def required(self) -> tuple[Solver, ...]:
        """The references for which no other can stand in. Each must build, and pass the samples."""

    @property
    def wait(self) -> float:
        """The seconds that a search usually waits for an answer."""

    @property
    def must_answer(self) -> bool:
        """Whether a pass needs it to have answered some new input."""

    @property
    def checks_outputs(self) -> bool:
        """Whether it can tell a wrong output on an input that comes with no answer."""

    def prepare(self) -> None:
        """Build whatever it needs besides its references, or raise BanryeError."""

    def replaced(self, **parts: Any) -> Self:
        """With another `comparison`, `references` or `wait`."""

    def answer(self, case: Case, care: Care) -> Answer | Skip: ...

    def judge(self, solver: Solver, case: Case, care: Care) -> Judgement: ...

    def objection(self, task: "Task", failure: Failure) -> Skip | None:
        """Why it does not stand by a failure that it gave on a fresh run."""
