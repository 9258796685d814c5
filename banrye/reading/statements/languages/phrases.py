"""What the tables of phrases are made of.

A phrase's meaning is a term. X stands for its subject, and A, B and C for its pattern's groups.
In a sentence, the phrase that starts first is taken, and of those the longest.
"""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from ....inputs.expressions import Variable, apply
from ..formulas.terms import Term, combined

X, A, B, C = map(Variable, ("subject", "first group", "second group", "third group"))
LOWER, UPPER, DIGITS = tuple(ascii_lowercase), tuple(ascii_uppercase), tuple(digits)
LETTERS = LOWER + UPPER
PRINTABLE = tuple(map(chr, range(ord(" "), ord("~") + 1)))


class Role(Enum):
    BOUND = auto()  # It is about the subject's measure, if the sentence has one: "at most 5".
    QUALITY = auto()  # It is about the subject itself: "prime".
    NOUN = auto()  # A quality that may stand just before its subject: "integer N".
    JOINT = auto()  # It is about all the subjects together: "distinct".
    MEASURE = auto()  # "The length of".
    SYMBOLS = auto()  # Some of the letters or values that the subject may have: "digits".
    WHOLE = auto()  # It needs no subject: "connected".
    IDLE = auto()  # It says nothing, though its words or marks might seem to.


class Phrase(NamedTuple):
    role: Role
    pattern: re.Pattern[str]
    meaning: Term


def listed(role: Role, meanings: Mapping[str, Term]) -> Iterator[Phrase]:
    for words, meaning in meanings.items():
        pattern = re.compile(rf"(?<![A-Za-z§])(?:{words})(?![A-Za-z\d])", re.IGNORECASE)
        yield Phrase(role, pattern, meaning)


def at_most(low: Term, high: Term) -> Term:
    return apply("<=", low, high)


def below(low: Term, high: Term) -> Term:
    return apply("<", low, high)


def equal(one: Term, other: Term) -> Term:
    return apply("==", one, other)


def both(one: Term, other: Term) -> Term:
    return apply("and", one, other)


def between(low: Term, term: Term, high: Term) -> Term:
    return both(at_most(low, term), at_most(term, high))


def remainder(modulus: Term, rest: int) -> Term:
    return equal(apply("%", X, modulus), rest)


def graph(*properties: str) -> Term:
    return apply("graph", *properties)


def permutation(first: Term, last: Term) -> Term:
    return both(between(first, X, last), apply("distinct", X))


def count(value: Term) -> Term:
    return apply("count", X, value)


def occurs(value: Term, times: Term) -> Term:
    return equal(count(value), times)


def signed(bits: int) -> Term:
    return between(-(2 ** (bits - 1)), X, combined("-", 2 ** (bits - 1), 1))


LENGTH, SIZE, TOTAL, OVERALL = (apply(name, X) for name in ("len", "size", "total", "overall"))
ABSOLUTE, DISTINCT, RISING, FALLING = (
    apply(name, X) for name in ("abs", "distinct", "rising", "falling")
)
PRIME, WORD, REAL = (apply(name, X) for name in ("prime", "word", "real"))
POSITIVE, NOT_NEGATIVE = below(0, X), at_most(0, X)
DECIMALS, OF_LENGTH = apply("decimals", X, A), equal(LENGTH, A)
VARIED, EQUALLY_LONG = apply("varied", X), apply("equally long", X)
TREE, SIMPLE, CONNECTED = graph("tree"), graph("simple"), graph("connected")
SPAN = apply("span", A, B)  # Of symbols: from `a` to `z`.
