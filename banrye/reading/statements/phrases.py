"""What the tables of english.py and korean.py are made of.

A phrase's meaning is a term. X stands for its subject, and A and B for its pattern's groups.
"""

import re
from enum import Enum, auto
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from ...inputs.expressions import Variable, apply
from .terms import Term, combined

X, A, B = Variable("subject"), Variable("first group"), Variable("second group")
LOWER, UPPER, DIGITS = tuple(ascii_lowercase), tuple(ascii_uppercase), tuple(digits)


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
    pattern: str
    meaning: Term = None

    def search(self, text: str, start: int) -> re.Match[str] | None:
        return re.compile(rf"(?<![A-Za-z§])(?:{self.pattern})(?![A-Za-z\d])", re.I).search(
            text, start
        )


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


def signed(bits: int) -> Term:
    return between(-(2 ** (bits - 1)), X, combined("-", 2 ** (bits - 1), 1))


LENGTH, SIZE, TOTAL, OVERALL = (apply(name, X) for name in ("len", "size", "total", "overall"))
ABSOLUTE, DISTINCT, RISING, FALLING = (
    apply(name, X) for name in ("abs", "distinct", "rising", "falling")
)
PRIME, WORD, REAL = (apply(name, X) for name in ("prime", "word", "real"))
POSITIVE, NOT_NEGATIVE = below(0, X), at_most(0, X)
DECIMALS = apply("decimals", X, A)
SPAN = apply("span", A, B)  # Of symbols: from `a` to `z`.
