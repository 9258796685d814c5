"""Builds what a problem needs before it is used, and does without the parts that it can spare."""

import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import Protocol

from attrs import evolve

from ..errors import BanryeError, CompileError, ProblemError
from ..judging.checker_alone import without_references
from ..problem.task import Task
from ..text import counted, first_error
from .events import Building, Listener


class Buildable(Protocol):
    def prepare(self) -> None: ...


class _Hypothesis:
    """It takes half a second to import, which passes while the compilers run."""

    def prepare(self) -> None:
        import_module("hypothesis.strategies")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def built(task: Task, solutions: Sequence[Buildable], listen: Listener) -> Task:
    """The task without the parts that do not build. Solutions are built alongside."""
    rules, oracle, generators = task.rules, task.oracle, task.domain.generators
    parts: list[Buildable] = [oracle, *rules.validators, *generators]
    if rules.read and not generators:
        parts.append(_Hypothesis())
    errors = _prepare_all([*parts, *oracle.references, *solutions], listen)
    references = tuple(solver for solver in oracle.references if id(solver) not in errors)
    sound = tuple(generator for generator in generators if id(generator) not in errors)
    validators = tuple(validator for validator in rules.validators if id(validator) not in errors)
    incomplete = rules.incomplete or len(validators) < len(rules.validators)
    left = task.with_domain(
        generators=sound, rules=evolve(rules, validators=validators, incomplete=incomplete)
    )

    needed: list[Buildable] = [oracle, *(v for v in rules.validators if v.required)]
    needed += oracle.required
    # Official cases come with their answers, and need no reference.
    if not references and (generators or not rules.setups):
        needed += oracle.references
    if not sound and (rules.read or not left.domain.format):
        needed += generators  # A validator that is a format could have made inputs instead.
    for part in needed:
        if id(part) in errors:
            raise ProblemError(f"the problem cannot be built: {errors[id(part)]}")

    names = {id(generator): generator.name.replace("the", "The", 1) for generator in generators}
    names |= {id(solver): f"The reference {solver.name}" for solver in oracle.references}
    names |= {id(validator): f"The validator {validator.name}" for validator in rules.validators}
    broken: dict[str, list[str]] = defaultdict(list)
    for key in filter(errors.__contains__, names):
        broken[_cause(errors[key])].append(names[key])
    notes = [_left_out(names, cause) for cause, names in broken.items()]
    if references or (oracle.checks_outputs and not oracle.references):
        return left.with_oracle(references=references).noting(*notes)
    return evolve(left, oracle=without_references(oracle.comparison)).noting(*notes)


def _prepare_all(parts: Sequence[Buildable], listen: Listener) -> dict[int, BanryeError]:
    """Build in parallel. Gives the error of each part that did not build, by the part's id."""
    errors = {}
    # With one build more than there are cores, a core is less likely to idle at the end.
    pool = ThreadPoolExecutor(cores() + 1)
    try:
        builds = {key: pool.submit(part.prepare) for key, part in {id(p): p for p in parts}.items()}
        for done, (key, pending) in enumerate(builds.items()):
            listen(Building(done, len(builds)))
            try:
                pending.result()
            except BanryeError as error:
                errors[key] = error
    except BaseException:
        pool.shutdown(wait=False, cancel_futures=True)
        raise
    pool.shutdown()
    return errors


def _left_out(names: list[str], cause: str) -> str:
    """Many parts may fail for one cause, such as a header that they all include."""
    more = f" and {counted(len(names) - 1, 'other program')} were" if names[1:] else " was"
    return f"{names[0]}{more} left out: {cause}"


def _cause(error: BanryeError) -> str:
    return first_error(error.log) if isinstance(error, CompileError) else str(error)
