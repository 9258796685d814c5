"""A problem folder of github.com/testcase-ac/testcase-ac, as its FORMAT.en.md describes it."""

import re
from collections.abc import Iterator
from pathlib import Path

from attrs import evolve

from ..problem.errors import InputError, ProblemError
from ..problem.model import Parts, Problem, Stored
from ..problem.text import read_text
from ..programs.languages import SUFFIXES
from ..programs.process import Limits
from ..programs.program import Options, Program
from . import folders, tools

LANGUAGE_TAGS = {
    "cpp20": "cpp",
    "c11": "c",
    "python3": "python",
    "pypy3": "pypy",
    "nodejs": "javascript",
    "golang": "go",
    "rust2021": "rust",
}
TESTLIB = Path("third_party", "testlib")


def recognises(folder: Path) -> bool:
    return (folder / "metadata.yaml").is_file() or any(folder.glob("correct*.*"))


def load(folder: Path) -> Problem:
    folder = folder.resolve()  # A problem that two contests share is a link to one folder.
    metadata = folders.settings(folder / "metadata.yaml")
    codes = folders.mapping(metadata.get("codes"), "codes in metadata.yaml")
    limits = Limits(
        folders.positive(metadata.get("timeLimitMs") or 2000, "timeLimitMs") / 1000,
        max(64, folders.positive(metadata.get("memoryLimitMb") or 256, "memoryLimitMb")),
    )
    files = sorted(path for path in folder.iterdir() if path.is_file())
    includes = tuple(home / TESTLIB for home in folder.parents if (home / TESTLIB).is_dir())

    def options(path: Path) -> Options:
        tag = codes.get(path.name, "cpp23" if path.suffix == ".cpp" else None)
        return Options(language=tag and LANGUAGE_TAGS.get(str(tag), str(tag)), includes=includes)

    def sources(role: str) -> list[Path]:
        named = [path for path in files if re.fullmatch(rf"{role}(_.*)?", path.stem)]
        return [path for path in named if path.suffix.lower() in SUFFIXES or path.name in codes]

    def helpers(role: str) -> tuple[Program, ...]:
        return tuple(
            tools.tool(path, _quick_to_build(path, options(path))) for path in sources(role)
        )

    validators, checkers, generators = (
        helpers("validator"),
        helpers("checker"),
        helpers("generator"),
    )
    if any("registerInteraction" in read_text(path) for path in sources("checker")) or (
        sources("interactor")
    ):
        raise folders.refuse_kind(folder, "an interactive")
    if not sources("correct"):
        raise ProblemError(f"{folder} has no reference: a file named correct_* is needed")
    if metadata.get("isSpecialJudge") and not checkers:
        raise ProblemError(f"{folder} allows several answers, but has no checker.cpp")
    parts = Parts(
        references=tuple(tools.reference(path, options(path)) for path in sources("correct")),
        patience=2 * limits.seconds + 2,
        right=tuple(Program(p, limits, options(p), p.name) for p in sources("correct")),
        wrong=tuple(Program(p, limits, options(p), p.name) for p in sources("rejected")),
        tools=validators + checkers + generators,
        validator=tools.exit_status_validator(validators[0]) if validators else None,
        check=tools.testlib_checker(checkers[0]) if checkers else None,
    )
    if metadata.get("outputOnly"):
        parts = evolve(parts, validator=_no_input, generate=lambda _: "")
    bare = Problem(
        _name(folder), time_limit=limits.seconds, memory_limit=int(limits.memory), parts=parts
    )
    singles = dict(zip(sources("singlegen"), helpers("singlegen"), strict=True))

    def stored() -> Iterator[Stored]:
        cases = [path for path in files if _is_case(path.name) and path.suffix not in SUFFIXES]
        for path in sorted(cases, key=lambda path: path.stat().st_size):
            yield Stored(
                path.name, read_text(path), _answer(path, path.name.replace(".in", ".out", 1))
            )
        for path, program in singles.items():
            text = tools.generated(program, bare.canonical)
            yield Stored(path.name, text, _answer(path, f"{path.name}.out"))

    generate = tools.generator(generators, bare.canonical) if generators else parts.generate
    every = (*parts.tools, *singles.values())
    return evolve(bare, parts=evolve(parts, stored=stored, generate=generate, tools=every))


def _quick_to_build(path: Path, options: Options) -> Options:
    """testlib builds in half the time at -Og, and runs only a little slower."""
    return evolve(options, flags=("-Og",)) if path.suffix == ".cpp" else options


def _name(folder: Path) -> str:
    """boj-1753 for testcase/boj/1753."""
    root = next((home for home in folder.parents if home.name == "testcase"), None)
    depth = len(folder.relative_to(root).parts) if root else 1 + folder.name.isdigit()
    return folders.slug(*folder.parts[-depth:])


def _is_case(name: str) -> bool:
    return ".in" in name or (name.startswith("testcase") and ".out" not in name)


def _answer(case: Path, name: str) -> str | None:
    return (
        read_text(case.with_name(name))
        if name != case.name and case.with_name(name).is_file()
        else None
    )


def _no_input(text: str) -> str:
    if text.strip():
        raise InputError("this problem takes no input")
    return ""
