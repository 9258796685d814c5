"""Which sites a format has, and which of them are sizes. It is found by raising one at a time."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice, pairwise, takewhile

from attrs import evolve

from .. import styles
from ..plans import MOST_VALUES, Draft, Drawable, Key, Manner, Plan, Role, Use, Uses
from ..styles import Style

NO_MEASURE = 10**100  # A number with more digits is a string of them, and no amount of work.
UNBOUNDED = 2**31 - 1  # A size that may be this large has no stated limit.
WORD_LIMITS = (UNBOUNDED, 2**63 - 1)  # What a validator gives a number for which it states none.
RISE = 12  # By how much a probe raises a number.
LEAST_RISE = 4  # A repeated number with less room is the kind of a query, not its size.
MOST_PROBED = 24  # Sites. A format with more has written a loop out, and its sizes come first.
ECHOES = [Manner(styles.echo, back) for back in range(3)]
TEST_CASES = re.compile(r"t|tc|(num|n)?_?(tests?|(test)?_?cases?)_?(count|cnt|num)?", re.IGNORECASE)


class Outline:
    def __init__(self, drawable: Drawable) -> None:
        self.drawable = drawable
        self.uses: dict[Key, Use] = {}  # The widest bounds that any draft has shown.
        self.sizes: list[Key] = []
        self.tests: list[Key] = []  # Those sizes that count whole test cases.
        self.ties: dict[Key, Manner] = {}  # Lengths that must equal an earlier number.
        for seed, style in enumerate((styles.tiny, styles.small)):
            self.draw(Plan(seed=seed, manners=dict.fromkeys(self.uses, Manner(style))))
        self.waits = self._waits()
        self._find_sizes()

    def draw(self, plan: Plan) -> Draft:
        draft = self.drawable.draw(plan)
        for key, use in draft.uses.items():
            self.uses[key] = self.uses.get(key, use).joined(use)
        return draft

    def keys(self, *roles: Role) -> list[Key]:
        return [key for key, use in self.uses.items() if use.role in roles]

    def values(self) -> list[Key]:
        """The sites that a plan styles freely."""
        return [key for key in self.keys(Role.NUMBER, Role.WORD) if key not in self.sizes]

    def pairs(self) -> list[tuple[Key, Key]]:
        """Neighbours with one upper bound, like the ends of an edge or of a range."""
        found: list[tuple[Key, Key]] = []
        for first, second in pairwise(self.values()):
            one, other = self.uses[first], self.uses[second]
            is_free = not found or found[-1][1] != first
            if is_free and one.role == other.role == Role.NUMBER and one.high == other.high:
                found.append((first, second))
        return found

    @cached_property
    def kinds(self) -> list[Key]:
        """The sites whose value decides which other sites are read, like the kind of a query."""

        def sites(key: Key, style: Style) -> set[Key]:
            return set(self.draw(self._plan({}).styled({key: Manner(style)})).uses)

        few = (key for key in self.values() if self.uses[key].high - self.uses[key].low < RISE)
        return [
            key
            for key in islice(few, MOST_PROBED)
            if sites(key, styles.lowest) != sites(key, styles.highest) or self._is_switch(key)
        ]

    def _is_switch(self, key: Key) -> bool:
        """Where queries of all kinds share their sites, the kind is the one with few values."""
        use = self.uses[key]
        spans = (other.high - other.low for other in self.uses.values() if other.reads == use.reads)
        is_few = use.role == Role.NUMBER and 0 < use.high - use.low < LEAST_RISE
        return is_few and use.reads > 1 and max(spans) > RISE

    @cached_property
    def measures(self) -> list[Key]:
        """What makes an input large: its sizes, or where a test case has none, its numbers."""
        limited = [key for key in self.sizes if self.uses[key].high < UNBOUNDED]
        if set(limited) - set(self.tests) or self._has_lists():
            return limited
        return [key for key in self.keys(Role.NUMBER) if RISE < self.uses[key].high < NO_MEASURE]

    def name(self, key: Key) -> str:
        use = self.uses[key]
        kind = {Role.NUMBER: "number", Role.LENGTH: "word", Role.ROUNDS: "loop"}[use.role]
        return use.name or f"{kind} {self.keys(use.role).index(key) + 1}"

    def label(self, key: Key) -> str:
        name = self.name(key)
        return f"length of {name}" if self.uses[key].role == Role.LENGTH else name

    def _waits(self) -> bool:
        """Whether the input goes on until some value ends it, such as a line of zeros."""
        plan = Plan(manners=dict.fromkeys(self.uses, Manner(styles.small)))
        drafts = [self.drawable.draw(evolve(plan, rounds=rounds)) for rounds in (1, 2)]
        firsts = [next(iter(draft.uses.values()), None) for draft in drafts]
        return [use and use.reads for use in firsts] == [2, 3]

    def _has_lists(self) -> bool:
        """Whether a test case holds more than a few numbers, as a grid of fixed size does."""
        uses = self._probe(dict.fromkeys(self.sizes, 1)).uses.values()
        return any(use.reads > LEAST_RISE for use in uses)

    def _find_sizes(self) -> None:
        numbers = self.keys(Role.NUMBER)[:MOST_PROBED]
        self._base = {key: max(0, self.uses[key].low) + 3 for key in numbers}
        self._base |= dict.fromkeys(self.keys(Role.ROUNDS), 3)
        tied = [*self._find_ties()]
        probes = {
            key: (self._probe({key: 0}).uses, self._probe({key: self._base[key] + RISE}).uses)
            for key in self._base
        }
        for key, use in self.uses.items():
            is_length = use.role == Role.LENGTH and key not in self.ties and self._is_free(key)
            if is_length or key in tied or (key in probes and _is_size(key, *probes[key])):
                self.sizes.append(key)
        inner = [key for key in self.sizes if self.uses[key].role == Role.NUMBER]
        for key in filter(probes.__contains__, self.sizes):
            repeats_a_size = any(_growth(size, *probes[key]) > 0 for size in inner if size != key)
            is_named = key == self.sizes[0] and TEST_CASES.fullmatch(self.uses[key].name or "-")
            if repeats_a_size or is_named or self.uses[key].role == Role.ROUNDS:
                self.tests.append(key)
        # This shows the limits of the sizes, and of all that depends on a size or on a bound.
        bounds = [key for key in probes if _is_beyond_counting(self.uses[key])]
        self._probe({key: self.uses[key].high for key in [*self.sizes, *bounds]})

    def _is_free(self, length: Key) -> bool:
        """A length that a pattern fixes, as in the rows of a grid, is no size of its own."""
        use = self._probe({}).uses.get(length, self.uses[length])
        return use.low < use.high

    def _find_ties(self) -> Iterator[Key]:
        """The numbers that give a length: more rules hold if the length equals one of them."""
        distinct = {key: value + index for index, (key, value) in enumerate(self._base.items())}
        for length in self.keys(Role.LENGTH):
            plan = self._plan(distinct)
            untied = self.draw(plan.sized({length: max(distinct.values(), default=0) + 1}))
            for manner in ECHOES:
                draft = self.draw(plan.styled({length: manner}))
                if draft.progress > untied.progress and length in draft.uses:
                    self.ties[length], uses = manner, draft.uses
                    earlier = takewhile(length.__ne__, uses)
                    yield from (key for key in earlier if uses[key].largest == uses[length].largest)
                    break

    def _probe(self, sizes: dict[Key, int]) -> Draft:
        return self.draw(self._plan(sizes))

    def _plan(self, sizes: dict[Key, int]) -> Plan:
        """After its first read each number is its lowest, so that a rise is easy to see."""
        manners = dict.fromkeys(self.keys(Role.NUMBER, Role.LENGTH), Manner(styles.lowest))
        return Plan(sizes=self._base | sizes, manners=manners | self.ties, rounds=int(self.waits))


def _is_size(key: Key, before: Uses, after: Uses) -> bool:
    """A size makes the input longer, or it gives a list more room, as a count of vertices does."""
    if key not in before or key not in after:
        return False
    rise, reads = after[key].largest - before[key].largest, before[key].reads
    if rise < (1 if reads == 1 else LEAST_RISE):
        return False
    others = [other for other in after if other != key]
    growth = sum(_growth(other, before, after) for other in others)
    may_count = not _is_beyond_counting(after[key])
    widens = any(
        after[other].high > before[other].high
        and ((may_count and after[other].reads > reads) or after[other].role == Role.LENGTH)
        for other in others
        if other in before
    )
    return widens or growth >= min(rise, LEAST_RISE)


def _is_beyond_counting(use: Use) -> bool:
    """No input lists 10^9 things, so such a number only bounds others, as a rod's length does."""
    return use.high > MOST_VALUES and use.high not in WORD_LIMITS


def _growth(key: Key, before: Uses, after: Uses) -> int:
    return (after[key].reads if key in after else 0) - (before[key].reads if key in before else 0)
