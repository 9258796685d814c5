"""Runs C and C++ under the sanitizers, which show an overflow or a bad index without an answer."""

import re
import time
from contextlib import suppress

from attrs import evolve

from ...errors import BanryeError
from ...problem.case import Case
from ...problem.solver import Solver, Verdict
from ...programs.program import Program
from ...reduce import OutOfTime
from ..events import Hazard
from .halving import halve
from .invention import Invention

HALVING_SECONDS = 3  # A warning is a side remark, and must not hold the result up.
REPORT = re.compile(
    r"runtime error: (.*)|AddressSanitizer: ([\w-]*(?:overflow|underflow|use-[\w-]+))"
)


def seconds_to_build(solver: Solver) -> float:
    """Build it with the sanitizers now, unless that has been done."""
    start = time.monotonic()
    with suppress(BanryeError):
        if checked := _sanitized(solver):
            checked.prepare()
    return time.monotonic() - start


def _sanitized(solver: Solver) -> Program | None:
    return solver.sanitized() if isinstance(solver, Program) else None


def hazard(solver: Solver, case: Case) -> Hazard | None:
    """None also if the solver is of another language, or does not build with the sanitizers."""
    with suppress(BanryeError):
        if checked := _sanitized(solver):
            outcome = checked.run(case.text, case.setup, fresh=True)
            report = REPORT.search(outcome.errors)
            if outcome.fault == Verdict.RUNTIME_ERROR and report:
                line = re.search(rf"{re.escape(checked.name)}:(\d+)", outcome.errors)
                what = report[1] or report[2].replace("-", " ")
                return Hazard(what, int(line[1]) if line else None, case.text)
    return None


def smallest_hazard(invention: Invention, solver: Solver, case: Case) -> Hazard | None:
    if not (first := hazard(solver, case)):
        return None
    best, deadline = first, time.monotonic() + HALVING_SECONDS

    def fails(other: Case) -> bool:
        nonlocal best
        if time.monotonic() > deadline:
            raise OutOfTime
        found = hazard(solver, other)
        if not found or found.line != first.line:
            return False
        best = min(found, best, key=lambda one: len(one.input))
        return True

    with suppress(OutOfTime):
        halve(invention, case, fails)
    return evolve(best, doubt=case.doubt)
