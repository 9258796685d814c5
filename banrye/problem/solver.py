"""Anything that answers an input: a function or a program."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Protocol

from attrs import field, frozen

from .case import PLAIN, Setup


class Verdict(StrEnum):
    PASS = "pass"
    WRONG_ANSWER = "wrong-answer"
    RUNTIME_ERROR = "runtime-error"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"
    OUTPUT_LIMIT = "output-limit"
    COMPILE_ERROR = "compile-error"


@frozen
class Outcome:
    """How one run ended."""

    output: str
    errors: str = ""
    fault: Verdict | None = None  # None if it ran to its end.
    status: int = 0
    ending: str = ""  # A line at the end of `errors` that banrye has added, on how it ended.
    warm: bool = False  # The process had run other cases, so this needs confirming.
    notes: tuple[str, ...] = ()
    returned: bool = False  # The output is what a function returned, and not what it printed.
    # What it wrote in its folder, by name. For a solution, only what may be its output.
    files: Mapping[str, str] = field(factory=dict)


class Solver(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def seconds(self) -> float:
        """Its own time limit."""

    def prepare(self) -> None:
        """Build whatever a run needs, or raise BanryeError."""

    def run(
        self, text: str, setup: Setup = PLAIN, *, fresh: bool = False, seconds: float | None = None
    ) -> Outcome:
        """Answer an input. `seconds` replaces the solver's own time limit.

        Raises BanryeError if this machine cannot run it, as when a module is missing.
        """
