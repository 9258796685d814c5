"""Turns a broken limit into an input that breaks it clearly, and says how the time grows."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, takewhile

from attrs import frozen

from ..inputs.numbers import divided_up
from ..inputs.plans import Key, Sizes
from ..problem.case import Case
from ..problem.domain import Domain
from ..problem.oracle import Care, Failure, Pass
from ..problem.solver import Solver, Verdict
from ..problem.task import Task

ROUND = (10, 15, 20, 30, 50, 70)  # In tenths of each power of ten.
NOTICEABLE = 0.03  # Seconds above the start-up. Less than this is noise.
ENOUGH = 0.15  # Seconds. Past this, further points cost more than they tell.
LEAP = 50  # A run that takes so many times as long as its growth allows is in an endless loop.
LONGEST_RUNG = 1.5  # Seconds. A rung that takes longer shows that the time has leapt.
AIM = 3  # Times the limit, so that the input also fails on a quicker machine.
MATTERS = 0.75  # Halving a size must leave less than this share of the time.
STEEPEST = 5.5  # A higher power of the size is likelier to be an exponential.
POWERS = {1: "", 2: "²", 3: "³", 4: "⁴", 5: "⁵"}


@frozen
class Clarified:
    # They are confirmed in turn: the smallest that should fail, and then the largest.
    cases: Sequence[Callable[[], Case | None]]  # Each takes up to seconds to make.
    note: str | None = None
    seconds: float = 0  # What its growth predicts for the largest size.


def clarified(task: Task, solver: Solver, found: Failure) -> Clarified | None:
    """None if the size is not the cause, as when the solution hangs on some small input."""
    sizes = task.domain.sizes(found.case)
    if max(sizes.values(), default=0) < 2:
        return None
    ladder = _Ladder(task, solver, found.case, sizes)
    return ladder.for_time() if found.verdict == Verdict.TIME_LIMIT else ladder.for_memory()


def _limits(domain: Domain, case: Case, sizes: Sizes) -> Sizes:
    """The most at which the input can be made. Only one from a plan can grow."""
    outline = domain.outline
    # Test cases stay as few as they were, for the most of them never go with the largest sizes.
    if not case.origin.draft or any(sizes.get(key, 1) > 1 for key in outline.tests):
        return sizes
    return {key: n if key in outline.tests else outline.uses[key].high for key, n in sizes.items()}


class _Ladder:
    """The input at round sizes of its leading size, with the other sizes in step."""

    def __init__(self, task: Task, solver: Solver, case: Case, sizes: Sizes) -> None:
        self._task, self._solver, self._case = task, solver, case
        self._own, self._limits = sizes, _limits(task.domain, case, sizes)
        self._lead = max(sizes, key=sizes.__getitem__)
        self._start_up, self._care = math.inf, Care(wait=0)

    def for_memory(self) -> Clarified | None:
        """The first round size that fails may only just fail, so the next is taken."""

        def fails(rung: int) -> bool:
            return self._seconds(self._sizes(rung)) == math.inf

        rungs = self._rungs()
        for rung in rungs[::3]:  # Long strides first, to leave out those that clearly pass.
            if fails(rung):
                break
            rungs = rungs[rungs.index(rung) + 1 :] or [rung]
        first = next((at for at, rung in enumerate(rungs) if fails(rung)), len(rungs) - 1)
        if rungs[first] == 1:
            return None
        return Clarified(self._cases(rungs[min(first + 1, len(rungs) - 1)]))

    def for_time(self) -> Clarified | None:
        self._care = Care(wait=0, seconds=min(LONGEST_RUNG, self._solver.seconds))
        start, outline = self._first_noticeable(), self._task.domain.outline
        if not start:
            return None
        others = self._choose_lead(start)
        times = self._times(start[self._lead])
        if len(times) < 2:
            return Clarified(self._cases(self._top()))
        # Points that lie close together would make a power out of noise.
        far = [at for at, (size, _) in enumerate(times) if 2 * size <= times[-1][0]]
        times = times[max(far, default=0) :]
        (small, short), (large, long) = times[0], times[-1]
        power = max(0.5, math.log(long / short) / math.log(large / small))

        def predicted(size: int) -> float:
            return self._start_up + long * math.exp(min(100, power * math.log(size / large)))

        if power < STEEPEST and LEAP * predicted(self._own[self._lead]) < self._solver.seconds:
            return None
        aim = AIM * self._solver.seconds
        rung = next((rung for rung in self._rungs() if predicted(rung) >= aim), self._top())
        name = outline.label(self._lead)
        in_step = "".join(f", with {outline.label(key)} in step" for key in others[:1])
        shown = dict.fromkeys((times[0], times[len(times) // 2], times[-1]))
        seen = ", ".join(f"{_time(self._start_up + s)} at {size:,}" for size, s in shown)
        if power > STEEPEST:
            note = f"Its time grows steeply with {name}{in_step}, perhaps exponentially: {seen}."
        else:
            limit = outline.uses[self._lead].high
            note = (
                f"Its time grows about as {_power(name, power)}{in_step}: {seen}, "
                f"so some {_time(predicted(limit))} at {limit:,}."
            )
        return Clarified(self._cases(rung), note, predicted(self._top()))

    def _first_noticeable(self) -> Sizes | None:
        """None if the time leaps from nothing to the limit."""
        rungs = self._rungs()
        # Small sizes come close together, since an exponential leaps over any wider step.
        for rung in [
            *range(1, min(30, self._top()), 2),
            *(rung for rung in rungs[::2] if rung >= 30),
        ]:
            seconds = self._seconds(self._sizes(rung))
            if seconds == math.inf:
                return None
            if seconds is not None and seconds > NOTICEABLE and self._is_slow_again(rung):
                return self._sizes(rung)
        return None

    def _is_slow_again(self, rung: int) -> bool:
        return (self._seconds(self._sizes(rung)) or 0) > NOTICEABLE

    def _choose_lead(self, sizes: Sizes) -> list[Key]:
        """The size that matters most leads. Returns the others that matter."""
        if len(sizes) < 2:
            return []
        whole = self._seconds(sizes) or 0
        halves = {key: self._seconds({**sizes, key: (sizes[key] + 1) // 2}) for key in sizes}
        left = {key: rest for key, rest in halves.items() if rest is not None and sizes[key] > 1}
        mattering = sorted(
            (key for key in left if left[key] < MATTERS * whole), key=left.__getitem__
        )
        self._lead = next(iter(mattering), self._lead)
        return mattering[1:]

    def _times(self, start: int) -> list[tuple[int, float]]:
        """Seconds above the start-up, at a few sizes."""
        times: list[tuple[int, float]] = []
        close = range(start, min(30, self._top()), 2)
        for rung in [*close, *(rung for rung in self._rungs() if rung >= max(30, start))]:
            seconds = self._seconds(self._sizes(rung))
            if seconds == math.inf:
                break
            if seconds and seconds > NOTICEABLE / 2:
                times.append((rung, seconds))
                if len(times) >= 2 and seconds > ENOUGH:
                    break
        return times

    def _seconds(self, sizes: Sizes) -> float | None:
        """Above the start-up. It is infinite past a limit, and None if the run tells nothing."""
        if not (case := self._at(sizes)):
            return None
        judgement = self._task.oracle.judge(self._solver, case, self._care)
        if isinstance(judgement, Pass):
            self._start_up = min(self._start_up, judgement.seconds)
            return judgement.seconds - self._start_up
        return math.inf if isinstance(judgement, Failure) and judgement.broke_a_limit else None

    def _sizes(self, lead: int) -> Sizes:
        sizes, limits = self._own, self._limits
        own = sizes[self._lead]
        return {key: min(limits[key], divided_up(size * lead, own)) for key, size in sizes.items()}

    def _at(self, sizes: Sizes) -> Case | None:
        return self._case.origin.resized(self._task.domain, self._case, sizes)

    def _top(self) -> int:
        return self._limits[self._lead]

    def _rungs(self) -> list[int]:
        top = self._top()
        return [*dict.fromkeys(takewhile(lambda rung: rung < top, _round_numbers())), top]

    def _cases(self, rung: int) -> list[Callable[[], Case | None]]:
        return [partial(self._at, self._sizes(size)) for size in dict.fromkeys((rung, self._top()))]


def _round_numbers() -> Iterator[int]:
    return (tenths * 10**power // 10 for power in count() for tenths in ROUND)


def _power(name: str, power: float) -> str:
    base = f"the {name}" if " " in name else name
    if abs(power - round(power)) > 0.35 or round(power) not in POWERS:
        return f"{base} to the power {power:.1f}"
    if " " in name and round(power) > 1:
        return f"({name}){POWERS[round(power)]}"
    return base + POWERS[round(power)]


def _time(seconds: float) -> str:
    """Two digits are all that such an estimate has."""
    for unit, length in (("years", 31_557_600), ("days", 86_400), ("hours", 3_600)):
        if seconds >= 2 * length:
            return f"{float(f'{seconds / length:.2g}'):,g} {unit}"
    return f"{float(f'{seconds:.2g}'):,g} s"
