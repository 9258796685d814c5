"""Where a Reader gets its values: from text, or from edited rows."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

Label = Callable[[int], str]  # What an error calls the value at an index.


class Numbers(NamedTuple):
    """What a number may be. With decimals, it is counted in units of the last one."""

    name: str
    low: int
    high: int
    step: int = 1
    decimals: int = 0


class Letters(NamedTuple):
    name: str
    shortest: int
    longest: int
    alphabet: str


@lru_cache(maxsize=256)
def without_index(name: str) -> str:
    """A loop may call its values A1, A2 and so on, and they are still read at one site."""
    return re.sub(r"\d+", "", name)


class Supply(Protocol):
    def numbers(self, rule: Numbers, count: int, label: Label) -> list[int]: ...

    def word(self, rule: Letters) -> str: ...

    def choice(self, name: str, words: Sequence[str]) -> int:
        """The index of the word."""

    def grid_row(self, rule: Letters, label: str) -> str: ...

    def line(self, rule: Letters, *, loose: bool) -> str: ...

    def plain_grid(self, rows: int, columns: int, low: int, high: int) -> list[list[int]] | None:
        """A whole grid, if it can be read more quickly than row by row."""

    def has_more(self) -> bool: ...

    def end_line(self) -> None: ...

    def finish(self) -> str:
        """The canonical text of all that was read."""

    def break_rule(self, message: str, offset: int | None = None) -> None:
        """Raise InputError, or remember the breach. `offset` counts from the next token."""


class Page:
    """Text that is written token by token, with one space between them."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._tokens: list[str] | None = None  # None between lines. An empty list is a blank line.

    def write(self, tokens: Iterable[str]) -> None:
        if self._tokens is None:
            self._tokens = []
        self._tokens += tokens

    def end_line(self) -> None:
        if self._tokens is not None:
            self._lines.append(" ".join(self._tokens) + "\n")
            self._tokens = None

    def text(self) -> str:
        self.end_line()
        return "".join(self._lines)
