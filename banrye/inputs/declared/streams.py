"""Keeps the facts that formulas ask for up to date, while a `read` function follows a plan."""

from random import Random

from attrs import define, field

from ..formulas import EARLIER, Calculator, Column
from ..plans import Key, Manner, Plan, Role, formula_of

BLOCK = 4096  # Values that are computed at once, since each step of a formula keeps a list.
LONG_RUN = 64  # After so many single values within the same bounds, the next come in blocks.


@define
class _Stream:
    """Where one site stands."""

    calculator: Calculator
    looks_back: bool
    sizes_read: int = 0
    index: int = 0
    previous: int = 0
    bounds: tuple[int, int, int] | None = None  # Low, high and the sizes read, of its last value.
    run: int = 0  # How many values in a row had those.
    ahead: list[int] = field(factory=list)  # Its next values, the last first.


class Streams:
    """It sees no lines. A list is a row, and single values fill rows as long as the last size."""

    def __init__(self, plan: Plan, rng: Random) -> None:
        self._plan, self._rng = plan, rng
        self._streams: dict[Key, _Stream] = {}
        self._recent: dict[Key, int] = {}  # The last numbers of a few sites, the newest last.
        self._sizes_read = 0
        self._last_size = self._larger_size = self._smaller_size = 1

    def one(self, role: Role, key: Key, low: int, high: int, step: int) -> int:
        """The value is `low` plus some multiple of the step."""
        is_size, is_first = key in self._plan.sizes, key not in self._streams
        at, width = self._stream(key), self._last_size
        if (bounds := (low, high, self._sizes_read)) != at.bounds:
            at.bounds, at.run, at.ahead = bounds, 0, []
        at.run += 1
        if is_size and is_first:
            value = max(low, min(high, self._plan.sizes[key]))
        elif at.run > LONG_RUN and not at.looks_back:
            at.ahead = at.ahead or self._block(at, low, high)
            value = at.ahead.pop()
        else:
            place = at.index, *divmod(at.index, width), width, self._larger_size, self._smaller_size
            facts = low, high, *place, at.previous, *self._earlier(key)
            value = at.calculator.value(facts, self._salt())
        value -= (value - low) % step
        at.index, at.previous = at.index + 1, value
        if role != Role.WORD:
            self._remember(key, value)
        if is_size and role == Role.NUMBER:
            self._add_size(max(1, value))
        return value

    def many(self, key: Key, count: int, low: int, high: int, rows: int = 0) -> list[int]:
        """A list, or one row of a grid that has so many."""
        values: list[int] = []
        at, earlier = self._stream(key), self._earlier(key)
        row, rows = at.index // max(1, count), rows or self._smaller_size
        for start in range(0, count, BLOCK):
            columns = range(start, min(count, start + BLOCK))
            indices = range(at.index, at.index + len(columns))
            facts: list[Column] = [low, high, indices, row, columns, count, count, rows]
            facts += [at.previous, *earlier]
            block = _clamped(at.calculator.values(facts, self._salt(), len(columns)), low, high)
            at.index, at.previous = indices.stop, block[-1]
            values += block
        return values

    def _block(self, at: _Stream, low: int, high: int) -> list[int]:
        indices, width = range(at.index, at.index + min(at.run, BLOCK)), self._last_size
        rows, columns = [i // width for i in indices], [i % width for i in indices]
        facts: list[Column] = [low, high, indices, rows, columns, width]
        facts += [self._larger_size, self._smaller_size, at.previous, *[0] * len(EARLIER)]
        values = at.calculator.values(facts, self._salt(), len(indices))
        return _clamped(values, low, high)[::-1]

    def _stream(self, key: Key) -> _Stream:
        if not (at := self._streams.get(key)):
            formula = formula_of(self._plan.manners.get(key, Manner()))
            at = self._streams[key] = _Stream(Calculator(formula, self._rng), formula.looks_back)
        if at.sizes_read != self._sizes_read:  # A new list or grid, as in the next test case.
            at.sizes_read, at.index = self._sizes_read, 0
        return at

    def _add_size(self, size: int) -> None:
        before = self._last_size if self._sizes_read else size
        self._smaller_size, self._larger_size = sorted((before, size))
        self._last_size = size
        self._sizes_read += 1

    def _remember(self, key: Key, number: int) -> None:
        self._recent.pop(key, None)
        self._recent[key] = number
        if len(self._recent) > len(EARLIER) + 1:
            del self._recent[next(iter(self._recent))]

    def _earlier(self, key: Key) -> list[int]:
        others = [value for other, value in reversed(self._recent.items()) if other != key]
        return (others + [0] * len(EARLIER))[: len(EARLIER)]

    def _salt(self) -> int:
        return self._plan.seed + (self._sizes_read << 32)


def _clamped(values: list[int], low: int, high: int) -> list[int]:
    if low <= min(values) and max(values) <= high:
        return values
    return [low if value < low else high if value > high else value for value in values]
