"""Ties the names in a rule to the places that they have in the input."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from attrs import evolve, field, frozen

from ....inputs.expressions import Each, apply
from ....inputs.numbers import REAL
from ..formulas.terms import (
    RUNNING,
    Name,
    NotUnderstood,
    Term,
    combined,
    count_of,
    difference,
    gap,
    is_a,
    joined,
    names_in,
    replaced,
    rewritten,
    summed,
    within,
)
from ..layouts.layout import Axis, Index, Layout, Seen, Sighting, Slot, slots_of

# Operators that only rules have. Each takes a whole list, where a statement writes "the A_i".
LISTWISE = (
    *("distinct", "varied", "changing", "rising", "falling"),
    *("total", "overall", "sum", "any", "size", "count"),
)


@frozen(eq=False)
class Place:
    slot: Slot
    axes: tuple[Axis, ...]  # Of the loops around it, the outermost first.
    variant: str | None  # The first token of the only lines that have it.
    order: int
    sightings: Sequence[Sighting]
    letter: Index = field(factory=lambda: Index("j"))  # It runs along a word.

    @cached_property
    def tokens(self) -> list[str]:
        return [sighting.token for sighting in self.sightings]

    @property
    def ref(self) -> "Ref":
        """Any one of its values."""
        return Ref(self.slot.name.name, tuple(axis.index for axis in self.axes), self)

    @property
    def own_axes(self) -> tuple[Axis, ...]:
        """Those that its name has an index for, or else the innermost."""
        indices = list(within(self.slot.name))
        return tuple(axis for axis in self.axes if axis.index in indices) or self.axes[-1:]

    @cached_property
    def looks_numeric(self) -> bool:
        is_plain = not (self.slot.letters or self.slot.is_whole_line)
        return is_plain and all(map(REAL.fullmatch, self.tokens))


@frozen
class Ref(Name):
    """A value of the input. It has an index for each axis, and one more if it is a letter."""

    place: Any = None

    @property
    def is_letter(self) -> bool:
        return len(self.indices) > len(self.place.axes)

    @property
    def is_general(self) -> bool:
        """It stands for each value of its place, or for each letter there."""
        return self.indices in (
            self.place.ref.indices,
            (*self.place.ref.indices, self.place.letter),
        )


def refs_in(term: Term) -> list[Ref]:
    return [part for part in within(term) if isinstance(part, Ref)]


class Where(NamedTuple):
    """What a sentence is about, where several places have one name."""

    variants: Collection[str] = ()  # The types of query.
    clause: int | None = None  # The part of the prose that it stands in.


ANYWHERE = Where()


class Places:
    def __init__(self, layout: Layout, seen: Seen) -> None:
        self.all = [
            Place(slot, axes, variant, order, seen.get(slot, []))
            for order, (slot, axes, variant) in enumerate(slots_of(layout))
        ]
        self._by_slot = {place.slot: place for place in self.all}
        self.axes = {axis.index: axis for place in self.all for axis in place.axes}

    @cached_property
    def sizes(self) -> set[Place]:
        """Those that say how many lines, tokens or letters there are."""
        axes = [*self.axes.values(), *(p.slot.letters for p in self.all if p.slot.letters)]
        ends = (self.one(axis.last) for axis in axes if axis.last is not None)
        return {ref.place for end in ends for ref in refs_in(end)}

    def __getitem__(self, slot: Slot) -> Place:
        return self._by_slot[slot]

    def named(self, name: Name) -> list[Place]:
        """Statements mix up n and N, so the other case serves where nothing has this one."""
        same = [place for place in self.all if place.slot.name.name == name.name]
        return same or [p for p in self.all if p.slot.name.name == name.name.swapcase()]

    def resolved(self, test: Term, where: Where = ANYWHERE) -> list[Term]:
        """The test for each place that it speaks of, with a Ref for each name."""
        test = rewritten(test, self._as_an_index)
        test = rewritten(test, lambda part: self._listwise(part, where))
        test = rewritten(test, self._elementwise)
        if not (tests := list(self._bound(test, where, frozenset()))):
            raise NotUnderstood
        return tests

    def one(self, term: Term) -> Term:
        """Of a count in the layout. Where several places have a name, the first is meant."""
        return rewritten(self.resolved(term)[0], _with_lengths)

    def _as_an_index(self, term: Term) -> Term | None:
        """In S_{A_x}, the x is a part of the name A_x."""
        if type(term) is not Name:
            return None
        fixed = {p.slot.name: p.ref for p in self.all if p.slot.name.indices and not p.axes}
        return evolve(term, indices=tuple(fixed.get(index, index) for index in term.indices))

    def _elementwise(self, term: Term) -> Term | None:
        """In "1 ≤ A_1, …, A_N", the list stands for each of its items."""
        if (
            isinstance(term, Each)
            and not isinstance(term, Over)
            and term.variable == RUNNING.name
            and names_in(term.item)
        ):
            return replaced(term.item, {RUNNING: Name("·")})
        return None

    def _listwise(self, term: Term, where: Where) -> Term | None:
        if not is_a(term, *LISTWISE):
            return None
        name, subjects, others = term.operator, term.operands, term.operands[:0]
        if name == "count":
            subjects, others = subjects[:1], subjects[1:]
        items = [
            (item, subject)
            for subject in subjects
            for item in self.resolved(replaced(subject, {RUNNING: Name("·")}), where)
        ]
        if len(items) > 1 and not all(isinstance(subject, Each) for subject in subjects[1:]):
            values: Term = tuple(item for item, _ in items)  # They stand side by side.
        else:
            lists = [self._gathered(item, subject, name) for item, subject in items]
            values = joined("+", lists)
            is_scalar = any(isinstance(x, Ref) and x.place.looks_numeric for x in lists)
            if (is_scalar and name not in ("count", "distinct")) or (is_scalar and lists[1:]):
                raise NotUnderstood
        if name == "size":
            return count_of(values.first, values.last) if isinstance(values, Each) else len(values)
        return apply("sum" if name in ("total", "overall") else name, values, *others)

    def _gathered(self, item: Term, subject: Term, operator: str) -> Term:
        """The list of the item's values. That is the item itself where it has just one."""
        if not (refs := refs_in(item)):
            raise NotUnderstood
        place = max((ref.place for ref in refs), key=lambda place: place.order)
        axes = place.own_axes
        if isinstance(item, Ref) and item.is_letter:
            item = place.ref
            if RUNNING in within(subject) or not names_in(place.slot.name.indices) + list(axes):
                axes = ()
        elif operator == "overall" or (operator == "total" and not place.slot.name.indices):
            axes = place.axes
        elif operator == "count" and not (place.looks_numeric or isinstance(subject, Ref | Each)):
            axes = ()  # It is about each word by itself.
        elif RUNNING in within(subject):
            axes = axes[-1:]
        for depth, axis in enumerate(reversed(axes)):
            item = self.each(item, axis)
            item = apply("flat", item) if depth else item
        return item

    def each(self, item: Term, axis: Axis) -> Each:
        if axis.last is None:
            raise NotUnderstood
        return Over(item, axis.index.name, self.one(axis.first), self.one(axis.last), axis)

    def _bound(self, test: Term, where: Where, used: frozenset[Index]) -> Iterator[Term]:
        """The name that is read last goes first, since the test is made along its axes."""
        names = [name for name in names_in(test) if not isinstance(name, Ref)]
        indices = {index for name in names for index in names_in(name.indices)}
        names = [name for name in names if name not in indices or not self.is_index(name)]
        if not names:
            if indices or len({r.place.variant for r in refs_in(test)} - {None}) > 1:
                return
            yield test
            return
        name = max(names, key=lambda n: max((p.order for p in self.named(n)), default=-1))
        places = self.named(name)
        if exact := [place for place in places if place.slot.name == name and name.indices]:
            places = exact
        if where.clause is not None:
            places = [p for p in places if p.slot.clause == where.clause] or places
        if not places and (factors := self._factors(name)):
            yield from self._bound(replaced(test, {name: factors}), where, used)
        same = [place for place in places if len(place.slot.name.indices) == len(name.indices)]
        if any(index.name in ("i", "j") for index in names_in(name.indices)):
            same = [place for place in same if place.axes] or same  # So r_i is not r_s.
        for place in same or places:
            if place.variant in (None, *where.variants) or not where.variants:
                try:
                    ref, new = self._matched(name, place, used)
                except NotUnderstood:
                    continue
                taken = used | {
                    part for part in within(list(new.values())) if isinstance(part, Index)
                }
                yield from self._bound(replaced(test, {name: ref, **new}), where, taken)

    def is_index(self, name: Term) -> bool:
        """Such as the i of A_i, which stands for no value of the input."""
        if type(name) is not Name or name.indices:
            return False
        return name.name in ("i", "j", "j'", "·") or all(
            p.slot.name.indices for p in self.named(name)
        )

    def _factors(self, name: Name) -> Term | None:
        """As in HW."""
        letters = [Name(letter) for letter in name.name]
        is_product = len(letters) > 1 and not name.indices and all(map(self.named, letters))
        return joined("*", letters) if is_product else None

    def _matched(
        self, name: Name, place: Place, used: frozenset[Index]
    ) -> tuple[Ref, Mapping[Term, Term]]:
        """The value that the name means there, and what its indices must be for that."""
        declared, given = list(place.slot.name.indices), list(name.indices)
        is_word = not place.looks_numeric or any(len(token) > 1 for token in place.tokens)
        if len(given) == 1 and isinstance(given[0], Name) and given[0].name in ("ij", "ji", "ii"):
            given = [Name(letter) for letter in given[0].name]
        if not declared and given and (place.looks_numeric or len(given) > 1 or not is_word):
            declared = [axis.index for axis in place.axes[-len(given) :]]
        if len(given) == len(declared) + 1:
            first = place.slot.letters.first if place.slot.letters else 1
            declared.append(combined("+", place.letter, first))
        if len(given) > len(declared):
            raise NotUnderstood
        values: dict[Term, Term] = {}
        new: dict[Term, Term] = {}
        for index, own in zip(given, declared, strict=False):
            index = replaced(index, new)
            along = next((part for part in within(own) if isinstance(part, Index)), None)
            free = [part for part in names_in(index) if self.is_index(part)]
            if index == own:
                continue
            if free and (offset := gap(index, free[0])) is not None and along not in used:
                new[free[0]] = combined("-", own, offset)
            elif along and not free:
                values[along] = self._position(
                    summed(difference(index, combined("-", own, along))), along
                )
            else:
                raise NotUnderstood
        indices = [axis.index for axis in place.axes]
        indices += [place.letter] if place.letter in within(declared) else []
        return Ref(name.name, tuple(values.get(index, index) for index in indices), place), new

    def _position(self, index: Term, along: Index) -> Term:
        """An index that runs along another axis must stay within this one."""
        for other in (part for part in within(index) if part in self.axes and part != along):
            own = self.axes.get(along)
            if index != other or not own or (own.first, own.last) != self._ends(other):
                raise NotUnderstood
        if along in within(index) and index != along:
            raise NotUnderstood
        return index

    def _ends(self, index: Index) -> tuple[Term, Term]:
        return self.axes[index].first, self.axes[index].last


@frozen
class Over(Each):
    """The item's values along an axis of the input."""

    axis: Axis


def _with_lengths(term: Term) -> Term | None:
    return apply("len", *term.operands) if is_a(term, "abs") else None
