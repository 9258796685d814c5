"""Problems that users declare in Python, and problem files."""

import io
import re
import sys
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from attrs import evolve

from ..errors import ProblemError, blame
from ..judging.interactive import Interactive, Interactor
from ..judging.limits_alone import LimitsAlone
from ..judging.unanimous import oracle_of
from ..problem.compare import Comparison
from ..problem.domain import Domain
from ..problem.drawing import Drawing, draw
from ..problem.limits import Limits
from ..problem.model import Problem, chosen, comparison_of
from ..problem.oracle import Oracle
from ..problem.rules import Rules
from ..problem.solver import Solver
from ..problem.task import About, Task
from ..programs.function import Function, arguments_for
from ..programs.options import Options
from ..sources.drawn import Drawn
from ..text import read_text
from . import checkers, interactors, tools

# As `banrye new` writes them.
GUESS_MARK = re.compile(r"  # guess(:|$)", re.MULTILINE)
UNREAD_MARK = "# not understood:"


def from_file(path: Path, options: Options) -> Task:
    """Run a problem file, and take its `problem`."""
    source, path = read_text(path), path.absolute()
    module = sys.modules["banrye_problem_file"] = ModuleType("banrye_problem_file")
    module.__file__ = str(path)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    stdin, sys.stdin = sys.stdin, io.StringIO()  # A solution given by mistake must not hang.
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise ProblemError(f"the problem file {path.name} failed: {blame(error)}") from error
    finally:
        sys.stdin = stdin
    found = [value for value in vars(module).values() if isinstance(value, Problem)]
    problem = vars(module).get("problem", found[0] if len(found) == 1 else None)
    if not isinstance(problem, Problem):
        raise ProblemError(f"{path.name} must set `problem = Problem(...)`: see `banrye new`")
    task = task_of(problem, options, path.parent)
    summary = " ".join((module.__doc__ or "").strip().partition("\n\n")[0].split())
    task = evolve(task, about=About(summary=summary))
    return _with_marks(task, path.name, source)


def _with_marks(task: Task, name: str, source: str) -> Task:
    """A draft is in doubt until its marks are deleted."""
    lines = [line.strip() for line in source.split("\n")]
    unread = [
        f"{name} still has a line that is marked as {line.removeprefix('# ')}"
        for line in lines
        if line.startswith(UNREAD_MARK)
    ]
    doubts = list(unread)
    if GUESS_MARK.search(source):
        doubts.append(
            f"{name} has lines that are still marked as guesses from the samples. "
            "Correct them from the statement, and delete their marks."
        )
    task = evolve(task, assumptions=tuple(doubts)).noting(*unread)
    return task.with_domain(rules=evolve(task.rules, doubt=" ".join(doubts) or None))


def task_of(problem: Problem, options: Options, home: Path | None = None) -> Task:
    """The declaration made ready to run. Its files are looked for beside its `read` function."""
    read = problem.read
    if not callable(read):
        raise ProblemError(f"{problem.name}: read must be a function of a Reader, got {read!r}")
    if home is None:
        code = getattr(read, "__code__", None)
        home = Path(code.co_filename).absolute().parent if code else Path.cwd()
    limits = Limits(problem.time_limit, problem.memory_limit, allowance=chosen(problem.allowance))
    references: list[Solver] = []
    if callable(problem.reference):
        references.append(Function("reference", problem.reference, problem.parse))
    elif problem.reference is not None:
        references += tools.references(_reference_files(problem, home), options, limits)
    comparison: Comparison = comparison_of(problem)
    if problem.checker is not None and not callable(problem.checker):
        path = _path(problem, "checker", problem.checker, home)
        comparison = checkers.Testlib(tools.tool(path, options))
    oracle: Oracle = LimitsAlone(comparison=comparison)
    if problem.interactor:
        oracle = Interactive(interactor=_interactor(problem, options, home), comparison=comparison)
    elif references:
        oracle = oracle_of(references, comparison)
    strategies = () if problem.strategy is None else (Drawn(lambda: _strategy(problem)),)
    return Task(
        name=problem.name,
        domain=Domain(rules=Rules(read=read), generators=strategies),
        oracle=oracle,
        limits=limits,
        right=tuple(references) if problem.interactor else (),
        explain=partial(_explanation, problem) if problem.explain else None,
    )


def _interactor(problem: Problem, options: Options, home: Path) -> Interactor:
    if callable(problem.reference):
        raise ProblemError(f"{problem.name}: with an interactor, a reference must be a program")
    if callable(problem.interactor):
        return interactors.Function(problem.interactor, problem.parse)
    path = _path(problem, "interactor", problem.interactor, home)
    return interactors.Testlib(tools.tool(path, options))


def _explanation(problem: Problem, text: str) -> Drawing:
    """A fault in it must not cost the user a counterexample, so it is told in its place."""
    assert problem.explain
    try:
        with redirect_stdout(sys.stderr):
            drawing = problem.explain(*arguments_for(problem.explain, problem.parse(text)))
    except (Exception, SystemExit) as error:
        return draw(f"The problem's explain function failed: {blame(error)}")
    return drawing if isinstance(drawing, Drawing) else draw(str(drawing))


def _reference_files(problem: Problem, home: Path) -> list[Path]:
    if not isinstance(files := problem.reference, list | tuple):
        return [_path(problem, "reference", files, home)]
    if not (files and all(isinstance(file, str | Path) for file in files)):
        raise ProblemError(f"{problem.name}: a list of references must name files, got {files!r}")
    return [home / file for file in files]


def _path(problem: Problem, role: str, source: object, home: Path) -> Path:
    if not isinstance(source, str | Path):
        raise ProblemError(f"{problem.name}: {role} must be a function or a file, got {source!r}")
    return home / source


def _strategy(problem: Problem) -> Any:
    from hypothesis.strategies import SearchStrategy

    if not isinstance(problem.strategy, SearchStrategy):
        message = f"strategy must be a Hypothesis strategy, got {problem.strategy!r}"
        raise ProblemError(f"{problem.name}: {message}")
    return problem.strategy
