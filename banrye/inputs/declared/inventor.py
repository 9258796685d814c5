"""A Reader that makes its values up, which turns a `read` function into a generator."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from string import ascii_lowercase
from typing import TypeVar

from banrye.strategies import dice as rolls
from banrye.strategies import generic, graphs, records

from ...errors import InputError, ProblemError
from ..numbers import all_written, divided_up, whole, written
from .reader import Bounds, Edge, Reader, Record, integer_rule
from .supply import Numbers, Page

T = TypeVar("T")
Line = TypeVar("Line", bound=Sequence[object])
Dice = rolls.Dice

MAX_CELLS = 2_100_000  # Room for two million values; a larger draw is dropped.
MANY_CELLS = 5_000  # From here on, a size that is read again and again stays tiny.
EASY_SIZE = 100  # Sizes above this are rare, since one such case costs as much as hundreds.
OPENLY_DRAWN_CELLS = 100  # Hypothesis drops a case of many draws, so the rest come from a seed.


class Inventor(Reader):
    _most = MAX_CELLS

    def __init__(self, dice: Dice, is_size: Callable[[str], bool]) -> None:
        self._dice, self._is_size, self._page = dice, is_size, Page()
        self.cells = 0
        self._drawn: dict[str, int] = {}
        self._lists: dict[object, list[int]] = {}  # The longest so far, for each range of values.
        # One scale for the whole input, so that its bounds are also reached in combination.
        self._scale = dice.weighted({"tiny": 30, "mixed": 67, "full": 3})
        self._values = dice.weighted({"low": 3, "modest": 2, "mixed": 6, "high": 1})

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
        [count], rule = whole(name, count), integer_rule(name, low, high, step)
        first, last, offset = _in_steps(rule)
        if count:
            self._check(name, first + count - 1 if distinct else first, last)
        values = self._numbers(name, count, first, last, distinct=distinct)
        if sorted:
            values.sort()
        if rule.step > 1:
            values = [offset + value * rule.step for value in values]
        self._page.write(all_written(values))
        return values

    def string(self, name: str, low: int, high: int, alphabet: str = ascii_lowercase) -> str:
        if any(map(str.isspace, alphabet)):
            raise ProblemError(
                f"r.string reads one word, but the alphabet of {name} has a space: "
                "use r.line, which reads a whole line"
            )
        word = self._letters(name, max(1, low), high, alphabet)
        self._page.write([word])
        return word

    def choice(self, name: str, options: Sequence[T]) -> T:
        self._check(name, 1, len(options))
        option = self._spend(1).pick(options)
        self._page.write([str(option)])
        return option

    def parents(
        self,
        name: str,
        vertices: int,
        *,
        first: int = 1,
        root: int | None = None,
        ordered: bool = True,
    ) -> list[int]:
        self._check(name, 1, vertices)
        shape, dice = self._tree(name, vertices, vertices), self._spend(vertices)
        tree = graphs.parents(dice, vertices, ordered=ordered, fixed_root=root is None, shape=shape)
        marked = (root if parent is None else parent + first for parent in tree)
        values = [value for value in marked if value is not None]
        self._page.write(map(str, values))
        return values

    def end_line(self) -> None:
        self._page.end_line()

    def line(
        self,
        name: str,
        low: int,
        high: int,
        alphabet: str = ascii_lowercase + " ",
        *,
        loose: bool = False,
    ) -> str:
        line = self._letters(name, low, high, alphabet.replace(" ", "") or " ")
        if " " in alphabet:
            line = generic.spaced(self._spend(0), line, loose=loose)
        return self._put_lines([[line]])[0][0]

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
        low, high = whole(str(name), low, high)
        return self._put_lines(self._grid(str(name), rows, columns, low, high, once))

    def letter_grid(
        self, name: str, rows: int, columns: int, alphabet: str, *, once: str = ""
    ) -> list[str]:
        letters = "".join(dict.fromkeys(alphabet + once))
        grid = self._grid(name, rows, columns, 0, len(letters) - 1, list(map(letters.index, once)))
        lines = ["".join(letters[index] for index in row) for row in grid]
        self._put_lines([[line] for line in lines])
        return lines

    def records(
        self, name: str, count: int, *columns: Bounds, sorted: bool = False, distinct: bool = False
    ) -> list[Record]:
        [count], rules = whole(name, count), [integer_rule(name, *bounds) for bounds in columns]
        room = math.prod(max(0, rule.high - rule.low + 1) for rule in rules)
        self._check(name, count if distinct else min(1, count), room)
        bounds = [(rule.low, rule.high) for rule in rules]
        points = self._points(name, count, bounds, distinct=distinct)
        if sorted:
            points.sort()
        return self._put_lines(points)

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
        count, low, high = whole(name, count, low, high)
        starts = max(0, high - shortest - low + 1)
        self._check(name, count if distinct else min(1, count), starts * (starts + 1) // 2)
        pairs = self._ranges(name, count, low, high - shortest, distinct=distinct)
        if sorted:
            pairs.sort()
        return self._put_lines([(start, end + shortest) for start, end in pairs])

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
        kind = graphs.Kind(simple, connected, directed, acyclic)
        shape = self._tree(name, vertices, edges)
        if not kind.allows(vertices, edges):
            raise InputError(f"{vertices} vertices cannot have {edges} edges")
        pairs = graphs.edges(self._spend(3 * edges), vertices, edges, kind, shape)
        lines: list[Edge] = [(u + first, v + first) for u, v in pairs]
        if weights:
            drawn = self._weights(name, edges, *whole(name, *weights))
            lines = [(*line, weight) for line, weight in zip(lines, drawn, strict=True)]
        return self._put_lines(lines)

    def until_end(self, name: str, low: int, high: int) -> Iterator[int]:
        low, high = whole(name, low, high)
        self._check(name, low, high)
        for index in range(self._rounds(name, low, high)):
            self.end_line()
            yield index

    def require(self, condition: object, message: str) -> None:
        if not condition:
            raise InputError(message)

    def _finish(self) -> str:
        return self._page.text()

    def _number(self, rule: Numbers, label: str) -> int:
        first, last, offset = _in_steps(rule)
        self._check(rule.name, first, last)
        if rule.decimals:
            value = self._real(rule)
        else:
            value = offset + rule.step * self._integer(rule, first, last)
        self._drawn[rule.name] = value
        self._page.write([written(value, rule.decimals)])
        return value

    def _integer(self, rule: Numbers, low: int, high: int) -> int:
        """The bounds and the result count the rule's steps."""
        if self._is_size(rule.name):
            return self._size(rule.name, low, high)
        return self._value(low, high)

    def _rounds(self, name: str, low: int, high: int) -> int:
        return self._size(name, low, high)

    def _numbers(self, name: str, count: int, low: int, high: int, *, distinct: bool) -> list[int]:
        fresh = partial(generic.numbers, low=low, high=high, distinct=distinct)
        if distinct:
            return fresh(self._spend(count), count)
        return self._list(count, (low, high), fresh)

    def _points(
        self, name: str, count: int, bounds: list[Bounds], *, distinct: bool
    ) -> list[Record]:
        return records.points(self._spend(count * len(bounds)), count, bounds, distinct=distinct)

    def _ranges(
        self, name: str, count: int, low: int, high: int, *, distinct: bool
    ) -> list[Record]:
        return records.rising_pairs(self._spend(2 * count), count, low, high, distinct=distinct)

    def _tree(self, name: str, vertices: int, edges: int) -> str | None:
        """The shape of the tree in a graph. None leaves it to chance."""
        return None

    def _weights(self, name: str, count: int, low: int, high: int) -> list[int]:
        return generic.numbers(self._dice, count, low, high)

    def _cells(self, name: str, rows: int, columns: int, low: int, high: int) -> list[list[int]]:
        return generic.grid(self._spend(rows * columns), rows, columns, low, high)

    def _real(self, rule: Numbers) -> int:
        """Whole numbers, halves and tenths are special cases, so some decimals are often 0."""
        unit: int = 10 ** self._spend(0).between(0, rule.decimals)
        first, last = divided_up(rule.low, unit), rule.high // unit
        if first > last:
            return self._value(rule.low, rule.high)
        return unit * self._value(first, last)

    def _letters(self, name: str, low: int, high: int, alphabet: str) -> str:
        low, high = whole(name, low, high)
        self._check(name, low, high)
        length = self._size(name, low, high)
        if self._scale == "mixed" and self._spend(0).one_in(2):  # Letters are cheap and need room.
            length = self._dice.between(low, min(high, low + 20))
        letters = self._list(length, alphabet, partial(generic.letters, alphabet=len(alphabet)))
        self._drawn[name] = length
        return "".join(alphabet[letter] for letter in letters)

    def _grid(
        self, name: str, rows: int, columns: int, low: int, high: int, marks: Sequence[int]
    ) -> list[list[int]]:
        self._check(name, low + len(marks), high)
        self._check(name, len(marks), rows * columns)
        grid = self._cells(name, rows, columns, low, high - len(marks))
        return generic.marked(self._dice, grid, marks) if marks else grid

    def _list(self, count: int, kind: object, fresh: Callable[[Dice, int], list[int]]) -> list[int]:
        """Lists of one kind are often compared, which tells little unless they are alike."""
        dice, model = self._spend(count), self._lists.get(kind, [])
        related = count and model and not dice.one_in(3)
        values = generic.alike(dice, count, model) if related else fresh(dice, count)
        if count > len(model):
            self._lists[kind] = values.copy()
        return values

    def _size(self, name: str, low: int, high: int) -> int:
        dice = self._spend(1)
        if self._scale == "tiny" or (name in self._drawn and self.cells > MANY_CELLS):
            return dice.between(low, min(high, low + 4))
        if self._scale == "full" and not dice.one_in(4):
            return high if dice.one_in(2) else dice.number(low, high)
        return dice.size(low, min(high, low + EASY_SIZE))

    def _value(self, low: int, high: int) -> int:
        dice = self._spend(1)
        if self._values == "high" and not dice.one_in(4):
            return high
        if self._drawn and dice.one_in(6):  # Equal and nearly equal values are special cases.
            near = dice.pick(list(self._drawn.values())) + dice.pick((0, 0, 1, -1))
            if low <= near <= high:
                return near
        reach = {"low": 6, "modest": dice.pick((10, 10, 30, 100))}.get(self._values, 0)
        return generic.value(dice, low, high, within=reach)

    def _check(self, name: str, low: int, high: int) -> None:
        if low > high:
            raise InputError(f"no value fits the bounds of {name}")

    def _spend(self, cells: int) -> Dice:
        """Dice for so many more cells."""
        if self.cells <= OPENLY_DRAWN_CELLS < self.cells + cells:
            self._dice = Dice.seeded(self._dice.random())
        self.cells += cells
        if self.cells > self._most:
            raise InputError(f"the input would have more than {self._most:,} values")
        return self._dice

    def _put_lines(self, lines: list[Line]) -> list[Line]:
        for line in lines:
            self._page.end_line()
            self._page.write(map(str, line))
        self._page.end_line()
        return lines


def _in_steps(rule: Numbers) -> tuple[int, int, int]:
    """The allowed values are offset + k * step, for each k from the first result to the second."""
    offset = rule.low % rule.step
    return (rule.low - offset) // rule.step, (rule.high - offset) // rule.step, offset
