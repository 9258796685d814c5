"""The commands and their arguments."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path

from .. import __version__

# The names in problem/, which is too slow to import for --help. A test holds them equal.
JUDGES = (
    *("baekjoon", "codeforces", "atcoder", "kattis", "cses", "usaco"),
    *("leetcode", "programmers", "swea"),
)
RULES = ("tokens", "baekjoon", "icpc", "exact", "codeforces", "usaco", "any-order")
INTERRUPTED = 130  # The exit status.
DEFAULT_CORPUS = Path("counterexamples")
MAX_JOBS = 256
MAX_GENERATED = 1_000_000
PROBLEM = "a name, an id, the judge's URL, a saved statement, a problem file or a folder"
SAMPLES = "a folder of .in and .out files, or a .prob or .json file"
INPUT = "a file, or - for standard input"
REFERENCE = "a program that is known to be right; if it is repeated, all must agree"
WAYS_IN = """Find, shrink, confirm and save a counterexample. Start from what you have:

  a statement        banrye hunt sol.cpp --reference brute.py -p page.html
  a function         banrye hunt solution.py --reference accepted.py
  samples beside it  banrye hunt sol.cpp --reference brute.py
  a Baekjoon number  banrye fetch 1753 && banrye hunt sol.cpp -p 1753

The reference is any program that is right: a brute force will do."""


def _positive(kind: Callable[[str], float], most: int = 10**9) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < (value := kind(text)) <= most:
            raise ArgumentTypeError(f"must be above 0 and at most {most:,}, got {text}")
        return value

    return number


def _search(p: ArgumentParser, cases: str) -> None:
    add = p.add_argument
    add("--budget", metavar="SECONDS", type=_positive(float), help="of search (10, unless --cases)")
    add("--cases", metavar="N", type=_positive(int), help=cases)
    add("--jobs", metavar="N", type=_positive(int, MAX_JOBS), help="workers (one for each core)")
    add("--no-replay", action="store_true", help="skip every stored case")


def _seed(p: ArgumentParser) -> None:
    p.add_argument("--seed", metavar="N", type=int, help="to repeat a run (random)")


def _json(p: ArgumentParser) -> None:
    p.add_argument("--json", action="store_true", help="print a line of JSON for each solution")


def _corpus(p: ArgumentParser) -> None:
    note = "your stored cases (./counterexamples)"
    p.add_argument("--corpus", metavar="DIR", type=Path, default=DEFAULT_CORPUS, help=note)


def _tools(p: ArgumentParser) -> None:
    note = "a folder of C and C++ headers, for every program"
    p.add_argument("--include", metavar="DIR", type=Path, action="append", default=[], help=note)
    p.add_argument("--python", metavar="PATH", help="runs every Python program (your own Python)")


def _judging(p: ArgumentParser) -> None:
    """What `hunt` and `shrink` share."""
    add, amount = p.add_argument, _positive(float)
    add("-p", "--problem", help=f"{PROBLEM} (taken from the solution's path)")
    add("--shrink-budget", metavar="SECONDS", type=amount, default=20, help="of shrinking (20)")
    add("--suggest", action="store_true", help="look for a one-line edit that no input refutes")
    add("--suggest-budget", metavar="SECONDS", type=amount, help="of that search (30)")
    _seed(p)
    _json(p)
    add("--report", metavar="FILE", type=Path, help="also write the result as an HTML page")
    _corpus(p)
    add("--no-save", action="store_true", help="do not store a counterexample")
    _running(p)


def _running(p: ArgumentParser) -> None:
    """What every command that runs your solutions takes."""
    add, amount = p.add_argument, _positive(float)
    add("--samples", metavar="PATH", type=Path, help=f"{SAMPLES} (those beside the solution)")
    add("--no-samples", action="store_true", help="do not look for samples")
    _tools(p)
    p.set_defaults(vote=False)
    add = p.add_argument_group("the judge's rules, in place of the problem's own").add_argument
    note = f"one of {', '.join(JUDGES)} (taken from a URL, the samples' file or the path)"
    add("--judge", metavar="NAME", type=str.lower, choices=JUDGES, help=note)
    add("--compare", choices=RULES, help="how outputs must agree")
    add("--tolerance", metavar="X", type=amount, help="the absolute or relative error of numbers")
    add(
        "--allowance", choices=("baekjoon", "none"), help="extra time and memory for slow languages"
    )
    add = p.add_argument_group("running the solution").add_argument
    add("--cold", action="store_true", help="start a fresh process for every case")
    add("--sanitize", action="store_true", help="build C and C++ with ASan and UBSan")
    add("--language", metavar="NAME", help="such as pypy or cpp14")
    add("--flags", metavar="TEXT", default="", help="more flags for the compiler")
    add("--run", metavar="COMMAND", help="any command line, with {} for the file")
    add("--time-limit", metavar="SECONDS", type=amount, help="in place of the judge's")
    add("--memory-limit", metavar="MB", type=amount, help="in place of the judge's")
    add("--output-limit", metavar="MB", type=amount, help="(32)")
    _loose(p)


def _loose(p: ArgumentParser) -> None:
    add = p.add_argument_group("a problem made of loose files").add_argument
    add("--reference", metavar="FILE", type=Path, action="append", default=[], help=REFERENCE)
    note = 'is given a seed, and prints an input; "FILE ARGS" gets those first; it may be repeated'
    add("--generator", metavar="FILE", action="append", default=[], help=note)
    add("--validator", metavar="FILE", type=Path, help="exits with 0 on a valid input")
    add("--trust", action="store_true", help="the validator has every rule of the statement")
    add("--checker", metavar="FILE", type=Path, help="is given the files: input, output, answer")
    add("--interactor", metavar="FILE", type=Path, help="likewise, and talks to the solution")


def _hunt(p: ArgumentParser) -> None:
    """find, shrink, confirm and save a counterexample"""
    p.add_argument("solutions", metavar="SOLUTION", nargs="+", type=Path, help="files or folders")
    _search(p, "stop after so many distinct inputs")
    _judging(p)
    note = "with no reference, let the majority of three or more solutions answer"
    p.add_argument("--vote", action="store_true", help=note)
    p.set_defaults(input=None)


def _shrink(p: ArgumentParser) -> None:
    """shrink a failing input that you already have"""
    p.add_argument("solutions", metavar="SOLUTION", nargs=1, type=Path)
    p.add_argument("input", metavar="INPUT", type=Path, help=INPUT)
    _judging(p)
    p.set_defaults(budget=None, cases=None, jobs=None, no_replay=True)


def _problem_and_input(p: ArgumentParser) -> None:
    p.add_argument("problem", metavar="PROBLEM", help=PROBLEM)
    p.add_argument("input", metavar="INPUT", nargs="?", type=Path, default="-", help=INPUT)


def _solve(p: ArgumentParser) -> None:
    """print the answer to an input"""
    _problem_and_input(p)
    p.add_argument("--solver", metavar="NAME", help="such as optimized or blog (reference)")
    p.add_argument("--explain", action="store_true", help="draw the reason for the answer")
    p.add_argument("--no-limits", action="store_true", help="read past the judge's limits")


def _verify(p: ArgumentParser) -> None:
    """check that a problem's right solvers agree and its wrong ones are caught"""
    p.add_argument("problems", metavar="PROBLEM", nargs="*", default=[], help="(the built-in ones)")
    _search(p, "distinct inputs for each solver (500 new ones for a right one)")
    _corpus(p)
    p.add_argument("--no-save", action="store_true", help="do not store what a package lacks")
    _tools(p)
    _loose(p)
    _seed(p)
    _json(p)


def _generate(p: ArgumentParser) -> None:
    """write distinct inputs and their answers"""
    p.add_argument("problem", metavar="PROBLEM", nargs="?", help=f"{PROBLEM} (the loose files)")
    p.add_argument("--count", metavar="N", type=_positive(int, MAX_GENERATED), default=1)
    p.add_argument("--out", metavar="DIR", type=Path, help="for .in and .ans files (print inputs)")
    _seed(p)
    _tools(p)
    _loose(p)


def _problems(p: ArgumentParser) -> None:
    """list the built-in problems"""


def _new(p: ArgumentParser) -> None:
    """write NAME.py, a problem file to start from"""
    p.add_argument("name", metavar="NAME")
    p.add_argument("--samples", metavar="PATH", type=Path, help=f"to draft `read` from: {SAMPLES}")
    note = "to draft `read` from: a saved page, Markdown or pasted text, or a fetched URL"
    p.add_argument("--statement", metavar="FILE", help=note)
    note = f"with --samples or --statement: {REFERENCE}"
    p.add_argument("--reference", metavar="FILE", type=Path, action="append", default=[], help=note)


def _fetch(p: ArgumentParser) -> None:
    """keep a statement's page, or a problem from testcase.ac, in the cache"""
    note = "a statement's URL, a Baekjoon number, or a place such as koi/2023/1/elem/1"
    p.add_argument("problems", metavar="PROBLEM", nargs="+", help=note)


def _filters(p: ArgumentParser) -> None:
    def add(flag: str, metavar: str, note: str) -> None:
        p.add_argument(flag, metavar=metavar, action="append", default=[], help=note)

    add("--tag", "TAG", "only the cases with this tag")
    add("--solver", "NAME", "only those that are known to defeat this solver or file")


def _story(p: ArgumentParser) -> None:
    p.add_argument("--name", help="letters, digits and -")
    p.add_argument("--why", metavar="TEXT", help="why it matters")
    p.add_argument("--source", metavar="TEXT", help="where it is from")
    p.add_argument("--tag", action="append", default=[], help="adds a tag; it may be repeated")


def _solutions(p: ArgumentParser, note: str) -> None:
    _list(p)
    note = f"files or folders ({note})"
    p.add_argument("solutions", metavar="SOLUTION", nargs="*", type=Path, default=[], help=note)
    _running(p)


def _list(p: ArgumentParser) -> None:
    """print a line for each case"""
    p.add_argument("problem", metavar="PROBLEM", nargs="?", help=f"{PROBLEM} (all)")
    _filters(p)
    _corpus(p)


def _show(p: ArgumentParser) -> None:
    """show a case, its story and the reason for its answer"""
    _list(p)
    p.add_argument("case", metavar="CASE", nargs="?", help="may also be given as PROBLEM/CASE")


def _add(p: ArgumentParser) -> None:
    """validate inputs, work out their answers and store them"""
    p.add_argument("problem", metavar="PROBLEM", help=PROBLEM)
    note = "files, folders of .in files, or - for standard input"
    p.add_argument("inputs", metavar="INPUT", nargs="*", type=Path, default=[], help=note)
    _story(p)
    _corpus(p)


def _edit(p: ArgumentParser) -> None:
    """give a case a name, a reason or tags"""
    _remove(p)
    _story(p)
    p.add_argument("--untag", metavar="TAG", action="append", default=[], help="takes a tag off")
    p.add_argument("--trust", action="store_true", help="you have checked it: drop its doubt")


def _remove(p: ArgumentParser) -> None:
    """delete one of your cases"""
    p.add_argument("problem", metavar="[PROBLEM/]CASE", help="as `corpus list` gives it")
    p.add_argument("case", metavar="CASE", nargs="?", help="if PROBLEM came by itself")
    _corpus(p)


def _replay(p: ArgumentParser) -> None:
    """show which case defeats which solutions"""
    _solutions(p, "the problem's own solvers")


def _export(p: ArgumentParser) -> None:
    """write the cases for another tool"""
    _solutions(p, "with these, only the cases that defeat one are written")
    note = "only so many cases as are needed to defeat the same solutions"
    p.add_argument("--minimal", action="store_true", help=note)
    note = "oj: test/*.in and .out; icpc: *.in and .ans; package: as the problem has them (oj)"
    p.add_argument("--format", choices=("oj", "icpc", "package"), default="oj", help=note)
    note = "with several problems, it gets a folder for each"
    p.add_argument("--out", metavar="DIR", type=Path, required=True, help=note)


def _report(p: ArgumentParser) -> None:
    """write one HTML page of the cases, which works offline"""
    _solutions(p, "the problem's own solvers, and those on record")
    p.add_argument("--out", metavar="FILE", type=Path, default="corpus.html", help="(corpus.html)")


_Command = Callable[[ArgumentParser], None]
COMMANDS = (_hunt, _shrink, _solve, _verify, _generate, _problems, _new, _fetch)
CORPUS_COMMANDS = (_list, _show, _add, _edit, _remove, _replay, _export, _report)
CORPUS = "study the stored cases: the built-in ones and yours"


def parse(words: list[str]) -> tuple[str, Namespace]:
    """The command's name and its arguments. Exits after help, or with 2 on bad usage."""
    program = "banrye"
    commands: tuple[_Command, ...] = COMMANDS
    if words[:1] == ["corpus"]:
        program, commands, words = "banrye corpus", CORPUS_COMMANDS, words[1:]
    named: dict[str, _Command] = {command.__name__[1:]: command for command in commands}
    if not words or words[0] not in named:
        menu = _menu(program, named)
        menu.parse_args(words[:1])
        menu.exit(2, menu.format_help())
    name, *rest = words
    parser = ArgumentParser(f"{program} {name}", None, named[name].__doc__, allow_abbrev=False)
    if name == "hunt":
        parser.usage, parser.description = "%(prog)s SOLUTION... [options]", WAYS_IN
        parser.formatter_class = RawDescriptionHelpFormatter
    named[name](parser)
    while "--flags" in rest[:-1]:  # Its value starts with a dash, and must not pass for a flag.
        at = rest.index("--flags")
        rest[at : at + 2] = [f"--flags={rest[at + 1]}"]
    return name, parser.parse_args(rest) if "--" in rest else parser.parse_intermixed_args(rest)


def _menu(program: str, named: dict[str, _Command]) -> ArgumentParser:
    top = program == "banrye"
    menu = ArgumentParser(
        program,
        description="Find the smallest input on which a solution fails." if top else CORPUS,
        epilog="Exit status: 0 if nothing was found, 1 for a counterexample, 2 if it cannot run.",
    )
    menu.add_argument("--version", action="version", version=f"banrye {__version__}")
    choices = menu.add_subparsers(title="commands", metavar="COMMAND")
    for name, command in named.items():
        choices.add_parser(name, help=command.__doc__)
    if top:
        choices.add_parser("corpus", help=CORPUS)
    return menu
