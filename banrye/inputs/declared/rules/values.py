"""Single numbers and choices, and the loop that reads until the input ends."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import frozen

from ...numbers import written
from ..repairs import primes
from ..supply import Label, Numbers, Page, Policy, Tokens
from .checks import has_room, need_room


class Number(NamedTuple):
    allowed: Numbers
    label: str

    def read(self, tokens: Tokens) -> int:
        return tokens.number(self.allowed, self.label)

    def make(self, policy: Policy, page: Page) -> int:
        allowed = self.allowed
        need_room(allowed.name, allowed.low, allowed.high)
        value = policy.number(allowed)
        page.write([written(value, allowed.decimals)])
        return value


class OtherNumber(NamedTuple):
    allowed: Numbers
    banned: int

    def read(self, tokens: Tokens) -> int:
        name, low, high, *_ = self.allowed

        def mend(values: list[int]) -> list[int]:
            neighbour = self.banned - 1 if self.banned > low else min(self.banned + 1, high)
            return [neighbour] if values == [self.banned] else values

        [value] = tokens.mended_numbers(self.allowed, 1, lambda _: name, mend)
        if value == self.banned:
            tokens.break_rule(f"{name} must not be {value}", -1)
        return value

    def make(self, policy: Policy, page: Page) -> int:
        name, low, high, *_ = self.allowed
        need_room(name, low, high)
        has_room(policy, name, not low == high == self.banned)
        value = policy.number(self.allowed)
        if value == self.banned:
            value = value + 1 if value < high else max(low, value - 1)
        page.write([written(value)])
        return value


class Prime(NamedTuple):
    allowed: Numbers

    def read(self, tokens: Tokens) -> int:
        return read_primes(tokens, self.allowed, 1, lambda _: self.allowed.name)[0]

    def make(self, policy: Policy, page: Page) -> int:
        name, low, high, *_ = self.allowed
        ends = primes.outermost(low, high)
        has_room(policy, name, ends)
        if not ends:
            return Number(self.allowed, name).make(policy, page)
        value = primes.at_most(policy.number(Numbers(name, *ends)), ends[0])
        page.write([written(value)])
        return value


def read_primes(tokens: Tokens, allowed: Numbers, count: int, label: Label) -> list[int]:
    def mend(values: list[int]) -> list[int]:
        ends = primes.outermost(allowed.low, allowed.high)
        return [primes.at_most(value, ends[0]) for value in values] if ends else values

    values = tokens.mended_numbers(allowed, count, label, mend)
    for index, value in enumerate(values):
        if not primes.is_prime(value):
            tokens.break_rule(f"{label(index)} must be a prime", index - count)
    return values


class Choice(NamedTuple):
    """It gives the index of the word."""

    name: str
    words: Sequence[str]

    def read(self, tokens: Tokens) -> int:
        return tokens.choice(self.name, self.words)

    def make(self, policy: Policy, page: Page) -> int:
        need_room(self.name, 1, len(self.words))
        index = policy.choice(self.name, len(self.words))
        page.write([self.words[index]])
        return index


@frozen
class Rounds:
    name: str
    low: int
    high: int

    def read(self, tokens: Tokens) -> Iterator[int]:
        for index in range(self.high):
            tokens.end_line()
            if not tokens.has_more() and index >= self.low:
                return
            yield index

    def make(self, policy: Policy, page: Page) -> Iterator[int]:
        need_room(self.name, self.low, self.high)
        for index in range(policy.rounds(self.low, self.high)):
            page.end_line()
            yield index
