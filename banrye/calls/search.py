"""Drawing calls until the two sides differ: ordinary ones first, and then ever larger ones."""

import math
import time
from collections import Counter
from collections.abc import Callable
from functools import partial

from attrs import Factory, define
from hypothesis import reject, target

from ..problem.batch import Enough
from ..programs.in_process import FUNCTION_SECONDS, TimeUp
from ..search.events import Settings
from .arguments import Calls, Draws
from .batches import BATCH_SEEDS, visit_calls
from .call import Call, Place
from .pair import Agreed, Mismatch, Outcome, Pair, Unanswered
from .shrinking import SHORT_SECONDS, Shrinker
from .sizes import length

LONG_BATCH = 1_000  # Hypothesis remembers a whole batch, so a long hunt takes many.
GROWS = 10  # Once an argument is this long, the calls are too many to try them all.
# The lengths rise in steps, so that a slow reference is noticed before it gets a huge call.
QUICK_LENGTHS = (32, 128, 512, 2_048)
HUNT_LENGTHS = (*QUICK_LENGTHS, 10_000, 100_000)
QUICK_STEERED, HUNT_STEERED = 200, 1_000  # Items. Hypothesis is slow to draw so many.
# Shares of a batch: for each length, and for each argument that is steered.
LONG_SHARE, STEERED_SHARE = 0.025, 0.2
FEWEST_LONG = 5  # The first call of a batch is always the simplest one.
LARGE_SECONDS = 1.0  # Larger calls are not tried once those of one length have taken this long.
OVERWHELMED = (TimeUp, RecursionError, MemoryError)


@define
class Tally:
    """What was compared, and what was not."""

    answered: int = 0
    largest: dict[str, int] = Factory(dict)
    skipped: int = 0  # The reference raised or hung, and not by `assume`.
    first_skipped: Unanswered | None = None
    methods: Counter[str] = Factory(Counter)
    left_out: int = 0  # Like `skipped`, for the calls within sequences.
    first_left_out: Unanswered | None = None
    told: bool = False

    def count(self, outcome: Agreed, pair: Pair) -> None:
        self.answered += 1
        self.told = self.told or outcome.told
        self.methods.update(step.method for step in outcome.call.then)
        for name, size in pair.sizes(outcome.call).items():
            if size > self.largest.get(name, 0):
                self.largest[name] = size
        for step in outcome.left_out:
            if not step.on_purpose:
                self.left_out += 1
                self.first_left_out = self.first_left_out or step

    def skip(self, outcome: Unanswered) -> None:
        if not outcome.on_purpose:
            self.skipped += 1
            self.first_skipped = self.first_skipped or outcome


@define
class Search:
    pair: Pair
    draws: Draws
    settings: Settings
    tally: Tally
    out_of_time: bool = False
    _shrinker: Shrinker | None = None
    _growing: set[Place] = Factory(set)  # The arguments that have been GROWS items long.
    _batches: int = 0
    _reference_seconds: float = FUNCTION_SECONDS
    _deadline: float = math.inf

    def run(self) -> Mismatch | None:
        self._deadline = time.monotonic() + (self.settings.budget or math.inf)
        if self.settings.new_cases:
            self._round(self.settings.new_cases, QUICK_LENGTHS, QUICK_STEERED)
        else:
            while self._round(LONG_BATCH, HUNT_LENGTHS, HUNT_STEERED):
                pass
        return self._shrinker.finish(self.draws, self.settings.seed) if self._shrinker else None

    def _round(self, size: int, lengths: tuple[int, ...], steered: int) -> bool:
        """Compare `size` calls of all kinds. False if the search ends before that."""
        goal = self.tally.answered + size
        long = [calls for most in lengths if (calls := self.draws.long(most)) is not None]
        each_long, each_steered = (
            max(FEWEST_LONG, int(size * LONG_SHARE)),
            int(size * STEERED_SHARE),
        )
        steerable = self.draws.steerable()

        def to_steer() -> list[Place]:
            return [place for place in steerable if place in self._growing]

        def is_time_to_grow() -> bool:
            large = min(each_long * len(long) + each_steered * len(to_steer()), size // 2)
            can_grow = max(self.tally.largest.values(), default=0) >= GROWS
            return can_grow and self.tally.answered >= goal - large

        def until_large(call: Call) -> None:
            if is_time_to_grow():
                raise Enough
            self._ordinary(call)

        self._batch(self.draws.ordinary(), size, until_large)
        if is_time_to_grow():
            for calls in long:
                if not self._large(calls, min(each_long, goal - self.tally.answered)):
                    break
            for done, place in enumerate(places := to_steer()):
                count = (goal - self.tally.answered) // (len(places) - done)
                self._large(steerable[place], count, partial(_steer, place, steered))
            self._batch(self.draws.ordinary(), goal - self.tally.answered, self._ordinary)
        return self.tally.answered >= goal and not (self._shrinker or self.out_of_time)

    def _batch(self, calls: Calls, count: int, look: Callable[[Call], None]) -> None:
        def visit(call: Call) -> None:
            if self._shrinker:
                self._shrinker.visit(call)
            elif time.monotonic() > self._deadline:
                self.out_of_time = True
                raise Enough
            else:
                look(call)

        if count > 0 and not (self._shrinker or self.out_of_time):
            visit_calls(calls, self.settings.seed + self._batches * BATCH_SEEDS, count, visit)
            self._batches += 1

    def _ordinary(self, call: Call) -> None:
        outcome = self.pair.judge(call, reference_seconds=self._reference_seconds)
        if isinstance(outcome, Unanswered) and outcome.timed_out:
            self._reference_seconds = SHORT_SECONDS
        self._record(outcome)
        self._growing |= {place for place, value in call.places.items() if length(value) >= GROWS}

    def _large(self, calls: Calls, count: int, steer: Callable[[Call], None] | None = None) -> bool:
        """Whether both sides could take still larger calls.

        A reference that is too slow or too deep for a large call is as it should be: no gap.
        """
        left, goal = LARGE_SECONDS, self.tally.answered + count

        def look(call: Call) -> None:
            nonlocal left
            start = time.monotonic()
            outcome = self.pair.judge(call, reference_seconds=LARGE_SECONDS)
            left -= time.monotonic() - start
            if isinstance(outcome, Unanswered) and isinstance(outcome.error, OVERWHELMED):
                left = 0
                raise Enough
            self._record(outcome)
            if left <= 0 or self.tally.answered >= goal:
                raise Enough
            if steer:
                steer(call)

        self._batch(calls, count, look)
        return left > 0

    def _record(self, outcome: Outcome) -> None:
        if isinstance(outcome, Unanswered):
            self.tally.skip(outcome)
            reject()
        if isinstance(outcome, Mismatch):
            self.tally.answered += 1
            budget = self.settings.shrink_budget
            self._shrinker = Shrinker(self.pair, outcome, outcome, budget, time.monotonic())
            self._shrinker.keep(outcome)
        self.tally.count(outcome, self.pair)


def _steer(place: Place, enough: int, call: Call) -> None:
    if (size := length(call.places[place])) >= enough:
        raise Enough
    target(size)
