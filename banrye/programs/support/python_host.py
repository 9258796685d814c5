"""Runs a Python solution: `describe`, `once` or `serve`, then its UTF-8 copy, then its own path.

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
EDITED = os.path.join(WORK, ".banrye-source")  # If a run is given this, it replaces the solution.
OPENERS = ("pathlib", "codecs", "fileinput", "os")  # They open files on their caller's behalf.
# Imported ahead of the forks when the solution names them. None keeps state from its import.
PRELOADED = """array bisect collections copy dataclasses datetime decimal fractions functools heapq
itertools math numpy operator pathlib pprint queue random re statistics string threading typing"""

FLUSH_FAILED = 120  # As Python exits when it cannot flush its output.
BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
STANDARD = os.path.dirname(os.__file__)

plain_open: Any = builtins.open
written: list[Any] = []


def log(verb: str, path: str) -> None:
    with plain_open(os.path.join(WORK, ".banrye-log"), "ab") as stream:
        stream.write(f"{verb} {path}\n".encode(errors="replace"))


def stand_in(path: str, mode: str) -> str:
    """Where a path that the solution opens really leads: see programs/local_files.py."""
    own = os.path.join(WORK, path.replace("\\", "/").rpartition("/")[2])
    if path == "/dev/stdin":
        log("stdin", "")
        return CASE
    system = path.startswith(("/dev/", "/proc/", "/sys/")) and os.path.exists(path)
    if system or path.startswith(WORK) or path in (sys.argv[0], os.devnull):
        return path
    if "r" not in mode:
        return own
    if os.path.abspath(path).startswith(WORK) and os.path.isfile(path):
        return path
    if os.path.isfile(own):
        return own
    log("read", path)
    return path if os.path.exists(os.path.join(WORK, ".banrye-absent")) else CASE


def is_library(file: str) -> bool:
    """Whether a module was installed, and is not one of the user's own files."""
    return file.startswith(("<", STANDARD)) or "-packages" in file


def redirected_open(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    frame = sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] in OPENERS:
        frame = frame.f_back
    if frame.f_globals.get("__name__") != "__main__" and is_library(frame.f_code.co_filename):
        return plain_open(file, mode, *args, **options)
    if not isinstance(file, int):
        file = stand_in(os.fsdecode(file), mode)
        if file == CASE and options.get("encoding"):
            options["encoding"] = "utf-8"
    stream = plain_open(file, mode, *args, **options)
    if "r" not in mode:
        written.append(ref(stream))
    return stream


def discount_frames(count: int) -> None:
    """Keep this host's frames from using up the solution's recursion limit."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    sys.getrecursionlimit = lambda: get_limit() - count
    sys.setrecursionlimit = lambda limit: set_limit(min(limit + count, max(limit, 2**31 - 1)))
    set_limit(get_limit() + count)


def execute(code: CodeType, source: str, arguments: list[str]) -> int:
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
        exec(code, vars(module))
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
        frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, frames, -50, sys.__stderr__)
        return 1
    finally:
        if isinstance(name := getattr(sys.stdout, "name", None), str) and name.startswith(WORK):
            log("stdout", name)
    return 0


def leave(status: int) -> NoReturn:
    """The parts of the interpreter's shutdown that a solution's output can depend on."""
    try:
        for module, function in (("threading", "_shutdown"), ("atexit", "_run_exitfuncs")):
            if module in sys.modules:
                getattr(sys.modules[module], function)()
        for stream in sys.stdout, sys.stderr:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
    except BaseException:
        status = FLUSH_FAILED
    try:
        for stream in [sys.__stdout__, *(stream() for stream in written)]:
            if stream and not stream.closed:
                stream.flush()
        vars(sys.modules["__main__"]).clear()  # Some writers flush only when they are dropped.
    finally:
        os._exit(status)


class Cores:
    """Linux would put each child on another core, and waking that is a good part of a small run."""

    FIELD = 36  # Of /proc/self/stat, after the name: the core that the process is on.

    def __init__(self) -> None:
        can_choose = hasattr(os, "sched_setaffinity") and os.path.exists("/proc/self/stat")
        self.all = os.sched_getaffinity(0) if can_choose else None
        self.status = os.open("/proc/self/stat", os.O_RDONLY) if can_choose else -1

    def stay(self) -> None:
        if self.all:
            fields = os.pread(self.status, 4096, 0).rpartition(b")")[2].split()
            self._choose({int(fields[self.FIELD])})

    def free(self) -> None:
        if self.all:
            self._choose(self.all)

    def _choose(self, cores: set[int]) -> None:
        try:
            os.sched_setaffinity(0, cores)
        except OSError:  # Some containers do not allow it.
            self.all = None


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
    cores = Cores()
    os.write(replies, b"ready\n")
    for request in requests:
        os.lseek(0, 0, os.SEEK_SET)
        cores.stay()
        child = os.fork()
        if not child:
            cores.free()
            os.setpgid(0, 0)
            words = request.decode()[:-1]
            leave(execute(code, source, words.split("\t") if words else []))
        _, status, usage = os.wait4(child, 0)
        cores.free()
        try:  # noqa: SIM105
            os.killpg(child, 9)
        except OSError:
            pass
        os.write(replies, b"%d %d\n" % (os.waitstatus_to_exitcode(status), usage.ru_maxrss))


def describe(source: str) -> None:
    """Print this interpreter, and then a line for each import that is not a standard module."""
    import _ast
    from importlib.machinery import PathFinder

    print("python", sys.executable)
    nodes: list[Any] = [compile(source, "", "exec", _ast.PyCF_ONLY_AST)]
    for node in nodes:
        if isinstance(node, list):
            nodes += node
        elif isinstance(node, (_ast.Import, _ast.ImportFrom)):
            dotted = [getattr(node, "module", None) or alias.name for alias in node.names]
            for name in {name.partition(".")[0] for name in dotted} - {
                "__main__",
                *sys.builtin_module_names,
            }:
                if not PathFinder.find_spec(name, standard_paths()):
                    print("found" if is_installed(name) else "missing", name)
        else:  # Only statements hold imports.
            nodes += [getattr(node, part) for part in BLOCKS if hasattr(node, part)]


def standard_paths() -> list[str]:
    prefixes = (sys.base_prefix, sys.base_exec_prefix)
    return [path for path in sys.path if path.startswith(prefixes) and "-packages" not in path]


def is_installed(name: str) -> bool:
    return any(finder.find_spec(name, None) for finder in sys.meta_path)


def main(mode: str, copy: str, original: str, *arguments: str) -> None:
    with plain_open(copy, encoding="utf-8") as stream:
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
    if mode == "describe":
        return describe(source)
    builtins.open = io.open = redirected_open
    if mode == "serve":
        return serve(code, source)
    sys.exit(execute(code, source, list(arguments)))


if __name__ == "__main__":
    __name__ = "banrye_host"  # The solution takes over the name.
    sys.modules[__name__] = sys.modules["__main__"]
    main(*sys.argv[1:])
