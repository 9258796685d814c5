"""Where a Reader gets its values.

Each call to a Reader states a `Rule`, which can both read its values and make them up. A `Supply`
has it do one or the other: `Tokens` have it read, and a `Maker` has it make, by some `Policy`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeVar

from banrye.strategies import dice as rolls

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Dice = rolls.Dice
Label = Callable[[int], str]  # What an error calls the value at an index.
Record = tuple[int, ...]
Bounds = tuple[int, int]
Cell = tuple[int, int]  # A row and a column, from 0.
Mend = Callable[[T], T]  # Gives values that keep a rule, or else the same ones.

LOADED_DICE = Dice(min)  # They always roll the lowest, so a repair with them is the plainest one.


def nearest(value: int, low: int, high: int) -> int:
    return max(low, min(high, value))


class Numbers(NamedTuple):
    """What a number may be. With decimals, it is counted in units of the last one."""

    name: str
    low: int
    high: int
    step: int = 1
    decimals: int = 0

    def in_steps(self) -> tuple[int, int, int]:
        """(first, last, offset): the values are offset + k * step, for k from first to last."""
        offset = self.low % self.step
        return (self.low - offset) // self.step, (self.high - offset) // self.step, offset


class Letters(NamedTuple):
    name: str
    shortest: int
    longest: int
    alphabet: str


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

    def write_lines(self, lines: Iterable[Iterable[object]]) -> None:
        self.end_line()
        self._lines += [" ".join(map(str, line)) + "\n" for line in lines]

    def text(self) -> str:
        self.end_line()
        return "".join(self._lines)


class Rule(Protocol[T_co]):
    def read(self, tokens: "Tokens") -> T_co:
        """Take the values, and tell `tokens` of each breach."""

    def make(self, policy: "Policy", page: Page) -> T_co:
        """Make valid values up and write them. Raises InputError if there are none."""


class Supply(Protocol):
    def take(self, rule: Rule[T]) -> T: ...

    def require(self, condition: object, message: str) -> None: ...

    def end_line(self) -> None: ...

    def finish(self) -> str:
        """The canonical text of all that was taken."""


class Tokens(ABC):
    """A supply of values that exist already, in a text or in edited rows.

    Edited rows go through a rule's `mend` before the rule sees them. A text is never mended.
    """

    def take(self, rule: Rule[T]) -> T:
        return rule.read(self)

    def require(self, condition: object, message: str) -> None:
        if not condition:
            self.break_rule(message)

    @abstractmethod
    def numbers(self, rule: Numbers, count: int, label: Label) -> list[int]: ...

    def number(self, rule: Numbers, label: str) -> int:
        return self.numbers(rule, 1, lambda _: label)[0]

    def mended_numbers(
        self, rule: Numbers, count: int, label: Label, mend: Mend[list[int]]
    ) -> list[int]:
        return self.numbers(rule, count, label)

    def records(
        self, name: str, count: int, columns: Sequence[Numbers], mend: Mend[list[Record]]
    ) -> Iterator[Record]:
        """Each comes while its line is still open, so that an error can name that line."""
        for row in range(1, count + 1):
            self.end_line()
            numbered = enumerate(columns, 1)
            yield tuple(self.number(column, f"{name}[{row}][{i}]") for i, column in numbered)

    @abstractmethod
    def word(self, rule: Letters) -> str: ...

    def mended_word(self, rule: Letters, mend: Mend[str]) -> str:
        return self.word(rule)

    @abstractmethod
    def choice(self, name: str, words: Sequence[str]) -> int:
        """The index of the word."""

    @abstractmethod
    def grid_rows(self, rule: Letters, count: int, mend: Mend[list[str]]) -> Iterator[str]:
        """Each comes while its line is still open."""

    @abstractmethod
    def line(self, rule: Letters, *, loose: bool) -> str: ...

    @abstractmethod
    def plain_grid(self, rows: int, columns: int, low: int, high: int) -> list[list[int]] | None:
        """A whole grid, if it can be read more quickly than row by row."""

    @abstractmethod
    def has_more(self) -> bool: ...

    @abstractmethod
    def end_line(self) -> None: ...

    @abstractmethod
    def finish(self) -> str: ...

    @abstractmethod
    def break_rule(self, message: str, offset: int | None = None) -> None:
        """Raise InputError, or remember the breach. `offset` counts from the next token."""


class Policy(Protocol):
    """Chooses values within bounds that have room for them. A rule does the rest."""

    def number(self, rule: Numbers) -> int: ...

    def choice(self, name: str, options: int) -> int:
        """The index of an option."""

    def rounds(self, low: int, high: int) -> int:
        """How often a loop goes round before the input ends."""

    def amount(self, drawn: int, low: int, high: int) -> int:
        """What a sum or a count is to be, which came out as `drawn`, in or out of its bounds."""

    def alphabet(self, letters: str) -> str:
        """Those of the letters that this input keeps to."""

    def letters(self, rule: Letters) -> str: ...

    def numbers(
        self, name: str, count: int, low: int, high: int, *, distinct: bool
    ) -> list[int]: ...

    def records(self, count: int, columns: Sequence[Numbers]) -> list[Record]: ...

    def grid(self, name: str, rows: int, columns: int, low: int, high: int) -> list[list[int]]: ...

    def tree(self, name: str, vertices: int, edges: int) -> str | None:
        """The shape of the tree in a graph. None leaves it to chance."""

    def dice(self, values: int) -> Dice:
        """Dice with which a rule makes so many more values by itself."""

    def require(self, condition: object, message: str) -> None:
        """Takes note of a rule that only chance can keep, such as that the sizes leave room."""
