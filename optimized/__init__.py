"""Fast solvers on plain arrays, for inputs far past the judges' limits.

They share no logic with the references, so that agreement between the two is evidence.
"""

from . import chessboard, paper, ramps, words

__all__ = ["chessboard", "paper", "ramps", "words"]
