"""Problems that users declare in Python, and problem files."""

import io
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from attrs import evolve

from ..problem.errors import ProblemError, blame
from ..problem.function import Function
from ..problem.model import Parts, Problem, Source
from ..problem.solver import Solver
from ..problem.text import excerpt, read_text
from . import tools
from .builtin.facts import FACTS

if TYPE_CHECKING:
    from ..problem.derived import Derived


def from_file(path: Path) -> Problem:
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
    return completed(problem, path.parent)


def completed(problem: Problem, home: Path | None = None) -> Problem:
    """The declaration made ready to run. Its files are looked for beside its `read` function."""
    if problem.parts != Parts():
        return problem
    read = problem.read
    if not callable(read):
        raise ProblemError(f"{problem.name}: read must be a function of a Reader, got {read!r}")
    if home is None:
        code = getattr(read, "__code__", None)
        home = Path(code.co_filename).absolute().parent if code else Path.cwd()

    @cache
    def derived() -> "Derived":
        from ..problem.derived import Derived

        return Derived(read)

    parts = Parts(references=(_reference(problem, home),))
    if problem.strategy is None:
        strategy = cache(lambda: derived().strategy())
        parts = evolve(parts, strategy=strategy, generate=lambda rng: derived().generate(rng))
    else:
        parts = evolve(parts, strategy=cache(lambda: _strategy(problem)))
    if callable(problem.checker):
        parts = evolve(parts, check=_checker(problem, problem.checker))
    elif problem.checker is not None:
        program = tools.tool(_path(problem, "checker", problem.checker, home))
        parts = evolve(parts, check=tools.testlib_checker(program), tools=(program,))
    return evolve(problem, parts=parts)


def _path(problem: Problem, role: str, source: Source | None, home: Path) -> Path:
    if not isinstance(source, str | Path):
        raise ProblemError(f"{problem.name}: {role} must be a function or a file, got {source!r}")
    return home / source


def _reference(problem: Problem, home: Path) -> Solver:
    if callable(problem.reference):
        return Function("reference", problem.reference, problem.parse)
    return tools.reference(_path(problem, "reference", problem.reference, home))


def _strategy(problem: Problem) -> Any:
    from hypothesis.strategies import SearchStrategy

    if not isinstance(problem.strategy, SearchStrategy):
        message = f"strategy must be a Hypothesis strategy, got {problem.strategy!r}"
        raise ProblemError(f"{problem.name}: {message}")
    return problem.strategy


def _checker(problem: Problem, function: Callable[..., object]) -> Callable[[str, str, str], bool]:
    def check(text: str, expected: str, actual: str) -> bool:
        try:
            verdict = function(problem.parse(text), expected, actual)
        except (AssertionError, ValueError):  # As from int() on an output that is no number.
            return False
        except Exception as error:
            raise ProblemError(
                f"the checker failed, which is a fault of the problem: {blame(error)}\n"
                f"Input:\n{excerpt(text)}\nOutput:\n{excerpt(actual)}"
            ) from error
        if verdict is None:
            raise ProblemError("the checker must return True or False, got None")
        return bool(verdict)

    return check


def write_template(name: str) -> Path:
    path = Path(name.removesuffix(".py") + ".py")
    problem = Problem(path.stem)
    if problem.name in FACTS:
        raise ProblemError(f"{problem.name} is a built-in problem: choose another name")
    template = Path(__file__).with_name("template.py.txt").read_text("utf-8")
    try:
        with path.open("x", encoding="utf-8") as stream:
            stream.write(template.replace("NAME", problem.name))
    except OSError as error:
        raise ProblemError(f"cannot write {path}: {error.strerror}") from error
    return path
