"""Reads samples as contestants keep them: as pairs of files, or in the JSON of their tools."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from ..errors import BanryeError, InputError
from ..problem.case import Case
from ..problem.limits import Limits
from ..text import MAX_INPUT_BYTES, MEGABYTE, read_text, tidy, visible
from . import folders

FORMS = ".in files with .out or .ans files, a CPH .prob file, or Competitive Companion's JSON"
# CPH names its file after the source file and a hash of its path, with or without a dot in front.
CPH_NAME = re.compile(r"\.?(.*?)(_[0-9a-fA-F]+)?\.prob")
BAEKJOON_URL = re.compile(r"acmicpc\.net|boj\.kr")
LARGEST_FOUND_JSON = 4 * MEGABYTE  # A larger one that merely lies about is some other data.


@frozen(kw_only=True)
class SampleFiles:
    """The samples of one folder or file, with what it says of their problem."""

    place: Path
    cases: tuple[Case, ...]
    limits: Limits | None = None
    url: str = ""
    interactive: bool = False


def named(path: Path, programs: Sequence[Path]) -> list[SampleFiles]:
    """What --samples gives. The `programs` tell which of a folder's JSON files is meant."""
    if os.path.isdir(path):
        found = [
            _pairs(path, _files(path), lone=True),
            _pairs(path / "test", _files(path / "test"), lone=True),
        ]
        found += map(_from_json, _json_files(path, programs, any_lone_one=True))
    elif not os.path.exists(path):
        raise BanryeError(f"--samples {path}: no such file or folder")
    elif path.suffix.lower() in (".json", ".prob"):
        found = [_from_json(path)]
    else:
        found = [_pairs(path, [path], lone=True, siblings=_files(path.parent))]
    if not (found := [files for files in found if files.cases]):
        raise BanryeError(f"no samples in {path}: give {FORMS}")
    return found


def beside(folder: Path, programs: Sequence[Path]) -> Iterator[SampleFiles | str]:
    """What lies in the folder of a program. A string is a note on something that is unreadable."""
    near = [path for path in _files(folder) if not _is_written_by(path, programs)]
    for place, files in (folder / "test", _files(folder / "test")), (folder, near):
        try:
            yield _pairs(place, files, lone=False)
        except BanryeError as error:
            yield f"The samples in {place} were set aside: {error}."
    for path in _json_files(folder, programs, any_lone_one=False):
        try:
            yield _from_json(path)
        except BanryeError as error:
            yield f"Some samples were set aside: {error}."


def _files(folder: Path) -> list[Path]:
    """In the order of their numbers, so that sample-2 comes before sample-10."""
    with suppress(OSError):
        names = sorted(os.listdir(folder), key=lambda name: (len(name), name))
        return [folder / name for name in names if os.path.isfile(folder / name)]
    return []


def _is_written_by(path: Path, programs: Sequence[Path]) -> bool:
    """An .out file may be a program's own earlier output, or a compiler's."""
    if path.suffix.lower() != ".out":
        return False
    with suppress(BanryeError):
        if path.name == "a.out" and "\0" in read_text(path):
            return True
        return any(path.name in read_text(program) for program in programs if program.is_file())
    return True


def _pairs(
    place: Path, files: Sequence[Path], *, lone: bool, siblings: Sequence[Path] = ()
) -> SampleFiles:
    """With `lone`, an input counts also without an answer."""
    by_name = {(path.stem, path.suffix.lower()): path for path in siblings or files}
    pairs = [
        (path, by_name.get((path.stem, ".ans")) or by_name.get((path.stem, ".out")))
        for path in files
        if path.suffix.lower() == ".in" and not path.name.startswith(".")
    ]
    pairs = [(given, answer) for given, answer in pairs if answer or lone]
    if sum(path.stat().st_size for pair in pairs for path in pair if path) > MAX_INPUT_BYTES:
        raise InputError(f"{place} has more than {MAX_INPUT_BYTES // MEGABYTE} MB of samples")
    cases = (
        Case(read_text(given), name=str(given), answer=tidy(read_text(answer)) if answer else None)
        for given, answer in pairs
    )
    return SampleFiles(place=place, cases=tuple(cases))


def _json_files(folder: Path, programs: Sequence[Path], *, any_lone_one: bool) -> list[Path]:
    """Each file is for one problem, so at most one is taken: that of the first program with any."""
    probs = [path for path in [*_files(folder / ".cph"), *_files(folder)] if path.suffix == ".prob"]
    companions = [path for path in _files(folder) if path.suffix == ".json" and _has_tests(path)]
    for program in programs:
        own = [path for path in probs if _source_of(path).name == program.name]
        own = own or [path for path in probs + companions if _source_of(path).stem == program.stem]
        if own:  # CPH leaves an old file behind when its folder is moved.
            return [max(own, key=lambda path: path.stat().st_mtime)]
    others = probs + companions if any_lone_one else companions
    if len(others) > 1 and any_lone_one:
        names = ", ".join(path.name for path in others[:3])
        raise BanryeError(f"{folder} has the samples of several problems ({names}): name one file")
    return others if len(others) == 1 else []


def _source_of(path: Path) -> Path:
    match = CPH_NAME.fullmatch(path.name)
    return Path(match[1]) if match else path


def _has_tests(path: Path) -> bool:
    with suppress(BanryeError):
        return path.stat().st_size <= LARGEST_FOUND_JSON and bool(_from_json(path).cases)
    return False


def _from_json(path: Path) -> SampleFiles:
    """CPH keeps what Competitive Companion sent it, so the two have the same keys."""
    try:
        content = json.loads(visible(read_text(path)))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}") from error
    tests = content.get("tests") if isinstance(content, dict) else None
    if not (isinstance(tests, list) and all(map(_is_test, tests))):
        raise InputError(f'{path} must have "tests": a list of objects with "input" and "output"')
    # CPH adds a blank test to fill in, and lets its user leave the output blank.
    cases = tuple(
        Case(
            test["input"], name=f"{number} of {path}", answer=tidy(test.get("output") or "") or None
        )
        for number, test in enumerate(tests, 1)
        if test["input"].strip() or (test.get("output") or "").strip()
    )
    url = str(content.get("url") or "")
    return SampleFiles(
        place=path,
        cases=cases,
        limits=_limits(content, path, url),
        url=url,
        interactive=content.get("interactive") is True,
    )


def _is_test(test: object) -> bool:
    if not isinstance(test, dict):
        return False
    texts = test.get("input"), test.get("output") or ""
    # JSON can spell half of a character, which no program could be given.
    return all(isinstance(text, str) and not re.search("[\ud800-\udfff]", text) for text in texts)


def _limits(content: dict[str, Any], path: Path, url: str) -> Limits | None:
    if not (content.get("timeLimit") or content.get("memoryLimit")):
        return None
    limits = Limits(allowance="baekjoon" if BAEKJOON_URL.search(url) else "none")
    if time := content.get("timeLimit"):
        limits = evolve(limits, seconds=folders.positive(time, f"timeLimit in {path}") / 1000)
    if memory := content.get("memoryLimit"):
        limits = evolve(limits, memory=folders.positive(memory, f"memoryLimit in {path}"))
    return limits
