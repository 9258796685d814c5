"""What a user names as the solution: a function, a file, or one of the problem's own solvers."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from ..errors import BanryeError
from ..inputs.signatures import Signature
from ..judging.references import unhurried
from ..problem.solver import Solver
from ..problem.task import Task
from ..programs.executable import MAX_SOURCE_BYTES
from ..programs.function import Function
from ..programs.languages import LANGUAGES, SUFFIXES, language_of
from ..programs.options import Options
from ..programs.program import Program
from ..reading.signatures.entries import entries
from ..text import read_text


def from_path(task: Task, path: Path, options: Options | None = None) -> Solver:
    """A program file or, where there is no such file, one of the problem's solvers by name."""
    if not os.path.isfile(path) and (named := task.solvers().get(path.as_posix())):
        return named
    if os.path.isdir(path) and not task.additions:
        raise BanryeError(f"{path} holds no source file ({' '.join(SUFFIXES)})")
    options = evolve(options or Options(), additions=task.additions, signature=task.signature)
    for own in (*task.right, *task.wrong):
        # The problem may say in which language one of its own files is written.
        if isinstance(own, Program) and own.path == path.resolve():
            language = options.language or own.options.language
            options = evolve(options, language=language, entry=own.options.entry)
    return Program(path, task.limits, options)


def entries_in(path: Path, language: str | None = None) -> tuple[Signature, ...]:
    """What could be called in a file. A program has nothing, nor has a file that is unreadable."""
    with suppress(BanryeError):
        source = read_text(path, MAX_SOURCE_BYTES)
        return entries(source, language_of(path, source, language).code)
    return ()


def files(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for the programs below it."""
    found = []
    for path in paths:
        below = sorted(path.rglob("*")) if os.path.isdir(path) else []
        found += [_program_of(file) for file in below if _is_source(file, path)] or [path]
    return list(dict.fromkeys(found))


def _is_source(file: Path, top: Path) -> bool:
    hidden = any(part.startswith((".", "node_modules")) for part in file.relative_to(top).parts)
    return file.suffix.lower() in SUFFIXES and os.path.isfile(file) and not hidden


def _program_of(file: Path) -> Path:
    """In an ICPC package, a folder such as submissions/accepted/name is one program."""
    for folder in file.parents:
        home = folder.absolute().parent.parent
        if home.name == "submissions" and home.with_name("problem.yaml").is_file():
            return folder
    return file


def from_function(task: Task, function: Callable[..., object]) -> Solver:
    name = getattr(function, "__name__", "function")
    seconds = LANGUAGES["python"].allowed(task.limits).seconds
    return Function(name, function, task.rules.parse, task.show, seconds)


def judging(task: Task, solver: Solver) -> Task:
    """The task as it must be to judge this solver, which may never stand in for its own reference.

    A function may well call the quick solver, so only programs are compared with that.
    """
    if not isinstance(solver, Program):
        task = evolve(task, oracle=unhurried(task.oracle))
    # If it is one of the references, the others answer first.
    references = tuple(sorted(task.oracle.references, key=lambda one: _same(one, solver)))
    if references and _same(references[0], solver) and not task.rules.setups:
        task = task.noting("It is the reference, so it was compared with itself.")
    task = task.with_solvers(lambda own: solver if _same(own, solver) else own)
    return task.with_oracle(references=references)


def _same(reference: Solver, solver: Solver) -> bool:
    if isinstance(reference, Program) and isinstance(solver, Program):
        return reference.path.resolve() == solver.path.resolve()
    return reference is solver
