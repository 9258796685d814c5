"""Formulas: arithmetic that gives a site's next value from facts about where it stands.

`LOW + INDEX % SPAN` computes nothing by itself. It builds a `Term`, which is laid out as steps, so
that a `read` function and a validator can both carry it out. testlib/banrye_formula.h is the
validator's calculator, and has the same facts and operators.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from random import Random
from typing import NamedTuple

Column = int | Sequence[int]  # A value for each item of a list, or one that they all share.
SPARE_BITS = 24  # With these, the remainder of random bits is as good as uniform.


class Term:
    """A fact, or an operator with two operands. A divisor must be positive."""

    def __init__(self, symbol: str = "", *operands: "Term | int") -> None:
        self.symbol, self.operands = symbol, operands

    def __add__(self, other: "Term | int") -> "Term":
        return Term("+", self, other)

    def __sub__(self, other: "Term | int") -> "Term":
        return Term("-", self, other)

    def __mul__(self, other: "Term | int") -> "Term":
        return Term("*", self, other)

    def __floordiv__(self, other: "Term | int") -> "Term":
        return Term("/", self, other)

    def __mod__(self, other: "Term | int") -> "Term":
        return Term("%", self, other)

    def __lt__(self, other: "Term | int") -> "Term":
        return Term("<", self, other)

    def __gt__(self, other: "Term | int") -> "Term":
        return Term("<", other, self)

    def equals(self, other: "Term | int") -> "Term":
        return Term("=", self, other)


LOW, HIGH = Term(), Term()  # A result outside of these bounds is moved to the nearer one.
INDEX = Term()  # How many values the site has given since the last size was read.
ROW, COLUMN = Term(), Term()  # The same position, in lines and within a line.
WIDTH = Term()  # Of a row. A validator knows it only from the second row on.
COUNT = Term()  # The length of the word or list. Where it is unknown, the larger recent size.
ROWS = Term()  # How many such lists a grid would have. Where it is unknown, the smaller size.
PREVIOUS = Term()  # The site's own last value.
EARLIER = (Term(), Term(), Term())  # The last values of other sites, the newest first.
FACTS = (LOW, HIGH, INDEX, ROW, COLUMN, WIDTH, COUNT, ROWS, PREVIOUS, *EARLIER)
SPAN = HIGH - LOW + 1


def least(one: Term | int, other: Term | int) -> Term:
    return Term("m", one, other)


def most(one: Term | int, other: Term | int) -> Term:
    return Term("M", one, other)


def where(condition: Term, then: Term | int, otherwise: Term | int) -> Term:
    """The condition must be 0 or 1."""
    return Term("-", then, otherwise) * condition + otherwise


def power(base: int, exponent: Term) -> Term:
    return Term("^", base, exponent)


def digits(base: int, number: Term) -> Term:
    return Term("d", base, number)


def wrapped_power(base: int, exponent: Term) -> Term:
    """The power modulo 2^60."""
    return Term("w", base, exponent)


def ones(number: Term) -> Term:
    """How many of its bits are set."""
    return Term("b", 0, number)


def roll(count: Term | int) -> Term:
    """A random number from 0 to count - 1."""
    return Term("r", 0, count)


def fixed_roll(key: Term | int, count: Term | int) -> Term:
    """A roll that is the same for the same key, at every site, until the next size is read."""
    return Term("f", key, count)


def unused_roll(count: Term) -> Term:
    """A roll that gives no number twice until it has given all. A style may have only one."""
    return Term("u", INDEX, count)


class Formula(NamedTuple):
    """Its cells are the facts, then the constants, and then the result of each step."""

    constants: list[int]
    steps: list[tuple[str, int, int]]  # An operator, and the cells of its operands.
    result: int  # A cell.

    @property
    def looks_back(self) -> bool:
        """Whether it needs a value that was read before."""
        cells = {self.result, *(cell for _, *operands in self.steps for cell in operands)}
        return any(FACTS.index(fact) in cells for fact in (PREVIOUS, *EARLIER))


def laid_out(term: Term) -> Formula:
    """A part that is used twice is computed once, so both uses see the same roll."""
    constants: dict[int, None] = {}
    parts: dict[Term, None] = {}

    def visit(part: Term | int) -> None:
        if isinstance(part, int):
            constants[part] = None
        elif part.operands and part not in parts:
            for operand in part.operands:
                visit(operand)
            parts[part] = None

    visit(term)
    cells = {part: cell for cell, part in enumerate([*FACTS, *constants, *parts])}
    steps = [(part.symbol, cells[part.operands[0]], cells[part.operands[1]]) for part in parts]
    return Formula([*constants], steps, cells[term])


class Calculator:
    """Carries out the formula of one site."""

    def __init__(self, formula: Formula, rng: Random) -> None:
        self._formula, self._bits = formula, rng.getrandbits
        self._swapped: dict[int, int] = {}  # Of a shuffle that goes only as far as it is read.
        self._salt = 0
        operators = _ARITHMETIC | {"r": self._roll, "f": self._fixed_roll, "u": self._unused_roll}
        self._steps = [(operators[symbol], left, right) for symbol, left, right in formula.steps]

    def value(self, facts: Sequence[int], salt: int) -> int:
        """The facts are in the order of FACTS, and the salt settles the fixed rolls."""
        self._salt, cells = salt, [*facts, *self._formula.constants]
        for operate, left, right in self._steps:
            cells.append(operate(cells[left], cells[right]))
        return max(facts[0], min(facts[1], cells[self._formula.result]))

    def values(self, facts: Sequence[Column], salt: int, count: int) -> list[int]:
        """Many at once, before they are held to the bounds. What they share is computed once."""

        def each(column: Column) -> Iterable[int]:
            return repeat(column, count) if isinstance(column, int) else column

        self._salt, cells = salt, [*facts, *self._formula.constants]
        for operate, left, right in self._steps:
            one, other = cells[left], cells[right]
            if operate == self._roll and isinstance(other, int):  # Most styles end in this step.
                bits, length = self._bits, other.bit_length() + SPARE_BITS
                cells.append([bits(length) % other for _ in range(count)])
            elif isinstance(one, int) and isinstance(other, int):
                cells.append(operate(one, other))
            else:
                cells.append(list(map(operate, each(one), each(other))))
        return list(each(cells[self._formula.result]))

    def _roll(self, _: int, count: int) -> int:
        return self._bits(count.bit_length() + SPARE_BITS) % count

    def _fixed_roll(self, key: int, count: int) -> int:
        mixed = hash((self._salt, key))
        return hash((mixed >> 32, mixed)) % 2**64 * count >> 64

    def _unused_roll(self, index: int, count: int) -> int:
        swapped, taken = self._swapped, index % count
        if not taken:
            swapped.clear()
        chosen = taken + self._roll(0, count - taken)
        value = swapped.get(chosen, chosen)
        swapped[chosen] = swapped.pop(taken, taken)
        return value


def _digits(base: int, number: int) -> int:
    count = 0
    while number > 0:
        number, count = number // base, count + 1
    return count


_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
    "<": operator.lt,
    "=": operator.eq,
    "m": min,
    "M": max,
    "^": operator.pow,
    "w": lambda base, exponent: pow(base, exponent, 2**60),
    "b": lambda _, number: number.bit_count(),
    "d": _digits,
}
