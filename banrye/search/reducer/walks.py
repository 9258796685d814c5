"""Leaves a dead end by a random walk among failing inputs of about the same size."""

from random import Random

from ...problem.task import Step
from .reduction import Reduction, size

STEPS, STEP_BYTES = 1_000, 2_000_000  # A long text costs more to try, so it gets fewer steps.
DETOUR = 1.1  # How much larger than its start an input on the way may be.
GLANCE_CELLS = 70  # So few are read at a glance, which is not worth another second or two.


def walk(reduction: Reduction, step: Step) -> bool:
    """Walk on for as long as that lowers the number of cells. Says whether the best changed."""
    stuck = reduction.best
    while _finds_fewer_cells(reduction, step):
        pass
    return reduction.best != stuck


def _finds_fewer_cells(reduction: Reduction, step: Step) -> bool:
    rng, here = Random(0), reduction.best
    cells = size(here)[0]
    for _ in range(min(STEPS, STEP_BYTES // len(here)) if cells > GLANCE_CELLS else 0):
        there = step(here, rng)
        if size(there)[0] <= DETOUR * cells and reduction.offer(there):
            here = there
            if size(here)[0] < cells:
                return True
    return False
