"""The lines that a clause may describe. Each has a cost, which is lower the likelier it is."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from attrs import evolve

from ....inputs.expressions import Each
from ..formulas.terms import RUNNING, Name, Term, combined, names_in, replaced
from ..languages import either
from .blocks import as_word
from .clauses import Clause, Item
from .layout import Axis, Line, Run, Slot

UNSAID = 1.0  # The cost of taking from the samples what the clause does not say.
MOST_ITEMS, WIDEST = 10, 6  # Of the names that are tried, and of unnamed columns.
WORDS = either("OF_WORDS")
SPARE_NAMES = "NMKABCDEFGHLPQSUVWXYZ"


class Option(NamedTuple):
    cost: float
    line: Line


class Known(NamedTuple):
    """What a statement has, beside the clause."""

    slots: Sequence[Slot]  # Those before it.
    sizes: Sequence[Name]  # Those of them that may count something, the likeliest first.
    singles: Sequence[Name]  # Those of them that are in no list.
    bounded: set[str]  # The names that stand in some relation.
    all_names: set[str]


class Describing:
    def __init__(self, clause: Clause, axis: Axis | None, known: Known) -> None:
        """The axis is that of the clause's lines, if it has several."""
        self._clause, self._axis, self._known = clause, axis, known
        self.items = new_items(clause, known)
        # Later sentences give bounds, which may be those of any value.
        self._lead = re.split(r"\. [^.]*§c", clause.text)[0]

    def options(self) -> Iterator[Option]:
        for size in range(len(self.items), max(0, len(self.items) - 5), -1):
            for kept in combinations(self.items, size):
                left_out = [item for item in self.items if item not in kept]
                cost = sum(map(self.cost_of_leaving, left_out))
                cost += sum(0.01 * (MOST_ITEMS - self.items.index(item)) for item in left_out)
                yield from (Option(cost + x.cost, x.line) for x in self._named(kept))
        for size in range(1, len(self.items) - 4):
            cost = sum(map(self.cost_of_leaving, self.items[size:]))
            yield from (Option(cost + x.cost, x.line) for x in self._named(self.items[:size]))
        cost = sum(map(self.cost_of_leaving, self.items))
        yield from (Option(cost + option.cost, option.line) for option in self._unnamed())

    def cost_of_leaving(self, item: Item) -> float:
        if _identity(name_of(item)) in {_identity(slot.name) for slot in self._known.slots}:
            return 0.1  # It may be the earlier value of that name.
        return 0.9 if name_of(item).name in self._known.bounded else 0.15

    def _widths(self) -> Iterator[tuple[float, Term]]:
        stated = [width for width in self._clause.widths if width != 1]
        yield from ((0.05 * at, width) for at, width in enumerate(stated))
        # A grid's width is likelier to be the number that is not its height.
        sizes = sorted(
            self._known.sizes, key=lambda size: bool(self._axis and self._axis.last == size)
        )
        yield from ((UNSAID + 0.1 + 0.01 * at, size) for at, size in enumerate(sizes))
        if self._axis and isinstance(self._axis.last, int):
            yield UNSAID + 0.2, self._axis.last
        yield from ((UNSAID + 0.6, combined("-", size, 1)) for size in sizes[:2])

    def _named(self, items: Sequence[Item]) -> Iterator[Option]:
        *first, last = parts = [self._part(item) for item in items]
        is_listed = any(self._needs_a_run(item) for item in items)
        has_width = not isinstance(last, Run) and any(
            not isinstance(w, int) and w not in [i.term for i in items] for w in self._clause.widths
        )
        yield Option(2 * UNSAID if is_listed else 0.4 * has_width, Line(tuple(parts)))
        if isinstance(last, Run):
            yield Option(0.1, Line((*first, as_word(last))))
            if self._axis and not first:
                name = replaced(last.slots[0].name, {last.axis.index: self._axis.index})
                yield Option(0.1, Line((evolve(last.slots[0], name=name),)))
            return
        yield Option(1.5 * UNSAID, Line((*parts, *self._spare(1))))
        if not first and WORDS.search(self._clause.text):
            yield Option(0.8 * UNSAID, Line((evolve(last, is_whole_line=True),)))
        counts = [(0.0, part.name) for part in first[-1:] if isinstance(part, Slot)]
        for cost, width in (*self._widths(), *counts):
            along = Axis(1, width)
            cost += 0 if is_listed else 0.3
            run = Run(along, (self._slot(items[-1], along),))
            yield Option(cost, Line((*first, run)))
            yield Option(cost - 0.01, Line((*first, as_word(run))))
            if first and all(isinstance(item.term, Name) for item in items):
                yield Option(
                    cost + 0.2, Line((Run(along, tuple(self._slot(x, along) for x in items)),))
                )

    def _unnamed(self) -> Iterator[Option]:
        [one], text = self._spare(1), self._clause.text
        for cost, width in self._widths():
            along = Axis(1, width)
            run = Run(
                along, (evolve(one, name=Name(one.name.name, (*one.name.indices, along.index))),)
            )
            is_columns = (
                isinstance(width, int) and width <= WIDEST and not re.search("char|글자|문자", text)
            )
            if not (is_columns and self._axis and self._axis.last == width) and is_columns:
                yield Option(cost + 0.1, Line(self._spare(width)))
            yield Option(cost + 0.2, Line((run,)))
            yield Option(cost + 0.2 if cost < UNSAID else cost - 0.2, Line((as_word(run),)))
        yield Option(0.95, Line((one,)))
        for width in range(2, WIDEST + 1):
            yield Option(
                0.8 if len(self._nouns()) == width else 1.5 * UNSAID, Line(self._spare(width))
            )
        count, item = self._spare(2)
        yield Option(2 * UNSAID, Line((count, Run(Axis(1, Name(count.name.name)), (item,)))))
        yield Option(2.5 * UNSAID, Line((evolve(one, is_whole_line=True),)))

    def _nouns(self) -> list[str]:
        """The things that the first sentence lists."""
        return re.split(r"(?<=[가-힣])[와과,] |,? and |, ", self._clause.text.split(".")[0])

    def _spare(self, count: int) -> tuple[Slot, ...]:
        """Slots for values that have no names."""
        taken = {name.upper() for name in self._known.all_names} | {
            s.name.name for s in self._known.slots
        }
        pool = SPARE_NAMES[3:] if self._known.slots else SPARE_NAMES
        names = [
            name for times in (1, 2, 3) for letter in pool if (name := letter * times) not in taken
        ]
        nouns = self._nouns() if len(self._nouns()) == count > 1 else [self._lead] * count
        indices = (self._axis.index,) if self._axis else ()
        return tuple(
            Slot(Name(name, indices), about=noun, clause=self._clause.number, is_named=False)
            for name, noun in zip(names, nouns, strict=False)
        )

    def _needs_a_run(self, item: Item) -> bool:
        return isinstance(item.term, Name) and len(_running(item.term)) > bool(self._axis)

    def _part(self, item: Item) -> Slot | Run:
        if isinstance(item.term, Name):
            return self._slot(item, None)
        ends = (self._along_lines(end) for end in (item.term.first, item.term.last))
        along = Axis(*ends)
        name = self._along_lines(replaced(item.term.item, {RUNNING: along.index}))
        return Run(along, (Slot(name, about=item.about, clause=self._clause.number),))

    def _along_lines(self, term: Term) -> Term:
        return replaced(term, {Name("i"): self._axis.index}) if self._axis else term

    def _slot(self, item: Item, along: Axis | None) -> Slot:
        name = name_of(item)
        indices = [axis.index for axis in (self._axis, along) if axis]
        running = _running(name)
        if len(running) == len(indices):
            name = replaced(name, dict(zip(running, indices, strict=True)))
        elif running or along:
            name = Name(name.name, tuple(indices))
        return Slot(name, about=item.about, clause=self._clause.number)


def name_of(item: Item) -> Name:
    return item.term if isinstance(item.term, Name) else names_in(item.term.item)[0]


def new_items(clause: Clause, known: Known) -> list[Item]:
    """The first mention of each name that has no slot yet, or else its list with dots."""
    found: dict[object, Item] = {}
    earlier = {_identity(slot.name) for slot in known.slots}
    lists = {name for name, fixed in earlier if not fixed} | {
        name_of(x).name for x in clause.items if isinstance(x.term, Each) or _running(x.term)
    }
    # Edges and queries may both have u and v, but a single value is given once.
    indexed = {_identity(name_of(x)) for x in clause.items if _running(name_of(x))}
    singles = set(map(_identity, known.singles)) - indexed
    again = {_identity(name_of(x)) for x in clause.items if x.is_introduced and clause.is_plural}
    earlier -= (
        again - singles - {_identity(x.name) for x in known.slots if x.clause == clause.number}
    )
    indices = {x for item in clause.items for x in _running(name_of(item))}
    for item in clause.items:
        name = name_of(item)
        key = _identity(name)
        is_member = (
            key[1] and name.name in lists and isinstance(item.term, Name) and not _running(name)
        )
        if key in earlier or is_member or name in indices:
            continue
        if key not in found or (isinstance(item.term, Each) and isinstance(found[key].term, Name)):
            found[key] = item
        elif name.indices and not (name_of(found[key]).indices or WORDS.search(found[key].about)):
            found[key] = found[key]._replace(term=item.term)
    return list(found.values())[:MOST_ITEMS]


def _running(name: Name) -> list[Name]:
    """The i and j of A_{i,j}."""
    letters = [
        x
        for index in names_in(name.indices)
        for x in index.name
        if index.name in ("i", "j", "k", "ij")
    ]
    return [Name(letter) for letter in dict.fromkeys(letters)]


def _identity(name: Name) -> tuple[str, tuple[Term, ...]]:
    """A_i and A are the same, and x_1 and x_2 are not."""
    fixed = (
        x
        for x in name.indices
        if isinstance(x, int) or (isinstance(x, Name) and not _running(Name("", (x,))))
    )
    return name.name, tuple(fixed)
