"""What a hunt is given, what it says on the way, and what it ends with."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path

from attrs import frozen

from ..problem.solver import Verdict

DEFAULT_BUDGET = 10.0


@frozen(kw_only=True)
class Settings:
    seed: int
    budget: float | None = DEFAULT_BUDGET  # Seconds of search after the stored cases.
    cases: int | None = None  # In all.
    new_cases: int | None = None  # After the stored ones.
    jobs: int = 1
    shrink_budget: float = 20
    corpus: Path | None = None
    replay: bool = True
    save: bool = True
    cold: bool = False
    prefer: Verdict | None = None  # Look on for this verdict after finding another.


@frozen
class Building:
    done: int
    total: int


@frozen
class Searching:
    cases: int


@frozen
class Confirming:
    verdict: Verdict


@frozen
class Shrinking:
    size: int


Event = Building | Searching | Confirming | Shrinking
Listener = Callable[[Event], None]


class Stop(StrEnum):
    FOUND = "a failure was found"
    BUDGET = "the time budget ran out"
    CASES = "the case limit was reached"
    EXHAUSTED = "no new inputs came"
    GIVEN = "it was given one input"
    INTERRUPTED = "it was interrupted"
    ERROR = "it could not run"


@frozen
class Failure:
    verdict: Verdict
    input: str
    expected: str
    actual: str
    errors: str
    warm: bool = False
    notes: tuple[str, ...] = ()
    batch: int | None = None  # The seed under which Hypothesis drew the input.


@frozen(kw_only=True)
class Result:
    problem: str | None
    solution: str
    verdict: Verdict | None = None  # None if nothing can be said of the solution.
    stop: Stop = Stop.ERROR
    error: str | None = None
    failure: Failure | None = None
    original: Failure | None = None  # The failure as it was found, if it then shrank.
    validated: bool = True
    cases: int = 0
    stored: int = 0
    largest: int = 0  # Characters in the longest input that was judged.
    seconds: float = 0
    seed: int | None = None
    saved: Path | None = None
    notes: tuple[str, ...] = ()
