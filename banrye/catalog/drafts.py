"""Writes a new problem file: the template, or a draft from samples."""

import os
from pathlib import Path
from string import Template

from ..errors import BanryeError, ProblemError
from ..files import write_whole, writing
from ..inputs.expressions import quoted
from ..problem.model import Problem
from ..reading.samples import from_samples
from ..text import tidy
from . import judging
from .builtin import LISTINGS
from .samples import Gathered


def write_template(name: str) -> Path:
    path = _path(name)
    return _write(path, _resource("template.py.txt").replace("NAME", path.stem))


def write_draft(name: str, gathered: Gathered, references: list[Path]) -> Path:
    path, samples = _path(name), gathered.samples
    gathered.require_one_output()
    for reference in references:
        if not reference.is_file():
            raise BanryeError(f"--reference {reference}: no such file")
    if not (spec := from_samples([tidy(case.text) for case in samples.cases])):
        raise BanryeError(
            f"the samples in {samples.place} show no format that banrye knows. If they are all for "
            "one problem, leave out --samples, and write `read` from the template."
        )
    judge = judging.told_by(gathered.urls, [path])
    limits, rule = gathered.limits(judge), gathered.rule
    program = _programs(references, path.parent)
    arguments = [
        f"reference={program},  # A program's file, or a function of what `read` returns.",
        f"time_limit={limits.seconds:g},  # Seconds.",
        f"memory_limit={round(limits.memory)},  # Megabytes.",
    ]
    if limits.allowance or (judge and not judge.allowances):
        arguments.append('allowance="none",  # No extra time for slow languages.')
    if judge and judge.compare != "tokens":
        arguments.append(f'compare="{judge.compare}",  # As the judge compares outputs.')
    if rule.tolerance:
        arguments.append(f"tolerance={rule.tolerance:g},  # guess: the answers have decimals")
    text = Template(_resource("draft.py.txt")).substitute(
        name=path.stem, read=spec.source(), arguments="\n    ".join(arguments)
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
