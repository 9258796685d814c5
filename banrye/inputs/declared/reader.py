"""What a problem's `read` function is given, and how that function is run."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from string import ascii_lowercase
from typing import Any, TypeVar

from ...errors import BanryeError, ProblemError, blame
from ..forest import Forest, has_directed_cycle
from ..numbers import whole
from .scanner import Scanner
from .supply import Label, Letters, Numbers, Supply

T = TypeVar("T")
Bounds = tuple[int, int]
Record = tuple[int, ...]
Edge = tuple[int, ...]  # Two vertices, and a weight if the edges have one.


class Reader:
    """Bounds are inclusive; `name` appears in error messages. See docs/formats.md.

    The methods up to `parents` stay on their line until `end_line`. The others take whole lines.
    """

    def __init__(self, text: str | Supply) -> None:
        self._supply: Supply = Scanner(text) if isinstance(text, str) else text

    def integer(self, name: str, low: int, high: int, *, step: int = 1) -> int:
        """One of low, low + step, and so on up to high."""
        return self._number(integer_rule(name, low, high, step), name)

    def integers(
        self,
        name: str,
        count: int,
        low: int,
        high: int,
        *,
        sorted: bool = False,
        distinct: bool = False,
        step: int = 1,
    ) -> list[int]:
        """A list of integers; `sorted` means that it never decreases."""
        [count] = whole(name, count)
        values = self._supply.numbers(integer_rule(name, low, high, step), count, _indexed(name))
        if sorted or distinct:
            for index, breach in _disorder(values, distinct=distinct, ordered=sorted):
                self._supply.break_rule(f"{name}[{index + 1}] must {breach}", index - count)
        return values

    def real(self, name: str, low: float, high: float, decimals: int) -> float:
        """A number with at most so many decimals. Generated ones have exactly so many."""
        unit: int = 10**decimals
        least, most = (Decimal(str(bound)).scaleb(decimals) for bound in (low, high))
        rule = Numbers(name, math.ceil(least), math.floor(most), decimals=decimals)
        return self._number(rule, name) / unit

    def permutation(self, name: str, count: int, *, first: int = 1) -> list[int]:
        """The `count` integers from `first` on, in any order."""
        return self.integers(name, count, first, first + count - 1, distinct=True)

    def string(self, name: str, low: int, high: int, alphabet: str = ascii_lowercase) -> str:
        """A word of low..high characters."""
        low, high = whole(name, low, high)
        return self._supply.word(Letters(name, max(1, low), high, alphabet))

    def choice(self, name: str, options: Sequence[T]) -> T:
        """One of the options, each of which prints as one word."""
        return options[self._supply.choice(name, list(map(str, options)))]

    def sizes(self, name: str, count: int, low: int, high: int, *, total: int) -> Iterator[int]:
        """The sizes of `count` test cases, each read in its turn. They sum to at most `total`."""
        count, low, high, total = whole(name, count, low, high, total)
        left = total
        for later in reversed(range(count)):
            most = min(high, left - later * low)
            label = name if most == high else f"{name}, whose sum is at most {total},"
            size = self._number(Numbers(name, low, most), label)
            left -= size
            yield size

    def parents(
        self,
        name: str,
        vertices: int,
        *,
        first: int = 1,
        root: int | None = None,
        ordered: bool = True,
    ) -> list[int]:
        """Each vertex's parent in a tree. With `ordered`, a parent is below its child.

        The first vertex is the root and is left out, unless `root` is the mark for no parent.
        """
        last = first + vertices - 1
        children = range(first + 1 if root is None else first, last + 1)
        low = first if root is None else min(first, root)
        rule = Numbers(name, low, last if root is None else max(last, root))
        values = self._supply.numbers(rule, len(children), _indexed(name))
        forest, has_root = Forest(), root is None
        for index, (child, parent) in enumerate(zip(children, values, strict=True)):
            if root is not None and not has_root and parent == root:
                has_root = True
            elif not first <= parent <= (child - 1 if ordered else last):
                wanted = f"a vertex below {child}" if ordered else "a vertex"
                self._supply.break_rule(
                    f"{name}[{index + 1}] must be {wanted}", index - len(values)
                )
            elif not forest.join(child, parent):
                message = f"{name}[{index + 1}] must not close a cycle"
                self._supply.break_rule(message, index - len(values))
        return values

    def end_line(self) -> None:
        """The line ends here. Between lines, this does nothing."""
        self._supply.end_line()

    def line(
        self,
        name: str,
        low: int,
        high: int,
        alphabet: str = ascii_lowercase + " ",
        *,
        loose: bool = False,
    ) -> str:
        """A line of low..high characters. With `loose`, spaces may repeat and stand at its ends."""
        low, high = whole(name, low, high)
        self.end_line()
        line = self._supply.line(Letters(name, low, high, alphabet), loose=loose)
        self.end_line()
        return line

    def grid(
        self,
        name: str | Sequence[str],
        rows: int,
        columns: int,
        low: int,
        high: int,
        *,
        once: Sequence[int] = (),
    ) -> list[list[int]]:
        """Lines of integers. `name` may name each column. Each of `once` occurs exactly once."""
        low, high = whole(str(name), low, high)
        self.end_line()
        grid = self._supply.plain_grid(rows, columns, low, high)
        if grid is None:
            grid = [self._grid_row(name, row, columns, low, high) for row in range(rows)]
        self._require_once(str(name), grid, once)
        return grid

    def letter_grid(
        self, name: str, rows: int, columns: int, alphabet: str, *, once: str = ""
    ) -> list[str]:
        """Lines of characters with no spaces. Each character of `once` occurs exactly once."""
        rule, grid = Letters(name, columns, columns, "".join(dict.fromkeys(alphabet + once))), []
        for row in range(rows):
            self.end_line()
            grid.append(self._supply.grid_row(rule, f"{name} row {row + 1}"))
        self.end_line()
        self._require_once(name, grid, once)
        return grid

    def records(
        self, name: str, count: int, *columns: Bounds, sorted: bool = False, distinct: bool = False
    ) -> list[Record]:
        """Lines of one integer for each (low, high), such as points."""
        rules = [integer_rule(name, *bounds) for bounds in columns]
        # Letters tell the columns apart, since digits in a name are taken for an index.
        rules = [rule._replace(name=f"{name} {chr(97 + i)}") for i, rule in enumerate(rules)]

        def read(label: str) -> Record:
            return tuple(self._number(rule, f"{label}[{i + 1}]") for i, rule in enumerate(rules))

        return self._records(name, count, read, ordered=sorted, distinct=distinct)

    def intervals(
        self,
        name: str,
        count: int,
        low: int,
        high: int,
        *,
        shortest: int = 0,
        sorted: bool = False,
        distinct: bool = False,
    ) -> list[Record]:
        """Lines of `start end`, where end - start is at least `shortest`."""
        low, high = whole(name, low, high)

        def read(label: str) -> Record:
            start = self._number(Numbers(f"{name} start", low, high - shortest), f"{label} start")
            end = self._number(Numbers(f"{name} end", start + shortest, high), f"{label} end")
            return start, end

        return self._records(name, count, read, ordered=sorted, distinct=distinct)

    def tree(
        self, name: str, vertices: int, *, weights: Bounds | None = None, first: int = 1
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
        weights: Bounds | None = None,
        first: int = 1,
        acyclic: bool = False,
    ) -> list[Edge]:
        """Edges, one to a line. `simple` bans loops and repeats; `connected` is undirected."""
        ends = Numbers(name, first, first + vertices - 1)
        weight = integer_rule(f"{name} weight", *weights) if weights else None
        result: list[Edge] = []
        seen: set[Edge] = set()
        for index in range(edges):
            self.end_line()
            label = f"{name}[{index + 1}]"
            u, v = self._supply.numbers(ends, 2, _called(f"{label} vertex"))
            pair = (u, v) if directed or u < v else (v, u)
            if simple and (u == v or pair in seen):
                self.require(False, f"{label} must not be a loop or repeat an edge, got '{u} {v}'")
            seen.add(pair)
            result.append((u, v, self._number(weight, f"{label} weight")) if weight else (u, v))
        self.end_line()
        if connected and (parts := vertices - len(Forest(result))) > 1:
            got = f"got {parts} separate parts"
            self.require(False, f"{name} must connect all {vertices} vertices, {got}")
        if acyclic:
            cyclic = has_directed_cycle(result) if directed else len(Forest(result)) < edges
            self.require(not cyclic, f"{name} must have no cycle")
        return result

    def until_end(self, name: str, low: int, high: int) -> Iterator[int]:
        """Counts from 0 for as long as the input goes on, which is for low..high records."""
        low, high = whole(name, low, high)
        for index in range(high):
            self.end_line()
            if not self._supply.has_more() and index >= low:
                return
            yield index

    def require(self, condition: object, message: str) -> None:
        """A rule that the other methods cannot state."""
        if not condition:
            self._supply.break_rule(message)

    def _number(self, rule: Numbers, label: str) -> int:
        return self._supply.numbers(rule, 1, _called(label))[0]

    def _grid_row(
        self, name: str | Sequence[str], row: int, columns: int, low: int, high: int
    ) -> list[int]:
        if isinstance(name, str):
            label = _indexed(f"{name}[{row + 1}]")
            values = self._supply.numbers(Numbers(name, low, high), columns, label)
        else:
            values = [
                self._number(Numbers(n, low, high), f"{n}[{row + 1}]") for n in name[:columns]
            ]
        self.end_line()
        return values

    def _records(
        self, name: str, count: int, read: Callable[[str], Record], *, ordered: bool, distinct: bool
    ) -> list[Record]:
        records: list[Record] = []

        def each() -> Iterator[Record]:
            for index in range(*whole(name, count)):
                self.end_line()
                records.append(read(f"{name}[{index + 1}]"))
                yield records[-1]

        for index, breach in _disorder(each(), distinct=distinct, ordered=ordered):
            self.require(False, f"{name}[{index + 1}] must {breach}, got {records[index]}")
        self.end_line()
        return records

    def _require_once(self, name: str, grid: Sequence[Sequence[T]], marks: Sequence[T]) -> None:
        for mark in marks:
            count = sum(row.count(mark) for row in grid)
            self.require(count == 1, f"{name} must have exactly one {mark}, got {count}")

    def _finish(self) -> str:
        return self._supply.finish()


def integer_rule(name: str, low: int, high: int, step: int = 1) -> Numbers:
    low, high, step = whole(name, low, high, step)
    if step < 1:
        raise ProblemError(f"the step of {name} must be at least 1, got {step}")
    return Numbers(name, low, high, step)


def _called(label: str) -> Label:
    return lambda _: label


def _indexed(name: str) -> Label:
    return lambda index: f"{name}[{index + 1}]"


def _disorder(items: Iterable[Any], *, distinct: bool, ordered: bool) -> Iterator[tuple[int, str]]:
    """The index of each item that breaks a rule, and what it must do."""
    seen, previous = set(), None
    for index, item in enumerate(items):
        if distinct:
            if item in seen:
                yield index, "differ from the values before it"
            seen.add(item)
        if ordered and index and item < previous:
            yield index, f"be at least {previous}"
        previous = item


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
