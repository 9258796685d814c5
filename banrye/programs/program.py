"""A program file as a solver."""

import os
import re
import shlex
import shutil
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from attrs import evolve, frozen

from ..problem.errors import BanryeError, CompileError
from ..problem.solver import Outcome, Solver, Verdict
from ..problem.text import MEGABYTE, read_text
from . import build, process
from .adapt import code_only
from .languages import SUFFIXES, language_of
from .process import Limits
from .session import Run, ServerError, Session

MAX_SOURCE_BYTES = 8 * MEGABYTE
READ_MARKER = ".banrye-read"  # The hosts write here the path of a file that the program reads.
OUT_OF_MEMORY = re.compile(r"\b(MemoryError|OutOfMemoryError|bad_alloc|heap out of memory)\b")


@frozen(kw_only=True)
class Options:
    """How to build and run a program. Limits that are given here get no language allowance."""

    language: str | None = None
    flags: tuple[str, ...] = ()
    command: str | None = None  # A command line to use in place of a language; {} is the file.
    includes: tuple[Path, ...] = ()
    sanitize: bool = False
    cold: bool = False
    redirect: bool = True  # Whether files that it opens stand for the case and for its output.
    seconds: float | None = None
    memory: float | None = None
    output: float | None = None


class Program:
    """Runs inside `scratch.workspace()`, from any number of threads or forked processes."""

    def __init__(
        self, path: Path, limits: Limits, options: Options | None = None, name: str | None = None
    ) -> None:
        self.name = name or str(path)
        self._path, self._limits, self._options = path, limits, options or Options()
        self._source = ""
        self._error: CompileError | None = None
        self._copy: Path | None = None
        self._fresh: list[str] = []
        self._warm: list[str] = []
        self._notes: tuple[str, ...] = ()
        self._sessions: dict[tuple[int, int], Session] = {}

    def prepare(self) -> None:
        if self._fresh and (self._copy is None or self._copy.exists()):
            return
        if self._error:
            raise self._error
        try:
            self._prepare()
        except CompileError as error:
            self._error = error
            raise

    def _prepare(self) -> None:
        path, options = self._path, self._options
        if not os.path.isfile(path):
            raise BanryeError(f"{path}: no such file")
        unknown = not options.language and path.suffix.lower() not in SUFFIXES
        if options.command or (unknown and _executable(path)):
            self._run_limits = self._overridden(self._limits)
            self._fresh = _command_line(options.command or "{}", path)
            return
        self._source = read_text(path, MAX_SOURCE_BYTES)
        language = language_of(path, self._source, options.language)
        if language.file.endswith(".java") and not re.search(r"\bvoid\s+main\b", self._source):
            raise CompileError(self.name, "it has no main method")
        sanitize = options.sanitize and language.native
        flags = options.flags + build.SANITIZE * sanitize
        source = language.adapt(self._source, options.redirect)
        folder = build.build(language, path, source, flags, options.includes)
        limits = language.allowed(self._limits)
        if sanitize:
            limits = evolve(limits, seconds=5 * limits.seconds, memory=4 * limits.memory + 512)
        limits = self._overridden(limits)
        self._run_limits = evolve(limits, memory=limits.memory + language.runtime_memory)
        if source.count('"../case"') > self._source.count('"../case"'):
            self._notes = (self._file_note("reads", ""),)
        values = {"dir": folder, "original": path.absolute(), "memory": round(limits.memory)}
        isolated = not re.search(language.too_global, code_only(self._source))
        if language.warm and isolated and process.POSIX and not options.cold:
            self._warm = build.command(language, language.warm, flags, **values)
        self._copy = folder / language.file
        self._fresh = build.command(language, language.run, flags, **values)

    def run(
        self,
        text: str,
        *,
        fresh: bool = False,
        seconds: float | None = None,
        arguments: Sequence[str] = (),
        files: Mapping[str, str] | None = None,
    ) -> Outcome:
        """Run with `text` on standard input, and `files` in the working folder."""
        session = self._session()
        limits = evolve(self._run_limits, seconds=seconds) if seconds else self._run_limits
        data = text.encode(errors="surrogateescape")
        if self._warm and not fresh:
            session.load(data, files or {})
            try:
                return self._outcome(session.run_warm(self._warm, arguments, limits), warm=True)
            except ServerError:
                self._warm = []
        session.load(data, files or {})
        return self._outcome(session.run_fresh([*self._fresh, *arguments], limits), warm=False)

    def _overridden(self, limits: Limits) -> Limits:
        given = {name: getattr(self._options, name) for name in ("seconds", "memory", "output")}
        return evolve(limits, **{name: value for name, value in given.items() if value})

    def _session(self) -> Session:
        owner = os.getpid(), threading.get_ident()
        if owner not in self._sessions or self._sessions[owner].closed:
            self.prepare()
            redirect = {"BANRYE_REDIRECT": "1" * self._options.redirect}
            self._sessions[owner] = Session(build.LOCALE | redirect)
        return self._sessions[owner]

    def _outcome(self, run: Run, *, warm: bool) -> Outcome:
        output, notes = run.output, self._notes
        if run.files and self._options.redirect:
            files = dict(run.files)
            if (read := files.pop(READ_MARKER, None)) is not None:
                notes += (self._file_note("reads", read.decode(errors="replace")),)
            written = [
                name for name in files if files[name] and not re.search("err|log|debug", name)
            ]
            if written and not output.strip():
                name = min(written, key=lambda name: (not re.search("out|ans|res", name), name))
                output, notes = files[name], (*notes, self._file_note("writes", name))
        errors, fault = run.errors.decode(errors="backslashreplace"), run.broke
        if errors and self._copy:
            errors = errors.replace(f"{self._copy.parent}{os.sep}", "")
            errors = re.sub(rf"(\S*[/\\])?{self._copy.name}", lambda _: self.name, errors)
        if not fault and run.status:
            fault = Verdict.MEMORY_LIMIT if OUT_OF_MEMORY.search(errors) else Verdict.RUNTIME_ERROR
            if run.status < 0 or not errors.strip():
                errors += process.describe(run.status) + "\n"
        printed = output.decode(errors="surrogateescape").removeprefix("\ufeff")
        return Outcome(printed, errors, fault, run.status, warm, notes)

    def _file_note(self, verb: str, path: str) -> str:
        name = re.split(r"[/\\]", path)[-1]
        lines = (
            f"Line {number}"
            for number, line in enumerate(self._source.split("\n"), 1)
            if name and name in line and not line.lstrip().startswith(("#", "//"))
        )
        stand_in = "It was given the case" if verb == "reads" else "That was taken as its output"
        return (
            f"{next(lines, 'The program')} {verb} a local file{name and f' ({name})'}. "
            f"{stand_in}; remove the line before submitting."
        )


def _executable(path: Path) -> bool:
    with path.open("rb") as stream:
        head = stream.read(4)
    return os.access(path, os.X_OK) and head.startswith((b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa"))


def split_words(line: str) -> list[str]:
    """A command line's words, by the system's quoting rules. No shell is involved."""
    try:
        return shlex.split(line if process.POSIX else line.replace("\\", "\\\\"))
    except ValueError as error:
        raise BanryeError(f"cannot read {line!r} as a command line: {error}") from error


def _command_line(line: str, path: Path) -> list[str]:
    """Programs run in a scratch folder, so the files that a command names need full paths."""
    words = split_words(line if "{}" in line else line + " {}")
    words = [os.path.abspath(word) if os.path.isfile(word) else word for word in words]
    words = [word.replace("{}", str(path.absolute())) for word in words]
    tool = shutil.which(words[0])
    if tool is None:
        raise BanryeError(f"{words[0]} was not found, or cannot be run")
    return [tool, *words[1:]]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def prepare_all(
    solvers: Sequence[Solver], progress: Callable[[int, int], None] = lambda done, total: None
) -> dict[Solver, BanryeError]:
    """Build in parallel. Gives the error of each solver that did not build."""
    errors = {}
    pool = ThreadPoolExecutor(cores())
    try:
        builds = {solver: pool.submit(solver.prepare) for solver in dict.fromkeys(solvers)}
        for done, (solver, pending) in enumerate(builds.items()):
            progress(done, len(builds))
            try:
                pending.result()
            except BanryeError as error:
                errors[solver] = error
    except BaseException:
        pool.shutdown(wait=False, cancel_futures=True)
        raise
    pool.shutdown()
    return errors
