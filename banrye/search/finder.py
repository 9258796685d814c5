"""Feeds inputs to the judge until one fails and the failure is confirmed."""

import math
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice

from attrs import evolve, frozen

from ..problem.errors import BanryeError, InputError
from ..problem.model import Stored
from ..problem.solver import Verdict
from . import inputs, parallel
from .events import Confirming, Failure, Listener, Searching, Settings, Stop
from .inputs import Input
from .judge import Dispute, Judge, Skip, TooSlow
from .seen import Seen, digest

MAX_REPEATS = 1_000  # Inputs in a row that bring nothing new, before a lane gives up.
STUCK_RUNS = 20
STUCK = "The generator always prints the same input: does it use its first argument as a seed?"


@frozen
class _Step:
    key: int
    size: int
    outcome: Failure | Skip | BanryeError | None


class Finder:
    def __init__(self, judge: Judge, settings: Settings, listen: Listener) -> None:
        self._judge, self._settings, self._listen = judge, settings, listen
        self._seen = Seen()
        self._wanted: Verdict | None = None
        self.cases = self.stored = self.largest = 0
        self.skips = Counter[str]()
        self.dispute: Dispute | None = None
        self.stop = Stop.FOUND

    def find(self, stored: Iterable[Stored], wanted: Verdict | None = None) -> Failure | None:
        """The first confirmed failure: of any kind, or of the one that is `wanted`."""
        self._wanted = wanted
        for case in stored:
            if self._full():
                return None
            if failure := self._replay(case):
                return failure
        left = self._settings.budget or math.inf
        attempt = 0
        while suspect := self._search(attempt, deadline := time.monotonic() + left):
            left, attempt = deadline - time.monotonic(), attempt + 1
            if failure := self.confirm(suspect):
                return failure
        return None

    def confirm(self, suspect: Failure) -> Failure | None:
        """Run the input again: alone, in a fresh process, and against the real reference."""
        self._listen(Confirming(suspect.verdict))
        judge = self._judge
        try:
            failure = judge(suspect.input, sure=True)
        except Skip as skip:
            self._skipped(skip)
            return None
        if failure:
            return evolve(failure, batch=suspect.batch)
        if suspect.verdict == Verdict.TIME_LIMIT:
            judge.notes["A run was too slow once, but not when it was repeated alone."] = None
        elif suspect.warm:
            judge.cold = True
            note = "A warm run and a fresh one disagreed, so every later run was a fresh one."
            judge.notes[note] = None
        elif judge.stands(suspect):
            return suspect  # A fresh process did fail, though it does not always.
        return None

    def _full(self) -> bool:
        most, most_new = self._settings.cases or math.inf, self._settings.new_cases or math.inf
        if self.cases >= most or self.cases - self.stored >= most_new:
            self.stop = Stop.CASES
            return True
        return False

    def _replay(self, case: Stored) -> Failure | None:
        try:
            text = self._judge.problem.canonical(case.text)
        except InputError as error:
            self._judge.notes[f"The stored case {case.name} was skipped: {error}"] = None
            return None
        if case.answer is not None:
            self._judge.answers[text] = case.answer
        before = self.cases
        suspect = self._count(self._try(text, digest(text), None))
        self.stored += self.cases - before
        return suspect and self.confirm(suspect)

    def _search(self, attempt: int, deadline: float) -> Failure | None:
        if self._full():
            return None
        if strategy := self._judge.problem.parts.strategy:
            strategy()  # Import it once, for the lanes to share.
        jobs, seen = self._settings.jobs, Seen(self._seen)
        seed = self._settings.seed, attempt
        lanes = parallel.merged(lambda lane: self._lane((*seed, lane), seen, deadline), jobs)
        with closing(lanes):
            for step in lanes:
                if suspect := self._count(step):
                    return suspect
                if self._full():
                    return None
        self.stop = Stop.BUDGET if time.monotonic() >= deadline else Stop.EXHAUSTED
        return None

    def _lane(self, seed: object, before: Seen, deadline: float) -> Iterator[_Step]:
        seen, repeats = Seen(before), 0
        answered, ceiling = 1, math.inf  # Lengths of input that the reference can and cannot do.
        try:
            for text, batch in self._varied(inputs.stream(self._judge.problem, seed)):
                if time.monotonic() >= deadline or (repeats := repeats + 1) > MAX_REPEATS:
                    return
                if len(text) > ceiling or not seen.add(key := digest(text)):
                    continue
                repeats = 0
                yield (step := self._try(text, key, batch))
                if isinstance(step.outcome, Failure):
                    return
                if isinstance(step.outcome, TooSlow):
                    ceiling = max(answered, math.sqrt(answered * len(text)))
                else:
                    answered = max(answered, len(text))
        except BanryeError as error:
            yield _Step(0, 0, BanryeError(str(error)))

    def _varied(self, stream: Iterator[Input]) -> Iterator[Input]:
        """The stream, unless it comes from a program that prints one input over and over."""
        texts = set()
        for text, batch in islice(stream, STUCK_RUNS):
            texts.add(digest(text))
            yield text, batch
        if len(texts) != 1 or self._judge.problem.parts.strategy:
            yield from stream
        elif texts != {digest("")}:
            self._judge.notes[STUCK] = None

    def _try(self, text: str, key: int, batch: int | None) -> _Step:
        try:
            failure = self._judge(text)
        except Skip as skip:
            return _Step(key, len(text), skip)
        if failure and self._wanted in (None, failure.verdict):
            return _Step(key, len(text), evolve(failure, batch=batch))
        return _Step(key, len(text), None)

    def _count(self, step: _Step) -> Failure | None:
        if isinstance(step.outcome, BanryeError):
            raise step.outcome
        if isinstance(step.outcome, Skip):
            self._skipped(step.outcome)
            return None
        self.cases += self._seen.add(step.key)
        self.largest = max(self.largest, step.size)
        self._listen(Searching(self.cases))
        return step.outcome

    def _skipped(self, skip: Skip) -> None:
        if not isinstance(skip, Dispute):
            self.skips[str(skip)] += 1
        elif not self.dispute or len(str(skip)) < len(str(self.dispute)):
            self.dispute = skip
