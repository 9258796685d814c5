"""Runs a Python solution: `check`, `once` or `serve`, then its UTF-8 copy, then its own path.

This file runs under the solution's interpreter, so it imports nothing from banrye, and little
else: whatever is loaded here makes every fork slower.
"""

from __future__ import annotations

import builtins
import gc
import io
import os
import sys
from _weakref import ref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, NoReturn

SCRATCH = os.environ["BANRYE_SCRATCH"]
CASE, WORK = os.path.join(SCRATCH, "case"), os.path.join(SCRATCH, "work")
OPENERS = ("pathlib", "codecs", "fileinput", "os")  # They open files on their caller's behalf.
# Imported ahead of the forks when the solution names them. None keeps state from its import.
PRELOADED = """array bisect collections copy dataclasses datetime decimal fractions functools heapq
itertools math numpy operator pathlib pprint queue random re statistics string threading typing"""

plain_open: Any = builtins.open
written: list[Any] = []


def stand_in(path: str, mode: str) -> str:
    """Where a path that the solution opens really leads."""
    own = os.path.join(WORK, path.replace("\\", "/").rpartition("/")[2])
    if path == "/dev/stdin":
        return CASE
    if path.startswith(("/dev/", "/proc/", WORK)) or path == sys.argv[0]:
        return path
    if "r" not in mode or os.path.isfile(own):
        return own
    with plain_open(os.path.join(WORK, ".banrye-read"), "wb") as marker:
        marker.write(path.encode(errors="replace"))
    return CASE


def redirected_open(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    frame = sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] in OPENERS:
        frame = frame.f_back
    if frame.f_globals.get("__name__") != "__main__":
        return plain_open(file, mode, *args, **options)
    if not isinstance(file, int) and os.environ["BANRYE_REDIRECT"]:
        file = stand_in(os.fsdecode(file), mode)
        if file == CASE and options.get("encoding"):
            options["encoding"] = "utf-8"
    stream = plain_open(file, mode, *args, **options)
    if "r" not in mode:
        written.append(ref(stream))
    return stream


def execute(code: CodeType, source: str, arguments: list[str]) -> int:
    """Run the solution as the main module, and give its exit status."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = code.co_filename
    vars(module)["__builtins__"] = builtins
    sys.argv = [code.co_filename, *arguments]
    try:
        exec(code, vars(module))
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) % 256
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        import linecache
        import traceback

        linecache.cache[code.co_filename] = (0, None, source.splitlines(True), code.co_filename)
        frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, frames, -50, sys.__stderr__)
        return 1
    return 0


def leave(status: int) -> NoReturn:
    """The parts of the interpreter's shutdown that a solution's output can depend on."""
    try:
        for module, function in (("threading", "_shutdown"), ("atexit", "_run_exitfuncs")):
            if module in sys.modules:
                getattr(sys.modules[module], function)()
        streams = [sys.stdout, sys.__stdout__, sys.stderr, *(stream() for stream in written)]
        for stream in streams:
            if stream and not getattr(stream, "closed", False):
                stream.flush()
        vars(sys.modules["__main__"]).clear()  # Some writers flush only when they are dropped.
    finally:
        os._exit(status)


def serve(code: CodeType, source: str) -> None:
    for name in set(PRELOADED.split()).intersection(code.co_names):
        try:
            __import__(name)
        except ImportError:
            continue
    requests, replies = plain_open(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(CASE, os.O_RDONLY), 0)
    os.dup2(os.open(os.path.join(SCRATCH, "out"), os.O_WRONLY | os.O_APPEND), 1)
    streams = {"stdin": (0, "r"), "stdout": (1, "w")}
    for name, (descriptor, mode) in streams.items():
        stream = plain_open(descriptor, mode, closefd=False, errors="surrogateescape")
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or each child's first collection would copy every page.
    os.write(replies, b"ready\n")
    for request in requests:
        os.lseek(0, 0, os.SEEK_SET)
        child = os.fork()
        if not child:
            os.setpgid(0, 0)
            leave(execute(code, source, request.decode()[:-1].split("\t") * (len(request) > 1)))
        _, status, usage = os.wait4(child, 0)
        try:  # noqa: SIM105
            os.killpg(child, 9)
        except OSError:
            pass
        os.write(replies, b"%d %d\n" % (os.waitstatus_to_exitcode(status), usage.ru_maxrss))


def main(mode: str, copy: str, original: str, *arguments: str) -> None:
    with plain_open(copy, encoding="utf-8") as stream:
        source = stream.read()
    try:
        code = compile(source, original, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        import traceback

        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    # The solution's folder comes last, so that a neighbour named random.py hides nothing.
    sys.path[:] = [*sys.path[1:], os.path.dirname(original)]
    builtins.open = io.open = redirected_open
    if mode == "serve":
        serve(code, source)
    elif mode == "once":
        sys.exit(execute(code, source, list(arguments)))


if __name__ == "__main__":
    __name__ = "banrye_host"  # The solution takes over the name.
    sys.modules[__name__] = sys.modules["__main__"]
    main(*sys.argv[1:])
