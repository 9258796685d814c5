"""The one shape in which the engine sees every kind of problem."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from attrs import evolve, field, frozen

from ..inputs.signatures import Signature
from ..text import as_text
from .domain import Domain, Samples
from .drawing import Drawing
from .layouts import Layout
from .limits import Limits
from .oracle import Oracle
from .rules import Rules
from .solver import Solver


@frozen
class Additions:
    """What an ICPC package does to each program before it is built."""

    include: Path | None = None  # Its folder of files for each language.
    constants: Mapping[str, str] = field(factory=dict)  # The text that replaces each {{name}}.


@frozen(kw_only=True)
class About:
    """What people know a problem by."""

    title: str = ""
    summary: str = ""  # What it asks.
    url: str = ""
    is_keyed: bool = False  # It has no name of its own: see catalog/naming.py.
    key: str | None = None  # Once it has been given a name.


@frozen(kw_only=True)
class Task:
    name: str
    about: About = field(factory=About)
    domain: Domain
    oracle: Oracle
    limits: Limits = field(factory=Limits)
    additions: Additions | None = None
    layout: Layout | None = None  # Of its tests, if it is a setter's package.
    signature: Signature | None = None  # Of the function that its solutions are, if they are one.
    # The solvers that come with the problem.
    right: tuple[Solver, ...] = ()
    partial: tuple[Solver, ...] = ()  # Those of the right ones that its scoring lets fail.
    wrong: tuple[Solver, ...] = ()
    unjudged: tuple[str, ...] = ()  # The names of those that `verify` cannot judge.
    show: Callable[[Any], str] = as_text  # How a function's result is printed.
    explain: Callable[[str], Drawing] | None = None
    notes: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()  # What was guessed about its inputs, or was not understood.

    @property
    def rules(self) -> Rules:
        return self.domain.rules

    @property
    def samples(self) -> Samples:
        return self.domain.samples

    def with_domain(self, **parts: Any) -> "Task":
        return evolve(self, domain=evolve(self.domain, **parts))

    def with_oracle(self, **parts: Any) -> "Task":
        return evolve(self, oracle=self.oracle.replaced(**parts))

    def with_solvers(self, change: Callable[[Solver], Solver]) -> "Task":
        """With each of its right and wrong solvers changed."""
        new = {solver: change(solver) for solver in (*self.right, *self.wrong)}
        right, partial, wrong = (
            tuple(new[solver] for solver in group)
            for group in (self.right, self.partial, self.wrong)
        )
        return evolve(self, right=right, partial=partial, wrong=wrong)

    def noting(self, *notes: str) -> "Task":
        return evolve(self, notes=(*self.notes, *notes))

    def drawing(self, text: str) -> Drawing | None:
        """The reason for an input's answer, if the problem can give one."""
        return self.explain(text) if self.explain else None

    def solvers(self) -> dict[str, Solver]:
        """The problem's own solvers, by name."""
        every = (*self.oracle.references[:1], *self.right, *self.wrong)
        return {solver.name: solver for solver in every}
