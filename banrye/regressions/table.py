"""Which case defeats which solver, and what follows from that."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from attrs import frozen

from .entry import HUNTED, Entry

MOST_STEPS = 20_000  # Of the search for the fewest cases. It then keeps the best so far.


@frozen
class Group:
    """Solvers that the same cases defeat, and that therefore seem to share a mistake."""

    number: int
    solvers: tuple[str, ...]
    verdicts: dict[str, frozenset[str]]  # By the name of each of those cases.


@frozen(slots=False)
class Table:
    problem: str
    entries: Sequence[Entry]  # Their defeats are its cells.
    solvers: Sequence[str] = ()  # Those that ran on every entry.
    troubles: Sequence[str] = ()

    @cached_property
    def groups(self) -> list[Group]:
        """The largest first."""
        verdicts: dict[str, dict[str, str]] = defaultdict(dict)
        for entry in self.entries:
            for defeat in entry.defeats:
                verdicts[defeat.solver][entry.name] = defeat.verdict
        alike = defaultdict(list)
        for solver in sorted(verdicts):
            alike[tuple(verdicts[solver])].append(solver)
        groups: list[Group] = []
        for cases, solvers in sorted(alike.items(), key=lambda pair: -len(pair[1])):
            cells = {case: frozenset(verdicts[s][case] for s in solvers) for case in cases}
            groups.append(Group(len(groups) + 1, tuple(solvers), cells))
        return groups

    @property
    def defeated(self) -> set[str]:
        return {solver for group in self.groups for solver in group.solvers}

    @property
    def undefeated(self) -> list[str]:
        defeated = self.defeated
        return [solver for solver in self.solvers if solver not in defeated]

    def telling(self, group: Group) -> Entry:
        """Its shortest case, preferring those that were kept for one of its own solvers."""

        def rank(entry: Entry) -> tuple[bool, int]:
            return _kept_for(entry) not in group.solvers, len(entry.input)

        return min((entry for entry in self.entries if entry.name in group.verdicts), key=rank)

    def is_about(self, entry: Entry, group: Group) -> bool:
        """Whether its story is that of the group's mistake, or at least of no other."""
        return _kept_for(entry) in group.solvers or entry.why.startswith(HUNTED)

    def fewest(self) -> list[Entry]:
        """Few cases that together defeat every group. Of equal ones, the shorter is taken."""
        cases: dict[frozenset[int], Entry] = {}
        for entry in sorted(self.entries, key=lambda entry: len(entry.input)):
            caught = frozenset(g.number for g in self.groups if entry.name in g.verdicts)
            cases.setdefault(caught, entry)
        names = {cases[caught].name for caught in cover(list(cases))}
        return [entry for entry in self.entries if entry.name in names]


def _kept_for(entry: Entry) -> str:
    return entry.kept_for or entry.defeats[0].solver


def cover(sets: Sequence[frozenset[int]]) -> list[frozenset[int]]:
    """The fewest of the sets that have the union of all, if MOST_STEPS are enough to find them."""
    everything = frozenset[int]().union(*sets)
    holders = {item: [one for one in sets if item in one] for item in everything}
    best: list[frozenset[int]] | None = None
    pending: list[list[frozenset[int]]] = [[]]
    steps = 0
    while pending and (best is None or steps < MOST_STEPS):
        chosen = pending.pop()
        left = everything.difference(*chosen)
        if not left and (best is None or len(chosen) < len(best)):
            best = chosen
        elif left and (best is None or len(chosen) + 1 < len(best)):
            # Some set must hold the rarest item. Those that add the most are tried first.
            rarest = min(left, key=lambda item: len(holders[item]))
            options = sorted(holders[rarest], key=lambda one: -len(one & left))
            pending += ([*chosen, option] for option in reversed(options))
        steps += 1
    return best or []
