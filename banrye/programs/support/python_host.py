"""Runs a Python solution: `describe`, `once` or `serve`, then its UTF-8 copy, then its own path.

Python compiles a script anew at every start, so the work is in banrye_python, which it caches.
"""

import builtins
import io
import os
import sys

from banrye_python import files, running

CALL_MARK = "\n# banrye calls "  # The copy of a function ends with this, and its signature.


def main(mode: str, copy: str, original: str, *arguments: str) -> None:
    with open(copy, encoding="utf-8") as stream:
        source = stream.read()
    try:
        code = compile(source, original, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        import traceback

        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    # The solution's folder comes after the standard modules, so that a neighbour named random.py
    # hides nothing, as on the judge.
    del sys.path[0]
    first_installed = next((i for i, path in enumerate(sys.path) if "-packages" in path), 99)
    sys.path.insert(first_installed, os.path.dirname(original))
    run: running.Run = exec
    if mode != "describe" and CALL_MARK in source:
        from banrye_python.calling import Caller

        run = Caller(source.rpartition(CALL_MARK)[2], code)
    if mode == "describe":
        from banrye_python.imports import describe

        describe(source)
    elif mode == "serve":
        from banrye_python.serving import serve

        enter_solution()
        serve(code, source, run)
    else:
        enter_solution()
        sys.exit(running.execute(code, source, list(arguments), run))


def enter_solution() -> None:
    builtins.open = io.open = files.redirected_open
    sys.dont_write_bytecode = True  # The user's folder stays as it is.


if __name__ == "__main__":
    __name__ = "banrye_host"  # The solution takes over the name.
    sys.modules[__name__] = sys.modules["__main__"]
    main(*sys.argv[1:])
