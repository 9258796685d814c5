"""Terms as a statement writes them, and the little algebra that it takes to use them."""

import operator
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import Any, TypeGuard

from attrs import evolve, frozen

from ....errors import InputError
from ....inputs.expressions import Each, Operation, Sum, Variable, apply, plus, power

Term = Any  # An Argument of inputs/expressions.py, in which a Name may stand.
Linear = dict[Term, Fraction]  # The factor of each term in a sum. The key 1 has the constant.

RUNNING = Variable("·")  # The index that the dots in A_1, ..., A_N stand for.
FOLDED: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "**": power,
    "min": min,
    "max": max,
}


class NotUnderstood(Exception):
    """No rule covers this wording or formula."""


@frozen
class Name(Variable):
    """Such as N, or A_{i,j} with the indices i and j."""

    indices: tuple[Term, ...] = ()


def is_number(term: Term) -> TypeGuard[int | float]:
    return isinstance(term, int | float)


def is_a(term: Term, *operators: str) -> TypeGuard[Operation]:
    return isinstance(term, Operation) and term.operator in operators


def combined(name: str, *operands: Term) -> Term:
    """The operation in its plainest form: 2 * 10^5 is a number, and N + 1 - 1 is N."""
    if name in ("min", "max") and len(operands) == 1:
        return operands[0]
    if name in FOLDED and all(map(is_number, operands)):
        try:
            return _plainly(FOLDED[name](*map(_exactly, operands)))
        except (ArithmeticError, InputError, TypeError, ValueError) as error:
            raise NotUnderstood from error
    if name in ("+", "-") and isinstance(operands[1], int):
        return plus(operands[0], operands[1] if name == "+" else -operands[1])
    if name == "+" and isinstance(operands[0], int):
        return plus(operands[1], operands[0])
    if name in ("*", "//") and operands[1] == 1:
        return operands[0]
    return operands[1] if name == "*" and operands[0] == 1 else apply(name, *operands)


def joined(name: str, terms: list[Term]) -> Term:
    """The terms with one operator between each two, such as "and"."""
    result, *others = terms
    for term in others:
        result = combined(name, result, term)
    return result


def conjuncts(test: Term) -> list[Term]:
    """The tests that "and" joins."""
    return [x for part in test.operands for x in conjuncts(part)] if is_a(test, "and") else [test]


def disjuncts(test: Term) -> list[Term]:
    """The tests that "or" joins."""
    return [x for part in test.operands for x in disjuncts(part)] if is_a(test, "or") else [test]


def _exactly(number: Term) -> Fraction:
    return Fraction(str(number) if isinstance(number, float) else number)


def _plainly(number: Fraction | int) -> int | float:
    return int(number) if number == int(number) else float(number)


def within(term: Term) -> Iterator[Term]:
    """The term and all of its parts."""
    yield term
    parts: tuple[Term, ...] = ()
    match term:
        case Name(_, parts) | Operation(_, parts):
            pass
        case Sum():
            parts = (term.term,)
        case Each():
            parts = term.item, term.first, term.last
        case tuple() | list():
            parts = tuple(term)
    for part in parts:
        yield from within(part)


def names_in(term: Term) -> list[Name]:
    return [part for part in within(term) if isinstance(part, Name)]


def rewritten(term: Term, change: Callable[[Term], Term | None]) -> Term:
    """Each part is replaced by what `change` gives for it. Where that is None, its parts are."""
    if (new := change(term)) is not None:
        return new

    def again(*parts: Term) -> tuple[Term, ...]:
        return tuple(rewritten(part, change) for part in parts)

    match term:
        case Name():
            return evolve(term, indices=again(*term.indices))
        case Sum(inner, offset):
            return plus(rewritten(inner, change), offset)
        case Operation(name, operands):
            return combined(name, *again(*operands))
        case Each():
            item, first, last = again(term.item, term.first, term.last)
            return evolve(term, item=item, first=first, last=last)
        case tuple() | list():
            return type(term)(again(*term))
    return term


def replaced(term: Term, new: Mapping[Term, Term]) -> Term:
    return rewritten(term, lambda part: new.get(part) if isinstance(part, Variable) else None)


def linear(term: Term) -> Linear:
    """2 * (N - 1) is {N: 2, 1: -2}. What is no such sum, such as N * M, is one term of it."""
    if is_number(term):
        return _added({1: _exactly(term)}, {}, 1)
    if isinstance(term, Sum):
        return _added(linear(term.term), {1: Fraction(term.offset)}, 1)
    if is_a(term, "+", "-"):
        one, other = map(linear, term.operands)
        return _added(one, other, 1 if term.operator == "+" else -1)
    if is_a(term, "*", "/"):
        left, right = term.operands
        if is_number(right) and right:
            factor = _exactly(right)
            return _added({}, linear(left), factor if term.operator == "*" else 1 / factor)
        if is_number(left) and term.operator == "*":
            return _added({}, linear(right), _exactly(left))
    return {term: Fraction(1)}


def _added(one: Linear, other: Linear, times: Fraction | int) -> Linear:
    sums = {key: one.get(key, Fraction(0)) + times * other.get(key, 0) for key in [*one, *other]}
    return {key: factor for key, factor in sums.items() if factor}


def scaled(parts: Linear, times: Fraction | int) -> Linear:
    return _added({}, parts, times)


def difference(one: Term, other: Term) -> Linear:
    return _added(linear(one), linear(other), -1)


def gap(one: Term, other: Term) -> int | float | None:
    """The first less the second, if that is a constant."""
    rest = difference(one, other)
    return _plainly(rest.get(1, 0)) if rest.keys() <= {1} else None


def summed(parts: Linear) -> Term:
    """The term that has this linear form."""
    result: Term = 0
    for key, factor in sorted(parts.items(), key=lambda pair: (pair[1] < 0, pair[0] == 1)):
        amount = combined("*", _plainly(abs(factor)), key)
        result = combined("+" if factor > 0 else "-", result, amount)
    return result


def count_of(first: Term, last: Term) -> Term:
    return summed(difference(last, combined("-", first, 1)))


def spanning(first: Term, last: Term, running: Variable = RUNNING) -> Each:
    """The list that dots stand for: A_1 and A_N give each A_k, for k from 1 to N."""
    ends = _first_difference(first, last)
    return Each(generalised(first, last, ends, running), running.name, *ends)


def _first_difference(one: Term, other: Term) -> tuple[Term, Term]:
    parts = _paired_parts(one, other)
    if parts is None:
        return one, other
    for left, right in parts:
        if left != right:
            return _first_difference(left, right)
    raise NotUnderstood


def generalised(one: Term, other: Term, ends: tuple[Term, Term], running: Variable) -> Term:
    """The term that is `one` where the running index is at its first end, and then `other`."""
    if one == other:
        return one
    offset = gap(one, ends[0])
    if isinstance(offset, int) and offset == gap(other, ends[1]):
        return plus(running, offset)
    if (parts := _paired_parts(one, other)) is None:
        raise NotUnderstood
    inner = tuple(generalised(left, right, ends, running) for left, right in parts)
    if isinstance(one, Name):
        return Name(one.name, inner)
    return apply(one.operator, *inner) if isinstance(one, Operation) else inner


def _paired_parts(one: Term, other: Term) -> list[tuple[Term, Term]] | None:
    """None unless the two have one shape."""
    match one, other:
        case (Name(a, left), Name(b, right)) | (Operation(a, left), Operation(b, right)):
            is_alike = a == b and len(left) == len(right)
            return list(zip(left, right, strict=True)) if is_alike else None
        case tuple(), tuple() if len(one) == len(other):
            return list(zip(one, other, strict=True))
    return None
