"""Reduces a failing input as text, whatever its format. A validator decides what is allowed."""

from collections.abc import Sequence

from ...problem.task import Pass
from .cases import drop_cases
from .counts import cut_counted
from .graphs import drop_vertices
from .reduction import OutOfTime, Reduction, size
from .scattered import cut_typed_lines, cut_uncounted
from .short import cut_short
from .values import flatten, lower_each, lower_together
from .walks import walk

__all__ = ["OutOfTime", "Reduction", "reduce", "size", "walk"]

# Misses in a row after which a pass gives way. Impatient rounds come first, or a large input
# would stall in one pass while another could halve it.
EFFORTS = (6, 30, 200)
LARGE = 1_000  # Bytes.


def reduce(reduction: Reduction, extra: Sequence[Pass] = ()) -> None:
    """Run every pass until none helps. Raises OutOfTime; `reduction.best` holds the result."""
    for reduction.effort in EFFORTS:
        before = None
        while before != reduction.best:
            before, reduction.gave_way = reduction.best, False
            for cut in drop_cases, cut_counted, drop_vertices, cut_typed_lines, cut_uncounted:
                cut(reduction)
            if 2 * len(reduction.best) <= len(before):
                continue
            flatten(reduction)
            lower_together(reduction)
            if reduction.gave_way and reduction.effort < EFFORTS[-1] and len(before) > LARGE:
                break  # Patient cuts come before polishing the values that they may remove.
            lower_each(reduction)
            if before == reduction.best:
                cut_short(reduction)
                any(reduction.attempt(text) for moves in extra for text in moves(reduction.best))
        if not reduction.gave_way:
            return
