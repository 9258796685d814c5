"""Starts a fresh process for each request, and answers as a warm server does.

The system counts a process's peak memory from the size of its parent. A child of banrye would
start at some 100 MB, so a small limit could not be checked. This parent imports almost nothing.
Its arguments are the descriptors that become each child's three streams.
"""

import _signal  # type: ignore[import-not-found]
import marshal
import os
import sys


def own_peak() -> int:
    """In kilobytes. Only Linux passes a parent's size on to its child."""
    if not os.path.exists("/proc/self/status"):
        return 0
    with open("/proc/self/status", "rb") as status:
        return sum(int(line.split()[1]) for line in status if line.startswith(b"VmHWM"))


def serve(streams: list[int]) -> None:
    actions: list[tuple[int, ...]] = [
        (os.POSIX_SPAWN_DUP2, old, new) for new, old in enumerate(streams)
    ]
    actions += [(os.POSIX_SPAWN_CLOSE, old) for old in streams]
    ignored_by_python = (_signal.SIGPIPE, _signal.SIGXFSZ)
    unsure = own_peak() + 512  # This process still grows a little.
    os.write(1, b"ready\n")
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        command, folder, environment = marshal.loads(marshal.load(sys.stdin.buffer))
        try:
            os.chdir(folder)
            child = os.posix_spawn(
                command[0],
                command,
                environment,
                file_actions=actions,
                setpgroup=0,
                setsigdef=ignored_by_python,
            )
        except OSError as error:
            os.write(1, b"error %d\n" % (error.errno or 0))
            continue
        _, status, usage = os.wait4(child, 0)
        try:  # noqa: SIM105
            os.killpg(child, _signal.SIGKILL)
        except OSError:
            pass
        peak = usage.ru_maxrss if usage.ru_maxrss > unsure else 0
        os.write(1, b"%d %d\n" % (os.waitstatus_to_exitcode(status), peak))


serve([int(word) for word in sys.argv[1:]])
