"""An ICPC or Kattis problem package, in the legacy format or in 2023-07 and 2025-09."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ..problem.compare import same_tokens
from ..problem.errors import ProblemError
from ..problem.model import Parts, Problem, Stored
from ..problem.text import read_text
from ..programs.languages import SUFFIXES
from ..programs.process import Limits
from ..programs.program import Options, Program
from . import folders, tools

ACCEPTED, REJECTED = 42, 43
ASSUMED_SECONDS = 5  # A package may leave its time limit to be worked out by the judge.
REFUSED = {"interactive": "an interactive", "multi-pass": "a multi-pass"}
REFUSED["submit-answer"] = "a submit-answer"
WRONG = ("wrong_answer", "run_time_error", "time_limit_exceeded", "rejected")
GROUP_FILES = ("testdata.yaml", "test_group.yaml")
QUICKEST_FIRST = (".cpp", ".cc", ".c", ".py", ".java")

Arguments = tuple[str, ...]


def recognises(folder: Path) -> bool:
    return (folder / "problem.yaml").is_file()


def load(folder: Path) -> Problem:
    folder = folder.resolve()
    config = folders.settings(folder / "problem.yaml")
    for word, kind in REFUSED.items():
        if word in f"{config.get('type')} {config.get('validation')}":
            raise folders.refuse_kind(folder, kind)
    notes: list[str] = []
    limits = _limits(folder, config, notes)
    cases = [
        path for group in ("sample", "secret") for path in (folder / "data" / group).rglob("*.in")
    ]
    cases.sort(key=lambda path: (path.stat().st_size, path))
    groups = [_group_settings(folder, case) for case in cases] or [{}]

    def programs(*homes: str) -> list[Path]:
        entries = [path for home in homes for path in sorted((folder / home).glob("[!.]*"))]
        found = {
            entry: _main_file(entry) for entry in entries if entry.suffix not in (".h", ".hpp")
        }
        if left_out := [entry.name for entry, path in found.items() if not path]:
            notes.append(f"Left out, as banrye cannot build them: {', '.join(left_out)}.")
        return [path for path in found.values() if path]

    def label(path: Path) -> str:
        return path.relative_to(folder / "submissions").as_posix()

    def stored() -> Iterator[Stored]:
        for path in cases:
            answer = path.with_suffix(".ans")
            name = path.relative_to(folder / "data").as_posix()
            yield Stored(name, read_text(path), read_text(answer) if answer.is_file() else None)

    accepted = programs("submissions/accepted")
    accepted.sort(key=lambda path: [*QUICKEST_FIRST, path.suffix].index(path.suffix))
    wrong = programs(*(f"submissions/{home}" for home in WRONG))
    validators = [tools.tool(p) for p in programs("input_validators", "input_format_validators")]
    checker = _output_validator(folder, config)
    flags = {_words(config.get("validator_flags")) + _arguments(g, "output") for g in groups}
    checks = [_custom(checker, words) if checker else _default(words) for words in sorted(flags)]
    parts = Parts(
        references=tuple(tools.reference(path, name=label(path)) for path in accepted),
        patience=2 * limits.seconds + 2,
        right=tuple(Program(path, limits, name=label(path)) for path in accepted),
        wrong=tuple(Program(p, limits, Options(seconds=limits.seconds), label(p)) for p in wrong),
        tools=(*validators, *filter(None, [checker])),
        validator=_validator(validators, groups) if validators else None,
        # A shrunk input belongs to no group, so it gets the benefit of every group's settings.
        check=lambda *texts: any(check(*texts) for check in checks),
        stored=stored,
        notes=tuple(notes),
    )
    name = folders.slug(folder.name)
    return Problem(name, time_limit=limits.seconds, memory_limit=int(limits.memory), parts=parts)


def _limits(folder: Path, config: dict[str, Any], notes: list[str]) -> Limits:
    given = folders.mapping(config.get("limits"), "limits in problem.yaml")
    seconds = given.get("time_limit")
    if seconds is None and (folder / ".timelimit").is_file():
        seconds = read_text(folder / ".timelimit")
    if seconds is None:
        seconds = ASSUMED_SECONDS
        notes.append(f"The package states no time limit, so {seconds} s is assumed.")
    memory = given.get("memory", 2048)
    return Limits(folders.positive(seconds, "time_limit"), folders.positive(memory, "memory"))


def _main_file(entry: Path) -> Path | None:
    """The one source file of a program, which may be a folder that also holds headers."""
    files = sorted(entry.rglob("*")) if entry.is_dir() else [entry]
    sources = [path for path in files if path.suffix.lower() in SUFFIXES and path.is_file()]
    sources = [path for path in sources if path.name in ("__main__.py", "main.py")] or sources
    if len(sources) != 1 or re.match(r"#!.*python2", read_text(sources[0])):
        return None
    return sources[0]


def _group_settings(folder: Path, case: Path) -> dict[str, Any]:
    homes = [home for home in reversed(case.parents) if home.is_relative_to(folder / "data")]
    merged: dict[str, Any] = {}
    for path in [
        *(home / name for home in homes for name in GROUP_FILES),
        case.with_suffix(".yaml"),
    ]:
        merged |= folders.settings(path)
    return merged


def _words(value: object) -> Arguments:
    return tuple(map(str, value)) if isinstance(value, list) else tuple(str(value or "").split())


def _arguments(group: dict[str, Any], kind: str, program: str = "") -> Arguments:
    value = group.get(f"{kind}_validator_args", group.get(f"{kind}_validator_flags"))
    if isinstance(value, dict):
        value = value.get("flags") or value.get(program) or value.get(Path(program).stem)
    return _words(value)


def _validator(programs: Sequence[Program], groups: list[dict[str, Any]]) -> Callable[[str], str]:
    choices = dict.fromkeys(tuple(_arguments(g, "input", p.name) for p in programs) for g in groups)

    def objects(text: str) -> str | None:
        reason = None
        for choice in choices:
            runs = zip(programs, choice, strict=True)
            reasons = (tools.objection(program, text, [ACCEPTED], words) for program, words in runs)
            if not (reason := next(filter(None, reasons), None)):
                break
        return reason

    return tools.validator(objects)


def _output_validator(folder: Path, config: dict[str, Any]) -> Program | None:
    legacy = str(config.get("problem_format_version", "legacy")).startswith("legacy")
    custom = "custom" in str(config.get("validation"))
    entries = [*folder.glob("output_validator"), *sorted(folder.glob("output_validators/[!.]*"))]
    if not custom and (not entries or (legacy and entries[0].name != "output_validator")):
        return None
    sources = list(filter(None, map(_main_file, entries)))
    if len(sources) != 1:
        raise ProblemError(f"{folder} needs one output validator of one source file, with headers")
    return tools.tool(sources[0])


def _custom(program: Program, words: Arguments) -> Callable[[str, str, str], bool]:
    def check(text: str, expected: str, actual: str) -> bool:
        files = {"input": text, "answer": expected}
        outcome = program.run(actual, arguments=[*files, "./", *words], files=files)
        if outcome.status not in (ACCEPTED, REJECTED):
            raise tools.fault("output validator", program, outcome, text)
        return outcome.status == ACCEPTED

    return check


def _default(words: Arguments) -> Callable[[str, str, str], bool]:
    def tolerance(kind: str) -> float:
        for flag, value in zip(words, (*words[1:], ""), strict=False):
            if flag in ("float_tolerance", f"float_{kind}_tolerance"):
                return folders.positive("1e-300" if value == "0" else value, flag)
        return 0

    absolute, relative = tolerance("absolute"), tolerance("relative")

    def check(text: str, expected: str, actual: str) -> bool:
        if "case_sensitive" not in words:
            expected, actual = expected.lower(), actual.lower()
        spaces = [re.findall(r"\s+", output.replace("\r", "")) for output in (expected, actual)]
        if "space_change_sensitive" in words and spaces[0] != spaces[1]:
            return False
        return same_tokens(expected, actual, absolute, relative)

    return check
