"""What several rules share."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ....errors import InputError
from ....text import excerpt
from ...numbers import written
from ..supply import Bounds, Label, Policy, Tokens

SHOWN = 40  # Characters of a value in an error.


def need_room(name: str, low: int, high: int) -> None:
    if low > high:
        raise InputError(f"no value fits the bounds of {name}")


def has_room(policy: Policy, name: str, room: object) -> bool:
    """Like `need_room`, but a plan goes on without room, and so still shows the format's shape."""
    policy.require(room, f"no value fits the bounds of {name}")
    return bool(room)


def shown(value: int, decimals: int = 0) -> str:
    return excerpt(written(value, decimals), SHOWN)


def between(low: int, high: int, decimals: int = 0) -> str:
    first, last = shown(low, decimals), shown(high, decimals)
    return first if low == high else f"from {first} to {last}"


def require_counts(tokens: Tokens, name: str, text: str, counts: Mapping[str, Bounds]) -> None:
    for letter, (least, most) in counts.items():
        if not least <= (count := text.count(letter)) <= most:
            tokens.break_rule(f"{name} must have {between(least, most)} of {letter!r}, got {count}")


def indexed(name: str) -> Label:
    return lambda index: f"{name}[{index + 1}]"


def disorder(items: Iterable[Any], *, distinct: bool, ordered: bool) -> Iterator[tuple[int, str]]:
    """The index of each item that breaks a rule, and what it must do."""
    seen, previous = set(), None
    for index, item in enumerate(items):
        if distinct:
            if item in seen:
                yield index, "differ from the values before it"
            seen.add(item)
        if ordered and index and item < previous:
            yield index, f"be at least {previous}"
        previous = item
