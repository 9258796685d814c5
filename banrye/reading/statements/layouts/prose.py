"""The layout that a statement describes in words.

Each clause may mean a few things. The readings are tried in the order of their cost, and the
samples rule out those that do not fit.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ..formulas.terms import combined, names_in
from ..languages import either
from .clauses import Clause
from .layout import Axis, Ending, Layout, Line, Lines, Repeat, Slot, Switch, lines_taken, slots_of
from .lines import UNSAID, Describing, Known

MOST_COST = 6 * UNSAID  # A reading that departs further from the words is no reading of them.
MOST_TRIES = 6_000
MOST_ALIKE = 2  # Of the readings that have come to the same line, only the best are carried on.
TESTS, TO_THE_END = either("TEST_CASES"), either("TO_THE_END")


class Partial(NamedTuple):
    """The reading of the first few clauses."""

    done: int
    outer: Layout = ()
    cases: Axis | None = None  # With this, all the rest is one test case.
    inner: Layout = ()
    guessed: tuple[Clause, ...] = ()  # The samples had to fill in what these leave unsaid.

    @property
    def layout(self) -> Layout:
        return (
            (*self.outer, Repeat(self.cases, self.inner))
            if self.cases and self.inner
            else self.outer
        )

    def then(self, part: Line | Repeat) -> "Partial":
        if self.cases:
            return self._replace(inner=(*self.inner, part))
        return self._replace(outer=(*self.outer, part))


class Prose:
    def __init__(
        self, clauses: Sequence[Clause], switch: Switch | None, bounded: set[str], names: set[str]
    ) -> None:
        self._clauses, self._switch, self._bounded, self._names = clauses, switch, bounded, names

    def readings(self, samples: Sequence[Lines], ending: Ending) -> Iterator[Partial]:
        """The whole ones that fit the samples, the likeliest first."""
        order, visits = count(), Counter[object]()
        is_endless = any(TO_THE_END.search(clause.text) for clause in self._clauses)
        endless = Partial(0, cases=Axis(1, None, ending=ending))
        starts = [(0.0, Partial(0)), (0.5 if is_endless else 3 * UNSAID, endless)]
        starts = [(0.0, endless)] if ending else starts
        heap = [(cost, next(order), partial) for cost, partial in starts]
        for _ in range(MOST_TRIES):
            if not heap:
                return
            cost, _, partial = heapq.heappop(heap)
            is_whole = partial.done == len(self._clauses)
            is_open = bool(partial.inner) and not is_whole
            taken = lines_taken(partial.layout, samples, defaultdict(list), is_open=is_open)
            if is_whole:
                if taken == tuple(map(len, samples)) and (
                    partial.inner or (partial.outer and not partial.cases)
                ):
                    yield partial
                continue
            state = partial.done, taken, len(partial.outer), bool(partial.cases)
            visits[state] += 1
            if taken is None or visits[state] > MOST_ALIKE:
                continue
            for more, further in self._steps(partial):
                if cost + more <= MOST_COST:
                    heapq.heappush(heap, (cost + more, next(order), further))

    def _steps(self, partial: Partial) -> Iterator[tuple[float, Partial]]:
        clause, known = self._clauses[partial.done], self._known(partial)
        after = partial._replace(done=partial.done + 1)
        plain = Describing(clause, None, known)
        is_about_cases = _is_about_cases(clause, partial)
        is_idle = (
            is_about_cases
            or TESTS.search(clause.text)
            or (known.slots and known.slots[-1].clause == clause.number)
        )
        yield (0.1 if is_idle else 0.5) + sum(map(plain.cost_of_leaving, plain.items)), after
        for cost, axis in [(0.0, None)] if is_about_cases else self._axes(clause, known):
            if axis and self._switch:
                yield cost + 0.45, after.then(Repeat(axis, (self._switch,)))
            for more, line in Describing(clause, axis, known).options():
                read = after.then(Repeat(axis, (line,)) if axis else line)
                is_guess = cost >= UNSAID or (
                    any(not isinstance(item, Slot) or item.letters for item in line.items)
                    and more >= 0.9 * UNSAID
                )
                if is_guess:
                    read = read._replace(guessed=(*read.guessed, clause))
                yield cost + more, read
                if plain.items:  # It may describe a further line too.
                    yield (
                        cost
                        + min(more, 0.3)
                        + UNSAID
                        + (more if more >= UNSAID and not _has_names(line) else 0),
                        read._replace(done=partial.done),
                    )
                if (
                    not (partial.cases or axis)
                    and len(line.items) == 1
                    and isinstance(line.items[0], Slot)
                ):
                    says_so = not partial.outer and any(TESTS.search(c.text) for c in self._clauses)
                    cases = read._replace(cases=Axis(1, line.items[0].name))
                    yield cost + more + (-0.05 if says_so else 2 * UNSAID), cases

    def _axes(self, clause: Clause, known: Known) -> Iterator[tuple[float, Axis | None]]:
        """None is for a single line."""
        if clause.count is not None and clause.count != 1:
            yield 0.0, Axis(1, clause.count)
        yield (1.5 * UNSAID if clause.is_plural and clause.count != 1 else 0.0), None
        unsaid = UNSAID if clause.is_plural and clause.count is None else 2 * UNSAID
        for at, size in enumerate(known.sizes):
            yield unsaid + 0.01 * at, Axis(1, size)
            yield unsaid + 0.5, Axis(1, combined("-", size, 1))

    def _known(self, partial: Partial) -> Known:
        slots = [slot for slot, _, _ in slots_of((*partial.outer, *partial.inner))]
        own = partial.inner if partial.cases else partial.outer
        lines = [part for part in reversed(own) if isinstance(part, Line)]
        sizes = [item.name for line in lines for item in line.items if isinstance(item, Slot)]
        counts = [part.axis.last for part in own if isinstance(part, Repeat)]
        sizes.sort(key=lambda size: size in counts)
        singles = [slot.name for slot, axes, _ in slots_of(own) if not axes]
        singles += names_in(partial.cases.last) if partial.cases else []
        return Known(slots, sizes[:5], singles, self._bounded, self._names)


def _is_about_cases(clause: Clause, partial: Partial) -> bool:
    """Whether its lines are the test cases themselves."""
    if not partial.cases:
        return False
    if clause.count is None:
        return clause.is_plural and not partial.inner
    return bool(names := set(names_in(partial.cases.last))) and names == set(names_in(clause.count))


def _has_names(line: Line) -> bool:
    return any(slot.is_named for slot, _, _ in slots_of((line,)))
