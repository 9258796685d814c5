"""Plans: how a format is told to make an input up, and what it tells in return.

A plan gives each size a value, and each other site a style. The same plan makes an input of the
same shape at any size. So a plan that keeps the rules when it is small, which is cheap to find,
mostly keeps them at full size too, and a failing input can be made again at half its size.
"""

import math
from collections.abc import Hashable, Mapping
from contextvars import ContextVar
from enum import Enum, IntEnum, auto
from functools import lru_cache
from typing import NamedTuple, Protocol

from attrs import evolve, field, frozen

from .fields import Format, Site
from .formulas import Formula, laid_out
from .styles import Style, tiny

Key = Hashable  # A site, or the length of the words that a site reads.
Sizes = Mapping[Key, int]

SMALL_VALUES = 50_000  # Small sizes stay below this, so more comes of a size that was not seen.
MOST_VALUES = 4_200_000  # Room for a grid of 2,000 by 2,000, within the harness's own memory.
FULL_RETRIES = 16  # Enough to move a size to one that a rule allows, such as an even one.
# When a search ends. A `read` can take longer over one large input than the whole search may.
DEADLINE = ContextVar("DEADLINE", default=math.inf)


class Spelling(Enum):
    """A validator often reads any word and checks it afterwards, so a site may keep to fewer."""

    ANY = auto()
    DIGITS = auto()
    LOWERCASE = auto()
    UPPERCASE = auto()
    QUOTED_LETTERS = auto()  # Those that stand in the validator's source.
    QUOTED_WORDS = auto()


class Manner(NamedTuple):
    style: Style = tiny
    variant: int = 0  # It settles what the style leaves open.
    spelling: Spelling = Spelling.ANY


@lru_cache(maxsize=256)  # A search draws plan after plan with nearly the same manners.
def formula_of(manner: Manner) -> Formula:
    return laid_out(manner.style(manner.variant))


@frozen(kw_only=True)
class Plan:
    seed: int = 0
    sizes: Sizes = field(factory=dict)  # For the first read. The manner does the rest.
    manners: Mapping[Key, Manner] = field(factory=dict)  # A site that has none gets tiny values.
    allowance: int = SMALL_VALUES
    retries: int = 0  # How often the last few values may be drawn again after a broken rule.
    rounds: int = 0  # After so many reads of the first site come zeros, to end a loop that waits.

    def sized(self, sizes: Sizes) -> "Plan":
        return evolve(self, sizes={**self.sizes, **sizes})

    def in_full(self) -> "Plan":
        """With room for any size."""
        return evolve(self, allowance=MOST_VALUES, retries=FULL_RETRIES)

    def respelled(self, manners: Mapping[Key, Manner]) -> dict[Key, Manner]:
        """Those manners, each with the spelling that this plan has for its key."""
        return {
            key: manner._replace(spelling=self.manners.get(key, manner).spelling)
            for key, manner in manners.items()
        }

    def styled(self, manners: Mapping[Key, Manner]) -> "Plan":
        return evolve(self, manners={**self.manners, **manners})


class Role(IntEnum):
    """testlib/banrye_rows.h has them in the same order."""

    NUMBER = 0
    WORD = auto()
    LENGTH = auto()
    ROUNDS = auto()  # Of a loop that reads until the input ends.


class Use(NamedTuple):
    """All that was read under one key."""

    role: Role
    reads: int
    low: int
    high: int
    largest: int
    name: str
    site: Site  # That of its fields.

    def joined(self, other: "Use") -> "Use":
        return self._replace(
            reads=max(self.reads, other.reads),
            low=min(self.low, other.low),
            high=max(self.high, other.high),
            largest=max(self.largest, other.largest),
        )


Uses = Mapping[Key, Use]  # In the order of the first reads.


@frozen
class Draft:
    """What came of a plan."""

    plan: Plan
    uses: Uses
    text: str | None  # None if it broke a rule.
    progress: float = 0  # How many rules held before the first that did not.


class Drawable(Protocol):
    def draw(self, plan: Plan) -> Draft: ...


class Whole(Format, Drawable, Protocol):
    """A format that knows all of its rules, and so can also make inputs up."""

    def measure(self, text: str) -> Uses:
        """The sizes of a valid input, and perhaps other keys too."""
