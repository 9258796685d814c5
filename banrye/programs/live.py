"""A program that is running, with pipes to its standard input and from its output."""

import os
import select
from collections.abc import Callable, Sequence
from contextlib import suppress

import psutil

from ..problem.limits import Limits
from ..problem.solver import Outcome, Verdict
from ..text import MEGABYTE
from . import process
from .server import Ending

CHUNK_BYTES = 65_536
EXIT_MILLISECONDS = 1  # No descriptor tells of an exit, which soon follows the output's end.


class Live:
    """Nothing here blocks, and all that it prints is read, so it never meets a broken pipe."""

    def __init__(
        self, child: process.Process, limits: Limits, collect: Callable[[Ending], Outcome]
    ) -> None:
        assert child.stdin
        assert child.stdout
        self._child, self.limits, self._collect = child, limits, collect
        self._input, self._output = child.stdin, child.stdout
        for stream in self._input, self._output:
            os.set_blocking(stream.fileno(), False)
        self._unsent, self._is_last = bytearray(), False
        self._printed, self._used = 0, 0.0  # Bytes, and processor seconds.
        self.broke: Verdict | None = None
        self.is_over = False  # It has ended and all its output is read, or it has broken a limit.

    @property
    def has_failed(self) -> bool:
        return self.is_over and bool(self.broke or self._child.returncode)

    @property
    def has_said_all(self) -> bool:
        return self._output.closed

    def send(self, data: bytes) -> None:
        self._unsent += data

    def end_input(self) -> None:
        """Its input ends once it has been given all that was sent."""
        self._is_last = True

    def exchange(self) -> bytes:
        """Give it what it will take, and return what it has printed."""
        self._write()
        has_exited, data = self._child.poll() is not None, None
        if not self._output.closed:
            with suppress(BlockingIOError):
                if not (data := os.read(self._output.fileno(), CHUNK_BYTES)):
                    self._output.close()
        self.is_over = self.is_over or (has_exited and not data)
        self._printed += len(data or b"")
        if self._printed > self.limits.output * MEGABYTE:
            self.stop_at(Verdict.OUTPUT_LIMIT)
        return data or b""

    def is_busy(self) -> bool:
        """Whether it has worked since this was last asked. It is also held to its limits."""
        if self.is_over:
            return False
        before, (self._used, resident) = self._used, process.usage(self._child.pid)
        if resident > self.limits.memory * MEGABYTE:
            self.stop_at(Verdict.MEMORY_LIMIT)
        elif self._used > self.limits.seconds:
            self.stop_at(Verdict.TIME_LIMIT)
        with suppress(psutil.Error):  # A busy machine may keep it waiting for a core.
            if psutil.Process(self._child.pid).status() != psutil.STATUS_SLEEPING:
                return True
        return self._used != before

    def stop_at(self, limit: Verdict) -> None:
        self.broke, self.is_over = limit, True

    def outcome(self) -> Outcome:
        """It is ended first. If it was still running, that is no crash."""
        status = self._child.returncode or 0
        self.close()
        return self._collect(Ending(status, self.broke))

    def close(self) -> None:
        process.kill(self._child)
        self._input.close()
        self._output.close()

    def _write(self) -> None:
        if self._unsent and not self._input.closed:
            try:
                del self._unsent[: os.write(self._input.fileno(), self._unsent)]
            except BlockingIOError:
                pass
            except BrokenPipeError:
                self._input.close()
        if self._is_last and not self._unsent:
            self._input.close()

    @staticmethod
    def wait(programs: Sequence["Live"], seconds: float) -> None:
        """Until one of them has something to exchange."""
        poll, milliseconds = select.poll(), seconds * 1000
        for one in (one for one in programs if not one.is_over):
            if one._output.closed:
                milliseconds = EXIT_MILLISECONDS
            else:
                poll.register(one._output, select.POLLIN)
            if (one._unsent or one._is_last) and not one._input.closed:
                poll.register(one._input, select.POLLOUT)
        poll.poll(milliseconds)
