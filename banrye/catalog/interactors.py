"""The interactors of testlib, of ICPC packages and of problem files."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import evolve, field, frozen

from ..errors import ProblemError, blame
from ..interrupts import never_lost
from ..judging.dialogue import Dialogue, SilenceError
from ..judging.interactive import Interactor, NextPass, Ruling
from ..problem.case import Case
from ..problem.compare import Mismatch
from ..problem.solver import Outcome
from ..programs.program import Program
from ..programs.session import Files
from ..text import excerpt, last_line
from . import checkers, tools
from .icpc.judging import ACCEPTED, REJECTED

ENDED_EARLY = Mismatch("the solution ended before the dialogue did")
TESTLIB_FILES, ICPC_FILES = ("input", "output", "answer"), ("input", "answer", "./")
NEXT_INPUT = "nextpass.in"
MOST_PASSES = 100  # Where no package states a number, so that the passes come to an end.


@frozen
class _Program:
    """One that accepts and leaves a nextpass.in has the solution run again, on that input."""

    program: Program
    passes: int = MOST_PASSES  # That are left, with this one.
    kept: Mapping[str, str] = field(factory=dict)  # The files that its earlier passes wrote.

    def prepare(self) -> None:
        self.program.prepare()

    def rule(self, case: Case, dialogue: Dialogue) -> Ruling:
        raise NotImplementedError

    def _files(self, case: Case) -> Files:
        texts = {**self.kept, "input": case.text, "answer": case.answer or ""}
        return {name: text.encode(errors="surrogateescape") for name, text in texts.items()}

    def _relayed(self, arguments: Sequence[str], case: Case, dialogue: Dialogue) -> Outcome | None:
        """None if the solution failed while the interactor was still at work."""
        with self.program.started(arguments, self._files(case)) as judge:
            dialogue.relay(judge)
            is_over, outcome = judge.is_over, judge.outcome()
        return outcome if is_over else None

    def _wired(
        self, solution: Program, arguments: Sequence[str], case: Case, yes: int
    ) -> Outcome | None:
        """`yes` is the status with which it accepts."""
        if case.setup.arguments:
            return None
        if not (outcomes := solution.wired(self.program, arguments, self._files(case))):
            return None
        own, judged = outcomes
        if own.fault or judged.status != yes or NEXT_INPUT in judged.files:
            return None
        return evolve(own, output=judged.files.get("output", ""))

    def _accepting(self, case: Case, outcome: Outcome) -> Ruling:
        kept = {**self.kept, **outcome.files}
        if (text := kept.pop(NEXT_INPUT, None)) is None:
            return outcome.files.get("output", "")
        if self.passes <= 1:
            raise ProblemError(f"{self.program.name} asks for more passes than the problem allows")
        return NextPass(evolve(self, passes=self.passes - 1, kept=kept), evolve(case, text=text))


@frozen
class Testlib(_Program):
    """It is called as `interactor input output answer`, and exits as a checker does."""

    def accepted(self, solution: Program, case: Case) -> Outcome | None:
        return self._wired(solution, TESTLIB_FILES, case, 0)

    def rule(self, case: Case, dialogue: Dialogue) -> Ruling:
        if not (outcome := self._relayed(TESTLIB_FILES, case, dialogue)):
            return ""
        if not outcome.fault:
            return self._accepting(case, outcome)
        if last_line(outcome.errors).startswith("EOFError") and dialogue.solution.is_over:
            return ENDED_EARLY
        if outcome.status in checkers.TESTLIB_REFUSALS and checkers.has_refused(outcome):
            return Mismatch(checkers.reason(outcome))
        raise tools.fault("interactor", self.program, outcome, case.text)


@frozen
class Icpc(_Program):
    """A package's output validator, with pipes to the solution."""

    def accepted(self, solution: Program, case: Case) -> Outcome | None:
        return self._wired(solution, [*ICPC_FILES, *case.setup.checker_flags], case, ACCEPTED)

    def rule(self, case: Case, dialogue: Dialogue) -> Ruling:
        if not (outcome := self._run([*ICPC_FILES, *case.setup.checker_flags], case, dialogue)):
            return ""
        if outcome.status == ACCEPTED:
            return self._accepting(case, outcome)
        if outcome.status == REJECTED:
            said = outcome.files.get("judgemessage.txt") or outcome.files.get("teammessage.txt")
            return Mismatch(excerpt(last_line((said or outcome.errors).strip()), 300))
        raise tools.fault("output validator", self.program, outcome, case.text)

    def _run(self, arguments: Sequence[str], case: Case, dialogue: Dialogue) -> Outcome | None:
        return self._relayed(arguments, case, dialogue)


@frozen
class IcpcInTurn(Icpc):
    """That of a multi-pass package which is not interactive. It reads each output once it ends."""

    def accepted(self, solution: Program, case: Case) -> None:
        """Its two sides never talk."""

    def _run(self, arguments: Sequence[str], case: Case, dialogue: Dialogue) -> Outcome | None:
        output = Silent().rule(case, dialogue)
        if dialogue.solution.has_failed:
            return None
        return self.program.call(output, arguments, self._files(case), fresh=True)


@frozen
class Silent:
    """A pass with no interactor: the solution reads the input, and its output is handed on."""

    def prepare(self) -> None:
        """There is nothing to build."""

    def rule(self, case: Case, dialogue: Dialogue) -> str:
        return dialogue.ask(case.text.encode(errors="surrogateescape"))


@frozen
class Chain:
    """Polygon's runs, each of which has the output of the one before as its input."""

    runs: tuple[Interactor, ...]

    def prepare(self) -> None:
        for run in self.runs:
            run.prepare()

    def rule(self, case: Case, dialogue: Dialogue) -> Ruling:
        ruling = self.runs[0].rule(case, dialogue)
        if isinstance(ruling, str) and self.runs[1:]:
            return NextPass(Chain(self.runs[1:]), evolve(case, text=ruling))
        return ruling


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
