"""How a `read` function that is being written gets at the values that it has read so far."""

import keyword
import math
import re

from attrs import evolve

from ....inputs.expressions import (
    FUNCTIONS,
    INFIX,
    METHODS,
    Each,
    Operation,
    Variable,
    apply,
    spoken,
)
from ...names import Names
from ..formulas.terms import (
    NotUnderstood,
    Term,
    combined,
    difference,
    is_a,
    replaced,
    rewritten,
    scaled,
    summed,
    within,
)
from ..layouts.layout import Axis, Index
from ..rules.places import Over, Place, Places, Ref, refs_in

RESERVED = (*FUNCTIONS, *keyword.kwlist, "r", "range", "read", "problem", "check", "at")
AT = Variable("at")
RENAMED = {"r": "R", "type": "kind"}
LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")  # A Reader takes plain digits for an index.


class NotYet(NotUnderstood):
    """The term needs a value that is read later."""


class Scope:
    def __init__(self, places: Places) -> None:
        self.places, self.names = places, Names()
        self.open: list[Axis] = []  # Of the loops that are being written.
        self._access: dict[Place, Term] = {}  # In terms of the indices of the closed axes.
        self._indices: dict[Term, Variable] = {}
        for word in RESERVED:
            self.names.variable(word)

    def declare(self, place: Place) -> tuple[str, str]:
        """The name that messages use for it, and its variable."""
        name = place.slot.name
        fixed = [
            "x" if isinstance(x, Operation) else spoken(x)
            for x in name.indices
            if not any(isinstance(y, Index) for y in within(x))
        ]
        label = (name.name or "value") + "".join(
            x if x.isdigit() else f"_{x.lower()}" for x in fixed
        )
        label = place.slot.label or label
        word = re.sub(r"[^a-z\d_]", "", label.lower())
        variable = self.names.variable(RENAMED.get(word, word if word[:1].isalpha() else "value"))
        self._access[place] = Variable(variable)
        if place.variant and len(self.places.named(name)) > 1:
            label += f" of type {place.variant}"
        return self.names.label(label.translate(LOWERED)), variable

    def variable_of(self, place: Place) -> str | None:
        """If it has one of its own at this point."""
        access = self._access.get(place)
        return access.name if isinstance(access, Variable) else None

    def index_of(self, axis: Axis) -> Variable | None:
        """If anything has used it."""
        return self._indices.get(axis.index)

    def close(self, axis: Axis, variable: str, items: Term) -> None:
        """The loop has ended. The variable now has a list, and in it `items` for each round."""
        self.open.remove(axis)
        first = self.places.one(axis.first) if axis.first else 0
        row = apply("item", Variable(variable), combined("-", axis.index, first))
        if isinstance(items, Variable):
            new = {items: row}
        else:
            new = {item: apply("item", row, at) for at, item in enumerate(items)}
        for place in [place for place in self._access if axis in place.axes]:
            self._access[place] = replaced(self._access[place], new)

    def forget(self, variant: str) -> None:
        self._access = {p: access for p, access in self._access.items() if p.variant != variant}

    def expression(self, term: Term) -> Term:
        result = rewritten(term, self._translated)
        for part in within(result):
            is_known = isinstance(part, Operation) and part.operator in (
                *INFIX,
                *FUNCTIONS,
                *METHODS,
                "item",
                "if",
            )
            if isinstance(part, Operation) and not is_known:
                raise NotUnderstood
        return result

    def extreme(self, term: Term, function: str) -> Term:
        """The greatest or least of the term's values, over the loops that have ended."""
        for axis in reversed(self.places.axes.values()):
            if axis.index in _free(term) and axis not in self.open:
                term = apply(function, self.places.each(term, axis))
        return self.expression(term)

    def condition(self, test: Term) -> Term:
        """The test of all the values that it is about, where their loops have ended."""
        for ref in refs_in(test):
            if ref.place.letter in _free(test):
                last = combined("-", apply("len", evolve(ref, indices=ref.indices[:-1])), 1)
                test = apply("all", Over(test, "j", 0, last, Axis(0, last, ref.place.letter)))
        for axis in reversed(self.places.axes.values()):
            if axis.index in _free(test) and axis not in self.open:
                test = apply("all", self.places.each(test, axis))
        return self.expression(test)

    def _translated(self, term: Term) -> Term | None:
        if isinstance(term, Ref):
            return self._value(term)
        if isinstance(term, Index):
            if term not in self._indices:
                free = (name for name in "ij" if Variable(name) not in self._indices.values())
                self._indices[term] = Variable(self.names.variable(next(free, "i")))
            return self._indices[term]
        if isinstance(term, Over):
            return self._list(term)
        if isinstance(term, Operation) and (plain := _in_python(term)) is not None:
            return self.expression(plain)
        return None

    def _value(self, ref: Ref) -> Term:
        place = ref.place
        at = dict(zip((axis.index for axis in place.axes), ref.indices, strict=False))
        if place not in self._access or any(at.get(a.index, a.index) != a.index for a in self.open):
            raise NotYet
        value = self.expression(replaced(self._access[place], at))
        return apply("item", value, self.expression(ref.indices[-1])) if ref.is_letter else value

    def _list(self, over: Over) -> Term:
        if over.axis in self.open:
            raise NotYet
        item, index, first, last = self.expression(
            (over.item, over.axis.index, over.first, over.last)
        )
        own = self.places.axes.get(over.axis.index)
        if own and is_a(item, "item") and item.operands[1] == combined("-", index, first):
            return item.operands[0]
        return Each(item, index.name, first, last)


def _free(term: Term) -> set[Term]:
    """The indices that no list within the term runs over."""
    found: set[Term] = set()

    def collect(part: Term) -> Term | None:
        if isinstance(part, Over):
            found.update(_free([part.item, part.first, part.last]) - {part.axis.index})
            return part
        found.update([part] if isinstance(part, Index) else [])
        return None

    rewritten(term, collect)
    return found


def _in_python(test: Operation) -> Term | None:
    """What an operator that only rules have comes to."""
    first, *others = test.operands
    match test.operator:
        case "distinct":
            return apply("==", apply("len", apply("set", first)), apply("len", first))
        case "varied":
            return apply("<", 1, apply("len", apply("set", first)))
        case "changing":
            here, after = (apply("item", first, combined("+", AT, step)) for step in (0, 1))
            last = combined("-", apply("len", first), 2)
            return apply("all", Each(apply("!=", here, after), AT.name, 0, last))
        case "rising":
            return apply("==", apply("sorted", first), apply("list", first))
        case "falling":
            return apply("==", apply("sorted", first), apply("list", apply("reversed", first)))
        case "flat":
            return apply("sum", first, [])
        case "implies":
            return apply("if", first, others[0], True)
        case "count" if _has_words(first, others[0]) and not is_a(first, "join"):
            return apply("count", apply("join", "", first), others[0])
        case "<" | "<=" | "==" | "!=" if any(is_a(part, "/") for part in within(test)):
            room = difference(others[0], first)
            whole = summed(scaled(room, math.lcm(*(x.denominator for x in room.values()))))
            return (
                None if any(is_a(x, "/") for x in within(whole)) else apply(test.operator, 0, whole)
            )
    return None


def _has_words(items: Term, value: Term) -> bool:
    """Whether the value is a letter, and these are words that may have several."""
    is_long = any(len(token) > 1 for ref in refs_in(items) for token in ref.place.tokens)
    return not isinstance(items, Ref) and isinstance(value, str) and len(value) == 1 and is_long
