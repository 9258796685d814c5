"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

PROBLEM_HELP = "A name, an id, the judge's URL, a problem file or a folder."
DEFAULT_CORPUS = Path("counterexamples")
MAX_JOBS = 256


def _positive(value: float | None) -> float | None:
    if value is not None and not 0 < value < 10**9:
        raise BadParameter(f"must be above 0 and below 10^9, got {value}")
    return value


def amount(metavar: str, help: str) -> object:
    return Option(metavar=metavar, help=help, callback=_positive)


def file(help: str) -> object:
    return Option(metavar="FILE", help=help, exists=True, dir_okay=False)


ProblemArgument = Annotated[str, Argument(metavar="PROBLEM", help=PROBLEM_HELP)]
ProblemOption = Annotated[
    str | None,
    Option("--problem", "-p", metavar="PROBLEM", help=f"{PROBLEM_HELP} Default: from the path."),
]
Budget = Annotated[float | None, amount("SECONDS", "Time to search. Default: 10, unless --cases.")]
Cases = Annotated[int | None, Option(metavar="N", min=1, help="Stop after N distinct inputs.")]
Seed = Annotated[int | None, Option(metavar="N", help="Repeat a run. Default: random.")]
Jobs = Annotated[
    int | None, Option(metavar="N", min=1, max=MAX_JOBS, help="Workers. Default: the cores.")
]
ShrinkBudget = Annotated[float, amount("SECONDS", "Time to shrink.")]
Json = Annotated[bool, Option("--json", help="Print one line of JSON for each solution.")]
Report = Annotated[Path | None, Option(metavar="FILE", help="Also write the result as HTML.")]
CorpusFolder = Annotated[Path, Option("--corpus", metavar="DIR", help="Your own stored cases.")]
NoSave = Annotated[bool, Option("--no-save", help="Do not store a counterexample.")]
NoReplay = Annotated[bool, Option("--no-replay", help="Skip every stored case.")]
Cold = Annotated[bool, Option("--cold", help="Start a fresh process for every case.")]
Sanitize = Annotated[bool, Option("--sanitize", help="Build C and C++ with ASan and UBSan.")]
Language = Annotated[str | None, Option(metavar="NAME", help="Such as pypy or cpp14.")]
Flags = Annotated[str, Option(metavar="TEXT", help="More flags for the compiler.")]
Run = Annotated[str | None, Option(metavar="COMMAND", help="Any command line; {} is the file.")]
TimeLimit = Annotated[float | None, amount("SECONDS", "For one case, in place of the judge's.")]
MemoryLimit = Annotated[float | None, amount("MB", "In place of the judge's.")]
OutputLimit = Annotated[float | None, amount("MB", "Default: 32.")]
Reference = Annotated[Path | None, file("A program that is known to be right.")]
Generator = Annotated[Path | None, file("A program that prints an input, given a seed.")]
Validator = Annotated[Path | None, file("A program that exits with 0 on a valid input.")]
Checker = Annotated[Path | None, file("A program that is given: input, output, answer.")]
