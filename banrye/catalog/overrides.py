"""Flags that replace or supply parts of a problem. With a reference, they are a problem alone."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

from attrs import evolve, frozen

from ..errors import BanryeError
from ..judging.interactive import Interactive
from ..judging.unanimous import oracle_of
from ..problem.compare import ANY_ORDER, AnyAnswer, Comparison, Rule
from ..problem.judges import JUDGES
from ..problem.origins import Stated, Validated
from ..problem.solver import Solver
from ..problem.task import Task
from ..problem.values import Values
from ..programs.options import Options
from ..text import read_text
from . import checkers, interactors, judging, tools
from .icpc.judging import DefaultValidator
from .validators import ValidatorProgram


def name_after(path: Path) -> str:
    """Its content counts too, since one brute.cpp serves problem after problem."""
    key = hashlib.sha256(read_text(path).encode()).hexdigest()[:8]
    stem = re.sub(r"\W+", "-", path.stem).strip("-")[:40] or "loose"
    return f"{stem}-{key}"


def _trusting(task: Task) -> Task:
    if not task.rules.validators:
        raise BanryeError("--trust vouches for a validator, and there is none: give --validator")
    origin = Stated() if task.rules.read else Validated(doubt=None)
    return task.with_domain(rules=evolve(task.rules, doubt=None, origin=origin))


def _with_references(task: Task, references: Sequence[Solver]) -> Task:
    if isinstance(own := task.oracle, Interactive):
        return evolve(task, right=tuple(references))
    oracle = oracle_of(references, own.comparison).replaced(wait=own.wait)
    return evolve(task, oracle=oracle, explain=None)


@frozen(kw_only=True)
class Overrides:
    reference: Sequence[Path] = ()
    generator: Sequence[str] = ()  # Each is a file, and then any arguments.
    validator: Path | None = None
    checker: Path | None = None
    interactor: Path | None = None
    trust: bool = False
    judge: str | None = None
    compare: str | None = None
    tolerance: float | None = None
    allowance: str | None = None

    def name(self) -> str | None:
        return name_after(self.reference[0]) if self.reference else None

    def applied(self, task: Task, options: Options) -> Task:
        if self.judge:
            task = judging.imposed(task, JUDGES[self.judge])
        if self.interactor:
            interactor = interactors.Testlib(tools.tool(self.interactor, options))
            oracle = Interactive(interactor=interactor, comparison=task.oracle.comparison)
            task = evolve(task, oracle=oracle)
        if self.reference:
            in_package = evolve(options, additions=task.additions, signature=task.signature)
            references = tools.references(self.reference, in_package, task.limits)
            task = _with_references(task, references)
        if self.validator:
            validator = ValidatorProgram(tools.tool(self.validator, options), required=True)
            rules = evolve(task.rules, validators=(validator,), incomplete=False)
            task = task.with_domain(rules=rules)
        if self.trust:
            task = _trusting(task)
        if self.generator:
            task = task.with_domain(generators=tools.generators(self.generator, options))
        if self.allowance:
            task = evolve(task, limits=evolve(task.limits, allowance=self.allowance))
        if self.compare == ANY_ORDER and not task.signature:
            raise BanryeError(f"--compare {ANY_ORDER} is for the results of functions")
        return task.with_oracle(comparison=self._comparison(task.oracle.comparison, options))

    def _comparison(self, own: Comparison, options: Options) -> Comparison:
        if self.checker:
            own = checkers.Testlib(tools.tool(self.checker, options))
        if not (self.compare or self.tolerance):
            return own
        if self.compare == ANY_ORDER or isinstance(own, Values):
            values = own if isinstance(own, Values) else Values()
            any_order = self.compare == ANY_ORDER if self.compare else values.any_order
            return evolve(values, tolerance=self.tolerance or values.tolerance, any_order=any_order)
        if own.is_checker and not isinstance(own, AnyAnswer):
            raise BanryeError(
                "--compare and --tolerance do not go with a checker, which decides alone"
            )
        rule = Rule("icpc") if isinstance(own, DefaultValidator) else own
        rule = rule if isinstance(rule, Rule) else Rule()
        return Rule(self.compare or rule.name, self.tolerance or rule.tolerance)
