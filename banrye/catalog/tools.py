"""A problem's helper programs: references and generators."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

from attrs import evolve, frozen

from ..errors import BrokenSourceError, InputError, ProblemError
from ..problem.case import Case
from ..problem.judges import AMPLE_JVM_STACK, AMPLE_STACK, Judge
from ..problem.limits import Limits
from ..problem.rules import Rules
from ..problem.skip import Skip
from ..problem.solver import Outcome, Verdict
from ..problem.source import USUAL_SHARE
from ..programs.options import Options, Role, split_words
from ..programs.program import Program
from ..text import excerpt, last_line, well_formed

TOOL_LIMITS = Limits(seconds=30, memory=2048, output=64, allowance="none")
TRIAL_RUNS = 20  # A generator that fails so often, or repeats itself so often, is given up.


def tool(path: Path, options: Options, role: Role = Role.TOOL) -> Program:
    return Program(path, TOOL_LIMITS, evolve(options, role=role), path.name)


def reference(path: Path, options: Options, limits: Limits, name: str | None = None) -> Program:
    """It may print half of what a solution may, so that a right one never meets its limit."""
    generous = Limits(memory=max(2048, limits.memory), output=limits.output / 2)
    return Program(path, reference_limits(generous, limits.judge), options, name or path.name)


def references(paths: Sequence[Path], options: Options, limits: Limits) -> list[Program]:
    """A file counts once. Files of one name, such as two Main.java, go by their paths."""
    files = list({os.path.realpath(path): path for path in paths}.values())
    are_names_distinct = len({path.name for path in files}) == len(files)
    return [
        reference(path, options, limits, path.name if are_names_distinct else str(path))
        for path in files
    ]


def reference_limits(limits: Limits, judge: Judge) -> Limits:
    """A reference is built as the judge would build it, but its stack is never too small."""
    stack, jvm_stack = max(judge.stack, AMPLE_STACK), max(judge.jvm_stack, AMPLE_JVM_STACK)
    return evolve(limits, judge=evolve(judge, stack=stack, jvm_stack=jvm_stack))


def command(line: str) -> tuple[Path, tuple[str, ...]]:
    """A file and its arguments. A file whose name has spaces needs no quotes if it has none."""
    file, *arguments = [line] if os.path.exists(line) else split_words(line) or [line]
    return Path(file), tuple(arguments)


def generators(lines: Sequence[str], options: Options) -> tuple["Generator", ...]:
    """A file that comes with several sets of arguments is built once."""
    commands = dict.fromkeys(map(command, lines))
    programs = {path: tool(path, options, Role.GENERATOR) for path, _ in commands}
    return tuple(Generator(programs[path], arguments) for path, arguments in commands)


def fault(role: str, program: Program, outcome: Outcome, text: str | None = None) -> ProblemError:
    shown = f"\nInput:\n{excerpt(text)}" if text else ""
    brief = f"the {role} {program.name} failed ({_how(outcome)})"
    said = excerpt(outcome.errors, 1500)
    return ProblemError(f"{brief}, which is a fault of the problem:\n{said}{shown}", brief)


def _how(outcome: Outcome) -> str:
    ended = outcome.fault in (None, Verdict.RUNTIME_ERROR)
    return f"exit status {outcome.status}" if ended else str(outcome.fault)


@frozen
class Generator:
    """A program that is given its arguments and then a seed, and prints an input."""

    program: Program
    arguments: tuple[str, ...] = ()
    share = USUAL_SHARE

    @property
    def name(self) -> str:
        return " ".join(["the generator", self.program.name, *self.arguments])

    def prepare(self) -> None:
        self.program.prepare()

    def cases(self, rules: Rules, rng: Random, *, hurried: bool = False) -> Iterator[Case | Skip]:
        first_texts: set[str] = set()
        for run in count(1):
            made = self.make(rules, *self.arguments, str(rng.randrange(1, 10**9)))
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
                which = "last" if self.arguments else "first"
                question = f"does it use its {which} argument as a seed?"
                yield Skip(
                    f"{self.program.name} always prints the same input: {question}", counted=False
                )
                return

    def make(self, rules: Rules, *arguments: str) -> Case | Skip:
        outcome = self.program.call("", arguments)
        if outcome.fault == Verdict.RUNTIME_ERROR and outcome.warm:
            outcome = self.program.call("", arguments, fresh=True)
        call = " ".join([self.program.name, *arguments])
        who = f"the generator {self.program.name}"  # It is told of once, whatever its arguments.
        if outcome.fault:
            detail = f"{call}: {excerpt(last_line(outcome.errors), 300)}"
            slow = outcome.fault == Verdict.TIME_LIMIT
            return Skip(f"{who} failed ({_how(outcome)})", detail, too_slow=slow)
        text = well_formed(outcome.output)
        try:
            if not text:
                raise InputError("it is empty")
            with suppress(InputError):
                return rules.as_given(text, fresh=False)
            return rules.as_given(text)  # Only a fresh validator's refusal counts.
        except InputError as error:
            return Skip(f"{who} printed an invalid input", f"{call}: {error}")
