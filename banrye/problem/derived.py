"""Runs a problem's `read` function over dice, which makes it a generator of valid inputs."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from string import ascii_lowercase
from typing import Any, NoReturn, TypeVar

from hypothesis import reject
from hypothesis.strategies import SearchStrategy

from banrye.strategies import dice as rolls
from banrye.strategies import generic

from .errors import InputError, ProblemError
from .reader import Edge, Reader, run_read, whole

T = TypeVar("T")
Dice = rolls.Dice

MAX_CELLS = 2_100_000  # Room for two million values; a larger draw is dropped.
MAX_DROPS = 5_000  # In a row, before the declaration is called impossible.
MANY_CELLS = 5_000  # From here on, a size that is read again and again stays tiny.
EASY_SIZE = 100  # Sizes above this are rare, since one such case costs as much as hundreds.


class Derived:
    """The default inputs of a problem."""

    def __init__(self, read: Callable[[Reader], Any]) -> None:
        self._read = read
        self._is_size: dict[str, bool] = {}

    def strategy(self) -> SearchStrategy[str]:
        def recipe(dice: Dice) -> str:
            try:
                return run_read(self._read, _Drawing(dice, self.is_size))[1]
            except InputError:
                reject()

        return rolls.strategy(recipe)

    def generate(self, rng: Random) -> str:
        dice = Dice.seeded(rng)
        for _ in range(MAX_DROPS):
            try:
                return run_read(self._read, _Drawing(dice, self.is_size))[1]
            except InputError as error:
                reason = error
        raise ProblemError(
            f"no valid input came of {MAX_DROPS:,} tries ({reason}). "
            "State the rule with bounds, or give the problem a strategy."
        )

    def is_size(self, name: str) -> bool:
        """Whether raising this integer makes the input longer. In doubt, it is taken to."""
        if name not in self._is_size:
            pairs = [[self._length(name, rise, seed) for rise in (1, 6)] for seed in range(12)]
            grew = [short < long for short, long in pairs if short and long]
            self._is_size[name] = any(grew) or not grew
        return self._is_size[name]

    def _length(self, name: str, rise: int, seed: int) -> int:
        probe = _Probe(name, rise, seed)
        try:
            run_read(self._read, probe)
        except InputError:
            return 0
        return probe._cells


class _Drawing(Reader):
    _most = MAX_CELLS

    def __init__(self, dice: Dice, is_size: Callable[[str], bool]) -> None:
        super().__init__("")
        self._dice, self._is_size = dice, is_size
        self._cells = 0
        self._drawn: dict[str, int] = {}
        self._lists: dict[object, list[int]] = {}  # The longest so far, for each range of values.
        # One scale for the whole input, so that its bounds are also reached in combination.
        self._scale = dice.weighted({"tiny": 30, "mixed": 67, "full": 3})
        self._values = dice.weighted({"low": 3, "modest": 2, "mixed": 6, "high": 1})

    def integer(self, name: str, low: int, high: int) -> int:
        low, high = whole(name, low, high)
        self._check(name, low, high)
        value = self._size(name, low, high) if self._is_size(name) else self._value(low, high)
        self._drawn[name] = value
        return self._put([value])[0]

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
        count, low, high = whole(name, count, low, high)
        if count:
            self._check(name, low + (count - 1) * distinct, high)
        fresh = partial(generic.numbers, low=low, high=high, distinct=distinct)
        values = (
            fresh(self._spend(count), count) if distinct else self._list(count, (low, high), fresh)
        )
        if sorted:
            values.sort()
        return self._put(values)

    def string(self, name: str, low: int, high: int, alphabet: str = ascii_lowercase) -> str:
        low, high = whole(name, low, high)
        self._check(name, max(1, low), high)
        length = self._size(name, max(1, low), high)
        if self._scale == "mixed" and self._spend(0).one_in(2):  # Letters are cheap and need room.
            length = self._dice.between(max(1, low), min(high, low + 20))
        letters = self._list(length, alphabet, partial(generic.letters, alphabet=len(alphabet)))
        self._drawn[name] = length
        return self._put(["".join(alphabet[letter] for letter in letters)])[0]

    def choice(self, name: str, options: Sequence[T]) -> T:
        self._check(name, 1, len(options))
        return self._put([self._spend(1).pick(options)])[0]

    def grid(
        self, name: str | Sequence[str], rows: int, columns: int, low: int, high: int
    ) -> list[list[int]]:
        low, high = whole(str(name), low, high)
        self._check(str(name), low, high)
        return self._put_lines(generic.grid(self._spend(rows * columns), rows, columns, low, high))

    def letter_grid(self, name: str, rows: int, columns: int, alphabet: str) -> list[str]:
        grid = generic.grid(self._spend(rows * columns), rows, columns, 0, len(alphabet) - 1)
        lines = self._put_lines([["".join(alphabet[letter] for letter in row)] for row in grid])
        return [line for [line] in lines]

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
        most = vertices * (vertices - 1) // (1 if directed else 2) if simple else math.inf
        fewest = vertices - 1 if connected else 0
        self.require(fewest <= edges <= most, f"{vertices} vertices cannot have {edges} edges")
        dice = self._spend(3 * edges)
        pairs = generic.edges(
            dice, vertices, edges, simple=simple, connected=connected, directed=directed
        )
        lines = [[u + first, v + first] for u, v in pairs]
        if weights:
            for line, weight in zip(
                lines, generic.numbers(dice, edges, *whole(name, *weights)), strict=True
            ):
                line.append(weight)
        return list(map(tuple, self._put_lines(lines)))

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
        if self._scale == "tiny" or (name in self._drawn and self._cells > MANY_CELLS):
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
        self.require(low <= high, f"no value fits the bounds of {name}")

    def _spend(self, cells: int) -> Dice:
        """Dice for so many more cells."""
        if self._cells <= 100 < self._cells + cells:  # From here on, the draws come from a seed.
            self._dice = Dice.seeded(self._dice.random())
        self._cells += cells
        if self._cells > self._most:
            self._fail(f"the input would have more than {self._most:,} values")
        return self._dice

    def _put(self, values: list[T]) -> list[T]:
        self._tokens = self._tokens or []
        self._tokens += map(str, values)
        self._used = len(self._tokens)
        return values

    def _put_lines(self, lines: list[list[T]]) -> list[list[T]]:
        self.end_line()
        self._canonical += [" ".join(map(str, line)) + "\n" for line in lines]
        return lines

    def _fail(self, message: str, column: int | None = None) -> NoReturn:
        raise InputError(message)


class _Probe(_Drawing):
    """Keeps every size a little above its lower bound, and one integer where it is told."""

    _most = 20_000

    def __init__(self, name: str, rise: int, seed: int) -> None:
        super().__init__(Dice.seeded(Random(seed)), lambda _: True)
        self._name, self._rise = name, rise
        self._steps = Random(seed)

    def _size(self, name: str, low: int, high: int) -> int:
        self._spend(1)
        return min(high, low + (self._rise if name == self._name else self._steps.randint(0, 4)))

    def choice(self, name: str, options: Sequence[T]) -> T:
        self._spend(1)
        return self._steps.choice(options)
