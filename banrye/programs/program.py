"""A program file as a solver."""

import os
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from attrs import evolve

from ..errors import BanryeError, MissingToolError
from ..problem.case import PLAIN, Setup
from ..problem.limits import Limits
from ..problem.solver import Outcome, Verdict
from . import executable, local_files, process
from .languages import Language
from .live import Live
from .local_files import Plan
from .options import Options, Rewrite, Role
from .server import Ending, ServerError
from .session import Files, Run, Session

OUT_OF_MEMORY = re.compile(r"\b(MemoryError|OutOfMemoryError|bad_alloc|heap out of memory)\b")
# What runtimes and the system's loader say where this machine lacks what a program needs.
NOT_INSTALLED = re.compile(
    r"^(?:ModuleNotFoundError|ImportError): .*|Cannot find (?:module|package) '.*"
    r"|cannot load such file .*|^Can't locate \S+ in @INC|error while loading shared libraries.*"
    r"|^Error occurred during initialization of VM.*",
    re.MULTILINE,
)
WIRED_SECONDS = 0.2  # Nobody sees that both sides wait, and a longer run gains little from it.
SIGKILL = 9  # Windows has no name for it.
AS_INPUT = "It was given the case; remove the line before submitting."
AS_OUTPUT = "That was taken as its output; remove the line before submitting."
AS_DATA = "It was read as data, and the judge will not have it."


class Program:
    """Runs inside `scratch.workspace()`, from any number of threads or forked processes."""

    def __init__(
        self, path: Path, limits: Limits, options: Options | None = None, name: str | None = None
    ) -> None:
        self.name, self.path = name or str(path), path
        self._limits, self.options = limits, options or Options()
        self._ready: executable.Executable | None = None
        self._sanitized: Program | None = None
        self._error: BanryeError | None = None
        self._sessions: dict[tuple[int, int], Session] = {}
        self._plan = Plan()
        self._is_too_slow_to_wire = False
        self._has_printed = False  # A program that prints at times has no output file.

    def prepare(self) -> None:
        self._executable()

    @property
    def seconds(self) -> float:
        return self._executable().limits.seconds

    @property
    def source(self) -> str:
        return self._executable().source

    @property
    def can_run_warm(self) -> bool:
        return bool(self._executable().warm)

    @property
    def language(self) -> Language | None:
        """None for a command line or a script."""
        return self._executable().language

    def rewritten(self, source: str, flags: tuple[str, ...] = ()) -> "Program":
        """The program as it would be with this text. Its file is not touched."""
        assert self.language
        rewrite, flags = Rewrite(source, self.language), self.options.flags + flags
        options = evolve(self.options, rewrite=rewrite, flags=flags)
        return Program(self.path, self._limits, options, self.name)

    def within(self, change: Callable[[Limits], Limits]) -> "Program":
        """The same program on other terms."""
        return Program(self.path, change(self._limits), self.options, self.name)

    def sanitized(self) -> "Program | None":
        """The same program under the sanitizers, if it is C or C++ and is not under them yet."""
        is_native = self._executable().code in ("c", "cpp")
        if is_native and not (self._sanitized or self.options.sanitize):
            options = evolve(self.options, sanitize=True, seconds=None, memory=None)
            limits = evolve(self._limits, timing=None)
            self._sanitized = Program(self.path, limits, options, self.name)
        return self._sanitized

    def run(
        self,
        text: str,
        setup: Setup = PLAIN,
        *,
        fresh: bool = False,
        seconds: float | None = None,
        files: Files | None = None,
    ) -> Outcome:
        """`files` are for its working folder, beside those of the setup."""
        files = {**(_files_below(setup.files) if setup.files else {}), **(files or {})}
        outcome = self.call(text, setup.arguments, files, fresh=fresh, seconds=seconds)
        ready = self._executable()
        if outcome.fault != Verdict.TIME_LIMIT or seconds or not ready.limits.timing:
            return outcome
        timing = ready.limits.timing(ready.code)
        remarks = (*ready.remarks, *filter(None, [timing.note]))
        seconds = max(timing.seconds, ready.limits.seconds)
        limits = evolve(ready.limits, seconds=seconds, timing=None)
        self._ready = evolve(ready, limits=limits, remarks=remarks)
        return self.run(text, setup, fresh=fresh, files=files)

    def call(
        self,
        text: str,
        arguments: Sequence[str] = (),
        files: Files | None = None,
        *,
        fresh: bool = False,
        seconds: float | None = None,
    ) -> Outcome:
        """Run with `text` on standard input, and `files` in the working folder."""
        session, ready = self._session(), self._executable()
        limits = evolve(ready.limits, seconds=seconds) if seconds else ready.limits
        case, arguments = text.encode(errors="surrogateescape"), [*ready.arguments, *arguments]
        files = {**ready.files, **(files or {})}
        if limits.streams.input:
            case, files = b"", {**files, limits.streams.input: case, local_files.ABSENT: b""}

        def load(plan: Plan) -> None:
            session.load(case, {**plan.files(case, ready.hookless_paths), **files})

        def run_fresh(plan: Plan) -> Run:
            load(plan)
            return session.run_fresh([*ready.fresh, *arguments], limits)

        run = None
        if ready.warm and not fresh and all(word.isprintable() and word for word in arguments):
            load(self._plan)
            try:
                run = session.run_warm(ready.warm, arguments, limits)
            except ServerError:
                if not self.options.rewrite:  # There, one edit of many has upset the host.
                    self._ready = evolve(ready, warm=None)
        warm, run = bool(run), run or run_fresh(self._plan)
        paths = [*ready.hookless_paths, *local_files.logged(run, "read")]
        if not (limits.streams.input or self._plan.covers(paths)):
            homes = ready.path.absolute().parent, Path.cwd()
            if self.options.role is not Role.SOLUTION:
                self._plan = local_files.plan_for_tool(self._plan, paths, homes, run_fresh)
            elif case:  # Only an input that is not empty shows whether standard input is read.
                self._plan = local_files.plan_for_solution(self._plan, paths, homes, run_fresh)
            else:
                return self._outcome(run_fresh(Plan(local_files.existing(paths, homes))), False)
            warm, run = False, run_fresh(self._plan)
        return self._outcome(run, warm)

    @contextmanager
    def started(
        self, arguments: Sequence[str], files: Files | None = None, *, seconds: float | None = None
    ) -> Iterator[Live]:
        """A fresh run that can be talked to."""
        if not process.POSIX:
            raise BanryeError("interactive problems cannot be run on Windows: use WSL")
        session, ready = self._session(), self._executable()
        limits = evolve(ready.limits, seconds=seconds) if seconds else ready.limits

        def collect(ending: Ending) -> Outcome:
            run = session.collect(ending, limits)
            # What a solution says is its output, whatever files it writes.
            is_tool = self.options.role is Role.TOOL
            return self._outcome(run if is_tool else evolve(run, files={}), warm=False)

        session.load(b"", {**ready.files, **(files or {}), local_files.ABSENT: b""})
        child = session.start([*ready.fresh, *ready.arguments, *arguments])
        with closing(Live(child, limits, collect)) as live:
            yield live

    def wired(
        self, judge: "Program", arguments: Sequence[str], files: Files
    ) -> tuple[Outcome, Outcome] | None:
        """Its outcome and the judge's, from a warm run in which they talk with no go-between.

        None unless both are in C or C++, and are quick. The arguments and files are the judge's.
        """
        hosts = self._executable().warm, judge._executable().warm
        if self._is_too_slow_to_wire or not all(host and host.preload for host in hosts):
            return None
        self._session().wire_to(judge._session())
        runs: list[Run] = []

        def run_judge() -> None:
            runs.append(judge._run_wired("says", arguments, files))

        with suppress(ServerError):
            runs.append(self._run_wired("hears", (), {}, run_judge))
        if len(runs) < 2 or any(run.broke for run in runs):
            self._is_too_slow_to_wire = True
            return None
        return self._outcome(evolve(runs[1], files={}), True), judge._outcome(runs[0], True)

    def _run_wired(
        self,
        first_pipe: str,
        arguments: Sequence[str],
        files: Files,
        meanwhile: Callable[[], None] | None = None,
    ) -> Run:
        session, ready = self._session(), self._executable()
        assert ready.warm
        host = evolve(ready.warm, first_pipe=first_pipe)
        limits = evolve(ready.limits, seconds=min(WIRED_SECONDS, ready.limits.seconds / 2))
        session.load(b"", {**ready.files, **files, local_files.ABSENT: b""})
        return session.run_warm(host, [*ready.arguments, *arguments], limits, meanwhile)

    def _executable(self) -> executable.Executable:
        if self._error:
            raise self._error
        if not self._ready:
            try:
                self._ready = executable.prepare(self.path, self.name, self._limits, self.options)
            except BanryeError as error:
                self._error = error
                raise
        return self._ready

    def _session(self) -> Session:
        owner = os.getpid(), threading.get_ident()
        if owner not in self._sessions or self._sessions[owner].closed:
            if self._ready and self._ready.copy and not self._ready.copy.exists():
                self._ready = None  # It was built in a scratch folder that has since gone.
            ready = self._executable()
            self._sessions[owner] = Session(ready.limits.judge.environment, ready.stack)
        return self._sessions[owner]

    def _outcome(self, run: Run, warm: bool) -> Outcome:
        ready = self._executable()
        output, written, notes = self._output(run)
        notes = [*ready.remarks, *self._file_notes(ready.source), *notes]
        if (wanted := ready.limits.streams.input) and (run.status or not output.strip()):
            notes.append(f"This judge puts the input in {wanted}, and none on standard input.")
        errors, fault, ending = self._errors(run), run.broke, ""
        said = errors + (_printed(output) if run.status and ready.code == "java" else "")
        if (run.status or not output.strip()) and (missing := NOT_INSTALLED.search(said)):
            hint = " Install it, or name a Python that has it with --python."
            raise MissingToolError(
                f"{self.name} cannot run here: {missing[0].strip()}."
                + (hint if ready.code == "python3" else "")
            )
        if not fault and run.status:
            notes += self._machine_s_part(run, warm)
            fault = Verdict.MEMORY_LIMIT if OUT_OF_MEMORY.search(errors) else Verdict.RUNTIME_ERROR
            if run.status < 0 or not errors.strip():
                ending = process.describe(run.status) + "\n"
        files = {name: _printed(data) for name, data in written.items()}
        return Outcome(
            _printed(output),
            errors + ending,
            fault,
            run.status,
            ending,
            warm,
            tuple(notes),
            files=files,
        )

    def _output(self, run: Run) -> tuple[bytes, dict[str, bytes], list[str]]:
        """What counts as its output, the files that may hold it, and notes on that choice."""
        ready, has_printed = self._executable(), bool(run.output.strip())
        if wanted := ready.limits.streams.output:
            notes = [] if wanted in run.files else [f"It does not write {wanted}, as it must here."]
            return run.files.get(wanted, b""), {}, notes
        self._has_printed = self._has_printed or has_printed
        if self.options.role is Role.TOOL:
            return run.output, local_files.written(run), []
        if not (written := local_files.output_files(run)):
            return run.output, {}, []
        if has_printed or (self._has_printed and not local_files.logged(run, "stdout")):
            return run.output, {}, []
        name, output = next(iter(written.items()))
        return output, written, [local_files.note(ready.source, name, "writes", AS_OUTPUT)]

    def _machine_s_part(self, run: Run, warm: bool) -> list[str]:
        """Raises BanryeError if this machine caused the crash, and gives a note if it may have."""
        if run.status == -SIGKILL and not warm:
            raise BanryeError(f"the system ended {self.name} (SIGKILL): is the memory full?")
        stack, most = self._executable().stack, process.largest_stack()
        if run.status == -signal.SIGSEGV and most < stack:
            return [f"It had only {most:g} MB of stack, not {stack}: see `ulimit -Hs`."]
        return []

    def _file_notes(self, source: str) -> list[str]:
        consequences = dict.fromkeys(self._plan.inputs, AS_INPUT) | dict.fromkeys(
            self._plan.data, AS_DATA
        )
        return [
            local_files.note(source, path, "reads", words) for path, words in consequences.items()
        ]

    def _errors(self, run: Run) -> str:
        """Standard error, which points to the user's file and not to our copy."""
        errors, copy = run.errors.decode(errors="backslashreplace"), self._executable().copy
        if errors and copy:
            errors = errors.replace(f"{copy.parent}{os.sep}", "")
            errors = re.sub(rf"(\S*[/\\])?{re.escape(copy.name)}", lambda _: self.name, errors)
        return errors


def _printed(data: bytes) -> str:
    """On Windows, a program writes CRLF where it would write LF on the judge."""
    text = data.decode(errors="surrogateescape").removeprefix("\ufeff")
    return text.replace("\r\n", "\n") if sys.platform == "win32" else text


def _files_below(folder: Path) -> Mapping[str, Path]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path for path in files}
