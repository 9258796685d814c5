"""The policy that follows a plan."""

import time
from collections.abc import Sequence
from random import Random

from banrye.strategies import generic

from ...errors import InputError
from .. import styles
from ..plans import DEADLINE, MOST_VALUES, Key, Manner, Plan, Role
from .maker import Allowance
from .streams import BLOCK, Streams
from .supply import Dice, Letters, Numbers, Record, nearest
from .usage import Usage

TREE_SHAPES: dict[styles.Style, str] = {x: x.__name__ for x in styles.OF_EDGES}
# Each larger number is an object of its own when it is parsed, and so takes more of the allowance.
SHARED, WEIGHT_OF_UNSHARED = 1_024, 1.6


class Planned:
    def __init__(self, plan: Plan) -> None:
        rng = Random(plan.seed)
        self._plan, self._streams = plan, Streams(plan, rng)
        self._allowance = Allowance(Dice.seeded(rng), plan.allowance)
        self.usage, self.is_valid, self.progress = Usage(), True, 0

    def number(self, rule: Numbers) -> int:
        role = Role.WORD if rule.decimals else Role.NUMBER
        return self._single(role, rule.name, rule.low, rule.high, rule.step)

    def choice(self, name: str, options: int) -> int:
        return self._single(Role.WORD, name, 0, options - 1)

    def rounds(self, low: int, high: int) -> int:
        return self._single(Role.ROUNDS, "", low, high)

    def amount(self, drawn: int, low: int, high: int) -> int:
        return nearest(drawn, low, high)

    def alphabet(self, letters: str) -> str:
        """A style may keep to a few of them."""
        return letters

    def letters(self, rule: Letters) -> str:
        name, low, high, alphabet = rule
        length = self._single(Role.LENGTH, name, low, high)
        key = self.usage.add(Role.WORD, name, 1, 0, 0, 0)
        self._allowance.spend(length // 2)
        letters = self._streams.many(key, length, 0, len(alphabet) - 1)
        return "".join([alphabet[letter] for letter in letters])

    def numbers(self, name: str, count: int, low: int, high: int, *, distinct: bool) -> list[int]:
        key = self._many(name, count, low, high)
        values = self._streams.many(key, count, low, high)
        if not distinct or len(set(values)) == count:
            return values
        if set(values) in ({low}, {high}):
            # Distinct values stay as near to that bound as they can.
            first = min(values[0], high - count + 1)
            return list(range(first, first + count))
        return generic.numbers(self.dice(count), count, low, high, distinct=True)

    def records(self, count: int, columns: Sequence[Numbers]) -> list[Record]:
        lists = [
            self.numbers(column.name, count, column.low, column.high, distinct=False)
            for column in columns
        ]
        return list(zip(*lists, strict=True))

    def grid(self, name: str, rows: int, columns: int, low: int, high: int) -> list[list[int]]:
        key = self._many(name, rows * columns, low, high)
        return [self._streams.many(key, columns, low, high, rows) for _ in range(rows)]

    def tree(self, name: str, vertices: int, edges: int) -> str | None:
        """A plan gives a tree's shape to a pair of sites, so an edge's two ends count apart."""
        key = self.usage.add(Role.NUMBER, name, edges, 1, vertices, vertices)
        self.usage.add(Role.NUMBER, name + "'", edges, 1, vertices, vertices)
        return TREE_SHAPES.get(self._plan.manners.get(key, Manner()).style)

    def dice(self, values: int) -> Dice:
        return self._allowance.spend(values)

    def require(self, condition: object, message: str) -> None:
        """It goes on past a broken rule, since what it reads still tells the format's shape."""
        if not condition:
            self._allowance.spend(1)  # This ends a loop that goes on breaking its rule.
            self.is_valid = False
        elif self.is_valid:
            self.progress += 1

    def _many(self, name: str, count: int, low: int, high: int) -> Key:
        key = self.usage.add(Role.NUMBER, name, count, low, high, high)
        is_shared = max(-low, high) <= SHARED
        self._allowance.spend(count if is_shared else int(WEIGHT_OF_UNSHARED * count))
        return key

    def _single(self, role: Role, name: str, low: int, high: int, step: int = 1) -> int:
        high -= (high - low) % step
        key, tally = self.usage.here(role, name)
        value = self._streams.one(role, key, low, high, step)
        tally.add(1, low, high, value)
        self._allowance.spend(1)
        if not tally.reads % BLOCK and self._is_late():
            raise InputError("there is no time left to draw it")
        return value

    def _is_late(self) -> bool:
        return self._plan.allowance == MOST_VALUES and time.monotonic() > DEADLINE.get()
