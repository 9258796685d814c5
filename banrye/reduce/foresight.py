"""Most candidates do not help, so those after this one can be tested at the same time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Foresight(NamedTuple):
    depth: int = 0  # How many texts are announced beyond the one that is being tested.
    expect: Callable[[str], None] = lambda text: None


BLIND = Foresight()


def announced(items: Iterable[T], depth: int, announce: Callable[[T], None]) -> Iterator[T]:
    """The same items. Each is announced `depth` items before its turn."""
    waiting: deque[T] = deque()
    for item in items:
        announce(item)
        waiting.append(item)
        if len(waiting) > depth:
            yield waiting.popleft()
    yield from waiting
