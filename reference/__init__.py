"""The four problems as code: an instance, the judge's limits and a naive solver for each.

An instance checks its own shape only. The judge's limits apply when text is read, so the
solvers here also serve as oracles for larger inputs. `str(instance)` is the judge's input.
"""

from . import blog, chessboard, paper, ramps, words

__all__ = ["blog", "chessboard", "paper", "ramps", "words"]
