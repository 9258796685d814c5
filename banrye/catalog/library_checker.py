"""Problems of Library Checker, in a clone of yosupo06/library-checker-problems."""

import json
import shutil
import tomllib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from attrs import evolve

from ..errors import ProblemError
from ..problem.domain import Domain
from ..problem.layouts import Layout
from ..problem.limits import Limits
from ..problem.rules import Rules
from ..problem.task import Task
from ..programs.options import Options, Role
from ..programs.program import Program
from ..text import read_text
from . import checkers, copies, folders, scripted, tools
from .validators import ValidatorProgram

MEGABYTES, OUTPUT_MEGABYTES = 1024, 256
BUILT = ("in", "out")  # The folders in which the project's own script leaves the tests.
EXCUSES = ("allow_tle", "allow_wa", "allow_re")
LIST_THEM = 'List them in info.toml: [[tests]] with name = "found.in" and number = {end}.'


def recognises(folder: Path) -> bool:
    return (folder / "info.toml").is_file()


def load(folder: Path, options: Options) -> Task:
    folder = folder.resolve()
    try:
        return _task(folder, tomllib.loads(read_text(folder / "info.toml")), options)
    except (tomllib.TOMLDecodeError, KeyError, TypeError, AttributeError) as error:
        raise ProblemError(f"{folder / 'info.toml'} is not as expected: {error!r}") from error


def _task(folder: Path, info: dict[str, Any], options: Options) -> Task:
    commons = [home / "common" for home in folder.parents if (home / "common/testlib.h").is_file()]
    copy = _with_parameters(folder, info.get("params", {}))
    options = evolve(options, includes=(*commons[:1], *options.includes))
    seconds = folders.positive(info.get("timelimit"), "timelimit")
    limits = Limits(seconds, MEGABYTES, OUTPUT_MEGABYTES, allowance="none")

    def solution(name: str) -> Program:
        return Program(copy / "sol" / name, limits, options, name)

    listed = [x for x in info.get("solutions", []) if x["name"] != "correct.cpp"]
    wrong = [x for x in listed if x.get("expect", "AC") != "AC" and not x.get("function")]
    unjudged = [x for x in listed if x not in wrong and any(map(x.get, ("function", *EXCUSES)))]
    right = ["correct.cpp", *(x["name"] for x in listed if x not in wrong + unjudged)]
    reference = tools.reference(copy / "sol/correct.cpp", options, limits)
    checker = checkers.Testlib(tools.tool(copy / "checker.cpp", options))
    rules = Rules(validators=(ValidatorProgram(tools.tool(copy / "verifier.cpp", options)),))
    tests = list(_tests(copy / "gen", info["tests"], options))
    found = sum(group["number"] for group in info["tests"] if group["name"] == "found.in")
    return Task(
        name=folders.slug(folder.name),
        domain=Domain(rules=rules, stored=partial(scripted.cases, tests)),
        oracle=folders.oracle([reference], checker, 2 * seconds + 2),
        limits=limits,
        layout=Layout("gen/found_{number:02}.in", first=found, advice=LIST_THEM),
        right=tuple(map(solution, right)),
        wrong=tuple(solution(x["name"]) for x in wrong),
        unjudged=tuple(x["name"] for x in unjudged),
    )


def _with_parameters(folder: Path, parameters: dict[str, Any]) -> Path:
    """A copy of the folder, with the params.h that its programs include."""
    every = (path for path in folder.rglob("*") if path.is_file())
    files = [path for path in every if path.relative_to(folder).parts[0] not in BUILT]
    lines = [
        f"#define {name} {'(long long)' if isinstance(value, int) else ''}{json.dumps(value)}\n"
        for name, value in parameters.items()
    ]

    def fill(copy: Path) -> None:
        for path in files:
            target = copy / path.relative_to(folder)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
        (copy / "params.h").write_text("".join(lines), encoding="utf-8")

    return copies.copy_of(files, fill)


def _tests(home: Path, groups: list[dict[str, Any]], options: Options) -> Iterator[scripted.Test]:
    """A generator's argument is the number of its test."""
    for group in groups:
        path = home / group["name"]
        program = None if path.suffix == ".in" else tools.tool(path, options, Role.GENERATOR)
        for number in range(group["number"]):
            name = f"{path.stem}_{number:02}"
            generator = tools.Generator(program, (str(number),)) if program else None
            yield scripted.Test(name, home / f"{name}.in", generator=generator)
