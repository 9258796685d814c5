"""Reads an input by a problem's `read` function, and says exactly where it is wrong."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from decimal import Decimal
from string import ascii_lowercase
from typing import NoReturn, TypeVar

from .errors import BanryeError, InputError, ProblemError, blame
from .forest import Forest
from .text import counted, excerpt, visible

T = TypeVar("T")
Edge = tuple[int, ...]  # Two vertices, and a weight if the edges have one.

_SMALL = {str(number): number for number in range(-128, 1025)}


class Reader:
    """What a `read` function is given. Bounds are inclusive; `name` appears in error messages.

    `integer`, `integers`, `permutation`, `string` and `choice` stay on the line until `end_line`.
    The other methods take whole lines.
    """

    def __init__(self, text: str) -> None:
        self._lines = visible(text).split("\n")
        self._number = 0  # Of the line that is being read, from 1.
        self._tokens: list[str] | None = None  # None between lines.
        self._used = 0
        self._canonical: list[str] = []
        self._last = "the input"

    def integer(self, name: str, low: int, high: int) -> int:
        """One integer."""
        low, high = whole(name, low, high)
        return self._numbers(lambda _: name, 1, low, high)[0]

    def integers(
        self,
        name: str,
        count: int,
        low: int,
        high: int,
        *,
        sorted: bool = False,
        distinct: bool = False,
    ) -> list[int]:
        """A list of integers; `sorted` means that it never decreases."""
        count, low, high = whole(name, count, low, high)
        values = self._numbers(lambda i: f"{name}[{i + 1}]", count, low, high)
        seen: set[int] = set()
        for i, value in enumerate(values if sorted or distinct else ()):
            if distinct and value in seen:
                self._refuse(f"{name}[{i + 1}]", "differ from the values before it", i - count)
            if sorted and i and value < values[i - 1]:
                self._refuse(f"{name}[{i + 1}]", f"be at least {values[i - 1]}", i - count)
            seen.add(value)
        return values

    def permutation(self, name: str, count: int, *, first: int = 1) -> list[int]:
        """The `count` integers from `first` on, in any order."""
        return self.integers(name, count, first, first + count - 1, distinct=True)

    def string(self, name: str, low: int, high: int, alphabet: str = ascii_lowercase) -> str:
        """A word of low..high characters."""
        low, high = whole(name, low, high)
        [word] = self._take(lambda _: name, 1)
        if not low <= len(word) <= high:
            self._refuse(name, f"have {_between(low, high)} characters")
        if word.strip(alphabet):
            self._refuse(name, f"hold only characters of {alphabet!r}")
        return word

    def choice(self, name: str, options: Sequence[T]) -> T:
        """One of the options, each of which prints as one word."""
        [word] = self._take(lambda _: name, 1)
        words = list(map(str, options))
        if word not in words:
            self._refuse(name, f"be one of {', '.join(words)}")
        return options[words.index(word)]

    def grid(
        self, name: str | Sequence[str], rows: int, columns: int, low: int, high: int
    ) -> list[list[int]]:
        """Lines of integers. `name` may be a list with a name for each column."""
        self.end_line()
        lines = self._lines[self._number : self._number + rows]
        with suppress(KeyError):  # The quick way, for small numbers in canonical form.
            grid = [list(map(_SMALL.__getitem__, line.split(" "))) for line in lines]
            values = set().union(*grid)
            if (
                len(grid) == rows
                and set(map(len, grid)) == {columns}
                and low <= min(values)
                and max(values) <= high
            ):
                self._canonical.append("\n".join(lines) + "\n")
                self._number, self._last = self._number + rows, "the last row"
                return grid
        return [self._row(name, row, columns, low, high) for row in range(rows)]

    def letter_grid(self, name: str, rows: int, columns: int, alphabet: str) -> list[str]:
        """Lines of characters with no spaces between them."""
        self.end_line()
        return [self._letters(f"{name} row {row + 1}", columns, alphabet) for row in range(rows)]

    def tree(
        self, name: str, vertices: int, *, weights: tuple[int, int] | None = None, first: int = 1
    ) -> list[Edge]:
        """The edges of a tree, one to a line."""
        return self.graph(
            name, vertices, vertices - 1, connected=True, weights=weights, first=first
        )

    def graph(
        self,
        name: str,
        vertices: int,
        edges: int,
        *,
        simple: bool = True,
        connected: bool = False,
        directed: bool = False,
        weights: tuple[int, int] | None = None,
        first: int = 1,
    ) -> list[Edge]:
        """Edges, one to a line. `simple` bans loops and repeats; `connected` is undirected."""
        self.end_line()
        result: list[Edge] = []
        seen: set[Edge] = set()
        for index in range(edges):
            label = f"{name}[{index + 1}]"
            u, v = (self.integer(f"{label} vertex", first, first + vertices - 1) for _ in "uv")
            pair = (u, v) if directed or u < v else (v, u)
            if simple and (u == v or pair in seen):
                self._fail(f"{label} must not be a loop or repeat an edge, got '{u} {v}'")
            seen.add(pair)
            result.append((u, v, self.integer(f"{label} weight", *weights)) if weights else (u, v))
            self.end_line()
        if connected and (pieces := vertices - len(Forest(result))) > 1:
            self._fail(f"{name} must connect all {vertices} vertices, got {pieces} separate parts")
        return result

    def require(self, condition: object, message: str) -> None:
        """A rule that the other methods cannot state."""
        if not condition:
            self._fail(message)

    def end_line(self) -> None:
        """The line ends here. Between lines, this does nothing."""
        if self._tokens is None:
            return
        if self._used < len(self._tokens):
            self._refuse("the line", f"end after {self._last}", 0)
        self._canonical.append(" ".join(self._tokens) + "\n")
        self._tokens = None

    def _finish(self) -> str:
        self.end_line()
        if self._load():
            self._refuse("the input", f"end after {self._last}", 0)
        return "".join(self._canonical)

    def _load(self) -> list[str]:
        """Move to the next line that is not blank, and give its tokens."""
        self._used, self._tokens = 0, []
        for index in range(self._number, len(self._lines)):
            if tokens := self._lines[index].split():
                self._number, self._tokens = index + 1, tokens
                break
        return self._tokens

    def _take(self, label: Callable[[int], str], count: int) -> list[str]:
        if not count:
            self._tokens, self._used = self._tokens or [], self._used if self._tokens else 0
            return []
        tokens = self._tokens or self._load()
        taken = tokens[self._used : self._used + count]
        if not tokens:
            self._number += 1
            self._fail(f"{label(0)} is missing: the input ends here")
        if len(taken) < count:
            needs = counted(self._used + count, "value")
            self._fail(f"{label(len(taken))} is missing: the line needs {needs}, got {len(tokens)}")
        self._used += count
        self._last = label(count - 1)
        return taken

    def _numbers(self, label: Callable[[int], str], count: int, low: int, high: int) -> list[int]:
        tokens = self._take(label, count)
        try:
            values = list(map(_SMALL.__getitem__, tokens))
        except KeyError:
            return self._check_numbers(label, tokens, low, high)
        if values and not (low <= min(values) and max(values) <= high):
            self._check_numbers(label, tokens, low, high)
        return values

    def _check_numbers(
        self, label: Callable[[int], str], tokens: list[str], low: int, high: int
    ) -> list[int]:
        values = list(map(number, tokens))
        for i, value in enumerate(values):
            if value is None or not low <= value <= high:
                rule = "a plain integer, " * (value is None) + _between(low, high)
                self._refuse(label(i), f"be {rule}", i - len(tokens))
        return values  # type: ignore[return-value]

    def _row(
        self, name: str | Sequence[str], row: int, columns: int, low: int, high: int
    ) -> list[int]:
        def label(i: int) -> str:
            return (
                f"{name}[{row + 1}][{i + 1}]" if isinstance(name, str) else f"{name[i]}[{row + 1}]"
            )

        values = self._numbers(label, columns, low, high)
        self.end_line()
        return values

    def _letters(self, label: str, columns: int, alphabet: str) -> str:
        self._take(lambda _: label, 1)
        given = letters = "".join(self._tokens or ())
        if letters.strip(alphabet) and (alphabet.isupper() or alphabet.islower()):
            letters = letters.upper() if alphabet.isupper() else letters.lower()
        if stray := letters.lstrip(alphabet):
            column = len(letters) - len(stray)
            rule = f"hold only {', '.join(alphabet)}"
            self._fail(f"{label} must {rule}, got {given[column]!r} as letter {column + 1}")
        if len(letters) != columns:
            self._fail(f"{label} must have {columns} letters, got {len(letters)}")
        self._tokens = [letters]
        self.end_line()
        return letters

    def _refuse(self, label: str, rule: str, offset: int = -1) -> NoReturn:
        """Blame the token that lies `offset` from the next one."""
        index, line = self._used + offset, self._lines[self._number - 1]
        rest = line.split(None, index)[-1].lstrip()
        value = excerpt(rest.split(None, 1)[0], 40)
        self._fail(f"{label} must {rule}, got {value!r}", len(line) - len(rest) + 1)

    def _fail(self, message: str, column: int | None = None) -> NoReturn:
        place = f"line {max(1, self._number)}" + (f", column {column}" if column else "")
        raise InputError(f"{place}: {message}")


def whole(name: str, *bounds: float) -> list[int]:
    """Bounds as integers, since people write 1e5 for 100,000."""
    for bound in bounds:
        if isinstance(bound, float) and not bound.is_integer():
            raise ProblemError(f"the bounds of {name} must be whole numbers, got {bound!r}")
    # Going through the decimal form keeps 1e23 at its written value.
    return [int(Decimal(repr(bound))) if type(bound) is float else int(bound) for bound in bounds]


def _between(low: int, high: int) -> str:
    return str(low) if low == high else f"from {low} to {high}"


def number(token: str) -> int | None:
    """The integer that prints as this token, if there is one."""
    try:
        value = int(token)
    except ValueError:
        return None
    return value if str(value) == token else None


def run_read(read: Callable[[Reader], T], reader: Reader) -> tuple[T, str]:
    """What `read` returns, and the canonical text of what it read."""
    try:
        return read(reader), reader._finish()
    except BanryeError:
        raise
    except (Exception, SystemExit) as error:
        raise ProblemError(f"the problem's read function failed: {blame(error)}") from error


def parse(read: Callable[[Reader], T], text: str) -> tuple[T, str]:
    return run_read(read, Reader(text))
