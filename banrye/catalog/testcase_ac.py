"""A problem folder of github.com/testcase-ac/testcase-ac, as its FORMAT.en.md describes it."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from attrs import evolve, frozen

from ..errors import CompileError, MissingToolError
from ..problem.case import Case, Setup
from ..problem.compare import Comparison, Rule
from ..problem.domain import Domain
from ..problem.judges import JUDGES
from ..problem.layouts import Layout
from ..problem.limits import Limits
from ..problem.rules import Rules
from ..problem.skip import Skip
from ..problem.source import USUAL_SHARE, Generator
from ..problem.task import Task
from ..programs.languages import SUFFIXES
from ..programs.options import Options, Role
from ..programs.program import Program
from ..text import first_error, read_text
from . import checkers, folders, tools
from .checkouts import TESTLIB
from .validators import ValidatorProgram

LANGUAGE_TAGS = {
    "cpp20": "cpp",
    "c11": "c",
    "python3": "python",
    "pypy3": "pypy",
    "nodejs": "javascript",
    "golang": "go",
    "rust2021": "rust",
}
NATIVE_MEGABYTES = 64  # The site gives no less to C, C++ and Rust.
OUTPUT_MEGABYTES = 80


def recognises(folder: Path) -> bool:
    return (folder / "metadata.yaml").is_file() or any(folder.glob("correct*.*"))


def load(path: Path, options: Options) -> Task:
    folder = _Folder(path.resolve(), options)  # A problem that two contests share is a link.
    checks, metadata = folder.sources("checker"), folder.metadata
    if folder.sources("interactor") or any("registerInteraction" in read_text(p) for p in checks):
        raise folders.refuse_kind(folder.path, "an interactive")
    limits = _limits(path, metadata)
    rules = Rules(validators=tuple(map(ValidatorProgram, folder.tools("validator"))))
    sources: tuple[Generator, ...] = tuple(
        map(tools.Generator, folder.tools("generator", Role.GENERATOR))
    )
    if metadata.get("outputOnly"):
        rules, sources = Rules(validators=(_NoInput(),)), (_NoInput(),)
    singles = list(map(tools.Generator, folder.tools("singlegen", Role.GENERATOR)))
    correct = folder.sources("correct")
    references = [tools.reference(p, folder.options(p), limits) for p in correct]
    return Task(
        name=_name(folder.path),
        domain=Domain(rules=rules, generators=sources, stored=partial(_stored, folder, singles)),
        oracle=folders.oracle(references, _comparison(folder), 2 * limits.seconds + 2),
        limits=limits,
        layout=Layout("testcase_{name}.in", "testcase_{name}.out"),
        right=tuple(Program(p, limits, folder.options(p), p.name) for p in correct),
        wrong=tuple(
            Program(p, limits, folder.options(p), p.name) for p in folder.sources("rejected")
        ),
    )


class _Folder:
    def __init__(self, path: Path, options: Options) -> None:
        self.path = path
        self.metadata = folders.settings(path / "metadata.yaml")
        self.files = sorted(file for file in path.iterdir() if file.is_file())
        self._tags = folders.mapping(self.metadata.get("codes"), "codes in metadata.yaml")
        testlibs = (home / TESTLIB for home in path.parents if (home / TESTLIB).is_dir())
        self._options = evolve(options, includes=(*testlibs, *options.includes))

    def sources(self, role: str) -> list[Path]:
        named = [path for path in self.files if re.fullmatch(rf"{role}(_.*)?", path.stem)]
        return [
            path for path in named if path.suffix.lower() in SUFFIXES or path.name in self._tags
        ]

    def options(self, path: Path) -> Options:
        tag = self._tags.get(path.name, "cpp23" if path.suffix == ".cpp" else None)
        return evolve(self._options, language=tag and LANGUAGE_TAGS.get(str(tag), str(tag)))

    def tools(self, name: str, role: Role = Role.TOOL) -> list[Program]:
        return [tools.tool(path, self._tool_options(path), role) for path in self.sources(name)]

    def _tool_options(self, path: Path) -> Options:
        """Most of testlib is never called, and the rest runs only a little slower at -Og."""
        options = self.options(path)
        if options.language not in ("cpp", "cpp23"):
            return options
        # The headers of later standards take longer to read.
        return evolve(options, language="cpp17+", hasty_flags=("-Og", "-fwhole-program"))


def _limits(path: Path, metadata: dict[str, Any]) -> Limits:
    """The site gives slow languages their allowance on Baekjoon's problems alone."""
    place = _place(path.absolute()) or _place(path.resolve()) or ("boj",)
    return Limits(
        folders.positive(metadata.get("timeLimitMs") or 2000, "timeLimitMs") / 1000,
        folders.positive(metadata.get("memoryLimitMb") or 256, "memoryLimitMb"),
        OUTPUT_MEGABYTES,
        allowance=None if place[0] == "boj" else "none",
        native_memory=NATIVE_MEGABYTES,
        judge=JUDGES["baekjoon"],  # The site runs every program as Baekjoon does.
    )


def _comparison(folder: _Folder) -> Comparison:
    if programs := folder.tools("checker"):
        return checkers.Trimming(programs[0])
    if folder.metadata.get("isSpecialJudge"):
        return checkers.Missing(f"{folder.path} allows several answers, but has no checker.cpp")
    return Rule("baekjoon")


def _stored(folder: _Folder, singles: list[tools.Generator], rules: Rules) -> Iterator[Case | Skip]:
    files = [path for path in folder.files if _is_case(path.name) and path.suffix not in SUFFIXES]
    for path in sorted(files, key=lambda path: path.stat().st_size):
        answer = path.with_name(path.name.replace(".in", ".out", 1))
        yield Case(
            read_text(path), name=path.name, answer=_answer(answer) if answer != path else None
        )
    for single in singles:
        name = single.program.name
        try:
            made = single.make(rules)
        except CompileError as error:
            made = Skip(f"{single.name} does not build", first_error(error.log))
        except MissingToolError as error:
            made = Skip(f"{single.name} cannot run", str(error))
        yield (
            evolve(made, name=name, answer=_answer(folder.path / f"{name}.out"))
            if isinstance(made, Case)
            else made
        )


def _place(folder: Path) -> tuple[str, ...]:
    """("boj", "1753") for testcase/boj/1753, and nothing outside a checkout."""
    root = next((home for home in folder.parents if home.name == "testcase"), None)
    place = folder.relative_to(root).parts if root else ()
    return () if ".." in place else place


def _name(folder: Path) -> str:
    return folders.slug(*(_place(folder) or folder.parts[-2 if folder.name.isdigit() else -1 :]))


def _is_case(name: str) -> bool:
    return ".in" in name or (name.startswith("testcase") and ".out" not in name)


def _answer(path: Path) -> str | None:
    return read_text(path) if path.is_file() else None


@frozen
class _NoInput:
    """The validator and the source of a problem that takes no input."""

    name = "metadata.yaml"
    required = True
    share = USUAL_SHARE

    def prepare(self) -> None:
        """There is nothing to build."""

    def objection(self, case: Case, *, fresh: bool) -> str | None:
        return "this problem takes no input" if case.text else None

    def format(self, setup: Setup) -> None:
        """There is nothing to read."""

    def cases(self, rules: Rules, rng: Random, *, hurried: bool = False) -> Iterator[Case | Skip]:
        yield Case("")
