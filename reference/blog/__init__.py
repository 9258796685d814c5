"""The algorithms of four blog posts: `original` as first published, `solve` with the bugs fixed."""

from . import chessboard, paper, ramps, words

__all__ = ["chessboard", "paper", "ramps", "words"]
