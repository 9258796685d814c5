"""The built-in problems. Each module of this folder holds all of one, and is found by itself.

The modules import their solvers inside functions, so that `banrye problems` starts quickly.
"""

import os
from importlib import import_module

from ..listing import Listing

_MODULES = sorted(file for file in os.listdir(__path__[0]) if not file.startswith(("_", ".")))
LISTINGS: dict[str, Listing] = {
    listing.name: listing
    for file in _MODULES
    if file.endswith(".py")
    for listing in import_module(f"{__name__}.{file.removesuffix('.py')}").LISTINGS
}
