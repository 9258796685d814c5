"""Starts one process and holds it to its limits. Linux has quicker ways, which are optional."""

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
from attrs import frozen

from ..problem.errors import BanryeError
from ..problem.solver import Verdict
from ..problem.text import MEGABYTE

STACK_BYTES = 512 * MEGABYTE
POLL_SECONDS = 0.03
POSIX = os.name == "posix"

_spawning = threading.Lock()


@frozen
class Limits:
    seconds: float = 2
    memory: float = 256  # Megabytes, resident.
    output: float = 32  # Megabytes.


def spawn(command: Sequence[str], **options: Any) -> "subprocess.Popen[bytes]":
    """Start a process in a group of its own, with a large stack."""
    if POSIX:
        options["start_new_session"] = True
    try:
        with _inherited_limits():
            return subprocess.Popen(command, **options)
    except OSError as error:
        raise BanryeError(f"cannot start {command[0]}: {error.strerror}") from error


@contextmanager
def _inherited_limits() -> Iterator[None]:
    """Set limits here for a child to inherit, since setting them in it would need a full fork."""
    if not POSIX:
        yield
        return
    import resource

    with _spawning:
        wanted = {resource.RLIMIT_STACK: STACK_BYTES, resource.RLIMIT_CORE: 0}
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


def readable(descriptor: int, seconds: float) -> bool:
    poll = select.poll()
    poll.register(descriptor, select.POLLIN)
    return bool(poll.poll(seconds * 1000))


@contextmanager
def exit_of(process: "subprocess.Popen[bytes]") -> Iterator[Callable[[float], bool]]:
    """A function that waits a while for the process to end, and says whether it has."""

    def waited(seconds: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            process.wait(seconds)
        return process.returncode is not None

    try:
        descriptor = os.pidfd_open(process.pid)
    except (AttributeError, OSError):
        yield waited
        return
    try:
        yield lambda seconds: readable(descriptor, seconds)
    finally:
        os.close(descriptor)


def reap(process: "subprocess.Popen[bytes]") -> int:
    """End the process and its group. Gives its peak memory as the system counts it, or 0."""
    if POSIX:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
        if process.returncode is None:
            with suppress(ChildProcessError):
                _, status, usage = os.wait4(process.pid, 0)
                process.returncode = os.waitstatus_to_exitcode(status)
                return usage.ru_maxrss
    process.kill()
    process.wait()
    return 0


def exceeds(peak: int, limits: Limits) -> bool:
    """Whether a peak from `reap` is over the limit. A child's peak starts at this process's."""
    if peak * (1 if sys.platform == "darwin" else 1024) <= limits.memory * MEGABYTE:
        return False
    import resource

    return peak > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def watch(
    pid: int, ended: Callable[[float], bool], flooded: Callable[[], bool], limits: Limits
) -> Verdict | None:
    """Wait until the run ends or breaks a limit.

    Time that a busy machine keeps from a program does not count against it: it must have used
    its seconds of processor time, or be all but idle.
    """
    start, before = time.monotonic(), None
    while not ended(POLL_SECONDS):
        elapsed = time.monotonic() - start
        used, resident = _usage(pid)
        before = used if before is None else before  # A warm server has a past.
        used -= before
        if flooded():
            return Verdict.OUTPUT_LIMIT
        if resident > limits.memory * MEGABYTE:
            return Verdict.MEMORY_LIMIT
        if elapsed > limits.seconds and not elapsed / 20 <= used < limits.seconds:
            return Verdict.TIME_LIMIT
    return Verdict.OUTPUT_LIMIT if flooded() else None


def _usage(pid: int) -> tuple[float, int]:
    """The processor seconds of a process and its descendants, and the memory of the largest."""
    seconds, resident = 0.0, 0
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        for process in [parent, *parent.children(recursive=True)]:
            with suppress(psutil.Error):
                seconds += sum(process.cpu_times()[:4])
                resident = max(resident, process.memory_info().rss)
    return seconds, resident


def describe(status: int) -> str:
    """An exit status in words."""
    with suppress(ValueError):
        if status < 0:
            return f"ended by {signal.Signals(-status).name} ({signal.strsignal(-status)})"
    return f"exit status {status}"
