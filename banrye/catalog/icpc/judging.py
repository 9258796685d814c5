"""A package's output validators: its own, or the default one."""

from collections.abc import Sequence

from attrs import frozen

from ...errors import ProblemError
from ...problem.case import Case, Words
from ...problem.compare import NUMBER, Mismatch, same_for_icpc
from ...programs.program import Program
from ...text import excerpt
from .. import tools

ACCEPTED, REJECTED = 42, 43


@frozen
class OutputValidators:
    """An output is right if every one of the programs says so."""

    programs: Sequence[Program]
    is_checker = True

    def prepare(self) -> None:
        for program in self.programs:
            program.prepare()

    def mismatch(
        self, case: Case, expected: str, actual: str, *, fresh: bool = True
    ) -> Mismatch | None:
        texts = {"input": case.text, "answer": expected}
        files = {name: text.encode(errors="surrogateescape") for name, text in texts.items()}
        for program in self.programs:
            arguments = [*files, "./", *case.setup.checker_flags]
            outcome = program.call(actual, arguments, files, fresh=fresh)
            if outcome.warm and outcome.status not in (ACCEPTED, REJECTED):
                outcome = program.call(actual, arguments, files, fresh=True)
            if outcome.status == REJECTED:
                feedback = "\n".join(outcome.files.values()).strip()
                return Mismatch(excerpt(feedback, 300))
            if outcome.status != ACCEPTED:
                raise tools.fault("output validator", program, outcome, case.text)
        return None


@frozen
class DefaultValidator:
    is_checker = False

    def prepare(self) -> None:
        """It needs no building."""

    def mismatch(
        self, case: Case, expected: str, actual: str, *, fresh: bool = True
    ) -> Mismatch | None:
        flags = case.setup.checker_flags
        same = same_for_icpc(
            expected,
            actual,
            _tolerance(flags, "absolute"),
            _tolerance(flags, "relative"),
            case_sensitive="case_sensitive" in flags,
            space_sensitive="space_change_sensitive" in flags,
        )
        return None if same else Mismatch()


def _tolerance(flags: Words, kind: str) -> float | None:
    """A group's flags come after the problem's, and win."""
    tolerance = None
    for flag, value in zip(flags, (*flags[1:], ""), strict=False):
        if flag in ("float_tolerance", f"float_{kind}_tolerance"):
            if not NUMBER.fullmatch(value) or float(value) < 0:
                raise ProblemError(f"{flag} must be a number from 0 up, got {value!r}")
            tolerance = float(value)
    return tolerance
