"""One program's scratch folder, in which it runs case after case.

case    the input, also on standard input
out     standard output
err     standard error
work/   the working folder, emptied after each run
"""

import io
import marshal
import os
import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from subprocess import PIPE

from attrs import frozen

from ..errors import BanryeError
from ..problem.judges import AMPLE_STACK
from ..problem.limits import Limits
from ..problem.solver import Verdict
from ..text import MEGABYTE
from . import process, scratch
from .server import Ending, Server, ServerError

SUPPORT = Path(__file__).with_name("support")
KEPT_BYTES = 4096  # Of each end of standard error, and of a flood of output.
# No judge sets these. They slow a program down, or put colours and other bytes in its output.
DROPPED_SETTINGS = """PYTHONUNBUFFERED PYTHONINSPECT PYTHONIOENCODING PYTHONOPTIMIZE PYTHONWARNINGS
PYTHONSAFEPATH NODE_EXTRA_CA_CERTS FORCE_COLOR CLICOLOR_FORCE PYTHON_COLORS""".split()  # noqa: SIM905
SEARCH_PATHS = ("PATH", "PYTHONPATH", "NODE_PATH", "CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH")
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # So that a failure repeats.
    "OPENBLAS_NUM_THREADS": "1",
    "ASAN_OPTIONS": "detect_leaks=0:print_legend=0",  # Contest programs never free memory.
}
if sys.platform == "linux":
    ENVIRONMENT["LC_ALL"] = "C.UTF-8"  # Java names class files after classes, often in Korean.

# The loader splits its list of libraries at spaces, so it gets a link by a relative path.
PRELOAD_LINK = "preload.so"
PROBE = bytes(8192)  # More than is left in the last block of a file that ran out of room.

Files = Mapping[str, bytes | Path]  # For the working folder: a content, or a file to copy.


@frozen
class Host:
    """What runs a program warm."""

    command: list[str]
    preload: Path | None = None  # A library that takes over the command's start.
    first_pipe: str | None = None  # "hears" or "says", if it uses the session's named pipes.


@frozen
class Run:
    status: int
    broke: Verdict | None
    output: bytes
    errors: bytes
    files: dict[str, bytes]  # What the program wrote in its working folder.
    read_input: bool  # Whether it read from standard input. Only a fresh run can tell.


class Session:
    """Raises OSError where the disk is full, which is never a program's fault."""

    def __init__(
        self,
        environment: Mapping[str, str] | None = None,
        stack: int = AMPLE_STACK,
        *,
        whole_errors: bool = False,
    ) -> None:
        self.closed, self._stack, self._whole_errors = False, stack, whole_errors
        self._streams: list[io.FileIO] = []
        self._servers: dict[str, Server] = {}
        self._wired_to: Session | None = None
        self._given: dict[str, tuple[int, int]] = {}
        self._folder = scratch.folder(self.close)
        self._work = self._folder / "work"
        self._work.mkdir()
        modes = {"case": "w+", "out": "a+", "err": "a+"}
        self._streams += [io.FileIO(self._folder / name, mode) for name, mode in modes.items()]
        self._case, self._out, self._err = self._streams
        folders = {scratch.MARK: str(self._folder), "TMPDIR": str(self._work)}
        self._environment = {**_inherited(), **ENVIRONMENT, **(environment or {}), **folders}

    def close(self) -> None:
        self.closed = True
        for server in self._servers.values():
            server.stop()
        for stream in self._streams:
            stream.close()

    def load(self, data: bytes, files: Files) -> None:
        self._case.seek(0)
        _write(self._case, data)
        if _size(self._case) > len(data):  # Truncating is slow, even where it changes nothing.
            self._case.truncate()
        self._case.seek(0)
        for stream in self._out, self._err:
            if _size(stream):
                stream.truncate(0)
                stream.seek(0)
        self._given = {}
        for name, content in files.items():
            path = self._work / name
            if "/" in name:
                path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, Path):
                shutil.copy(content, path)
            else:
                path.write_bytes(content)
            os.utime(path, (0, 0))  # Any write then shows in the file's time.
            self._given[name] = _stamp(path)

    def run_fresh(self, command: Sequence[str], limits: Limits, cwd: Path | None = None) -> Run:
        if not process.POSIX:
            return self._collect_fresh(
                self._run_directly(command, limits, cwd or self._work), limits
            )
        if "launcher" not in self._servers:
            streams = [stream.fileno() for stream in self._streams]
            script = [sys.executable, "-I", "-S", str(SUPPORT / "launcher.py"), *map(str, streams)]
            self._add_server("launcher", script, launches=True, pass_fds=streams)
        # The launcher takes the request in one read, as it is wrapped a second time.
        request = marshal.dumps((list(command), str(cwd or self._work), self._environment))
        try:
            ending = self._ask("launcher", marshal.dumps(request), limits)
        except ServerError as error:
            raise BanryeError(f"cannot run {command[0]}: {error}") from error
        return self._collect_fresh(ending, limits)

    def run_warm(
        self,
        host: Host,
        arguments: Sequence[str],
        limits: Limits,
        meanwhile: Callable[[], None] | None = None,
    ) -> Run:
        """A request is a line of tab-separated arguments. Raises ServerError."""
        role = host.first_pipe or "host"
        if role not in self._servers:
            environment = dict(self._environment)
            if host.preload:
                _link(self._folder / PRELOAD_LINK, host.preload)
                environment["LD_PRELOAD"] = f"../{PRELOAD_LINK}"
            if host.first_pipe:
                environment["BANRYE_FIRST_PIPE"] = host.first_pipe
            self._add_server(role, host.command, launches=False, env=environment)
        request = "\t".join(arguments).encode() + b"\n"
        return self.collect(self._ask(role, request, limits, meanwhile), limits)

    def wire_to(self, other: "Session") -> None:
        """Each one hears what the other says, in the runs of a host that has a first pipe."""
        if self._wired_to is other:
            return
        for ours, theirs in ("hears", "says"), ("says", "hears"):
            with suppress(FileExistsError):
                os.mkfifo(other._folder / theirs)
            _link(self._folder / ours, other._folder / theirs)
        self._wired_to = other

    def start(self, command: Sequence[str]) -> process.Process:
        """With pipes for its standard input and output. `collect` gives the rest of its run."""
        streams = {"stdin": PIPE, "stdout": PIPE, "stderr": self._err, "bufsize": 0}
        return process.spawn(command, self._stack, cwd=self._work, env=self._environment, **streams)

    def _add_server(self, role: str, command: Sequence[str], **options: object) -> None:
        place = {"cwd": self._work, "env": self._environment, "stderr": self._err}
        mark = str(self._folder)
        self._servers[role] = Server(command, mark, stack=self._stack, **place | options)  # type: ignore[arg-type]

    def _ask(
        self, role: str, request: bytes, limits: Limits, meanwhile: Callable[[], None] | None = None
    ) -> Ending:
        server = self._servers[role]
        try:
            return server.ask(request, limits, partial(self._flooded, limits), meanwhile)
        finally:
            if not server.is_running:  # It took along every process with this folder's mark.
                for other in self._servers.values():
                    other.stop()

    def _run_directly(self, command: Sequence[str], limits: Limits, cwd: Path) -> Ending:
        streams = {"stdin": self._case, "stdout": self._out, "stderr": self._err}
        child = process.spawn(command, self._stack, cwd=cwd, env=self._environment, **streams)
        try:
            ended, flooded = partial(process.has_ended, child), partial(self._flooded, limits)
            if broke := process.watch(child.pid, ended, flooded, limits):
                scratch.end(str(self._folder), *([child.pid] if child.returncode is None else []))
        finally:
            process.kill(child)
        return Ending(child.returncode, broke, process.peak_bytes(child))

    def _flooded(self, limits: Limits) -> bool:
        if _size(self._err) > 32 * MEGABYTE:  # Judges ignore it, so it only must not fill the disk.
            self._err.truncate(KEPT_BYTES)
        sizes = [_size(self._out)]
        with suppress(OSError), os.scandir(self._work) as entries:
            sizes += [entry.stat().st_size for entry in entries if entry.name not in self._given]
        return max(sizes) > limits.output * MEGABYTE

    def _collect_fresh(self, ending: Ending, limits: Limits) -> Run:
        """Few programs notice a write that fails, so a fresh run is followed by one of our own."""
        printed = _size(self._out)
        try:
            if printed <= limits.output * MEGABYTE:
                _write(self._out, PROBE)
        finally:
            self._out.truncate(printed)
        return self.collect(ending, limits)

    def collect(self, ending: Ending, limits: Limits) -> Run:
        broke, names, printed = ending.broke, os.listdir(self._work), _size(self._out)
        if not broke and (printed > limits.output * MEGABYTE or (names and self._flooded(limits))):
            broke = Verdict.OUTPUT_LIMIT
        if not broke and ending.peak_bytes > limits.memory * MEGABYTE:
            broke = Verdict.MEMORY_LIMIT
        files = {}
        for name in names:
            path = self._work / name
            with suppress(OSError):
                if path.is_file() and _stamp(path) != self._given.get(name):
                    with path.open("rb") as stream:
                        files[name] = stream.read(KEPT_BYTES if broke else -1)
                scratch.remove(path)
        size = _size(self._err)
        errors = _read(self._err, size)
        if size > 2 * KEPT_BYTES and not self._whole_errors:
            errors = errors[:KEPT_BYTES] + b"\n...\n" + errors[-KEPT_BYTES:]
        output = _read(self._out, KEPT_BYTES if broke else printed)
        return Run(ending.status, broke, output, errors, files, self._case.tell() > 0)


def _inherited() -> dict[str, str]:
    """The user's settings. Programs run in another folder, so search paths are made absolute."""
    settings = {name: value for name, value in os.environ.items() if name not in DROPPED_SETTINGS}
    for name in SEARCH_PATHS:
        if settings.get(name):
            settings[name] = os.pathsep.join(map(os.path.abspath, settings[name].split(os.pathsep)))
    return settings


def _link(path: Path, target: Path) -> None:
    path.unlink(missing_ok=True)
    path.symlink_to(target)


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def _size(stream: io.FileIO) -> int:
    return os.fstat(stream.fileno()).st_size


def _write(stream: io.FileIO, data: bytes) -> None:
    """A write that runs out of room is only cut short. The next one raises the error."""
    written = stream.write(data)
    while written < len(data):
        written += stream.write(data[written:])


def _read(stream: io.FileIO, size: int) -> bytes:
    if not size:
        return b""
    stream.seek(0)
    return stream.read(size)
