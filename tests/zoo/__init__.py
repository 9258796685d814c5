"""Wrong solvers, from easily caught to very rare, for measuring a counterexample search.

Each takes the reference's instance and answers as the reference does, or raises as a crash would.
`ZOO[problem][name].smallest` holds the smallest dimensions at which it is known to fail:

    chessboard  (N, M), with the fewest cells; another shape may have as few
    paper       (count,)
    ramps       (N,)
    words       (N of each case, ...), with the fewest cells
"""

from . import chessboard, paper, ramps, second, words
from ._common import BATCHES, ZOO, Wrong, cells, dimensions

__all__ = [
    "BATCHES",
    "ZOO",
    "Wrong",
    "cells",
    "chessboard",
    "dimensions",
    "paper",
    "ramps",
    "second",
    "words",
]
