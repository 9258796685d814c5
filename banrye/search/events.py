"""What a hunt is given, what it says on the way, and what it ends with."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path

from attrs import field, frozen

from ..judging.hazards import Hazard
from ..problem.case import Case
from ..problem.oracle import Failure
from ..problem.solver import Verdict
from ..problem.task import Task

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
    finds: tuple[Case, ...] = ()  # Of the hunts in other solutions. They are tried early.
    save: bool = True
    cold: bool = False
    invent: bool = True  # Also try inputs from the format, up to its limits.
    prefer: Verdict | None = None  # Look on for this verdict after finding another.

    @property
    def is_timed(self) -> bool:
        """Otherwise it is bounded by a count, and must try the same inputs on any machine."""
        return not (self.cases or self.new_cases)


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


@frozen
class Editing:
    done: int
    total: int


@frozen
class Replaying:
    done: int
    total: int


Event = Building | Searching | Confirming | Shrinking | Editing | Replaying
Listener = Callable[[Event], None]


class Stop(StrEnum):
    FOUND = "a failure was found"
    BUDGET = "the time budget ran out"
    CASES = "the case limit was reached"
    EXHAUSTED = "no new inputs came"
    GIVEN = "it was given one input"
    INTERRUPTED = "it was interrupted"
    EXCUSED = "it is a partial solution"
    ERROR = "it could not run"


@frozen
class Other:
    """A failure with another signature than the main one."""

    failure: Failure
    saved: Path | None = None


@frozen
class Neighbour:
    """An input that passes, one edit away from the counterexample."""

    input: str
    output: str


@frozen(kw_only=True)
class Reached:
    """How far a search got with one size. It is 0 where it got nowhere."""

    name: str
    label: str  # For a sentence.
    limit: int
    ran: int
    answered: int


@frozen(kw_only=True)
class Suggestion:
    """An edit of one line, with which the solution passed so many inputs."""

    line: int
    before: str
    after: str
    cases: int
    caveat: str | None = None


@frozen(kw_only=True)
class Result:
    task: Task | None = field(default=None, eq=False, repr=False)  # As it was built.
    problem: str | None
    solution: str
    verdict: Verdict | None = None  # None if nothing can be said of the solution.
    stop: Stop = Stop.ERROR
    error: str | None = None
    failure: Failure | None = None
    original: Failure | None = None  # The failure as it was found, if it then shrank.
    nearest: Neighbour | None = None
    others: tuple[Other, ...] = ()
    failed_sample: str | None = None  # Its name.
    is_new: bool = False  # It fails, and on none of the samples or stored cases.
    validated: bool = True
    cases: int = 0
    stored: int = 0
    samples: int = 0  # Of the stored cases.
    checked: int = 0  # New inputs that were answered.
    largest: int = 0  # Characters in the longest input that was judged.
    reach: tuple[Reached, ...] = ()
    covered: str | None = None  # A sentence on the inputs of which every one has passed.
    hazard: Hazard | None = None
    suggestion: Suggestion | None = None
    no_suggestion: str | None = None  # Why there is none, or how to ask for one.
    seconds: float = 0
    seed: int | None = None
    saved: Path | None = None
    group: int | None = None  # Among the solutions that were hunted together.
    notes: tuple[str, ...] = ()
