"""Runs C and C++ under the sanitizers, which show an overflow or a bad index without an answer."""

import re
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from ..errors import BanryeError
from ..problem.case import Case
from ..problem.solver import Solver, Verdict
from ..programs.program import Program

REPORT = re.compile(
    r"runtime error: (.*)|AddressSanitizer: ([\w-]*(?:overflow|underflow|use-[\w-]+))"
)


@frozen
class Hazard:
    """What a sanitizer reported on an input that nothing could answer."""

    what: str
    line: int | None
    input: str
    doubt: str | None = None
    saved: Path | None = None


def sanitized(solver: Solver) -> Program | None:
    """None if the solver is of another language, or does not build with the sanitizers."""
    with suppress(BanryeError):
        if isinstance(solver, Program) and (checked := solver.sanitized()):
            checked.prepare()
            return checked
    return None


def hazard(solver: Solver, case: Case, seconds: float | None = None) -> Hazard | None:
    with suppress(BanryeError):
        if checked := sanitized(solver):
            outcome = checked.run(case.text, case.setup, fresh=True, seconds=seconds)
            report = REPORT.search(outcome.errors)
            if outcome.fault == Verdict.RUNTIME_ERROR and report:
                line = re.search(rf"{re.escape(checked.name)}:(\d+)", outcome.errors)
                what = report[1] or report[2].replace("-", " ")
                return Hazard(what, int(line[1]) if line else None, case.text, case.origin.doubt)
    return None
