"""What a problem's `read` function is given, and how that function is run."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from string import ascii_lowercase
from types import MappingProxyType
from typing import Any, TypeVar

from ...errors import BanryeError, ProblemError, blame
from ..numbers import whole
from . import arguments, notation
from .arguments import integer_rule
from .repairs.letters import Stock
from .rules.graphs import Edge, Graph, Parents
from .rules.grids import Grid, LetterGrid
from .rules.lists import Integers
from .rules.records import Intervals, Lines, Records
from .rules.values import Choice, Number, OtherNumber, Prime, Rounds
from .rules.words import CountedWord, Line, Word
from .scanner import Scanner
from .sites import outermost
from .supply import Bounds, Cell, Letters, Numbers, Record, Supply

T = TypeVar("T")
Weights = Bounds | Sequence[Bounds] | None  # One further column, or several.
EMPTY: Mapping[Any, Any] = MappingProxyType({})


class Reader:
    """Bounds are inclusive; `name` appears in error messages. See docs/formats.md.

    The methods up to `parents` stay on their line until `end_line`. The others take whole lines.
    """

    def __init__(self, text: str | Supply) -> None:
        self._supply: Supply = Scanner(text) if isinstance(text, str) else text

    def integer(
        self,
        name: str,
        low: int,
        high: int,
        *,
        step: int = 1,
        prime: bool = False,
        other_than: int | None = None,
    ) -> int:
        """One of low, low + step, and so on up to high."""
        allowed = integer_rule(name, low, high, step)
        if other_than is not None:
            if prime or step != 1:
                raise ProblemError(f"{name} cannot have other_than with step or prime")
            return self._supply.take(OtherNumber(allowed, *whole(name, other_than)))
        if prime:
            return self._supply.take(Prime(arguments.prime_rule(allowed)))
        return self._supply.take(Number(allowed, name))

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
        prime: bool = False,
        total: Bounds | None = None,
    ) -> list[int]:
        """A list. `sorted` means that it never decreases, and `total` bounds its sum."""
        [count] = whole(name, count)
        allowed = integer_rule(name, low, high, step)
        if total is not None:
            total = arguments.bounds(name, "total", total)
        if prime:
            allowed = arguments.prime_rule(allowed, total)
        rule = Integers(allowed, count, ordered=sorted, distinct=distinct, prime=prime, total=total)
        return self._supply.take(rule)

    def real(self, name: str, low: float, high: float, decimals: int) -> float:
        """A number with at most so many decimals. Generated ones have exactly so many."""
        unit: int = 10**decimals
        least, most = (Decimal(str(bound)).scaleb(decimals) for bound in (low, high))
        allowed = Numbers(name, math.ceil(least), math.floor(most), decimals=decimals)
        return self._supply.take(Number(allowed, name)) / unit

    def permutation(self, name: str, count: int, *, first: int = 1) -> list[int]:
        """The `count` integers from `first` on, in any order."""
        return self.integers(name, count, first, first + count - 1, distinct=True)

    def string(
        self,
        name: str,
        low: int,
        high: int,
        alphabet: str = ascii_lowercase,
        *,
        counts: Mapping[str, Bounds] = EMPTY,
        distinct: bool = False,
    ) -> str:
        """A word of low..high characters. `counts` bounds how often some of them occur."""
        low, high = whole(name, low, high)
        allowed = Letters(name, max(1, low), high, alphabet)
        if not (counts or distinct):
            return self._supply.take(Word(allowed))
        stock = Stock(alphabet, arguments.letter_counts(name, counts, alphabet), distinct)
        return self._supply.take(CountedWord(allowed, stock))

    def choice(self, name: str, options: Sequence[T]) -> T:
        """One of the options, each of which prints as one word."""
        return options[self._supply.take(Choice(name, list(map(str, options))))]

    def sizes(self, name: str, count: int, low: int, high: int, *, total: int) -> Iterator[int]:
        """The sizes of `count` test cases, each read in its turn. They sum to at most `total`."""
        count, low, high, total = whole(name, count, low, high, total)
        left = total
        for later in reversed(range(count)):
            most = min(high, left - later * low)
            label = name if most == high else f"{name}, whose sum is at most {total},"
            size = self._supply.take(Number(Numbers(name, low, most), label))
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
        rule = Parents(name=name, vertices=vertices, first=first, root=root, ordered=ordered)
        return self._supply.take(rule)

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
        return self._supply.take(Line(Letters(name, low, high, alphabet), loose))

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
        return self._supply.take(Grid(name, rows, columns, low, high, once))

    def letter_grid(
        self,
        name: str,
        rows: int,
        columns: int,
        alphabet: str,
        *,
        once: str = "",
        counts: Mapping[str, Bounds] = EMPTY,
        fixed: Mapping[Cell, str] = EMPTY,
    ) -> list[str]:
        """Lines of characters with no spaces. Each character of `once` occurs exactly once.

        `counts` bounds how often some occur. `fixed` gives those of some cells, counted from 0.
        """
        letters = "".join(dict.fromkeys(alphabet + once))
        counts = arguments.letter_counts(name, counts, letters)
        fixed = arguments.fixed_cells(name, fixed, letters, rows * columns)
        return self._supply.take(LetterGrid(name, rows, columns, letters, once, counts, fixed))

    def records(
        self,
        name: str,
        count: int,
        *columns: Bounds,
        sorted: bool = False,
        distinct: bool = False,
        keys: Sequence[Sequence[int]] = (),
        rising: Sequence[int] = (),
    ) -> list[Record]:
        """Lines of one integer for each (low, high), such as points.

        No two agree in all the columns of a key, and a `rising` column never decreases.
        """
        rules = arguments.lettered([integer_rule(name, *bounds) for bounds in columns])
        [count] = whole(name, count)
        lines = Lines(name, count, ordered=sorted, distinct=distinct)
        keys, rising = arguments.keys_and_rising(
            name, len(rules), keys, rising, ordered=sorted, distinct=distinct
        )
        return self._supply.take(Records(lines, rules, keys, rising))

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
        weights: Weights = None,
    ) -> list[Record]:
        """Lines of `start end` and any weights, where end - start is at least `shortest`."""
        low, high, count = whole(name, low, high, count)
        lines = Lines(name, count, ordered=sorted, distinct=distinct)
        further = arguments.weight_rules(name, weights)
        return self._supply.take(Intervals(lines, low, high, shortest, further))

    def tree(
        self,
        name: str,
        vertices: int,
        *,
        weights: Weights = None,
        first: int = 1,
        ascending: bool = False,
    ) -> list[Edge]:
        """The edges of a tree, one to a line."""
        return self.graph(
            name,
            vertices,
            vertices - 1,
            connected=True,
            weights=weights,
            first=first,
            ascending=ascending,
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
        weights: Weights = None,
        first: int = 1,
        acyclic: bool = False,
        ascending: bool = False,
        loops: bool = True,
    ) -> list[Edge]:
        """Edges, one to a line. `simple` bans loops and repeats; `connected` is undirected.

        With `ascending`, each edge has its lower vertex first.
        """
        rule = Graph(
            name=name,
            vertices=vertices,
            edges=edges,
            first=first,
            simple=simple,
            connected=connected,
            directed=directed,
            acyclic=acyclic,
            loops=loops,
            ascending=ascending,
            weights=arguments.weight_rules(name, weights),
        )
        return self._supply.take(rule)

    def until_end(self, name: str, low: int, high: int) -> Iterator[int]:
        """Counts from 0 for as long as the input goes on, which is for low..high records."""
        low, high = whole(name, low, high)
        yield from self._supply.take(Rounds(name, low, high))

    def require(self, condition: object, message: str) -> None:
        """A rule that the other methods cannot state."""
        self._supply.require(condition, message)


def run_read(read: Callable[[Reader], T], reader: Reader) -> tuple[T, str]:
    """What `read` returns, and the canonical text of what it read."""
    try:
        return outermost(read, reader), notation.written(read, reader._supply.finish())
    except BanryeError:
        raise
    except (Exception, SystemExit) as error:
        raise ProblemError(f"the problem's read function failed: {blame(error)}") from error


def parse(read: Callable[[Reader], T], text: str) -> tuple[T, str]:
    return run_read(read, Reader(notation.plain(read, text)))
