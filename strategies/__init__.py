"""Hypothesis strategies for the four problems. See docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .chessboard import boards
    from .paper import sheet_placements
    from .ramps import height_maps
    from .words import word_puzzles

__all__ = ["boards", "height_maps", "sheet_placements", "word_puzzles"]

_HOMES = {
    "boards": ".chessboard",
    "height_maps": ".ramps",
    "sheet_placements": ".paper",
    "word_puzzles": ".words",
}


def __getattr__(name: str) -> object:
    """Import on first use, since the seeded recipes in this package need no Hypothesis."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
