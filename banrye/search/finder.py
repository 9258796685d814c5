"""Feeds each stage's inputs to the oracle, until one fails and the failure is confirmed."""

import math
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from copy import copy
from itertools import chain, zip_longest
from random import Random

from attrs import evolve, field, frozen

from ..errors import BanryeError, explained
from ..judging.hazards import Hazard
from ..problem.oracle import Care, Failure, Pass
from ..problem.skip import Skip
from ..problem.solver import Solver, Verdict
from ..problem.source import Source, in_turn
from ..problem.task import Task
from ..sources.stored import Listed, Stored
from . import parallel
from .events import Confirming, Listener, Reached, Searching, Settings, Stop
from .lane import Lane, SpotChecks, Step
from .passing import require_a_check
from .patience import Patience
from .reach import Reach, sizes_in
from .schedule import AFTER_SOLO, SMALL_SHARE, Gravity, Stage, stages
from .seen import Seen, digest
from .solo import Solo
from .suspects import confirmed
from .tally import Tally

HANG_SECONDS = 0.2  # Once a timeout is known, a run gets this long, plus twice the slowest so far.


@frozen(kw_only=True)
class Search:
    stop: Stop
    tally: Tally = field(factory=Tally)
    failure: Failure | None = None
    others: tuple[Failure, ...] = ()  # Confirmed too, but less grave.
    is_new: bool = False  # It fails, and on none of the known cases.
    error: str | None = None
    reach: tuple[Reached, ...] = ()
    covered: str | None = None  # A sentence on the inputs of which every one has passed.
    hazard: Hazard | None = None


def find(task: Task, solver: Solver, settings: Settings, listen: Listener) -> Search:
    """Try the known cases, and then new ones. An error or an interrupt also ends in a result."""
    return _Finder(task, solver, settings, listen).run()


class _Finder:
    def __init__(self, task: Task, solver: Solver, settings: Settings, listen: Listener) -> None:
        self._task, self._solver, self._settings, self._listen = task, solver, settings, listen
        self._tally, self._reach, self._spot_checks = Tally(), Reach(), SpotChecks()
        self._patience = Patience(task.oracle.wait)
        self._may_run_warm = not settings.cold
        self._failures: list[Failure] = []  # Each is graver than those before it.
        self._budget, self._spent = settings.budget or math.inf, 0.0
        self._starts = 0  # Of the workers, each of which gets new seeds.
        self._solo: Solo | None = None

    def run(self) -> Search:
        error, reach, passes_known = None, tuple[Reached, ...](), False
        covered = None
        try:
            self._try_known()
            passes_known = not self._failures
            planned = stages(self._task, self._solver, self._settings)
            for stage in planned:
                self._search(stage)
                if stage.until <= SMALL_SHARE:  # A slow run must not cost the large inputs' turn.
                    self._spent = min(self._spent, SMALL_SHARE * self._budget)
            stop = self._stop()
            if not self._failures:
                require_a_check(self._task, self._tally, stop, has_sources=bool(planned))
            if self._task.domain.format and not self._failures:
                reach = self._reach.sizes(self._task.domain.outline)
            if planned and planned[-1].smallest and not (self._failures or self._tally.disputed):
                covered = planned[-1].smallest.claim(lambda x: digest(x) in self._tally.seen)
        except KeyboardInterrupt:
            stop = Stop.INTERRUPTED
        except (BanryeError, OSError) as fault:
            stop, error, self._failures = Stop.ERROR, explained(fault), []
        held = self._held
        return Search(
            stop=stop,
            tally=self._tally,
            failure=held,
            others=tuple(one for one in self._failures if held and one.kind != held.kind),
            is_new=passes_known and bool(held),
            error=error,
            reach=reach,
            covered=covered,
            hazard=self._solo.hazard if self._solo else None,
        )

    @property
    def _held(self) -> Failure | None:
        return self._failures[-1] if self._failures else None

    def _try_known(self) -> None:
        """They are not charged to the budget."""
        task, settings = self._task, self._settings
        known: list[Source] = [Listed(task.domain, settings.finds)]
        if settings.replay:
            known.append(Stored(task.domain, settings.corpus, task.name))
        lane, rng = self._lane(0), Random(settings.seed)
        for case in chain.from_iterable(source.cases(task.rules, rng) for source in known):
            if self._is_full(1) or not self._worth_trying(Stage((task.domain.generators,), 0)):
                return
            if isinstance(case, Skip):
                self._tally.skip(case)
            elif case and (suspect := self._record(lane.step(case), stored=True)):
                self._consider(suspect)
                lane = self._lane(0)

    def _search(self, whole: Stage) -> None:
        """The workers stop at each suspect, so that it is confirmed on a quiet machine."""
        while (stage := self._worth_trying(whole)) and not self._is_full(whole.until):
            start = time.monotonic()
            deadline = start + stage.until * self._budget - self._spent
            if deadline <= start:
                return
            suspect = self._first_suspect(stage, deadline)
            is_held = suspect and self._consider(suspect)
            # A timeout leaves the time that it took to the small inputs that may show more.
            is_refunded = is_held and suspect and suspect.broke_a_limit and not stage.solo
            self._spent += 0 if is_refunded else time.monotonic() - start
            if not suspect:
                return

    def _first_suspect(self, stage: Stage, deadline: float) -> Failure | None:
        with closing(self._steps(stage, deadline)) as steps:
            for step in steps:
                if (suspect := self._record(step)) or self._is_full(stage.until):
                    return suspect
        return None

    def _steps(self, stage: Stage, deadline: float) -> Generator[Step, None, None]:
        settings = self._settings
        if not stage.solo:
            return parallel.merged(self._lanes(stage, deadline), settings.jobs)
        self._solo = self._solo or Solo(self._task, stage.solo, settings)
        lane, seen = self._lane(1, warm=False), Seen(self._tally.seen)
        # A search by count must repeat itself, which it would not with other cores alongside.
        if not settings.is_timed or self._failures:
            return self._solo.steps(lane, seen, deadline)
        lanes = self._lanes(stage, deadline)
        spare = AFTER_SOLO * self._budget
        steps = self._solo.steps(lane, seen, deadline - spare, spare)
        return parallel.alongside(chain(steps, lanes(0)), lanes, settings.jobs)

    def _lanes(self, stage: Stage, deadline: float) -> Callable[[int], Iterator[Step]]:
        rules, seen, start = self._task.rules, Seen(self._tally.seen), self._starts
        self._starts += 1
        for source in chain(*stage.teams, (make() for make in stage.learners)):
            source.prepare()

        def steps(index: int) -> Iterator[Step]:
            seed = (self._settings.seed, start, index)
            learners = [make() for make in stage.learners]
            singles: list[Source] = [*learners]
            if stage.smallest and not index:
                singles.append(stage.smallest)
            turns = zip_longest(
                *(in_turn(team, rules, seed) for team in stage.teams),
                *(in_turn([one], rules, (seed, one.name)) for one in singles),
            )
            lane = evolve(self._lane(index), learners=learners)
            patience = copy(self._patience) if index else self._patience
            attempts = chain.from_iterable(turns)
            try:
                for _, step in lane.steps(attempts, Seen(seen), patience, deadline):
                    yield step
            except (BanryeError, OSError) as error:
                yield Step(BanryeError(explained(error)))  # Not every error can be pickled.

        return steps

    def _lane(self, index: int, *, warm: bool = True) -> Lane:
        is_slow = self._held and self._held.verdict == Verdict.TIME_LIMIT
        seconds = HANG_SECONDS + 2 * self._tally.slowest if is_slow else None
        return Lane(
            task=self._task,
            solver=self._solver,
            care=Care(warm=warm and self._may_run_warm, seconds=seconds),
            matters=self._is_graver,
            spot_checks=None if index else self._spot_checks,
        )

    def _worth_trying(self, stage: Stage) -> Stage | None:
        if not (held := self._held):
            return stage
        if self._task.samples.include(held.case):
            return None  # No failure tells more than that of a sample.
        gravity = Gravity.of(held, self._settings.prefer)
        return gravity.worth_trying(stage, self._task.domain.generators)

    def _is_graver(self, failure: Failure) -> bool:
        if not (held := self._held):
            return True
        if failure.verdict == held.verdict == Verdict.TIME_LIMIT:
            return False  # Its run was cut short.
        return Gravity.of(failure, self._settings.prefer) > Gravity.of(held, self._settings.prefer)

    def _consider(self, suspect: Failure) -> bool:
        """Confirm it, and hold it in the place of a lesser failure. Says whether it did."""
        self._listen(Confirming(suspect.verdict))
        judgement = confirmed(self._task, self._solver, suspect)
        if isinstance(judgement, Failure):
            if is_graver := self._is_graver(judgement):
                self._failures.append(judgement)
            return is_graver
        if draft := suspect.case.origin.draft:
            is_answered = isinstance(judgement, Pass) and judgement.answered
            self._reach.add(sizes_in(draft.uses), answered=is_answered)
        if isinstance(judgement, Skip):
            self._tally.skip(judgement)
        elif suspect.verdict == Verdict.TIME_LIMIT:
            if suspect.seconds >= self._solver.seconds:  # Otherwise it only had a first look.
                self._tally.note("A run was too slow once, but not when it was repeated alone.")
        elif suspect.warm or suspect.warm_answer:
            self._may_run_warm = False
            self._tally.note(
                "A warm run and a fresh one disagreed, so every later run was a fresh one."
            )
        return False

    def _stop(self) -> Stop:
        if self._failures:
            return Stop.FOUND
        if self._is_full(1):
            return Stop.CASES
        return Stop.BUDGET if self._spent >= self._budget else Stop.EXHAUSTED

    def _is_full(self, share: float) -> bool:
        tally, settings = self._tally, self._settings
        new = tally.cases - tally.stored + tally.disputed
        if settings.cases and new >= share * (settings.cases - tally.stored):
            return True
        return bool(settings.new_cases and new >= share * settings.new_cases)

    def _record(self, step: Step, *, stored: bool = False) -> Failure | None:
        judgement = step.judgement
        if isinstance(judgement, BanryeError):
            raise judgement
        if isinstance(judgement, Skip) and judgement.disputed:
            self._tally.drop(step.key, judgement)
            return None
        if isinstance(judgement, Skip):
            self._tally.skip(judgement)
            return None
        self._tally.count(step.key, step.length, judgement, stored=stored)
        self._listen(Searching(self._tally.cases))
        if isinstance(judgement, Pass):
            self._reach.add(step.sizes, answered=judgement.answered)
            return None
        return judgement
