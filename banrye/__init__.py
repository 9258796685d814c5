"""Find the smallest input on which a solution to a judge's problem fails."""

import os
from importlib import import_module

TYPE_CHECKING = False  # `typing` would import modules that a file in the working folder may hide.
if TYPE_CHECKING:
    from .inputs.declared.reader import Reader
    from .problem.drawing import draw
    from .problem.model import Problem

__all__ = ["Problem", "Reader", "__version__", "draw"]
__version__ = "0.1.0"

# In a checkout, reference/, optimized/, strategies/ and corpus/ lie beside this package.
_HERE = os.path.dirname(__file__)
if not os.path.isdir(os.path.join(_HERE, "reference")):
    __path__.append(os.path.dirname(_HERE))


def __getattr__(name: str) -> object:
    """Import on first use, so that `banrye --help` starts quickly."""
    homes = {
        "Problem": ".problem.model",
        "Reader": ".inputs.declared.reader",
        "draw": ".problem.drawing",
    }
    if name not in homes:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(homes[name], __name__), name)
