"""Parses the terms and relations among a sentence's tokens."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import pairwise, product
from typing import TypeVar

from ....inputs.expressions import Each, Variable, apply
from .notation import FUNCTIONS, Kind, Token
from .terms import (
    RUNNING,
    Name,
    NotUnderstood,
    Term,
    combined,
    is_a,
    is_number,
    joined,
    linear,
    replaced,
    spanning,
)

T = TypeVar("T")

DOTS = Variable("…")
SIGNS = {"≤": "<=", "<": "<", "≥": ">=", ">": ">", "=": "==", "≠": "!=", "∈": "in", "≡": "≡"}
MIRRORED = {">=": "<=", ">": "<"}
DEEPEST, LONGEST_NUMBER = 8, 40  # No statement nests its brackets further, or spells out more.
END = Token(Kind.SYMBOL, "end")


class Parser:
    """Each method takes what it names from the tokens at `at`, or raises NotUnderstood."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self._tokens, self.at, self._depth = tokens, 0, 0

    def attempt(self, method: Callable[[], T]) -> T | None:
        start, depth = self.at, self._depth
        try:
            return method()
        except NotUnderstood:
            self.at, self._depth = start, depth
            return None

    def relation(self) -> Term:
        """A chain such as 1 ≤ A, B ≤ N, as all the comparisons of its neighbours."""
        lists, signs = [[term for term, _ in self._listed()]], list[str]()
        if any(map(is_number, lists[0][1:])):
            raise NotUnderstood
        while sign := self._symbol() in SIGNS and SIGNS[self._symbol()]:
            start = self.at
            self.at += 1
            if not (items := self.attempt(self._listed)):
                self.at = start
                break
            signs.append(sign)
            kept = self._of_this_chain([term for term, _ in items], lists, signs)
            lists.append([term for term, _ in items[:kept]])
            self.at = items[kept - 1][1]
        if not signs:
            raise NotUnderstood
        modulus = self.attempt(self._modulus)
        return joined("and", _comparisons(list(map(_folded, lists)), signs, modulus))

    def sequence(self) -> Term:
        """A list with dots, such as A_1, A_2, …, A_N."""
        items = self._listed(most=5)
        terms = [term for term, _ in items]
        if DOTS not in terms[1:-1]:
            raise NotUnderstood
        last = terms.index(DOTS) + 1
        self.at = items[last][1]
        each, *others = _folded(terms[: last + 1], whole=True)
        if others:
            raise NotUnderstood
        return each

    def term(self) -> Term:
        self._depth += 1
        if self._depth > DEEPEST:
            raise NotUnderstood
        is_negative = self._takes("-")
        result = self._product()
        result = first = combined("*", -1, result) if is_negative else result
        while (sign := self._symbol()) in ("+", "-"):
            self.at += 1
            if sign == "+" and self._takes("…") and self._takes("+"):
                result = apply("sum", spanning(first, self._product()))
            elif (operand := self.attempt(self._product)) is not None:
                result = combined(sign, result, operand)
            else:
                self.at -= 1
                break
        self._depth -= 1
        return result

    def name(self) -> Name:
        token = self._next()
        if token.kind != Kind.NAME:
            raise NotUnderstood
        self.at += 1
        base, indices = token.text + self._primes(), []
        if self._takes("_"):
            indices = self._script()
        while self._symbol() == "[" and not self._next().space:
            indices += self._bracketed("[", "]")
        return Name(base + self._primes(), tuple(indices))

    def _primes(self) -> str:
        start = self.at
        while self._symbol() == "'" and self._next().touches and self._next(1).text != "s":
            self.at += 1
        return "'" * (self.at - start)

    def _of_this_chain(self, terms: list[Term], lists: list[list[Term]], signs: list[str]) -> int:
        """How many of the terms it has. The others start the next, as in "1 ≤ N ≤ 9, 1 ≤ K"."""
        if len(terms) == 1 or (signs[-1] == "==" and is_number(terms[0]) and not self._sign()):
            return len(terms)
        if not _is_a_value(terms[0]):
            return 1
        constant = next((at for at, term in enumerate(terms) if not _is_a_value(term)), 0)
        if len(signs) == 1 and signs[0] not in ("!=", "=="):
            return constant or len(terms)
        start, later = self.at, 0
        while self._sign() in ("<=", "<") and (self._advance() and self.attempt(self.term)):
            later += 1
        self.at = start
        is_repeated = any(term in earlier for term in terms for earlier in lists)
        return len(terms) if later == 1 and not (constant or is_repeated) else 1

    def _listed(self, most: int = 20) -> list[tuple[Term, int]]:
        """Terms between commas, each with the place at which it ends."""

        def item() -> Term:
            return DOTS if self._takes("…") else self.term()

        def further() -> Term:
            is_beside_dots = items[-1][0] == DOTS or self._symbol() == "…"
            has_comma = self._takes(",")
            if self._is_an_option(items[-1][0]):
                self.at += 1
            elif not (has_comma or is_beside_dots):
                raise NotUnderstood
            self.at += items[-1][0] == DOTS and self._next().text in ("and", "or")
            return item()

        items = [(item(), self.at)]
        while len(items) < most and (term := self.attempt(further)) is not None:
            items.append((term, self.at))
        return items

    def _is_an_option(self, before: Term) -> bool:
        """Whether the next word joins two numbers, as in "a = 1 or -1"."""
        number = 2 if self._next(1).text == "-" else 1
        is_last = (
            self._next(number).kind == Kind.NUMBER and self._next(number + 1).text not in SIGNS
        )
        return is_number(before) and self._next().text == "or" and is_last

    def _modulus(self) -> Term:
        is_open = self._takes("(")
        if self._next().text != "mod":
            raise NotUnderstood
        self.at += 1
        modulus = self.term()
        if is_open:
            self._expect(")")
        return modulus

    def _product(self) -> Term:
        result = self._power()
        while True:
            start, token, sign = self.at, self._next(), {"×": "*", "/": "/"}.get(self._symbol())
            is_implied = token.touches and (token.kind == Kind.NAME or self._symbol() == "(")
            if not (sign or is_implied) or isinstance(result, str | tuple):
                return result
            self.at += bool(sign)
            factor = self.attempt(self._power)
            if factor is None or isinstance(factor, str | tuple | Each):
                self.at = start
                return result
            result = combined(sign or "*", result, factor)

    def _power(self) -> Term:
        base = self._primary()
        if not self._takes("^"):
            return base
        is_negative = self._takes("-")
        exponent, *rest = self._script()
        if rest:
            raise NotUnderstood
        return combined("**", base, combined("*", -1, exponent) if is_negative else exponent)

    def _script(self) -> list[Term]:
        """What is lowered or raised."""
        token = self._next()
        if token.kind == Kind.NAME:
            self.at += 1
            return [Name(token.text)]
        return self._bracketed("{", "}") if self._symbol() == "{" else [self._primary()]

    def _primary(self) -> Term:
        token, symbol = self._next(), self._symbol()
        if token.kind == Kind.NAME and token.text in FUNCTIONS and self._next(1).text in "({":
            self.at += 1
            operands = self._bracketed(*("()" if self._symbol() == "(" else "{}"))
            return combined(token.text, *operands) if operands[1:] else apply(token.text, *operands)
        if token.kind == Kind.NAME:
            return self.name()
        if token.kind == Kind.LITERAL:
            self.at += 1
            return token.text
        if token.kind == Kind.NUMBER and len(token.text) <= LONGEST_NUMBER:
            self.at += 1
            value = Decimal(token.text)
            return int(value) if value == int(value) else float(value)
        if symbol in ("(", "{"):
            first, *rest = self._bracketed(*("()" if symbol == "(" else "{}"))
            if not rest:
                return first
            return (first, *rest) if symbol == "(" else apply("set", (first, *rest))
        if symbol == "[":
            first, last = _two(self._bracketed("[", "]"))
            return Each(RUNNING, RUNNING.name, first, last)
        if symbol == "|":
            return apply("abs", *self._bracketed("|", "|")[:1])
        if symbol == "⌊":
            quotient = self._bracketed("⌊", "⌋")[0]
            if is_a(quotient, "/"):
                return combined("//", *quotient.operands)
        if symbol == "∑":
            return self._sum()
        raise NotUnderstood

    def _sum(self) -> Term:
        """Its limits are taken for those of the whole list."""
        self.at += 1
        index = None
        if self._takes("_"):
            is_group = self._takes("{")
            index = next((t.text for t in self._tokens[self.at :][:4] if t.kind == Kind.NAME), None)
            while is_group and self._next() is not END and self._symbol() != "}":
                self.at += 1
            self.at += 1
        if self._takes("^"):
            self._script()
        item = self._nested(self._product)
        inner = item.operands[0] if is_a(item, "total") else item
        return apply(
            "total",
            replaced(item, {Name(index): RUNNING})
            if index and inner is item
            else replaced(inner, {RUNNING: Name("j")}),
        )

    def _nested(self, method: Callable[[], T]) -> T:
        self._depth += 1
        if self._depth > DEEPEST:
            raise NotUnderstood
        result = method()
        self._depth -= 1
        return result

    def _bracketed(self, opening: str, closing: str) -> list[Term]:
        self._expect(opening)
        terms = [term for term, _ in self._nested(self._listed)]
        self._expect(closing)
        return _folded(terms, whole=True)

    def _next(self, ahead: int = 0) -> Token:
        return self._tokens[self.at + ahead] if self.at + ahead < len(self._tokens) else END

    def _symbol(self) -> str:
        return self._next().text if self._next().kind == Kind.SYMBOL else ""

    def _sign(self) -> str | None:
        return SIGNS.get(self._symbol())

    def _advance(self) -> bool:
        self.at += 1
        return True

    def _takes(self, symbol: str) -> bool:
        return self._symbol() == symbol and self._advance()

    def _expect(self, symbol: str) -> None:
        if not self._takes(symbol):
            raise NotUnderstood


def _two(terms: list[Term]) -> list[Term]:
    if len(terms) != 2:
        raise NotUnderstood
    return terms


def _is_a_value(term: Term) -> bool:
    return isinstance(term, Name) or is_a(term, "abs") or term == DOTS


def _folded(terms: list[Term], *, whole: bool = False) -> list[Term]:
    """The terms around dots become one list. With `whole`, dots may not stand alone."""
    if DOTS not in terms or (terms == [DOTS] and not whole):
        return terms
    at = terms.index(DOTS)
    if not 0 < at < len(terms) - 1:
        raise NotUnderstood
    start, end = _stretch(terms, at)
    return [*terms[:start], spanning(terms[start], terms[end]), *_folded(terms[end + 1 :])]


def _stretch(terms: Sequence[Term], dots: int) -> tuple[int, int]:
    """The first and the last of the terms that the dots stand among."""

    def family(term: Term) -> object:
        inner = term.operands[0] if is_a(term, "abs") else term
        return (inner.name, len(inner.indices)) if isinstance(inner, Name) and inner.indices else 0

    start, end = dots - 1, dots + 1
    while start and family(terms[start - 1]) == family(terms[start]):
        start -= 1
    while (
        family(terms[end]) and end + 1 < len(terms) and family(terms[end + 1]) == family(terms[end])
    ):
        end += 1
    is_counting = family(terms[start]) or start + 1 == dots
    if not is_counting and linear(combined("-", terms[start + 1], terms[start])) != {1: 1}:
        raise NotUnderstood
    return start, end


def _comparisons(lists: list[list[Term]], signs: list[str], modulus: Term | None) -> list[Term]:
    tests = []
    while [DOTS] in lists[1:-1]:  # As in 1 ≤ A_1 < A_2 < … < A_N ≤ M.
        at = lists.index([DOTS], 1)
        start, end = _stretch([terms[0] for terms in lists], at)
        each = spanning(lists[start][0], lists[end][0])
        if signs[at] not in ("<", "<=", ">", ">="):
            raise NotUnderstood
        tests.append(apply("rising" if "<" in signs[at] else "falling", each))
        tests += [] if "=" in signs[at] else [apply("distinct", each)]
        if start and signs[start - 1] == "==":  # That holds of the first alone.
            tests.append(apply("==", lists[start - 1][0], lists[start][0]))
            signs[start - 1] = signs[at][0] + "="
        if end < len(signs) and signs[end] == "==":
            tests.append(apply("==", lists[end][0], lists[end + 1][0]))
            signs[end] = signs[at][0] + "="
        lists[start : end + 1], signs[start:end] = [[each]], []
    for sign, (left, right) in zip(signs, pairwise(lists), strict=True):
        if sign == "==" and (len(right) > 1 or isinstance(right[0], Each)):
            sign, right = "in", [tuple(right) if right[1:] else right[0]]
        tests += [_comparison(sign, one, other, modulus) for one, other in product(left, right)]
    return tests


def _comparison(sign: str, one: Term, other: Term, modulus: Term) -> Term:
    if DOTS in (one, other) or (sign == "≡") != (modulus is not None):
        raise NotUnderstood
    if sign == "≡":
        return apply("==", apply("%", combined("-", one, other), modulus), 0)
    if sign == "in" and isinstance(other, Each) and other.item == RUNNING:
        return apply("and", apply("<=", other.first, one), apply("<=", one, other.last))
    if sign == "in" and is_a(other, "set"):
        other = other.operands[0]
    return apply(MIRRORED[sign], other, one) if sign in MIRRORED else apply(sign, one, other)
