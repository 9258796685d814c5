"""One program's scratch folder, in which it runs case after case.

    case    the input, also on standard input
    out     standard output
    err     standard error
    work/   the working folder, emptied after each run

A warm server reads a line of tab-separated arguments for each case, runs it, and answers with a
line of the exit status and the peak memory. It says `ready` first, and may quit after any case.
"""

import io
import os
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from ..problem.solver import Verdict
from ..problem.text import MEGABYTE
from . import process, scratch
from .process import Limits

SERVER_START_SECONDS = 30
KEPT_BYTES = 4096  # Of each end of standard error, and of a flood of output.
SLOW_SETTINGS = ("PYTHONUNBUFFERED", "NODE_EXTRA_CA_CERTS")  # No judge sets these.
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # So that a failure repeats.
    "OPENBLAS_NUM_THREADS": "1",
    "ASAN_OPTIONS": "detect_leaks=0:print_legend=0",  # Contest programs never free memory.
}


class ServerError(Exception):
    """The warm server did not follow its protocol."""


@frozen
class Run:
    status: int
    broke: Verdict | None
    output: bytes
    errors: bytes
    files: dict[str, bytes]  # What the program left in its working folder.


class Session:
    def __init__(self, environment: Mapping[str, str]) -> None:
        self.closed = False
        self._streams: list[io.FileIO] = []
        self._server: subprocess.Popen[bytes] | None = None
        self._folder = scratch.folder(self.close)
        self._work = self._folder / "work"
        self._work.mkdir()
        modes = {"case": "w+", "out": "a+", "err": "a+"}
        self._streams += [io.FileIO(self._folder / name, mode) for name, mode in modes.items()]
        self._case, self._out, self._err = self._streams
        inherited = {k: v for k, v in os.environ.items() if k not in SLOW_SETTINGS}
        folders = {scratch.MARK: str(self._folder), "TMPDIR": str(self._work)}
        self._environment = {**inherited, **ENVIRONMENT, **environment, **folders}

    def close(self) -> None:
        self.closed = True
        self._stop_server()
        for stream in self._streams:
            stream.close()

    def load(self, data: bytes, files: Mapping[str, str]) -> None:
        self._case.seek(0)
        self._case.write(data)
        self._case.truncate()
        self._case.seek(0)
        for stream in self._out, self._err:
            if _size(stream):
                stream.truncate(0)
                stream.seek(0)
        for name, text in files.items():
            (self._work / name).write_bytes(text.encode(errors="surrogateescape"))

    def run_fresh(self, command: Sequence[str], limits: Limits, cwd: Path | None = None) -> Run:
        streams = {"stdin": self._case, "stdout": self._out, "stderr": self._err}
        child = process.spawn(command, cwd=cwd or self._work, env=self._environment, **streams)
        try:
            with process.exit_of(child) as ended:
                broke = process.watch(child.pid, ended, lambda: self._flooded(limits), limits)
            if broke:
                scratch.end(str(self._folder), *[child.pid] * (child.returncode is None))
        finally:
            peak = process.reap(child)
        return self._collect(child.returncode, broke, peak, limits)

    def run_warm(self, command: Sequence[str], arguments: Sequence[str], limits: Limits) -> Run:
        try:
            server = self._server or self._start_server(command)
            assert server.stdin
            assert server.stdout
            replies = server.stdout.fileno()
            server.stdin.write("\t".join(arguments).encode() + b"\n")
            broke = process.watch(
                server.pid,
                lambda seconds: process.readable(replies, seconds),
                lambda: self._flooded(limits),
                limits,
            )
            status, peak, *quitting = [0, 0, 1] if broke else map(int, os.read(replies, 99).split())
        except BaseException as error:
            self._stop_server(sweep=True)
            if isinstance(error, OSError | ValueError):
                raise ServerError from error
            raise
        if quitting:
            self._stop_server(sweep=True)
        return self._collect(status, broke, peak, limits)

    def _start_server(self, command: Sequence[str]) -> "subprocess.Popen[bytes]":
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": self._err}
        self._server = process.spawn(
            command, cwd=self._work, env=self._environment, bufsize=0, **pipes
        )
        assert self._server.stdout
        replies = self._server.stdout.fileno()
        if not process.readable(replies, SERVER_START_SECONDS) or os.read(replies, 6) != b"ready\n":
            raise ServerError
        return self._server

    def _stop_server(self, *, sweep: bool = False) -> None:
        if server := self._server:
            self._server = None
            if sweep:
                scratch.end(str(self._folder), server.pid)
            with server:
                process.reap(server)

    def _flooded(self, limits: Limits) -> bool:
        if _size(self._err) > 32 * MEGABYTE:  # Judges ignore it, so it only must not fill the disk.
            self._err.truncate(KEPT_BYTES)
        written = _size(self._out)
        with suppress(OSError), os.scandir(self._work) as entries:
            written = max([written, *(entry.stat().st_size for entry in entries)])
        return written > limits.output * MEGABYTE

    def _collect(self, status: int, broke: Verdict | None, peak: int, limits: Limits) -> Run:
        if not broke and process.exceeds(peak, limits):
            broke = Verdict.MEMORY_LIMIT
        files = {}
        for name in os.listdir(self._work):
            path = self._work / name
            with suppress(OSError):
                if path.is_file() and not broke:
                    files[name] = path.read_bytes()
                scratch.remove(path)
        size = _size(self._err)
        errors = _read(self._err, size)
        if size > 2 * KEPT_BYTES:
            errors = errors[:KEPT_BYTES] + b"\n...\n" + errors[-KEPT_BYTES:]
        output = _read(self._out, KEPT_BYTES if broke else _size(self._out))
        return Run(status, broke, output, errors, files)


def _size(stream: io.FileIO) -> int:
    return os.fstat(stream.fileno()).st_size


def _read(stream: io.FileIO, size: int) -> bytes:
    if not size:
        return b""
    stream.seek(0)
    return stream.read(size)
