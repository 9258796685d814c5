"""Long values of a hinted type.

Hypothesis draws about a thousand items at most, and seldom more than thirty. So it draws a length,
a few items and a pattern here, each of which it can shrink.
"""

import typing
from collections import abc, deque
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from enum import Enum, auto
from random import Random
from string import ascii_lowercase
from types import UnionType
from typing import Any

from hypothesis import strategies as st

Strategy = st.SearchStrategy[Any]
Maker = Callable[[Random, int], Any]  # It makes a new item. A larger number gives more variety.

MOST_BITS = 40  # Enough for numbers that overflow 32 bits.
_COLLECTORS: dict[object, Callable[[list[Any]], object]] = {
    **dict.fromkeys([list, abc.Sequence, abc.MutableSequence, abc.Collection, abc.Iterable], list),
    **dict.fromkeys([set, abc.Set, abc.MutableSet], set),
    frozenset: frozenset,
    deque: deque,
}
_PLAIN: dict[type, Strategy] = {int: st.integers(), float: st.floats(), str: st.text()}


class Pattern(Enum):
    REPEATED = auto()  # The few items, again and again.
    MIXED = auto()  # The few items, in random order.
    NEW = auto()
    RISING = auto()
    FALLING = auto()


def is_plain(hint: object) -> bool:
    """Whether it is int, float or str, and the user has registered no strategy for that type."""
    return any(hint is kind and repr(st.from_type(kind)) == repr(s) for kind, s in _PLAIN.items())


def long_values(hint: Any, most: int) -> Strategy | None:
    """Values of up to `most` items. None for a type that has no length, or has rules for it."""
    origin, inner = typing.get_origin(hint), typing.get_args(hint)
    if hint is str and is_plain(hint):
        return _long_lists(st.characters(codec="utf-8"), _letter, most).map("".join)
    if hint is bytes:
        return _long_lists(st.integers(0, 255), _byte, most).map(bytes)
    if origin in (typing.Union, UnionType):
        options = [found for member in inner if (found := long_values(member, most)) is not None]
        return st.one_of(options) if options else None
    if origin in (dict, abc.Mapping, abc.MutableMapping) and len(inner) == 2:
        return _long_items(tuple.__class_getitem__(inner), most).map(dict)
    if origin is tuple and inner[1:] == (...,):
        return _long_items(inner[0], most).map(tuple)
    if origin in _COLLECTORS and len(inner) == 1:
        return _long_items(inner[0], most).map(_COLLECTORS[origin])
    return None


def _long_items(hint: Any, most: int) -> Strategy:
    return _long_lists(st.from_type(hint), _maker(hint), most)


@st.composite
def _long_lists(draw: st.DrawFn, items: Strategy, make: Maker | None, most: int) -> list[Any]:
    count, pattern = draw(st.integers(0, most)), draw(st.sampled_from(Pattern))
    few = draw(st.lists(items, min_size=1))
    variety, rng = 2 ** draw(st.integers(0, MOST_BITS)), Random(draw(st.integers(0, 255)))
    if pattern == Pattern.REPEATED:
        return [deepcopy(few[index % len(few)]) for index in range(count)]
    if pattern == Pattern.MIXED or not make:
        values = [deepcopy(item) for item in rng.choices(few, k=count)]
    else:
        values = [make(rng, variety) for _ in range(count)]
    if pattern in (Pattern.RISING, Pattern.FALLING):
        with suppress(TypeError, ValueError, ArithmeticError):  # Not every type has an order.
            return sorted(values, reverse=pattern == Pattern.FALLING)
    return values


def _maker(hint: Any) -> Maker | None:
    if is_plain(hint):
        return {int: _integer, float: _real, str: _word}[hint]
    if typing.get_origin(hint) is tuple:
        makers = list(map(_maker, typing.get_args(hint)))
        if all(makers):
            return lambda rng, variety: tuple(make(rng, variety) for make in makers if make)
    return None


def _integer(rng: Random, variety: int) -> int:
    return rng.randint(-variety, variety)


def _real(rng: Random, variety: int) -> float:
    return rng.uniform(-variety, variety)


def _byte(rng: Random, variety: int) -> int:
    return rng.randrange(min(variety, 256))


def _letter(rng: Random, variety: int) -> str:
    return rng.choice(ascii_lowercase[:variety])


def _word(rng: Random, variety: int) -> str:
    return "".join(_letter(rng, variety) for _ in range(rng.randint(0, variety.bit_length())))
