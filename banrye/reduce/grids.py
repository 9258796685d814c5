"""Passes for inputs that have grids, which cuts alone often leave too large."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from ..inputs.edits import grids as edits
from ..inputs.edits.grids import Grid
from ..inputs.edits.steps import step
from ..inputs.fields import Input, Rows
from .order import size
from .reduction import Reduction

MAX_GRIDS = 3
STEPS, STEP_BYTES = 1_000, 2_000_000  # A long input costs more to try, so it gets fewer steps.
DETOUR = 1.1  # How much larger than its start an input on the way may be.
GLANCE_CELLS = 70  # So few are read at a glance, which is not worth another second or two.


def reshape(reduction: Reduction, patience: int) -> None:
    for edit in edits.rescaled, edits.textured, edits.smaller_squares:
        while _edit_a_grid(reduction, edit):
            pass


def rearrange(reduction: Reduction, patience: int) -> None:
    _edit_a_grid(reduction, edits.rearranged)


def walk(reduction: Reduction, patience: int) -> None:
    """Wander among failing inputs of about the same size, until one has fewer cells."""
    rng, here = Random(0), reduction.best
    cells, grids = size(here.text).cells, list(edits.grids(here.rows, reduction.sizes()))
    if cells <= GLANCE_CELLS:
        return
    for _ in range(min(STEPS, STEP_BYTES // len(here.text))):
        if not grids or size(here.text).cells < cells:
            return
        there = reduction.replay(step(here.rows, grids, rng))
        if not isinstance(there, Input) or size(there.text).cells > DETOUR * cells:
            continue
        if reduction.offer(there):
            here, grids = there, list(edits.grids(there.rows, reduction.sizes(there.rows)))


def _edit_a_grid(reduction: Reduction, edit: Callable[[Rows, Grid], Iterator[Rows]]) -> bool:
    rows = reduction.rows
    grids = islice(edits.grids(rows, reduction.sizes()), MAX_GRIDS)
    return any(reduction.attempt_any(edit(rows, grid)) for grid in grids)
