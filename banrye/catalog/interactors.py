"""The interactors of testlib, of ICPC packages and of problem files."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import frozen

from ..errors import ProblemError, blame
from ..interrupts import never_lost
from ..judging.dialogue import Dialogue, SilenceError
from ..problem.case import Case
from ..problem.compare import Mismatch
from ..problem.solver import Outcome
from ..programs.program import Program
from ..text import excerpt, last_line
from . import checkers, tools
from .icpc.judging import ACCEPTED, REJECTED

ENDED_EARLY = Mismatch("the solution ended before the dialogue did")


@frozen
class Testlib:
    """It is called as `interactor input output answer`, and exits as a checker does."""

    program: Program

    def prepare(self) -> None:
        self.program.prepare()

    def rule(self, case: Case, dialogue: Dialogue) -> Mismatch | str:
        outcome = _relayed(self.program, ["input", "output", "answer"], case, dialogue)
        if not (outcome and outcome.fault):
            return "".join(outcome.files[:1] if outcome else ())
        if last_line(outcome.errors).startswith("EOFError") and dialogue.solution.is_over:
            return ENDED_EARLY
        if outcome.status in checkers.TESTLIB_REFUSALS and checkers.has_refused(outcome):
            return Mismatch(checkers.reason(outcome))
        raise tools.fault("interactor", self.program, outcome, case.text)


@frozen
class Icpc:
    """A package's output validator, with pipes to the solution."""

    program: Program

    def prepare(self) -> None:
        self.program.prepare()

    def rule(self, case: Case, dialogue: Dialogue) -> Mismatch | str:
        arguments = ["input", "answer", "./", *case.setup.checker_flags]
        outcome = _relayed(self.program, arguments, case, dialogue)
        if not outcome or outcome.status == ACCEPTED:
            return ""
        if outcome.status == REJECTED:
            return Mismatch(excerpt(last_line("\n".join(outcome.files).strip()), 300))
        raise tools.fault("output validator", self.program, outcome, case.text)


@frozen
class Function:
    """It is called as `interactor(case, hear, say)`, and returns as a checker does."""

    function: Callable[..., object]
    parse: Callable[[str], Any]

    def prepare(self) -> None:
        """A function needs no building."""

    def rule(self, case: Case, dialogue: Dialogue) -> Mismatch | str:
        def hear() -> str:
            return dialogue.hear().decode(errors="backslashreplace").strip()

        def say(*words: object) -> None:
            dialogue.say(f"{' '.join(map(str, words))}\n".encode())

        try:
            with never_lost():
                verdict = self.function(self.parse(case.text), hear, say)
        except SilenceError:
            return "" if dialogue.solution.has_failed else ENDED_EARLY
        except (AssertionError, ValueError) as error:  # int() raises this on a stray word.
            return Mismatch(str(error))
        except (Exception, SystemExit) as error:
            brief = f"the interactor failed: {blame(error)}"
            shown = f"Input:\n{excerpt(case.text)}\nDialogue:\n{dialogue.transcript()}"
            raise ProblemError(
                f"{brief}, which is a fault of the problem.\n{shown}", brief
            ) from error
        if verdict is None:
            raise ProblemError("the interactor must return True or False, got None")
        return "" if verdict else Mismatch()


def _relayed(
    program: Program, arguments: Sequence[str], case: Case, dialogue: Dialogue
) -> Outcome | None:
    """None if the solution failed while the interactor was still at work."""
    texts = {"input": case.text, "answer": case.answer or ""}
    files = {name: text.encode(errors="surrogateescape") for name, text in texts.items()}
    with program.started(arguments, files) as judge:
        dialogue.relay(judge)
        is_over, outcome = judge.is_over, judge.outcome()
    return outcome if is_over else None
