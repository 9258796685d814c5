"""How large a value or a call is."""

from collections import deque
from collections.abc import Iterator, Mapping, Set
from typing import Any

import numpy as np

from .call import Call
from .hints import record_fields


def length(value: object) -> int:
    """The length of the longest collection or text in the value."""
    return max(map(_own_length, _within(value)))


def weight(call: Call) -> tuple[int, int]:
    """A call is simpler if it has fewer items, or else if its integers are nearer to zero."""
    parts = list(_within([step.values for step in (call, *call.then)]))
    return sum(map(_own_length, parts)), sum(abs(part) for part in parts if type(part) is int)


def _own_length(value: object) -> int:
    if isinstance(value, np.ndarray):
        return max(value.shape, default=0)
    sized = str, bytes, bytearray, list, tuple, deque, Set, Mapping
    return len(value) if isinstance(value, sized) else 0


def _within(value: object) -> Iterator[object]:
    """The value, and all that it holds. A value that holds itself is opened once."""
    pending: list[Any] = [value]
    opened: set[int] = set()
    while pending:
        yield (item := pending.pop())
        if isinstance(item, int | float | str) or id(item) in opened:
            continue
        opened.add(id(item))
        if isinstance(item, Mapping):
            pending += [*item, *item.values()]
        elif isinstance(item, list | tuple | deque | Set):
            pending += item
        elif fields := record_fields(type(item)):
            pending += (getattr(item, name, None) for name in fields.values())
