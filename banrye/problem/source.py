"""What is tried next: the protocol for all that yields inputs."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING, Protocol

from ..errors import BanryeError, BrokenSourceError, MissingToolError
from .case import Case
from .rules import Rules
from .skip import Skip

if TYPE_CHECKING:
    from .oracle import Pass

# None stands for an attempt that gave nothing, after which a search may look at its clock.
Attempts = Iterator[Case | Skip | None]

MAX_REPEATS = 1_000  # Attempts in a row that bring nothing new, before a source is given up.
USUAL_SHARE = 0.25


class Source(Protocol):
    @property
    def name(self) -> str: ...

    def prepare(self) -> None:
        """Build whatever it needs, before workers are forked. Raises BanryeError."""

    def cases(self, rules: Rules, rng: Random, *, hurried: bool = False) -> Attempts:
        """Valid cases for as long as it has any. Raises BrokenSourceError once it proves broken.

        With `hurried`, it leaves out the kinds of case that are slow to make.
        """


class Generator(Source, Protocol):
    """A source that comes with its problem."""

    @property
    def share(self) -> float:
        """Of a search's budget, which it has to itself before any input is invented."""


class Learner(Source, Protocol):
    """A source that is told of each input that passes in its worker."""

    def observe(self, case: Case, passed: "Pass") -> None: ...


Team = tuple[Source, ...]  # Sources that take turns, and that share one turn in a stage.


def in_turn(
    sources: Sequence[Source], rules: Rules, seed: object, *, hurried: bool = False
) -> Attempts:
    """The sources take turns. One that proves broken is left out, unless all of them do."""
    rng = Random(str(seed))
    turns = deque(source.cases(rules, rng, hurried=hurried) for source in sources)
    broken = 0
    while turns:
        try:
            yield next(turns[0])
            turns.rotate(-1)
        except StopIteration:
            turns.popleft()
        except (BrokenSourceError, MissingToolError) as error:
            broken += 1
            if broken == len(sources):
                raise
            turns.popleft()
            yield Skip(f"The hunt went on without one generator: {error}", counted=False)


def only_cases(attempts: Attempts) -> Iterator[Case]:
    """For a look at what is usual, so an error or a long run of misses just ends them."""
    with suppress(BanryeError):
        misses = 0
        for attempt in attempts:
            misses = 0 if isinstance(attempt, Case) else misses + 1
            if isinstance(attempt, Case):
                yield attempt
            elif misses > MAX_REPEATS:
                return
