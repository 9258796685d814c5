"""Writes a new problem file: the template, or a draft from samples or from a statement."""

import os
from pathlib import Path
from string import Template

from ..errors import BanryeError, ProblemError
from ..files import write_whole, writing
from ..inputs.expressions import quoted
from ..inputs.spec import Spec
from ..problem.model import Problem
from ..reading.samples import from_samples
from ..text import tidy
from . import judging
from .builtin import LISTINGS
from .declared import UNREAD_MARK
from .samples import Gathered
from .statements import Statement

CHECKER = """

def check(values, expected, actual):
    {mark} {line!r}
    # Judge `actual` by the values that `read` returns. So far it may be any answer at all.
    refusals = [{refusals}]
    return (expected.strip().lower() in refusals) == (actual.strip().lower() in refusals)
"""


def write_template(name: str) -> Path:
    path = _path(name)
    return _write(path, _resource("template.py.txt").replace("NAME", path.stem))


def write_draft(name: str, gathered: Gathered, references: list[Path]) -> Path:
    path, samples = _path(name), gathered.samples
    gathered.require_one_output()
    if not (spec := _guessed(gathered)):
        raise BanryeError(
            f"the samples in {samples.place} show no format that banrye knows. If they are all for "
            "one problem, leave out --samples, and write `read` from the template."
        )
    arguments = [*_arguments(path, gathered, references), *_guessed_tolerance(gathered)]
    return _write_draft(path, "its samples", spec.source(), arguments)


def write_stated(name: str, statement: Statement, references: list[Path]) -> Path:
    path, gathered = _path(name), statement.gathered
    gathered.require_one_output()
    if statement.page.parameters:
        raise BanryeError(
            f"{statement.label} is the statement of a function, for which there is no problem "
            "file. Give it to `banrye hunt` with -p."
        )
    reading, answers = statement.reading, statement.answers
    if not (spec := reading.spec or _guessed(gathered)):
        raise BanryeError(
            f"the input's format in {statement.label} was not understood, and no sample shows it. "
            "Add --samples, or leave out --statement and write `read` from the template."
        )
    header, body = spec.source().split("\n", 1)
    marked = [
        *(f"    {UNREAD_MARK} {line!r}" for line in (*reading.unread, *reading.promises)),
        *(f"    # guess: {sentence!r}" for sentence in reading.guesses),
    ]
    functions = "\n".join([header, *marked, body])
    arguments = _arguments(path, gathered, references, "icpc" if answers.ignores_case else None)
    if answers.several:
        refusals = ", ".join(quoted(word.lower()) for word in answers.refusals or ["no"])
        functions += CHECKER.format(mark=UNREAD_MARK, line=answers.several, refusals=refusals)
        arguments.append("checker=check,")
    elif answers.tolerance:
        arguments.append(f"tolerance={answers.tolerance:g},  # As the statement says.")
    else:
        arguments += _guessed_tolerance(gathered)
    return _write_draft(path, "its statement", functions, arguments)


def _guessed(gathered: Gathered) -> Spec | None:
    return from_samples([tidy(case.text) for case in gathered.samples.cases])


def _guessed_tolerance(gathered: Gathered) -> list[str]:
    tolerance = gathered.rule.tolerance
    return [f"tolerance={tolerance:g},  # guess: the answers have decimals"] if tolerance else []


def _arguments(
    path: Path, gathered: Gathered, references: list[Path], compare: str | None = None
) -> list[str]:
    """The lines for `Problem` that give the reference, the limits and the judge's rules."""
    for reference in references:
        if not reference.is_file():
            raise BanryeError(f"--reference {reference}: no such file")
    judge = judging.told_by(gathered.urls, [path])
    limits, program = gathered.limits(judge), _programs(references, path.parent)
    arguments = [
        f"reference={program},  # A program's file, or a function of what `read` returns.",
        f"time_limit={limits.seconds:g},  # Seconds.",
        f"memory_limit={round(limits.memory)},  # Megabytes.",
    ]
    if limits.allowance or (judge and not judge.allowances):
        arguments.append('allowance="none",  # No extra time for slow languages.')
    if (compare := compare or (judge.compare if judge else None)) not in (None, "tokens"):
        arguments.append(f'compare="{compare}",  # As the judge compares outputs.')
    return arguments


def _write_draft(path: Path, source: str, functions: str, arguments: list[str]) -> Path:
    text = Template(_resource("draft.py.txt")).substitute(
        name=path.stem, source=source, functions=functions, arguments="\n    ".join(arguments)
    )
    return _write(path, text)


def _programs(references: list[Path], home: Path) -> str:
    """The source of `Problem`'s argument: None, one file or a list."""
    files = ", ".join(quoted(Path(os.path.relpath(one, home)).as_posix()) for one in references)
    return f"[{files}]" if len(references) > 1 else files or "None"


def _path(name: str) -> Path:
    path = Path(name.removesuffix(".py") + ".py")
    if Problem(path.stem).name in LISTINGS:
        raise ProblemError(f"{path.stem} is a built-in problem: choose another name")
    return path


def _resource(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")


def _write(path: Path, text: str) -> Path:
    if os.path.lexists(path):
        raise ProblemError(f"cannot write {path}: File exists")
    with writing(path):
        write_whole({path: text.encode()})
    return path
