"""Numbers that programs often get wrong, though chance never draws them."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import isqrt

from banrye.strategies import dice as rolls

from .declared.repairs import primes

Dice = rolls.Dice
LARGEST = 2**128  # Beyond this, a search for a prime is slow, and no type of number has an edge.
SMALL_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47)
MOST_SMOOTH = 2**64  # The search for the number with the most divisors grows quickly past this.


def notable(dice: Dice, low: int, high: int) -> int:
    """One of any kind, or its neighbour. It is mostly as large as it may be."""
    is_negative = high <= 0 or (low < 0 and dice.one_in(3))
    top = min(LARGEST, -low if is_negative else high)
    top = dice.pick((top, top, dice.between(top // 2, top), dice.number(0, top)))
    value = dice.pick(KINDS)(dice, max(top, 4)) + dice.pick((0, 0, 0, -1, -1, 1))
    return max(low, min(high, -value if is_negative else value))


def _prime(_: Dice, top: int) -> int:
    return primes.at_most(top, 2)


def _prime_power(dice: Dice, top: int) -> int:
    exponent = dice.pick((2, 2, 2, 3))
    power: int = primes.at_most(_root(top, exponent), 2) ** exponent
    return power * (dice.between(1, max(1, top // power)))


def _two_primes(_: Dice, top: int) -> int:
    larger = primes.at_most(isqrt(top), 2)
    return larger * primes.at_most(larger - 1, 2)


def _power(dice: Dice, top: int) -> int:
    exponent = dice.pick((2, 2, 2, 3, 3, 4))
    power: int = _root(top, exponent) ** exponent
    return power


def _power_of_a_small_base(dice: Dice, top: int) -> int:
    power = base = dice.pick((2, 3, 5, 7, 10, dice.between(2, 30)))
    while power * base <= top:
        power *= base
    return power


def _triangular(_: Dice, top: int) -> int:
    side = (isqrt(8 * top + 1) - 1) // 2
    return side * (side + 1) // 2


def _fibonacci(_: Dice, top: int) -> int:
    value, following = 1, 2
    while following <= top:
        value, following = following, value + following
    return value


def _most_divisors(_: Dice, top: int) -> int:
    """The top is lowered to a power of ten, so the slow search is done only a few times."""
    return _with_most_divisors(10 ** (len(str(min(top, MOST_SMOOTH))) - 1))


@lru_cache(maxsize=128)
def _with_most_divisors(top: int) -> int:
    def smooth(index: int, value: int, divisors: int, most: int) -> Iterator[tuple[int, int]]:
        """The exponents of such a number never rise from one prime to the next."""
        yield divisors, value
        for exponent in range(1, most + 1 if index < len(SMALL_PRIMES) else 0):
            if (value := value * SMALL_PRIMES[index]) > top:
                return
            yield from smooth(index + 1, value, divisors * (exponent + 1), exponent)

    return max(smooth(0, 1, 1, 10))[1]


def _root(value: int, exponent: int) -> int:
    root: int = round(value ** (1 / exponent)) if exponent > 2 else isqrt(value)
    return root - 1 if root**exponent > value else root


KINDS: tuple[Callable[[Dice, int], int], ...] = (
    *(_prime, _prime_power, _two_primes, _power, _power, _power_of_a_small_base),
    *(_triangular, _fibonacci, _most_divisors),
)
