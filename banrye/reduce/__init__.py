"""Makes a failing input smaller, in any format, by trying edits of its fields."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from . import cutting, grids, lowering
from .order import is_slight, size
from .reduction import OutOfTime, Reduction

__all__ = ["NOISY", "TIERS", "OutOfTime", "Reduction", "reduce", "size"]

# A pass tries edits on the best input. It gives up after so many misses in a row: its patience.
Pass = Callable[[Reduction, int], None]


class Tier(NamedTuple):
    patience: int
    passes: Sequence[Pass]


CUTS = (cutting.drop_items, cutting.slide_windows, cutting.drop_records, cutting.shorten_words)
VALUES = (lowering.flatten, lowering.lower_together)
# Impatient tiers come first, or a large input would stall in one pass while another could halve it.
TIERS = (
    Tier(6, CUTS),
    Tier(6, VALUES),
    Tier(30, (*CUTS, *VALUES, grids.reshape)),
    Tier(200, (*CUTS, *VALUES, lowering.lower_each, lowering.replace_words)),
    Tier(200, (cutting.drop_pairs, cutting.keep_sums, cutting.merge_records, cutting.cut_blindly)),
    Tier(200, (lowering.close_gaps, lowering.lower_pairs, lowering.reorder, grids.rearrange)),
    Tier(200, (grids.walk, cutting.drop_for_a_bound, lowering.scale_down)),
)
# Numbers that must stay close can take turns to fall by one, and would do so for ever.
MOST_SLIGHT_ROUNDS = 3
# Nobody reads an input of more characters. Once the first tiers stop cutting it by a good share,
# the failure needs its size, and only noise is left to work on.
NOISY, IMPATIENT_TIERS, GOOD_SHARE = 20_000, 3, 0.1


def reduce(reduction: Reduction, tiers: Sequence[Tier] = TIERS) -> None:
    """Run tier after tier, from the first again whenever one helps more than slightly.

    Raises OutOfTime; `reduction.best` holds the result either way.
    """
    for _ in range(MOST_SLIGHT_ROUNDS):
        index, settled = 0, reduction.best
        while index < len(tiers):
            before = reduction.best
            if index >= IMPATIENT_TIERS and len(before.text) > NOISY:
                return
            for run in tiers[index].passes:
                run(reduction, tiers[index].patience)
            if _is_much_the_same(before.text, reduction.best.text):
                index += 1
            else:
                index, settled = 0, reduction.best
        if reduction.best is settled:
            return


def _is_much_the_same(before: str, after: str) -> bool:
    if len(after) > NOISY:
        return len(after) > (1 - GOOD_SHARE) * len(before)
    return is_slight(before, after)
