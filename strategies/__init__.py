"""Hypothesis strategies for the four problems. See docs/library.md."""

from .chessboard import boards
from .paper import sheet_placements
from .ramps import height_maps
from .words import word_puzzles

__all__ = ["boards", "height_maps", "sheet_placements", "word_puzzles"]
