"""Shrinks a large failure by its sizes alone. Cutting it piece by piece would take too long."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve

from ..inputs import styles
from ..inputs.plans import Key, Manner, Plan, Sizes
from ..problem.case import Case
from ..problem.domain import Domain

OTHER_SEEDS = 3
STRIDE = 16
# Above so many characters, each try takes long, and a size is found only to one part in so many.
COSTLY, ROUGH = 500_000, 8
Fails = Callable[[Case], bool]


def halve(domain: Domain, case: Case, fails: Fails) -> None:
    """Put ever smaller inputs to `fails`, with uniform values if those will do."""
    sizes = dict(domain.sizes(case))
    model = next(_failing_models(domain, case, sizes, fails), None)
    if not model:
        return
    length = len(model.text)

    def fails_at(sizes: Sizes) -> bool:
        nonlocal length
        if not ((made := model.origin.resized(domain, model, sizes)) and fails(made)):
            return False
        length = len(made.text)
        return True

    def is_costly() -> bool:
        return length > COSTLY

    def fails_with(key: Key, size: int) -> bool:
        return fails_at({**sizes, key: size})

    if len(sizes) > 1 and max(sizes.values()) - min(sizes.values()) == 1:
        # A tree's vertices and edges must stay one apart.
        start, least = sizes, min(sizes.values())

        def with_least(size: int) -> dict[Key, int]:
            return {key: own - least + size for key, own in start.items()}

        sizes = with_least(_least(least, lambda size: fails_at(with_least(size)), is_costly))
    while (half := {key: (size + 1) // 2 for key, size in sizes.items()}) != sizes:
        if not fails_at(half):
            break
        sizes = half
    # Long strides come first, so that no size is tuned while another makes each try slow.
    for key in sizes if len(sizes) > 1 else ():
        while sizes[key] >= STRIDE**2 and fails_with(key, sizes[key] // STRIDE):
            sizes[key] //= STRIDE
    for key in sorted(sizes, key=sizes.__getitem__):
        sizes[key] = _least(sizes[key], partial(fails_with, key), is_costly)


def is_its_size(domain: Domain, case: Case, fails: Fails) -> bool:
    """Whether the failure stays with other random values, so that they are only noise."""
    if not (draft := case.origin.draft):
        return False
    plans = (evolve(draft.plan, seed=draft.plan.seed + turn + 1) for turn in range(OTHER_SEEDS))
    others = (case.origin.redrawn(domain, case, plan) for plan in plans)
    return all(other and (other.text == case.text or fails(other)) for other in others)


def _failing_models(domain: Domain, case: Case, sizes: Sizes, fails: Fails) -> Iterator[Case]:
    """The lowest values show a short array best, and the highest an overflow."""
    values, draft = domain.outline.values(), case.origin.draft
    shaped = [key for key in values if draft and _has_edges(draft.plan, key)]
    # A tree keeps its shape, without which it would hardly fail, and is slow to draw.
    keys = [key for key in values if key not in shaped]
    for style in (styles.lowest, styles.highest) if keys else ():
        plan = _own_plan(domain, case).styled(dict.fromkeys(keys, Manner(style)))
        made = case.origin.redrawn(domain, case, plan.sized(sizes))
        if made and fails(made):
            yield made
    if case.origin.draft:
        yield case


def _has_edges(plan: Plan, key: Key) -> bool:
    return plan.manners.get(key, Manner()).style in styles.OF_EDGES


def _own_plan(domain: Domain, case: Case) -> Plan:
    if draft := case.origin.draft:
        return draft.plan
    outline = domain.outline
    plan = Plan(manners=outline.ties, rounds=int(outline.waits))
    plan = plan.sized(dict.fromkeys(outline.sizes, 1))
    return plan.styled(dict.fromkeys(outline.sizes, Manner(styles.repeated)))


def _least(size: int, fails_at: Callable[[int], bool], is_costly: Callable[[], bool]) -> int:
    """Most sizes play no part, so 1 is tried first."""
    if size > 1 and fails_at(1):
        return 1
    passes, fails = 1, size
    while fails - passes > (max(1, fails // ROUGH) if is_costly() else 1):
        middle = (passes + fails) // 2
        passes, fails = (passes, middle) if fails_at(middle) else (middle, fails)
    return fails
