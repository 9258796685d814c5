"""The source of every choice that a recipe makes.

A recipe is a function from dice to a value. Over Hypothesis draws it is a strategy, and shrinks
towards low rolls, so each method gives its simplest result on the lowest roll. Over a plain
seed it is about fifteen times quicker, which a hunt needs to keep a warm program busy.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    import numpy as np
    from hypothesis.strategies import SearchStrategy
    from numpy.typing import NDArray

T = TypeVar("T")

# Hypothesis silently drops a case of more than a few thousand draws, and each draw is slow.
# Parts with more items than this come from one drawn seed.
MAX_DRAWN_ITEMS = 12


class Dice:
    def __init__(self, between: Callable[[int, int], int]) -> None:
        self.between = between

    @classmethod
    def seeded(cls, rng: Random) -> "Dice":
        bits = rng.getrandbits

        def between(low: int, high: int) -> int:
            span = high - low + 1
            return low + bits(span.bit_length() + 24) % span

        return cls(between)

    def for_items(self, count: int) -> "Dice":
        """Dice for a part that has `count` items."""
        return self if count <= MAX_DRAWN_ITEMS else Dice.seeded(self.random())

    def random(self) -> Random:
        return Random(self.between(0, 2**32))

    def fractions(self, *shape: int) -> "NDArray[np.float64]":
        """An array of uniform numbers in [0, 1)."""
        import numpy as np  # It is slow to import, and most hunts need none of it.

        raw = self.random().randbytes(4 * math.prod(shape))
        return np.frombuffer(raw, "<u4").reshape(shape).astype(np.float64) / 2**32

    def one_in(self, n: int) -> bool:
        return self.between(1, n) == n

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def weighted(self, weights: Mapping[T, int]) -> T:
        roll = self.between(1, sum(weights.values()))
        return next(option for option, weight in weights.items() if (roll := roll - weight) <= 0)

    def size(self, low: int, high: int) -> int:
        """Mostly tiny, since those run quickly and read easily, but often at or near the top."""
        match self.weighted({"tiny": 44, "small": 32, "middle": 11, "any": 6, "top": 7}):
            case "tiny":
                return self.between(low, min(high, low + 3))
            case "small":
                return self.between(low, min(high, low + 9))
            case "middle":
                return self.between(low, min(high, low + 24))
            case "any":
                return self.number(low, high)
        return max(low, high - self.one_in(5))

    def number(self, low: int, high: int) -> int:
        """A value of any magnitude: at either end, around a round number, or anywhere."""
        bits = (high - low).bit_length()
        match self.weighted({"low": 5, "scaled": 5, "any": 4, "high": 3, "round": 2, "half": 1}):
            case "low":
                value = low + self.between(0, 2)
            case "scaled":
                value = low + self.between(0, 2 ** self.between(0, bits)) % (high - low + 1)
            case "any":
                value = self.between(low, high)
            case "high":
                value = high - self.pick((0, 0, 1))
            case "round":
                powers = (2 ** self.between(0, bits), 10 ** self.between(0, bits * 3 // 10))
                value = self.pick(powers) + self.between(-1, 1)
            case _:
                value = (low + high) // 2 + self.between(-1, 1)
        return min(high, max(low, value))

    def position(self, last: int) -> int:
        """An index in 0..last that favours both ends."""
        if last <= 3 or self.one_in(3):
            return self.between(0, last)
        inset = self.pick((0, 0, 0, 1, 1, 2))
        return last - inset if self.one_in(2) else inset

    def around(self, unit: int, longest: int) -> int:
        """A length in 1..longest, usually within one of a multiple of `unit`."""
        if self.one_in(6):
            return self.number(1, longest)
        multiple = self.pick((1, 1, 1, 1, 2, 2, 3, 0, None))
        if multiple is None:
            multiple = self.between(1, longest // unit + 1)
        return min(longest, max(1, multiple * unit + self.pick((0, 0, -1, 1))))


def strategy(recipe: Callable[[Dice], T]) -> "SearchStrategy[T]":
    """The recipe, with each roll drawn by Hypothesis, which is imported only now."""
    from hypothesis import strategies as st

    @st.composite
    def drawn(draw: st.DrawFn) -> T:
        return recipe(Dice(lambda low, high: draw(st.integers(low, high))))

    return drawn()
