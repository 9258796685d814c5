"""A second batch of wrong solvers, written without sight of the search: `BATCHES["second"]`."""

from . import chessboard, paper, ramps, words

__all__ = ["chessboard", "paper", "ramps", "words"]
