"""Runs a solution on case after case, in forks of this process: see programs/server.py.

A fork costs more than a small run, so one that a run has left as it was takes the next case too.
"""

from __future__ import annotations

import gc
import os
import resource
import sys

from .files import CASE, SCRATCH, plain_open, written
from .imports import imported
from .running import execute, names_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import NoReturn

    from .running import Run

# These keep nothing from one call to the next that a result could depend on.
STATELESS = """__future__ array bisect collections copy fractions functools heapq itertools math
operator re string typing""".split()  # noqa: SIM905
# Imported ahead of the forks when the solution names them. None keeps state from its import.
PRELOADED = [
    *STATELESS,
    *"dataclasses datetime decimal numpy pathlib pprint queue random statistics threading".split(),  # noqa: SIM905
]
# With these, a solution can reach a file or a module that its imports do not show.
FAR_REACHING = {"open", "eval", "exec", "__import__", "__builtins__", "modules"}
# A process has one peak of memory, so a fork that has grown by this much ends and reports it.
MOST_GROWTH = 8 * (2**20 if sys.platform == "darwin" else 2**10)  # 8 MB, in units of ru_maxrss.
FLUSH_FAILED = 120  # As Python exits when it cannot flush its output.


def serve(code: CodeType, source: str, runner: Run) -> None:
    imports = imported(source)
    for name in imports.intersection(PRELOADED):
        try:
            __import__(name)
        except ImportError:
            continue
    requests, replies = plain_open(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(CASE, os.O_RDONLY), 0)
    os.dup2(os.open(os.path.join(SCRATCH, "out"), os.O_WRONLY | os.O_APPEND), 1)
    may_stay = imports <= {"sys", *STATELESS} and not names_in(code) & FAR_REACHING
    start, cores = Start(imports), Cores()
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or each child's first collection would copy every page.

    def run(request: bytes) -> int:
        words = request.decode()[:-1]
        open_streams()
        return finish(execute(code, source, words.split("\t") if words else [], runner))

    def work(request: bytes) -> NoReturn:
        # The peak is taken in the fork, since the server's own starts at the size of banrye.
        status, most_memory = 1, peak_memory() + MOST_GROWTH
        try:
            status = run(request)
            while may_stay and start.is_intact() and peak_memory() <= most_memory:
                os.write(replies, b"%d 0\n" % status)
                request = requests.readline()
                if not request:
                    break
                status = run(request)
        finally:
            os._exit(status)

    os.write(replies, b"ready\n")
    for request in requests:
        cores.stay()
        child = os.fork()
        if not child:
            cores.free()
            os.setpgid(0, 0)
            work(request)
        _, status, usage = os.wait4(child, 0)
        cores.free()
        try:  # noqa: SIM105
            os.killpg(child, 9)
        except OSError:
            pass
        os.write(replies, b"%d %d\n" % (os.waitstatus_to_exitcode(status), usage.ru_maxrss))


def open_streams() -> None:
    """The last run may have closed or replaced them, or left input in a buffer."""
    os.lseek(0, 0, os.SEEK_SET)
    for name, descriptor, mode in ("stdin", 0, "r"), ("stdout", 1, "w"):
        stream = plain_open(descriptor, mode, closefd=False, errors="surrogateescape")
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def finish(status: int) -> int:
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
        flush_files()
        vars(sys.modules["__main__"]).clear()  # Some writers flush only when they are dropped.
        flush_files()
    except (OSError, ValueError):
        pass
    return status


def flush_files() -> None:
    for stream in [sys.__stdout__, *(stream() for stream in written)]:
        if stream and not stream.closed:
            stream.flush()


class Start:
    """The state in which every run must find the process."""

    def __init__(self, imports: set[str]) -> None:
        names = ["builtins", *imports.intersection(STATELESS)]
        self.modules = [vars(sys.modules[name]) for name in names]
        self.contents = [dict(module) for module in self.modules]

    def is_intact(self) -> bool:
        has_errors = sys.stderr is sys.__stderr__ and sys.stderr and not sys.stderr.closed
        return bool(has_errors) and self.modules == self.contents


def peak_memory() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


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
