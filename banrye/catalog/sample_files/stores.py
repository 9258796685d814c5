"""Reads the JSON files in which a tool stores all the samples of one problem."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from attrs import evolve

from ...errors import InputError
from ...text import read_text, visible
from .. import folders
from .content import SampleFiles, sample, without_placeholders

# FastOlympicCoding adds :tests to a program's name. Windows users make that __tests.
SUBLIME_NAME = re.compile(r"(.+)\.\w+(?::|__)tests")


def is_store(path: Path) -> bool:
    return path.suffix.lower() in (".json", ".prob") or bool(SUBLIME_NAME.fullmatch(path.name))


def read(path: Path, programs: Sequence[Path]) -> SampleFiles:
    return _sublime(path) if SUBLIME_NAME.fullmatch(path.name) else _companion(path, programs)


def read_json(path: Path) -> Any:
    try:
        return json.loads(visible(read_text(path)))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}") from error


def _is_text(value: object) -> bool:
    """JSON can spell half of a character, which no program could be given."""
    return isinstance(value, str) and not re.search("[\ud800-\udfff]", value)


def _sublime(path: Path) -> SampleFiles:
    """A test lists every output that its user has accepted, and none of several is the answer."""
    tests = read_json(path)
    if not (isinstance(tests, list) and all(map(_is_sublime_test, tests))):
        raise InputError(f'{path} must be a list of objects with "test" and "correct_answers"')
    cases, notes = [], []
    for number, test in enumerate(tests, 1):
        name, answers = f"{number} of {path}", test.get("correct_answers", [])
        if len({tuple(answer.split()) for answer in answers}) > 1:
            notes.append(f"The sample {name} has several answers, so they were set aside.")
            answers = []
        cases.append(sample(name, test["test"], answers[0] if answers else None))
    files = without_placeholders(path, cases)
    return evolve(files, notes=(*files.notes, *notes))


def _is_sublime_test(test: object) -> bool:
    if not isinstance(test, dict):
        return False
    answers = test.get("correct_answers", [])
    return isinstance(answers, list) and all(map(_is_text, [test.get("test"), *answers]))


def _companion(path: Path, programs: Sequence[Path]) -> SampleFiles:
    """CPH keeps what Competitive Companion sent it, so the two have the same keys."""
    content = read_json(path)
    tests = content.get("tests") if isinstance(content, dict) else None
    if not (isinstance(tests, list) and all(map(_is_companion_test, tests))):
        raise InputError(f'{path} must have "tests": a list of objects with "input" and "output"')
    cases = (
        sample(f"{number} of {path}", test["input"], test.get("output") or "")
        for number, test in enumerate(tests, 1)
    )
    time, memory = content.get("timeLimit"), content.get("memoryLimit")
    return evolve(
        without_placeholders(path, cases),
        title=str(content.get("name") or "").removeprefix("Local: "),
        url=str(content.get("url") or ""),
        seconds=folders.positive(time, f"timeLimit in {path}") / 1000 if time else None,
        megabytes=folders.positive(memory, f"memoryLimit in {path}") if memory else None,
        interactive=content.get("interactive") is True,
        checker=_checker(content, path, programs),
        input_file=_file_name(content, "input", path),
        output_file=_file_name(content, "output", path),
    )


def _is_companion_test(test: object) -> bool:
    return (
        isinstance(test, dict)
        and _is_text(test.get("input"))
        and _is_text(test.get("output") or "")
    )


def _file_name(content: dict[str, Any], key: str, path: Path) -> str | None:
    stream = content.get(key)
    if not isinstance(stream, dict) or stream.get("type") in ("stdin", "stdout", "regex"):
        return None
    if not (name := stream.get("fileName")):
        return None
    if not (_is_text(name) and re.fullmatch(r"(?!\.+$)[^/\\:\x00-\x1f]+", str(name))):
        raise InputError(f"{key}.fileName in {path} must be a plain file name, got {name!r}")
    return str(name)


def _checker(content: dict[str, Any], path: Path, programs: Sequence[Path]) -> Path | None:
    """The path as CPH has it or, if that is relative or gone, its place beside the program."""
    written = content.get("customCheckerPath") or ""
    if not _is_text(written) or "\0" in written:
        raise InputError(f"customCheckerPath in {path} must be a path, got {written!r}")
    if not (written := written.strip()):
        return None
    homes = [program.parent for program in programs]
    homes.append(path.parent.parent if path.parent.name == ".cph" else path.parent)
    checker = PureWindowsPath(written)  # This kind of path takes either slash.
    if checker.anchor:
        old_home = PureWindowsPath(str(content.get("srcPath"))).parent
        is_inside = checker.is_relative_to(old_home)
        parts = checker.relative_to(old_home).parts if is_inside else (checker.name,)
        places = [Path(written), *(home.joinpath(*parts) for home in homes)]
    else:
        places = [home.joinpath(*checker.parts) for home in (*homes, Path())]
    return next(filter(os.path.isfile, places), places[0])
