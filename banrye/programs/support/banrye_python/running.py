"""Runs a solution once, as if it were the script that Python was started with."""

from __future__ import annotations

import builtins
import os
import sys

from .files import WORK, log, plain_open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

    Run = Callable[[CodeType, dict[str, Any]], object]  # `exec`, or the caller of a function.

EDITED = os.path.join(WORK, ".banrye-source")  # If a run is given this, it replaces the solution.
HOST = os.path.dirname(__file__)
RECURSION_LIMIT = sys.getrecursionlimit()

get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit


def discount_frames(count: int) -> None:
    """Keep this host's frames from using up the solution's recursion limit."""
    sys.getrecursionlimit = lambda: get_limit() - count
    sys.setrecursionlimit = lambda limit: set_limit(min(limit + count, max(limit, 2**31 - 1)))
    set_limit(RECURSION_LIMIT + count)


def names_in(code: CodeType) -> set[str]:
    """The global names and attributes that it uses, also inside its functions."""
    inner = (names_in(constant) for constant in code.co_consts if isinstance(constant, type(code)))
    return set(code.co_names).union(*inner)


def execute(code: CodeType, source: str, arguments: list[str], run: Run) -> int:
    """Run the solution as the main module, and give its exit status."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = code.co_filename
    vars(module)["__builtins__"] = builtins
    sys.argv = [code.co_filename, *arguments]
    depth, frame = 1, sys._getframe()
    while frame.f_back:
        depth, frame = depth + 1, frame.f_back
    discount_frames(depth + (sys.version_info < (3, 12)))  # Until 3.12, `exec` counts as one too.
    is_edited = os.access(EDITED, os.F_OK)
    try:
        if is_edited:
            with plain_open(EDITED, "rb") as edited:
                code = compile(edited.read().decode(), code.co_filename, "exec", dont_inherit=True)
        run(code, vars(module))
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) % 256
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        if is_edited:  # Nobody reads why an edit crashed, and a traceback is slow to import.
            return 1
        import linecache
        import traceback

        linecache.cache[code.co_filename] = (0, None, source.splitlines(True), code.co_filename)
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename.startswith(HOST):
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames, -50, sys.__stderr__)
        return 1
    finally:
        if isinstance(name := getattr(sys.stdout, "name", None), str) and name.startswith(WORK):
            log("stdout", name)
    return 0
