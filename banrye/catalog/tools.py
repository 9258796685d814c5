"""A problem's helper programs as functions: generators, validators and checkers."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from attrs import evolve

from ..problem.errors import InputError, ProblemError
from ..problem.solver import Outcome, Verdict
from ..problem.text import excerpt, tidy, unix, well_formed
from ..programs.process import Limits
from ..programs.program import Options, Program

TOOL_LIMITS = Limits(seconds=30, memory=2048, output=64)
# Half of what a solution may print, so that a right one never meets its limit.
REFERENCE_LIMITS = Limits(memory=2048, output=Limits().output / 2)
TESTLIB_REFUSALS = (1, 2, 4, 8)  # Wrong answer, presentation error, extra output, early end.
CRASHED = re.compile(r"^(Traceback \(most recent|Exception in thread)", re.MULTILINE)
MALFORMED = re.compile(r"AssertionError|ValueError|NumberFormat|InputMismatch")


def tool(path: Path, options: Options | None = None, *, redirect: bool = False) -> Program:
    return Program(path, TOOL_LIMITS, evolve(options or Options(), redirect=redirect), path.name)


def reference(path: Path, options: Options | None = None, name: str | None = None) -> Program:
    return Program(path, REFERENCE_LIMITS, options, name or path.name)


def fault(role: str, program: Program, outcome: Outcome, text: str | None = None) -> ProblemError:
    how = (
        f"exit status {outcome.status}" if outcome.fault in (None, Verdict.RUNTIME_ERROR) else None
    )
    return ProblemError(
        f"the {role} {program.name} failed ({how or outcome.fault}), "
        f"which is a fault of the problem:\n{excerpt(outcome.errors, 1500)}"
        + (f"\nInput:\n{excerpt(text)}" if text else "")
    )


def generated(program: Program, canonical: Callable[[str], str], *arguments: str) -> str:
    """One valid input from a generator."""
    outcome = program.run("", arguments=arguments)
    if outcome.fault and outcome.warm:
        outcome = program.run("", arguments=arguments, fresh=True)
    if outcome.fault:
        raise fault("generator", program, outcome)
    try:
        if not outcome.output:
            raise InputError("it is empty")
        return canonical(unix(well_formed(outcome.output)))
    except InputError as error:
        raise ProblemError(
            f"the generator {' '.join([program.name, *arguments])} printed an invalid input, "
            f"which is a fault of the problem: {error}\n{excerpt(outcome.output)}"
        ) from error


def generator(
    programs: Sequence[Program], canonical: Callable[[str], str]
) -> Callable[[Random], str]:
    return lambda rng: generated(rng.choice(programs), canonical, str(rng.randrange(1, 10**9)))


def objection(
    program: Program, text: str, accepting: Sequence[int], arguments: Sequence[str] = ()
) -> str | None:
    """Why a validator refuses the text, if it does."""
    outcome = program.run(text, arguments=arguments)
    if outcome.fault in (None, Verdict.RUNTIME_ERROR) and outcome.status in accepting:
        return None
    said = (outcome.errors + outcome.output).strip().rpartition("\n")[2]
    return f"{program.name} refuses it: {excerpt(said or 'exit status 0', 200)}"


def validator(objects: Callable[[str], str | None]) -> Callable[[str], str]:
    """Tidy text is preferred, but a format may insist on its odd spaces or blank lines."""

    def canonical(text: str) -> str:
        reason = objects(clean := tidy(text))
        if not reason:
            return clean
        if text != clean and not objects(text):
            return text
        dense = re.sub(r"(?m)^\s+| +(?= )", "", clean)
        if dense != clean and not objects(dense):
            return dense
        raise InputError(reason)

    return canonical


def exit_status_validator(program: Program) -> Callable[[str], str]:
    """testlib's validators exit with 0 on a valid input, and ICPC's with 42."""
    return validator(lambda text: objection(program, text, (0, 42)))


def testlib_checker(program: Program) -> Callable[[str, str, str], bool]:
    """A checker that is called as `checker input output answer`."""

    def check(text: str, expected: str, actual: str) -> bool:
        files = {"input": text, "output": _trimmed(actual), "answer": _trimmed(expected)}
        outcome = program.run("", arguments=list(files), files=files)
        if not outcome.fault:
            return True
        crashed = CRASHED.search(outcome.errors) and not MALFORMED.search(outcome.errors)
        if (
            outcome.fault == Verdict.RUNTIME_ERROR
            and outcome.status in TESTLIB_REFUSALS
            and not crashed
        ):
            return False
        raise fault("checker", program, outcome, text)

    return check


def _trimmed(output: str) -> str:
    return "\n".join(line.rstrip() for line in output.rstrip().split("\n"))
