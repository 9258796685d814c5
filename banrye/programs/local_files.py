"""What the files that a program opens stand for: its input, its output, or data of its own.

The hooks in support/ look for each file in the working folder. If it is not there, they log the
path and open the case in its place. From that log, this module works out which of the files are
data, and has those copied into the working folder from then on.
"""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from attrs import field, frozen

from .adapt import bare_name
from .session import Files, Run

LOG = ".banrye-log"  # Lines of `read PATH`, `stdout PATH`, and `stdin` for opening /dev/stdin.
ABSENT = ".banrye-absent"  # With this file present, a missing file stays missing.
INPUT_NAME = re.compile(r"(?<![a-z])in(?![a-z])|input|sample|test|case", re.IGNORECASE)
MAX_ROUNDS = 5  # A program may get to its second data file only once it has its first.


@frozen
class Plan:
    data: dict[str, Path] = field(factory=dict)  # By the path as the program wrote it.
    inputs: tuple[str, ...] = ()  # Paths that stand for the case.
    absent: tuple[str, ...] = ()

    def covers(self, paths: Sequence[str]) -> bool:
        return all(path in (*self.data, *self.inputs, *self.absent) for path in paths)

    def files(self, case: bytes, hookless: Sequence[str]) -> Files:
        """A path that no hook sees needs the case as a real file."""
        files: dict[str, bytes | Path] = {ABSENT: b""} if self.absent else {}
        files |= {bare_name(path): case for path in hookless if path not in self.absent}
        return files | {bare_name(path): file for path, file in self.data.items()}


Paths = Sequence[str]
Homes = Sequence[Path]
Runner = Callable[[Plan], Run]


def logged(run: Run, verb: str) -> list[str]:
    lines = run.files.get(LOG, b"").decode(errors="replace").splitlines()
    return list(
        dict.fromkeys(line.partition(" ")[2] for line in lines if line.split(" ")[0] == verb)
    )


def plan_for_tool(before: Plan, paths: Paths, homes: Homes, run_fresh: Runner) -> Plan:
    """Every file that exists is data, and the others stay missing."""
    known = [*before.data, *before.inputs, *before.absent, *paths]
    for _ in range(MAX_ROUNDS):
        run = run_fresh(Plan(existing(known, homes)))
        if not (new := [path for path in logged(run, "read") if path not in known]):
            break
        known += new
    data = existing(known, homes)
    return Plan(data, absent=tuple(path for path in dict.fromkeys(known) if path not in data))


def plan_for_solution(before: Plan, paths: Paths, homes: Homes, run_fresh: Runner) -> Plan:
    """The same if it reads standard input. Otherwise one of the files is its input."""
    plain = plan_for_tool(before, paths, homes, run_fresh)
    run = run_fresh(plain)
    if _reads_standard_input(run) and not run.status:
        return plain  # It merely looks for any missing file, such as a cache.
    generous = Plan(plain.data, inputs=plain.absent)
    if _reads_standard_input(run_fresh(generous)):
        return generous if run.status else plain
    case = min(
        [*plain.absent, *plain.data], key=lambda path: not INPUT_NAME.search(bare_name(path))
    )
    data = {path: file for path, file in plain.data.items() if path != case}
    return Plan(data, inputs=(case, *plain.absent))


def _reads_standard_input(run: Run) -> bool:
    return run.read_input or bool(logged(run, "stdin"))


def existing(paths: Paths, homes: Homes) -> dict[str, Path]:
    """Where each path leads from the first of the folders that has such a file."""
    found: dict[str, Path] = {}
    for path in paths:
        for home in homes:
            if os.path.isfile(home / path):
                found.setdefault(path, home / path)
    return found


def written(run: Run) -> dict[str, bytes]:
    return {name: data for name, data in run.files.items() if name != LOG}


def output_files(run: Run) -> dict[str, bytes]:
    """The files that may hold the output: the one in place of standard output, or else all."""
    filled = {name: data for name, data in written(run).items() if data.strip()}
    if bound := logged(run, "stdout"):
        return {name: data for name, data in filled.items() if name == bare_name(bound[-1])}
    return filled


def note(source: str, path: str, verb: str, consequence: str) -> str:
    name = bare_name(path)
    lines = (
        f"Line {number}"
        for number, line in enumerate(source.split("\n"), 1)
        if name and name in line and not line.lstrip().startswith(("#", "//"))
    )
    return f"{next(lines, 'The program')} {verb} a local file ({name}). {consequence}"
