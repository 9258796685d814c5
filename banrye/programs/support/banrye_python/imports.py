"""What a solution imports, and whether this interpreter has it."""

from __future__ import annotations

import _ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


def imported(source: str) -> set[str]:
    """The top-level packages that its import statements name."""
    dotted: list[str] = []
    nodes: list[Any] = [compile(source, "", "exec", _ast.PyCF_ONLY_AST)]
    for node in nodes:
        if isinstance(node, list):
            nodes += node
        elif isinstance(node, (_ast.Import, _ast.ImportFrom)):
            dotted += [getattr(node, "module", None) or alias.name for alias in node.names]
        else:  # Only statements hold imports.
            nodes += [getattr(node, part) for part in BLOCKS if hasattr(node, part)]
    return {name.partition(".")[0] for name in dotted}


def describe(source: str) -> None:
    """Print this interpreter, and then a line for each import that is not a standard module."""
    from importlib.machinery import PathFinder

    print("python", sys.executable)
    for name in sorted(imported(source) - {"__main__", *sys.builtin_module_names}):
        if not PathFinder.find_spec(name, standard_paths()):
            print("found" if is_installed(name) else "missing", name)


def standard_paths() -> list[str]:
    prefixes = (sys.base_prefix, sys.base_exec_prefix)
    return [path for path in sys.path if path.startswith(prefixes) and "-packages" not in path]


def is_installed(name: str) -> bool:
    return any(finder.find_spec(name, None) for finder in sys.meta_path)
