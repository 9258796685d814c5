"""Shrinks a large failure by its sizes alone. Cutting it piece by piece would take too long."""

from collections.abc import Callable, Iterator

from ...inputs.plans import Key, Sizes, Style
from ...problem.case import Case
from .invention import Invention
from .scaling import Scale, planned, uniform

Fails = Callable[[Case], bool]


def halve(invention: Invention, case: Case, fails: Fails) -> None:
    """Put ever smaller inputs to `fails`, with uniform values if those will do."""
    scale = next(_failing_scales(invention, case, fails), None)
    if not scale:
        return

    def fails_at(sizes: Sizes) -> bool:
        made = scale.at(sizes)
        return bool(made and fails(made))

    sizes = dict(scale.sizes)
    while (half := {key: (size + 1) // 2 for key, size in sizes.items()}) != sizes:
        if not fails_at(half):
            break
        sizes = half
    for key in sorted(sizes, key=sizes.__getitem__, reverse=True):
        sizes[key] = _least(key, sizes, fails_at)


def _failing_scales(invention: Invention, case: Case, fails: Fails) -> Iterator[Scale]:
    """The lowest values show a short array best, and the highest an overflow."""
    for style in (Style.LOWEST, Style.HIGHEST):
        scale = planned(invention, case, uniform(invention, case, style))
        if (made := scale.at(scale.sizes)) and fails(made):
            yield scale
    if case.draft:
        yield planned(invention, case, case.draft.plan)


def _least(key: Key, sizes: Sizes, fails_at: Callable[[Sizes], bool]) -> int:
    """Most sizes play no part, so 1 is tried first."""
    passes, fails, size = 0, sizes[key], 1
    while fails - passes > 1:
        if fails_at({**sizes, key: size}):
            fails = size
        else:
            passes = size
        size = (passes + fails) // 2
    return fails
