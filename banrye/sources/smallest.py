"""The very smallest inputs of a `read` function, every one of them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import takewhile
from random import Random
from typing import NamedTuple

from ..inputs.declared.counting import TooManyError, within
from ..problem.domain import Domain
from ..problem.rules import Rules
from ..problem.source import Attempts
from .invented import made_up

EVERY = "It passes every input that there is"
MOST_BOUND = 5_000
WORTH_TELLING = 10  # Inputs.


class _Level(NamedTuple):
    claim: str
    texts: list[str]  # Those that no earlier level has.
    is_cut: bool


class Smallest:
    """It goes on where it last stopped, so only one worker may have it."""

    name = "the smallest inputs"

    def __init__(self, domain: Domain) -> None:
        self._domain, self._levels = domain, list[_Level]()
        self._attempts = self._every()

    def prepare(self) -> None:
        """There is nothing to build."""

    def cases(self, rules: Rules, rng: Random, *, hurried: bool = False) -> Attempts:
        return (attempt for attempt in self._attempts)

    def claim(self, is_checked: Callable[[str], bool]) -> str | None:
        """A sentence on the largest bound within which every input was checked."""
        done = list(takewhile(lambda level: all(map(is_checked, level.texts)), self._levels))
        if not done or (sum(len(x.texts) for x in done) < WORTH_TELLING and done[-1].is_cut):
            return None
        return done[-1].claim

    def _every(self) -> Attempts:
        read, known, has_words = self._domain.rules.read, set[str](), False
        assert read
        with suppress(TooManyError):
            for bound in _bounds():
                texts, is_cut = [], False
                for text, supply in within(read, bound):
                    is_cut, has_words = is_cut or supply.is_cut, has_words or supply.has_words
                    if text in known:
                        continue
                    if case := made_up(self._domain, text):
                        known.add(case.text)
                        texts.append(case.text)
                    yield case
                count = len(known)
                claim = _claim(count, bound, has_words) if is_cut else f"{EVERY}: all {count:,}."
                self._levels.append(_Level(claim, texts, is_cut))
                if not is_cut:
                    return


def _claim(count: int, bound: int, has_words: bool) -> str:
    words = f", and words of up to {bound} of the first {bound} letters" if has_words else ""
    return f"It passes every input with sizes and values of up to {bound:,}{words}: all {count:,}."


def _bounds() -> Iterator[int]:
    """Each level goes through the earlier ones again, so they lie ever further apart."""
    bound = 1
    while bound <= MOST_BOUND:
        yield bound
        bound = max(bound + 1, bound * 3 // 2)
