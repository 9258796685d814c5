"""The commands and their arguments."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option, Typer

from .. import __version__
from . import options as o

_STYLE = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
app, corpus = (
    Typer(
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings=_STYLE,
    )
    for _ in range(2)
)
app.add_typer(corpus, name="corpus", help="Study the stored cases: the built-in ones and yours.")


def _version(asked: bool) -> None:
    if asked:
        print(f"banrye {__version__}")
        raise Exit


@app.callback()
def banrye(
    version: Annotated[
        bool, Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Find the smallest input on which a solution fails.

    Exit status: 0 if nothing was found, 1 for a counterexample, 2 if it could not run.
    """


@app.command()
def hunt(
    solutions: Annotated[list[Path], Argument(metavar="SOLUTION", help="Files or folders.")],
    problem: o.ProblemOption = None,
    budget: o.Budget = None,
    cases: o.Cases = None,
    seed: o.Seed = None,
    jobs: o.Jobs = None,
    shrink_budget: o.ShrinkBudget = 20,
    json: o.Json = False,
    report: o.Report = None,
    corpus: o.CorpusFolder = o.DEFAULT_CORPUS,
    no_save: o.NoSave = False,
    no_replay: o.NoReplay = False,
    cold: o.Cold = False,
    sanitize: o.Sanitize = False,
    language: o.Language = None,
    flags: o.Flags = "",
    run: o.Run = None,
    time_limit: o.TimeLimit = None,
    memory_limit: o.MemoryLimit = None,
    output_limit: o.OutputLimit = None,
    reference: o.Reference = None,
    generator: o.Generator = None,
    validator: o.Validator = None,
    checker: o.Checker = None,
) -> None:
    """Find, shrink, confirm and save a counterexample."""
    arguments = dict(locals())
    from .hunting import Request

    raise Exit(Request(**arguments).execute())


@app.command()
def shrink(
    solution: Annotated[Path, Argument(metavar="SOLUTION")],
    input: Annotated[Path, Argument(metavar="INPUT", help="A file, or - for standard input.")],
    problem: o.ProblemOption = None,
    seed: o.Seed = 0,
    shrink_budget: o.ShrinkBudget = 20,
    json: o.Json = False,
    report: o.Report = None,
    corpus: o.CorpusFolder = o.DEFAULT_CORPUS,
    no_save: o.NoSave = False,
    cold: o.Cold = False,
    sanitize: o.Sanitize = False,
    language: o.Language = None,
    flags: o.Flags = "",
    run: o.Run = None,
    time_limit: o.TimeLimit = None,
    memory_limit: o.MemoryLimit = None,
    output_limit: o.OutputLimit = None,
    reference: o.Reference = None,
    generator: o.Generator = None,
    validator: o.Validator = None,
    checker: o.Checker = None,
) -> None:
    """Shrink a failing input that you already have."""
    arguments = dict(locals())
    from .hunting import Request

    raise Exit(Request(solutions=[arguments.pop("solution")], **arguments).execute())


@app.command()
def solve(
    problem: o.ProblemArgument,
    input: Annotated[Path, Argument(metavar="INPUT", help="Default: standard input.")] = Path("-"),
    solver: Annotated[str | None, Option(metavar="NAME", help="Such as blog or optimized.")] = None,
    explain: Annotated[bool, Option("--explain", help="Draw the reason for the answer.")] = False,
    no_limits: Annotated[bool, Option("--no-limits", help="Go past the judge's limits.")] = False,
) -> None:
    """Print the answer to an input."""
    from . import solving

    raise Exit(solving.solve(problem, input, solver, explain=explain, no_limits=no_limits))


@app.command()
def verify(
    problems: Annotated[list[str] | None, Argument(metavar="PROBLEM")] = None,
    budget: Annotated[float | None, o.amount("SECONDS", "For each solver. Default: 10.")] = None,
    cases: Annotated[
        int | None, Option(metavar="N", min=1, help="For each right solver. Default: 500.")
    ] = None,
    seed: o.Seed = None,
    jobs: o.Jobs = None,
    json: o.Json = False,
    no_replay: o.NoReplay = False,
) -> None:
    """Check that a problem's right solvers agree and its wrong ones are caught."""
    from . import verifying
    from .hunting import settings

    chosen = settings(seed, jobs, budget, cases, replay=not no_replay, shrink_budget=3)
    raise Exit(verifying.verify_all(problems, chosen, json=json))


@app.command()
def generate(
    problem: o.ProblemArgument,
    count: Annotated[int, Option(metavar="N", min=1, max=1_000_000, help="Distinct inputs.")] = 1,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="For .in and .ans files. Default: print inputs.")
    ] = None,
    seed: o.Seed = None,
) -> None:
    """Write inputs and their answers."""
    from . import solving

    solving.generate(problem, count, out, seed)


@app.command()
def problems() -> None:
    """List the built-in problems."""
    from ..catalog.builtin.facts import FACTS

    print(f"{'name':<12}{'id':<11}{'limits':<23}answer")
    for f in FACTS.values():
        limits = f"{f.seconds} s, {f.megabytes} MB{' (assumed)' * f.limits_assumed}"
        print(f"{f.name:<12}{f.id or '-':<11}{limits:<23}{f.summary}")


@app.command()
def new(name: Annotated[str, Argument(metavar="NAME")]) -> None:
    """Write NAME.py, a problem file to start from."""
    from ..catalog.declared import write_template

    path = write_template(name)
    print(f"Wrote {path}. Edit it, then run: banrye hunt SOLUTION -p {path}")


_Problem = Annotated[str | None, Argument(metavar="PROBLEM", help=o.PROBLEM_HELP)]


@corpus.command("list")
def list_cases(problem: _Problem = None, corpus: o.CorpusFolder = o.DEFAULT_CORPUS) -> None:
    """One line for each case."""
    from .studying import Shelf

    raise Exit(Shelf(corpus, problem).list_cases())


@corpus.command()
def show(
    problem: Annotated[str | None, Argument(metavar="PROBLEM[/CASE]")] = None,
    case: Annotated[str | None, Argument(metavar="CASE")] = None,
    corpus: o.CorpusFolder = o.DEFAULT_CORPUS,
) -> None:
    """A case, its story, and the reason for its answer."""
    from . import studying

    raise Exit(studying.show(corpus, problem, case))


@corpus.command()
def add(
    problem: o.ProblemArgument,
    input: Annotated[Path, Argument(metavar="INPUT", help="Default: standard input.")] = Path("-"),
    name: Annotated[str, Option(metavar="TEXT", help="Default: a hash of the input.")] = "",
    why: Annotated[str, Option(metavar="TEXT", help="Why it matters.")] = "No reason was given.",
    source: Annotated[str, Option(metavar="TEXT", help="Where it is from.")] = "banrye corpus add",
    corpus: o.CorpusFolder = o.DEFAULT_CORPUS,
) -> None:
    """Validate an input, work out its answer, and store it."""
    from . import studying

    studying.add(corpus, problem, input, name=name, why=why, source=source)


@corpus.command()
def replay(
    problem: _Problem = None,
    solutions: Annotated[list[Path] | None, Argument(metavar="SOLUTION")] = None,
    corpus: o.CorpusFolder = o.DEFAULT_CORPUS,
) -> None:
    """Which case defeats which solution, or which of the problem's own solvers."""
    from .studying import Shelf

    raise Exit(Shelf(corpus, problem).replay(solutions or []))


@corpus.command()
def export(
    out: Annotated[Path, Option(metavar="DIR", help="With several problems, a folder for each.")],
    problem: _Problem = None,
    format: Annotated[
        Literal["oj", "icpc"], Option(help="oj: test/*.in and .out. icpc: *.in and .ans.")
    ] = "oj",
    corpus: o.CorpusFolder = o.DEFAULT_CORPUS,
) -> None:
    """Write the cases for another tool."""
    from .studying import Shelf

    raise Exit(Shelf(corpus, problem).export(out, format))


@corpus.command()
def report(
    problem: _Problem = None,
    out: Annotated[Path, Option(metavar="FILE")] = Path("corpus.html"),
    corpus: o.CorpusFolder = o.DEFAULT_CORPUS,
) -> None:
    """Write one HTML page of the cases, which works offline."""
    from .studying import Shelf

    raise Exit(Shelf(corpus, problem).report(out))
