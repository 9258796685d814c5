"""A `read` function that follows a plan, and one that tells the sizes of an input."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from attrs import astuple, define

from ...errors import BanryeError
from ..numbers import whole
from ..plans import TREES, Draft, Key, Manner, Plan, Role, Style, Use, Uses
from .inventor import Dice, Inventor
from .reader import Bounds, Reader, Record, run_read
from .scanner import Scanner
from .styled import edge_end, snake, styled
from .supply import Label, Letters, Numbers, without_index

T = TypeVar("T")
Read = Callable[[Reader], Any]

TINY = Manner(Style.TINY)
TREE_SHAPES = {Style.PATH: "path", Style.STAR: "star"}
ROUNDS = (Role.ROUNDS, "")
# Each larger number is an object of its own when it is parsed, and so takes more of the allowance.
SHARED, WEIGHT_OF_UNSHARED = 1_024, 1.6


def draw(read: Read, plan: Plan) -> Draft:
    reader = _Planned(plan)
    try:
        text: str | None = run_read(read, reader)[1]
    except BanryeError:  # Past a broken rule, `read` may well crash.
        text = None
    return Draft(plan, reader.usage.uses(), text if reader.is_valid else None, reader.progress)


def measure(read: Read, text: str) -> Uses:
    scanner = _MeasuringScanner(text)
    run_read(read, Reader(scanner))
    return scanner.usage.uses()


@define
class _Tally:
    """A `Use` that is updated in place, since a new one for each read would be slow."""

    role: Role
    reads: int
    low: int
    high: int
    largest: int
    name: str


class _Usage:
    def __init__(self) -> None:
        self._tallies: dict[Key, _Tally] = {}

    def add(self, role: Role, name: str, reads: int, low: int, high: int, largest: int) -> None:
        key = _key(role, name)
        if not (tally := self._tallies.get(key)):
            tally = self._tallies[key] = _Tally(role, 0, low, high, largest, name)
        tally.reads += reads
        tally.low, tally.high = min(tally.low, low), max(tally.high, high)
        tally.largest = max(tally.largest, largest)

    def reads(self, key: Key) -> int:
        return self._tallies[key].reads if key in self._tallies else 0

    def uses(self) -> Uses:
        return {key: Use(*astuple(tally)) for key, tally in self._tallies.items()}


def _key(role: Role, name: str) -> Key:
    return ROUNDS if role == Role.ROUNDS else (role, without_index(name))


class _Planned(Inventor):
    def __init__(self, plan: Plan) -> None:
        self._plan, self._rng, self._most = plan, Random(plan.seed), plan.allowance
        super().__init__(Dice.seeded(self._rng), lambda _: False)
        self.usage, self.is_valid, self.progress = _Usage(), True, 0
        self._largest_size = 1  # A guess at the length of a list that is read value by value.
        self._edge_ends = 0

    def require(self, condition: object, message: str) -> None:
        """It goes on past a broken rule, since what it reads still tells the format's shape."""
        if not condition:
            self._spend(1)  # This ends a loop that goes on breaking its rule.
            self.is_valid = False
        elif self.is_valid:
            self.progress += 1

    def choice(self, name: str, options: Sequence[T]) -> T:
        self._check(name, 1, len(options))
        index = self._single(Role.WORD, name, 0, len(options) - 1)
        return super().choice(name, options[index : index + 1])

    def _integer(self, rule: Numbers, low: int, high: int) -> int:
        return self._single(Role.NUMBER, rule.name, rule.low, rule.high, rule.step) // rule.step

    def _real(self, rule: Numbers) -> int:
        return self._single(Role.WORD, rule.name, rule.low, rule.high)

    def _rounds(self, name: str, low: int, high: int) -> int:
        return self._single(Role.ROUNDS, name, low, high)

    def _letters(self, name: str, low: int, high: int, alphabet: str) -> str:
        low, high = whole(name, low, high)
        self._check(name, low, high)
        length = self._single(Role.LENGTH, name, low, high)
        self.usage.add(Role.WORD, name, 1, 0, 0, 0)
        self._spend(length // 2)
        manner = self._manner(Role.WORD, name)
        letters = styled(manner, range(length), length, 0, len(alphabet) - 1, self._rng)
        return "".join([alphabet[letter] for letter in letters])

    def _numbers(self, name: str, count: int, low: int, high: int, *, distinct: bool) -> list[int]:
        manner = self._many(name, count, low, high)
        if not count:
            return []
        if distinct and manner.style in (Style.LOWEST, Style.HIGHEST):
            first = low if manner.style == Style.LOWEST else high - count + 1
            return list(range(first, first + count))
        if distinct and manner.style not in (Style.RISING, Style.FALLING, Style.CYCLE):
            return super()._numbers(name, count, low, high, distinct=True)
        return styled(manner, range(count), count, low, high, self._rng)

    def _weights(self, name: str, count: int, low: int, high: int) -> list[int]:
        return self._numbers(f"{name} weight", count, low, high, distinct=False)

    def _points(
        self, name: str, count: int, bounds: list[Bounds], *, distinct: bool
    ) -> list[Record]:
        columns = [
            self._numbers(name + "'" * index, count, *column, distinct=False)
            for index, column in enumerate(bounds)
        ]
        points = list(zip(*columns, strict=True))
        if distinct and len(set(points)) < count:
            return super()._points(name, count, bounds, distinct=True)
        return points

    def _ranges(
        self, name: str, count: int, low: int, high: int, *, distinct: bool
    ) -> list[Record]:
        ends = self._points(name, count, [(low, high)] * 2, distinct=False)
        ranges: list[Record] = [(a, b) if a <= b else (b, a) for a, b in ends]
        if distinct and len(set(ranges)) < count:
            return super()._ranges(name, count, low, high, distinct=True)
        return ranges

    def _tree(self, name: str, vertices: int, edges: int) -> str | None:
        for end in (name, name + "'"):
            self.usage.add(Role.NUMBER, end, edges, 1, vertices, vertices)
        return TREE_SHAPES.get(self._manner(Role.NUMBER, name).style)

    def _cells(self, name: str, rows: int, columns: int, low: int, high: int) -> list[list[int]]:
        manner, count = self._many(name, rows * columns, low, high), rows * columns
        if manner.style == Style.SNAKE:
            return snake(rows, columns, *((low, high) if manner.variant & 2 else (high, low)))
        spans = (range(row * columns, (row + 1) * columns) for row in range(rows))
        return [styled(manner, span, count, low, high, self._rng) for span in spans]

    def _many(self, name: str, count: int, low: int, high: int) -> Manner:
        self.usage.add(Role.NUMBER, name, count, low, high, high)
        self._spend(count if max(-low, high) <= SHARED else int(WEIGHT_OF_UNSHARED * count))
        return self._manner(Role.NUMBER, name)

    def _manner(self, role: Role, name: str) -> Manner:
        return self._plan.manners.get(_key(role, name), TINY)

    def _single(self, role: Role, name: str, low: int, high: int, step: int = 1) -> int:
        high -= (high - low) % step
        key = _key(role, name)
        manner, index = self._plan.manners.get(key, TINY), self.usage.reads(key)
        if key in self._plan.sizes and (not index or manner.style == Style.SAME):
            value = max(low, min(high, self._plan.sizes[key]))
            self._largest_size = max(self._largest_size, value)
        elif manner.style in TREES:
            value = edge_end(manner.style, self._edge_ends, low, high, self._rng)
            self._edge_ends += 1
        else:
            indices = range(index, index + 1)
            [value] = styled(manner, indices, self._largest_size, low, high, self._rng)
        value -= (value - low) % step
        self.usage.add(role, name, 1, low, high, value)
        self._spend(1)
        return value


class _MeasuringScanner(Scanner):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.usage = _Usage()

    def numbers(self, rule: Numbers, count: int, label: Label) -> list[int]:
        values = super().numbers(rule, count, label)
        if count == 1:
            self.usage.add(Role.NUMBER, rule.name, 1, rule.low, rule.high, values[0])
        return values

    def word(self, rule: Letters) -> str:
        return self._measured(rule, super().word(rule))

    def line(self, rule: Letters, *, loose: bool) -> str:
        return self._measured(rule, super().line(rule, loose=loose))

    def has_more(self) -> bool:
        if more := super().has_more():
            rounds = self.usage.reads(ROUNDS) + 1
            self.usage.add(Role.ROUNDS, "", 1, rounds, rounds, rounds)
        return more

    def _measured(self, rule: Letters, text: str) -> str:
        self.usage.add(Role.LENGTH, rule.name, 1, rule.shortest, rule.longest, len(text))
        return text
