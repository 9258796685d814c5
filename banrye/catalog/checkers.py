"""Programs that say whether an output is right. Their files hold the bytes that were printed."""

import math
import re

from attrs import frozen

from ..errors import ProblemError
from ..problem.case import Case
from ..problem.compare import Mismatch, trimmed
from ..problem.solver import Outcome, Verdict
from ..programs.program import Program
from ..text import excerpt, last_line
from . import tools

# testlib's statuses for a wrong answer, a presentation error, extra output and an early end.
TESTLIB_REFUSALS = (1, 2, 4, 8)
TESTLIB_POINTS = 7
# The status of _pc(N) is N, so only the words tell _pc(0) from a right answer.
POINTS = re.compile(r"^(?:partially correct \(|points )(\d+(?:\.\d+)?)", re.MULTILINE)
CRASHED = re.compile(r"^(Traceback \(most recent|Exception in thread)", re.MULTILINE)
MALFORMED = re.compile(r"AssertionError|ValueError|NumberFormat|InputMismatch")


@frozen
class Testlib:
    """It is called as `checker input output answer`."""

    program: Program
    is_checker = True

    def prepare(self) -> None:
        self.program.prepare()

    def mismatch(
        self, case: Case, expected: str, actual: str, *, fresh: bool = True
    ) -> Mismatch | None:
        outcome = _run(self.program, fresh, input=case.text, output=actual, answer=expected)
        if (points := _points(outcome)) is not None:
            is_full = points >= self._full_points(case, expected, fresh)
            return None if is_full else Mismatch(reason(outcome))
        if not outcome.fault:
            return None
        if outcome.status in TESTLIB_REFUSALS and has_refused(outcome):
            return Mismatch(reason(outcome))
        raise tools.fault("checker", self.program, outcome, case.text)

    def _full_points(self, case: Case, expected: str, fresh: bool) -> float:
        """Some checkers give points even to a right answer, so the expected one sets the mark."""
        outcome = _run(self.program, fresh, input=case.text, output=expected, answer=expected)
        if points := _points(outcome):
            return points
        if points == 0 or outcome.fault:
            raise ProblemError(
                f"the checker {self.program.name} gives points, but none to the expected output, "
                f"which is a fault of the problem.\nIt said: {reason(outcome)}\n"
                f"Input:\n{excerpt(case.text)}"
            )
        return math.inf


@frozen
class Trimming(Testlib):
    """testcase.ac trims both outputs, and its checkers may rely on that. Either form may pass."""

    def mismatch(
        self, case: Case, expected: str, actual: str, *, fresh: bool = True
    ) -> Mismatch | None:
        answer, output = (trimmed(text).rstrip() for text in (expected, actual))
        first = super().mismatch(case, answer, output, fresh=fresh)
        return first and super().mismatch(case, expected, actual, fresh=fresh) and first


@frozen
class Cph:
    """It is called as `checker input output`, and refuses with any status but 0."""

    program: Program
    is_checker = True

    def prepare(self) -> None:
        self.program.prepare()

    def mismatch(
        self, case: Case, expected: str, actual: str, *, fresh: bool = True
    ) -> Mismatch | None:
        outcome = _run(self.program, fresh, input=case.text, output=actual)
        if outcome.fault and not has_refused(outcome):
            raise tools.fault("checker", self.program, outcome, case.text)
        return Mismatch(reason(outcome)) if outcome.fault else None


@frozen
class Missing:
    """Stands where a problem needs a checker and has none, until a flag supplies one."""

    why: str
    is_checker = False

    def prepare(self) -> None:
        raise ProblemError(f"{self.why}: give one with --checker, or use --tolerance")

    def mismatch(
        self, case: Case, expected: str, actual: str, *, fresh: bool = True
    ) -> Mismatch | None:
        raise ProblemError(self.why)


def _run(program: Program, fresh: bool, **texts: str) -> Outcome:
    """A failure of the checker itself ends the hunt, so it counts only in a fresh run."""
    files = {name: text.encode(errors="surrogateescape") for name, text in texts.items()}
    outcome = program.call("", list(files), files, fresh=fresh)
    is_verdict = not outcome.fault or (outcome.status in TESTLIB_REFUSALS and has_refused(outcome))
    if outcome.warm and not (is_verdict or _points(outcome) is not None):
        return program.call("", list(files), files, fresh=True)
    return outcome


def _points(outcome: Outcome) -> float | None:
    if stated := POINTS.search(outcome.errors):
        return float(stated[1])
    return 0 if outcome.status == TESTLIB_POINTS else None


def has_refused(outcome: Outcome) -> bool:
    """A checker that cannot read an output has refused it. Any other crash is its own fault."""
    crashed = CRASHED.search(outcome.errors) and not MALFORMED.search(outcome.errors)
    return outcome.fault == Verdict.RUNTIME_ERROR and outcome.status > 0 and not crashed


def reason(outcome: Outcome) -> str:
    return last_line(outcome.errors.removesuffix(outcome.ending).strip() or outcome.output)
