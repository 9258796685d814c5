"""Small problems that the engine knows nothing about, for measuring it on each route.

`problems/` has the problems, `hunting.py` hunts in them, and `pins.txt` says what must be found.
`hacks/` has bugs that need an input of one shape. The search is tuned on those in `open/` alone.
"""

import pkgutil
from importlib import import_module

from . import problems

PROBLEMS = {
    module.name: import_module(f"{problems.__name__}.{module.name}")
    for module in pkgutil.iter_modules(problems.__path__)
}
