"""A process that runs case after case: a language's warm host, or the launcher of fresh runs.

It says `ready` first. It answers each request with a line of the exit status and the peak memory,
and with a third word if it is about to quit.
"""

import errno
import os
import subprocess
from collections.abc import Callable, Sequence
from typing import Any

from attrs import frozen

from ..problem.limits import Limits
from ..problem.solver import Verdict
from . import process, scratch

START_SECONDS = 30


class ServerError(Exception):
    """The server did not follow its protocol, or could not start a program."""


@frozen
class Ending:
    status: int = 0
    broke: Verdict | None = None  # The limit at which it was stopped.
    peak_bytes: int = 0


class Server:
    """It is started by the first request, and again after any that ended it."""

    def __init__(
        self, command: Sequence[str], mark: str, *, launches: bool, **options: Any
    ) -> None:
        self._command, self._mark, self._launches, self._options = command, mark, launches, options
        self._process: process.Process | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def ask(
        self,
        request: bytes,
        limits: Limits,
        flooded: Callable[[], bool],
        meanwhile: Callable[[], None] | None = None,
    ) -> Ending:
        """`meanwhile` is called once the run has been asked for."""
        try:
            running = self._process or self._start()
            assert running.stdin
            running.stdin.write(request)
            if meanwhile:
                meanwhile()
            ending, quitting = self._reply(running, limits, flooded)
        except BaseException as error:
            self.stop(sweep=True)
            if isinstance(error, OSError | ValueError):
                raise ServerError("the process that ran it ended unexpectedly") from error
            raise
        if quitting:
            self.stop(sweep=True)
        return ending

    def stop(self, *, sweep: bool = False) -> None:
        """With `sweep`, also end whatever it has started."""
        if running := self._process:
            self._process = None
            if sweep:
                scratch.end(self._mark, running.pid)
            with running:
                process.kill(running)

    def _reply(
        self, running: process.Process, limits: Limits, flooded: Callable[[], bool]
    ) -> tuple[Ending, bool]:
        assert running.stdout
        replies = running.stdout.fileno()
        broke = process.watch(
            running.pid,
            lambda seconds: process.readable(replies, seconds),
            flooded,
            limits,
            children_only=self._launches,
        )
        if broke:
            return Ending(broke=broke), True
        status, peak, *quitting = os.read(replies, 99).split()
        if status == b"error":
            raise ServerError(os.strerror(int(peak) or errno.ENOEXEC))
        return Ending(int(status), None, int(peak) * process.PEAK_UNIT), bool(quitting)

    def _start(self) -> process.Process:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = process.spawn(self._command, bufsize=0, **pipes, **self._options)
        assert self._process.stdout
        replies = self._process.stdout.fileno()
        if not process.readable(replies, START_SECONDS) or os.read(replies, 6) != b"ready\n":
            raise ServerError("the process that runs it did not start")
        return self._process
