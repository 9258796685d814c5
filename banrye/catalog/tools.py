"""A problem's helper programs: references, generators and checkers."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

from attrs import evolve, frozen

from ..errors import BrokenSourceError, InputError, ProblemError
from ..problem.case import Case, Skip
from ..problem.compare import Mismatch, trimmed
from ..problem.limits import Limits
from ..problem.rules import Rules
from ..problem.solver import Outcome, Verdict
from ..programs.options import Options, Role
from ..programs.program import Program
from ..text import excerpt, last_line, unix, well_formed

TOOL_LIMITS = Limits(seconds=30, memory=2048, output=64, allowance="none")
TRIAL_RUNS = 20  # A generator that fails so often, or repeats itself so often, is given up.
# testlib's statuses for a wrong answer, a presentation error, extra output and an early end.
TESTLIB_REFUSALS = (1, 2, 4, 8)
TESTLIB_POINTS = 7
TESTLIB_PARTIAL = re.compile(r"^partially correct")
CRASHED = re.compile(r"^(Traceback \(most recent|Exception in thread)", re.MULTILINE)
MALFORMED = re.compile(r"AssertionError|ValueError|NumberFormat|InputMismatch")


def tool(path: Path, options: Options, role: Role = Role.TOOL) -> Program:
    return Program(path, TOOL_LIMITS, evolve(options, role=role), path.name)


def reference(path: Path, options: Options, limits: Limits, name: str | None = None) -> Program:
    """It may print half of what a solution may, so that a right one never meets its limit."""
    generous = Limits(memory=max(2048, limits.memory), output=limits.output / 2)
    return Program(path, generous, options, name or path.name)


def fault(role: str, program: Program, outcome: Outcome, text: str | None = None) -> ProblemError:
    shown = f"\nInput:\n{excerpt(text)}" if text else ""
    return ProblemError(
        f"the {role} {program.name} failed ({_how(outcome)}), "
        f"which is a fault of the problem:\n{excerpt(outcome.errors, 1500)}{shown}"
    )


def _how(outcome: Outcome) -> str:
    ended = outcome.fault in (None, Verdict.RUNTIME_ERROR)
    return f"exit status {outcome.status}" if ended else str(outcome.fault)


@frozen
class Generator:
    """A program that is given a seed and prints an input."""

    program: Program

    @property
    def name(self) -> str:
        return f"the generator {self.program.name}"

    def prepare(self) -> None:
        self.program.prepare()

    def cases(self, rules: Rules, rng: Random, *, hurried: bool) -> Iterator[Case | Skip]:
        first_texts: set[str] = set()
        for run in count(1):
            made = self.make(rules, str(rng.randrange(1, 10**9)))
            if isinstance(made, Case) and run <= TRIAL_RUNS:
                first_texts.add(made.text)
            elif isinstance(made, Skip) and (
                made.too_slow or (run >= TRIAL_RUNS and not first_texts)
            ):
                raise BrokenSourceError(
                    f"{made.reason}, which is a fault of the problem: {made.detail}"
                )
            yield evolve(made, too_slow=False) if isinstance(made, Skip) else made
            if run == TRIAL_RUNS and len(first_texts) == 1 and isinstance(made, Case):
                question = "does it use its first argument as a seed?"
                yield Skip(
                    f"{self.program.name} always prints the same input: {question}", counted=False
                )
                return

    def make(self, rules: Rules, *arguments: str) -> Case | Skip:
        outcome = self.program.call("", arguments)
        if outcome.fault == Verdict.RUNTIME_ERROR and outcome.warm:
            outcome = self.program.call("", arguments, fresh=True)
        call = " ".join([self.program.name, *arguments])
        if outcome.fault:
            detail = f"{call}: {excerpt(last_line(outcome.errors), 300)}"
            slow = outcome.fault == Verdict.TIME_LIMIT
            return Skip(f"{self.name} failed ({_how(outcome)})", detail, too_slow=slow)
        text = unix(well_formed(outcome.output))
        try:
            if not text:
                raise InputError("it is empty")
            if rules.read or rules.validators:
                return rules.admit(text)
            # Nothing says what the format is, so blank lines stay: one may be an empty list.
            return rules.place([trimmed(text.removesuffix("\n")) + "\n"])
        except InputError as error:
            return Skip(f"{self.name} printed an invalid input", f"{call}: {error}")


@frozen
class TestlibChecker:
    """A program that is called as `checker input output answer`."""

    program: Program
    is_checker = True

    def prepare(self) -> None:
        self.program.prepare()

    def mismatch(self, case: Case, expected: str, actual: str) -> Mismatch | None:
        outcome = self._run(case, expected, actual)
        if not outcome.fault:
            return None
        reason = last_line(
            outcome.errors if "exit status" not in outcome.errors else outcome.output
        )
        if outcome.status == TESTLIB_POINTS:
            # Some checkers give points even to a right answer, so the expected one sets the mark.
            best = _points(self._run(case, expected, expected))
            return None if best and _points(outcome) >= best else Mismatch(reason)
        crashed = CRASHED.search(outcome.errors) and not MALFORMED.search(outcome.errors)
        refused = outcome.status in TESTLIB_REFUSALS or TESTLIB_PARTIAL.search(reason)
        if outcome.fault == Verdict.RUNTIME_ERROR and refused and not crashed:
            return Mismatch(reason)
        raise fault("checker", self.program, outcome, case.text)

    def _run(self, case: Case, expected: str, actual: str) -> Outcome:
        texts = {
            "input": case.text,
            "output": trimmed(actual).rstrip(),
            "answer": trimmed(expected).rstrip(),
        }
        files = {name: text.encode(errors="surrogateescape") for name, text in texts.items()}
        return self.program.call("", list(files), files)


def _points(outcome: Outcome) -> float:
    if outcome.status == TESTLIB_POINTS and (match := re.search(r"points (\S+)", outcome.errors)):
        with suppress(ValueError):
            return float(match[1])
    return 0


@frozen
class MissingChecker:
    """Stands where a problem needs a checker and has none, until a flag supplies one."""

    why: str
    is_checker = False

    def prepare(self) -> None:
        raise ProblemError(f"{self.why}: give one with --checker, or use --tolerance")

    def mismatch(self, case: Case, expected: str, actual: str) -> Mismatch | None:
        raise ProblemError(self.why)
