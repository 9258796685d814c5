"""Tells words from numbers, and restates each test for the kind of value that it is about."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....inputs.expressions import apply
from ..formulas.terms import (
    NotUnderstood,
    Term,
    combined,
    conjuncts,
    count_of,
    disjuncts,
    is_a,
    rewritten,
    within,
)
from .places import Over, Place, Places, Ref, refs_in

DIGITS = range(10)


class Rule(NamedTuple):
    test: Term
    quote: str | None = None  # The line that states it.
    guess: str | None = None  # Where no line does, a phrase that says it.


def words_among(places: Places, rules: Sequence[Rule]) -> set[Place]:
    """A row of digits looks like a number, so the rules decide too."""
    words = {place for place in places.all if not place.looks_numeric}
    for test in (rule.test for rule in rules):
        words |= {ref.place for ref in refs_in(test) if ref.is_letter}
        if is_a(test, "word", "in") and isinstance(ref := test.operands[0], Ref):
            options: Term = test.operands[1] if is_a(test, "in") else ()
            are_letters = isinstance(options, tuple) and all(len(str(x)) == 1 for x in options)
            is_spelled = any(
                isinstance(x, str) and not x.lstrip("-").isdigit() for x in within(options)
            )
            is_longer = any(len(token) > 1 for token in ref.place.tokens)
            if (
                is_a(test, "word")
                or is_spelled
                or (are_letters and is_longer and isinstance(options[0], str))
            ):
                words.add(ref.place)
    return words


def restated(test: Term, words: set[Place], places: Places) -> Iterator[Term]:
    """Simple tests that say the same."""

    def is_text(term: Term) -> bool:
        while isinstance(term, Over) or is_a(term, "sum", "flat"):
            term = term.item if isinstance(term, Over) else term.operands[0]
        return isinstance(term, Ref) and term.place in words

    def typed(term: Term) -> Term | None:
        if is_a(term, "abs", "len") and isinstance(ref := term.operands[0], Ref):
            if is_text(ref):
                return apply("len", ref)
            if is_a(term, "len") and "길이" in ref.place.slot.about:
                return ref  # It is itself the length that is meant.
            if is_a(term, "len") and ref.place.slot.name.indices:
                along = places.each(ref, ref.place.own_axes[-1])
                return count_of(along.first, along.last)
        if is_a(term, "==", "!=", "in", "count") and isinstance(
            term.operands[0], Ref | Over
        ) | is_text(term.operands[0]):
            one, other = term.operands
            return apply(term.operator, one, _spelled(rewritten(other, typed), is_text(one)))
        return None

    for part in conjuncts(rewritten(test, typed)):
        if is_a(part, "implies"):
            condition, then = part.operands
            yield from (apply("implies", condition, x) for x in restated(then, words, places))
        elif is_a(part, "<", "<=", "==") and (simpler := _simpler(part, words)):
            yield from (x for each in simpler for x in restated(each, words, places))
        elif spelled_out := _spelled_out(part):
            yield from (x for each in spelled_out for x in restated(each, words, places))
        elif not is_a(part, "word"):
            yield from (part, *_hull(part))


def _spelled_out(test: Term) -> list[Term]:
    if is_a(test, "equally long"):
        first, *others = (apply("len", word) for word in test.operands)
        return [apply("==", first, other) for other in others]
    if is_a(test, "anagram"):
        word, letters = test.operands[0], Counter(str(test.operands[1]))
        return [
            apply("in", word, tuple(letters)),
            apply("==", apply("len", word), letters.total()),
            *(apply("==", apply("count", word, x), times) for x, times in letters.items()),
        ]
    return []


def _hull(test: Term) -> list[Term]:
    """The bounds that "A = -1 or 1 ≤ A ≤ N" gives to A."""
    if not is_a(test, "or") or not (refs := refs_in(test)):
        return []
    value = max(refs, key=lambda ref: ref.place.order)
    lows, highs = ([_end(x, value, side) for x in disjuncts(test)] for side in (0, 1))
    return [
        *([] if None in lows else [apply("<=", combined("min", *lows), value)]),
        *([] if None in highs else [apply("<=", value, combined("max", *highs))]),
    ]


def _end(test: Term, value: Ref, side: int) -> Term:
    """A number that the test puts below the value, or else above it. None if it has none."""
    for part in conjuncts(test):
        if is_a(part, "<=", "<", "==") and value in part.operands:
            at = part.operands.index(value)
            if (is_a(part, "==") or at != side) and not isinstance(part.operands[1 - at], str):
                return part.operands[1 - at]
    return None


def _spelled(term: Term, as_text: bool) -> Term:
    """Statements write 0 and `0` alike."""
    if isinstance(term, tuple):
        return tuple(_spelled(item, as_text) for item in term)
    if isinstance(term, int) and as_text:
        return str(term)
    if isinstance(term, str) and not as_text:
        if not term.lstrip("-").isdigit():
            raise NotUnderstood
        return int(term)
    return term


def _simpler(test: Term, words: set[Place]) -> list[Term]:
    sign, (low, high) = test.operator, test.operands
    if sign != "==" and is_a(high, "min") and len(high.operands) > 1:
        return [apply(sign, low, term) for term in high.operands]
    if sign != "==" and is_a(low, "max") and len(low.operands) > 1:
        return [apply(sign, term, high) for term in low.operands]
    if sign != "==" and is_a(low, "abs"):
        [inner] = low.operands
        return [apply(sign, inner, high), apply(sign, combined("-", 0, high), inner)]
    for term in (low, high):
        if isinstance(term, Ref) and term.place in words and sign != "==":
            return [_of_digits(test, term)]
        if is_a(term, "len") and all(ref.place not in words for ref in refs_in(term)):
            return _by_digits(test, term)
    return []


def _of_digits(test: Term, word: Ref) -> Term:
    """The bounds of a word are those of each of its digits."""
    low, high = test.operands
    other, step = high if low == word else low, int(is_a(test, "<"))
    if not isinstance(other, int) or not (word.is_letter or word.place.slot.letters):
        raise NotUnderstood
    kept = [d for d in DIGITS if (d + step <= other if low == word else other + step <= d)]
    return apply("within", word, tuple(map(str, kept)))


def _by_digits(test: Term, length: Term) -> list[Term]:
    """The length of a number bounds its value."""
    [number], (low, high) = length.operands, test.operands
    other, tests = high if low == length else low, []
    if is_a(test, "<"):
        raise NotUnderstood
    if low == length or is_a(test, "=="):
        tests.append(apply("<", number, combined("**", 10, other)))
    if high == length or is_a(test, "=="):
        least = combined("**", 10, combined("-", other, 1))
        tests.append(apply("<=", 0 if least == 1 else least, number))
    return tests
