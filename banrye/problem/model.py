"""A problem as its author declares it. The catalog turns this into a Task."""

import os
import re
from collections.abc import Callable, Sequence
from typing import Any

from attrs import Attribute, field, frozen

from ..errors import ProblemError, blame
from ..inputs.declared.reader import Reader
from ..interrupts import never_lost
from ..text import excerpt
from .case import Case
from .compare import RULES, Mismatch, Rule
from .judges import ALLOWANCES
from .rules import Rules

Code = Callable[..., object] | str | os.PathLike[str]  # A function, or a program's file.


class _Default(str):
    """A rule that the problem's author has not chosen, and that gives way to a judge's."""


def chosen(rule: str) -> str | None:
    return None if isinstance(rule, _Default) else rule


def _folder_name(_: object, attribute: "Attribute[str]", name: object) -> None:
    if not (isinstance(name, str) and re.fullmatch(r"\w[\w.-]{0,99}", name)):
        raise ProblemError(f"a problem's name must be letters, digits, - and _, got {name!r}")


def _positive(_: object, attribute: "Attribute[Any]", value: object) -> None:
    unset = value is None and attribute.default is None
    if not (unset or (isinstance(value, int | float) and value > 0)):
        raise ProblemError(f"{attribute.name} must be a positive number, got {value!r}")


def _one_of(*options: str | None) -> Callable[[object, "Attribute[Any]", object], None]:
    def check(_: object, attribute: "Attribute[Any]", value: object) -> None:
        if value not in options:
            names = ", ".join(filter(None, options))
            raise ProblemError(f"{attribute.name} must be one of {names}, got {value!r}")

    return check


@frozen
class Problem:
    """A problem: `read` declares its input, and `reference` answers it. See docs/problems.md."""

    name: str = field(validator=_folder_name)
    read: Callable[[Reader], Any] | None = None
    reference: Code | Sequence[str | os.PathLike[str]] | None = None
    strategy: Any = field(default=None, kw_only=True)
    checker: Code | None = field(default=None, kw_only=True)
    interactor: Code | None = field(default=None, kw_only=True)
    tolerance: float | None = field(default=None, kw_only=True, validator=_positive)
    time_limit: float = field(default=2, kw_only=True, validator=_positive)
    memory_limit: int = field(default=256, kw_only=True, validator=_positive)
    compare: str = field(default=_Default("tokens"), kw_only=True, validator=_one_of(*RULES))
    allowance: str = field(
        default=_Default("baekjoon"), kw_only=True, validator=_one_of(*ALLOWANCES)
    )
    explain: Callable[..., object] | None = field(default=None, kw_only=True)

    def parse(self, text: str) -> Any:
        """What `read` returns for this input; without `read`, the text itself."""
        return Rules(read=self.read).parse(text)

    def canonical(self, text: str) -> str:
        """The input as solutions get it. Raises InputError if it is not valid."""
        return Rules(read=self.read).admit(text).text

    def accepts(self, text: str, expected: str, actual: str) -> bool:
        """Whether an output is right. A checker that is a program runs only in a hunt."""
        return not comparison_of(self).mismatch(Case(text), expected, actual)


def comparison_of(problem: Problem) -> "Rule | CheckerFunction":
    if callable(problem.checker):
        return CheckerFunction(problem.checker, problem.parse)
    return Rule(chosen(problem.compare), problem.tolerance)


@frozen
class CheckerFunction:
    function: Callable[..., object]
    parse: Callable[[str], Any]
    is_checker = True

    def prepare(self) -> None:
        """A function needs no building."""

    def mismatch(
        self, case: Case, expected: str, actual: str, *, fresh: bool = True
    ) -> Mismatch | None:
        try:
            with never_lost():
                verdict = self.function(self.parse(case.text), expected, actual)
        except (AssertionError, ValueError) as error:  # int() raises this on a stray word.
            return Mismatch(str(error))
        except (Exception, SystemExit) as error:
            raise ProblemError(
                f"the checker failed, which is a fault of the problem: {blame(error)}\n"
                f"Input:\n{excerpt(case.text)}\nOutput:\n{excerpt(actual)}",
                brief=f"the checker failed: {blame(error)}",
            ) from error
        if verdict is None:
            raise ProblemError("the checker must return True or False, got None")
        return None if verdict else Mismatch()
