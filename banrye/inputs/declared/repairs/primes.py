"""Primes of any size, and the primes that stand in for other numbers."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, compress, islice
from math import gcd, isqrt, prod
from random import Random

BASES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
# The least composites that pass the Miller-Rabin test for so many of the first bases.
FIRST_LIARS = {2: 1_373_653, 4: 3_215_031_751, 9: 3_825_123_056_546_413_051}
FIRST_LIAR_OF_ALL = 3_317_044_064_679_887_385_961_981
FURTHER_BASES = 20  # For larger numbers. A composite passes for at most one base in four.
MOST_SEARCHES = 200  # For one list, since the search for a prime of 18 digits takes 0.3 ms.
SIEVED = 10**10  # Up to here, a sieve gives primes by the hundred thousand.
GAP = 25  # Primes of that size lie less far apart than this, on average.
_PRODUCT = prod(BASES)


@lru_cache(maxsize=4_096)
def is_prime(number: int) -> bool:
    if number < 2 or gcd(number, _PRODUCT) > 1:
        return number in BASES
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    for base in _bases(number):
        power = pow(base, (number - 1) >> twos, number)
        if power != 1:
            for _ in range(twos):
                if power == number - 1:
                    break
                power = power * power % number
            else:
                return False
    return True


@lru_cache(maxsize=256)
def outermost(low: int, high: int) -> tuple[int, int] | None:
    """The least and the largest prime in low..high, if there is one."""
    first = next(filter(is_prime, range(max(2, low), high + 1)), None)
    return None if first is None else (first, at_most(high, first))


def at_most(value: int, first: int) -> int:
    """The largest prime up to the value, or else the prime `first`."""
    return next(filter(is_prime, range(value, first, -1)), first)


def near(values: Sequence[int], first: int, last: int, *, distinct: bool) -> list[int]:
    """Primes in first..last, ordered as the values are. Distinct ones repeat if there are too few.

    Of many different values, only some get the prime just below them. The others get any.
    """
    kinds = sorted(set(values))
    searched = kinds[:: len(kinds) // MOST_SEARCHES + 1] + kinds[-1:]
    primes = {value: at_most(value, first) for value in searched}
    pool, is_few = set(primes.values()), len(primes) == len(kinds)
    if is_few and not (distinct and len(pool) < len(kinds)):
        return [primes[value] for value in values]
    if distinct or first < SIEVED:
        start = kinds[-1] if is_few else max(first, min(kinds[-1], SIEVED))
        others = (prime for prime in _around(start, first, last, len(kinds)) if prime not in pool)
        pool.update(list(islice(others, len(kinds) - len(pool))))
    rising, steps = sorted(pool), len(kinds) - 1
    primes = {kind: rising[rank * (len(pool) - 1) // steps] for rank, kind in enumerate(kinds)}
    return [primes[value] for value in values]


def _bases(number: int) -> Sequence[int]:
    for count, liar in FIRST_LIARS.items():
        if number < liar:
            return BASES[:count]
    if number < FIRST_LIAR_OF_ALL:
        return BASES
    rng = Random(number)
    return [*BASES, *(rng.randrange(2, number - 1) for _ in range(FURTHER_BASES))]


def _around(start: int, first: int, last: int, wanted: int) -> Iterator[int]:
    """The primes from `start` down to `first`, and then those above it."""
    width = GAP * wanted
    down = (range(top, max(first - 1, top - width), -1) for top in range(start, first - 1, -width))
    up = (range(low, min(last + 1, low + width)) for low in range(start + 1, last + 1, width))
    return chain.from_iterable(map(_among, chain(down, up)))


def _among(numbers: range) -> Iterator[int]:
    """The primes among neighbouring numbers, in their order."""
    low, high = sorted((numbers[0], numbers[-1]))
    if high > SIEVED or len(numbers) < isqrt(high):
        return filter(is_prime, numbers)
    flags = bytearray([1]) * len(numbers)
    for prime in _divisors():
        if prime * prime > high:
            break
        start = max(prime * prime - low, -low % prime)
        flags[start::prime] = bytes(len(range(start, len(flags), prime)))
    return compress(numbers, flags[:: numbers.step])


@cache
def _divisors() -> list[int]:
    return list(filter(is_prime, range(isqrt(SIEVED) + 1)))
