"""The one shape that every kind of problem takes."""

import os
import re
from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from attrs import Attribute, field, frozen

from .compare import same_tokens
from .drawing import Drawing
from .errors import ProblemError
from .reader import Reader, parse
from .solver import Solver
from .text import as_text, tidy

Pass = Callable[[str], Iterable[str]]  # From a failing input to inputs that may be smaller.
Step = Callable[[str, Random], str]  # From an input to a random one nearby, valid or not.
Source = Callable[..., object] | str | os.PathLike[str]  # A function, or a program's file.


@frozen
class Stored:
    """An input that is tried before any generated one."""

    name: str
    text: str
    answer: str | None = None  # Given only where it outranks the reference.


@frozen(kw_only=True)
class Parts:
    """What the catalog makes of a problem's declaration or folder, for the engine to run."""

    references: tuple[Solver, ...] = ()  # The first answers; all are asked about a failure.
    quick: Solver | None = None  # Stands in for the first reference until a failure is confirmed.
    patience: float = 1  # A case on which the reference needs more seconds is skipped.
    right: tuple[Solver, ...] = ()
    wrong: tuple[Solver, ...] = ()
    tools: tuple[Solver, ...] = ()  # Programs behind the functions below, to be built first.
    validator: Callable[[str], str] | None = None  # Gives canonical text, or raises InputError.
    check: Callable[[str, str, str], bool] | None = None  # Input, expected, actual.
    strategy: Callable[[], Any] | None = None  # Lazy, since Hypothesis is slow to import.
    generate: Callable[[Random], str] | None = None
    stored: Callable[[], Iterable[Stored]] = tuple
    passes: tuple[Pass, ...] = ()
    step: Step | None = None
    show: Callable[[Any], str] = as_text
    explain: Callable[[str], Drawing] | None = None
    notes: tuple[str, ...] = ()


def _folder_name(_: object, attribute: "Attribute[str]", name: object) -> None:
    if not (isinstance(name, str) and re.fullmatch(r"\w[\w.-]{0,99}", name)):
        raise ProblemError(f"a problem's name must be letters, digits, - and _, got {name!r}")


def _positive(_: object, attribute: "Attribute[Any]", value: object) -> None:
    if value is not None and not (isinstance(value, int | float) and value > 0):
        raise ProblemError(f"{attribute.name} must be a positive number, got {value!r}")


@frozen
class Problem:
    """A problem: `read` declares its input, and `reference` answers it. See docs/problems.md."""

    name: str = field(validator=_folder_name)
    read: Callable[[Reader], Any] | None = None
    reference: Source | None = None
    strategy: Any = field(default=None, kw_only=True)
    checker: Source | None = field(default=None, kw_only=True)
    tolerance: float | None = field(default=None, kw_only=True, validator=_positive)
    time_limit: float = field(default=2, kw_only=True, validator=_positive)
    memory_limit: int = field(default=256, kw_only=True, validator=_positive)
    parts: Parts = field(default=Parts(), kw_only=True, repr=False)

    def parse(self, text: str) -> Any:
        """What `read` returns for this input; without `read`, the text itself."""
        return parse(self.read, text)[0] if self.read else text

    def canonical(self, text: str) -> str:
        """The input as solutions get it. Raises InputError if it is not valid."""
        text = parse(self.read, text)[1] if self.read else text
        if self.parts.validator:
            return self.parts.validator(text)
        return text if self.read else tidy(text)

    def accepts(self, text: str, expected: str, actual: str) -> bool:
        if self.parts.check:
            return self.parts.check(text, expected, actual)
        return same_tokens(expected, actual, self.tolerance or 0, self.tolerance or 0)
