"""Starts one process and holds it to its limits."""

import math
import os
import select
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psutil

from ..errors import BanryeError
from ..problem.limits import Limits
from ..problem.solver import Verdict
from ..text import MEGABYTE

# A look at a running program is not free, so one with a long limit, such as a compiler, gets fewer.
POLL_SECONDS, MOST_POLLS = 0.05, 500
POSIX = os.name == "posix"
PEAK_UNIT = 1 if sys.platform == "darwin" else 1024  # Bytes in a unit of ru_maxrss.

Process = subprocess.Popen[bytes]

_spawning = threading.Lock()


def spawn(command: Sequence[str], stack: int, **options: Any) -> Process:
    """Start a process in a group of its own, with a stack of so many megabytes."""
    if POSIX:
        options["start_new_session"] = True
    try:
        with _inherited_limits(stack):
            return subprocess.Popen(command, **options)
    except OSError as error:
        raise BanryeError(f"cannot start {command[0]}: {error.strerror}") from error


@contextmanager
def _inherited_limits(stack: int) -> Iterator[None]:
    """Set limits here for a child to inherit, since setting them in it would need a full fork."""
    if not POSIX:
        yield
        return
    import resource

    with _spawning:
        wanted = {resource.RLIMIT_STACK: stack * MEGABYTE, resource.RLIMIT_CORE: 0}
        before = {kind: resource.getrlimit(kind) for kind in wanted}
        try:
            for kind, (_, hard) in before.items():
                soft = wanted[kind] if hard == resource.RLIM_INFINITY else min(wanted[kind], hard)
                with suppress(ValueError):
                    resource.setrlimit(kind, (soft, hard))
            yield
        finally:
            for kind, limits in before.items():
                with suppress(ValueError):
                    resource.setrlimit(kind, limits)


def largest_stack() -> float:
    """The megabytes that this machine lets a program have."""
    if not POSIX:
        return math.inf
    import resource

    _, hard = resource.getrlimit(resource.RLIMIT_STACK)
    return math.inf if hard == resource.RLIM_INFINITY else hard / MEGABYTE


def readable(descriptor: int, seconds: float) -> bool:
    poll = select.poll()
    poll.register(descriptor, select.POLLIN)
    return bool(poll.poll(seconds * 1000))


def has_ended(process: Process, seconds: float) -> bool:
    with suppress(subprocess.TimeoutExpired):
        process.wait(seconds)
    return process.returncode is not None


def kill(process: Process) -> None:
    """End the process and, where there are groups, its group."""
    if POSIX:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def peak_bytes(process: Process) -> int:
    """The largest working set of a process that has ended. Only Windows keeps this."""
    if sys.platform != "win32":
        return 0
    import ctypes

    # PROCESS_MEMORY_COUNTERS is two 32-bit numbers and eight sizes. The peak comes first.
    class Counters(ctypes.Structure):
        _fields_ = (("header", ctypes.c_uint32 * 2), ("sizes", ctypes.c_size_t * 8))

    counters, handle = Counters(), ctypes.c_void_p(process._handle)
    ctypes.windll.psapi.GetProcessMemoryInfo(
        handle, ctypes.byref(counters), ctypes.sizeof(counters)
    )
    return counters.sizes[0]


def watch(
    pid: int,
    ended: Callable[[float], bool],
    flooded: Callable[[], bool],
    limits: Limits,
    *,
    children_only: bool = False,
) -> Verdict | None:
    """Wait until the run ends or breaks a limit.

    Time that a busy machine keeps from a program does not count against it: it must have used
    its seconds of processor time, or be all but idle.
    """
    start, before = time.monotonic(), None
    while not ended(max(POLL_SECONDS, min(1, limits.seconds / MOST_POLLS))):
        elapsed = time.monotonic() - start
        used, resident = usage(pid, children_only=children_only)
        before = used if before is None else before  # A warm server has a past.
        used -= before
        if flooded():
            return Verdict.OUTPUT_LIMIT
        if resident > limits.memory * MEGABYTE:
            return Verdict.MEMORY_LIMIT
        kept_waiting = elapsed / 20 <= used < limits.seconds
        if elapsed > limits.seconds and not kept_waiting:
            return Verdict.TIME_LIMIT
    return None


def usage(pid: int, *, children_only: bool = False) -> tuple[float, int]:
    """The processor seconds of a process and its descendants, and the memory of the largest."""
    seconds, resident = 0.0, 0
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        children = parent.children(recursive=True)
        for process in children if children_only else [parent, *children]:
            with suppress(psutil.Error):
                seconds += sum(process.cpu_times()[:4])
                memory = process.memory_info()
                resident = max(resident, getattr(memory, "peak_wset", memory.rss))
    return seconds, resident


def describe(status: int) -> str:
    """An exit status in words."""
    with suppress(ValueError):
        if status < 0:
            return f"ended by {signal.Signals(-status).name} ({signal.strsignal(-status)})"
    return f"exit status {status}"
