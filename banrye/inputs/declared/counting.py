"""Goes through every input of a `read` function that stays within a small bound."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from ...errors import BanryeError, InputError
from ..numbers import all_written
from .reader import Reader, run_read
from .supply import Label, Letters, Mend, Numbers, Page, Tokens

MOST_INPUTS = 100_000  # Within one bound. A search would never get through more.
MOST_CHOICES = 200  # In one input.


class TooManyError(Exception):
    """The inputs within the bound cannot all be listed."""


class Counting(Tokens):
    """Takes the given option at each choice, and the first one once those run out."""

    def __init__(self, bound: int, options: Sequence[int]) -> None:
        self._bound, self._given, self._page = bound, options, Page()
        self._rounds = 0
        self.choices: list[tuple[int, int]] = []  # The option that was taken, and their number.
        self.is_cut = False  # The bound has left something out.
        self.has_words = False

    def numbers(self, rule: Numbers, count: int, label: Label) -> list[int]:
        if rule.decimals:
            raise TooManyError
        allowed = self._within(rule.low, rule.high, rule.step)
        values = [allowed[self._choose(len(allowed))] for _ in range(count)]
        self._page.write(all_written(values, 0))
        return values

    def word(self, rule: Letters) -> str:
        return self.line(rule._replace(alphabet="".join(rule.alphabet.split())), loose=True)

    def choice(self, name: str, words: Sequence[str]) -> int:
        index = self._choose(len(words))
        self._page.write([words[index]])
        return index

    def grid_rows(self, rule: Letters, count: int, mend: Mend[list[str]]) -> Iterator[str]:
        for _ in range(count):
            self.end_line()
            yield self.word(rule)

    def line(self, rule: Letters, *, loose: bool) -> str:
        lengths, letters = self._within(rule.shortest, rule.longest), rule.alphabet[: self._bound]
        self.has_words, self.is_cut = True, self.is_cut or letters != rule.alphabet
        length = lengths[self._choose(len(lengths))]
        text = "".join(letters[self._choose(len(letters))] for _ in range(length))
        self.require(loose or text == " ".join(text.split()), "its spaces are not single ones")
        self._page.write([text])
        return text

    def plain_grid(self, rows: int, columns: int, low: int, high: int) -> None:
        """Each cell is a choice."""

    def has_more(self) -> bool:
        self._rounds += 1
        self.is_cut = self.is_cut or self._rounds > self._bound
        return self._rounds <= self._bound and bool(self._choose(2))

    def end_line(self) -> None:
        self._page.end_line()

    def finish(self) -> str:
        return self._page.text()

    def break_rule(self, message: str, offset: int | None = None) -> None:
        raise InputError(message)

    def _within(self, low: int, high: int, step: int = 1) -> range:
        first = max(low, -self._bound)
        self.is_cut = self.is_cut or low < -self._bound or high > self._bound
        return range(first + (low - first) % step, min(high, self._bound) + 1, step)

    def _choose(self, count: int) -> int:
        self.require(count, "nothing is within the bound")
        at = len(self.choices)
        self.choices.append((self._given[at] if at < len(self._given) else 0, count))
        # A loop that waits for a closing value would otherwise never end.
        if at > MOST_CHOICES or math.prod(count for _, count in self.choices) > MOST_INPUTS:
            raise TooManyError
        return self.choices[-1][0]


def within(read: Callable[[Reader], Any], bound: int) -> Iterator[tuple[str | None, Counting]]:
    """Each input, or None for one that breaks a rule. Raises TooManyError."""
    options: list[int] = []
    while True:
        supply, text = Counting(bound, options), None
        with suppress(InputError):
            text = _text(read, supply)
        yield text, supply
        choices = supply.choices
        open_ends = [at for at, (option, count) in enumerate(choices) if option + 1 < count]
        if not open_ends:
            return
        options = [option for option, _ in choices[: open_ends[-1] + 1]]
        options[-1] += 1


def _text(read: Callable[[Reader], Any], supply: Counting) -> str:
    try:
        return run_read(read, Reader(supply))[1]
    except InputError:
        raise
    except BanryeError as error:  # It has crashed, or the supply has given up.
        raise TooManyError from error
