"""Finds a problem by its name, id, URL or path, or by the name of a solution's file."""

import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from ..errors import BanryeError
from ..problem.judges import Judge
from ..problem.model import Problem
from ..problem.task import Task
from ..programs.options import Options
from ..reading.pages import SUFFIXES
from . import builtin_tasks, checkouts, judging
from .builtin import LISTINGS

if TYPE_CHECKING:
    from .samples import Gathered
    from .statements import Statement

STATEMENT_NAMES = ("readme", "statement", "problem", "task")
FOLDERS_SEARCHED = 3  # Above a solution's file, for a name that gives its problem away.
# A number in such a path is no Baekjoon problem, though banrye has no rules for these judges.
OTHER_JUDGES = re.compile(
    "leetcode|programmers|프로그래머스|jungol|정올|codeup|timus", re.IGNORECASE
)


def find(spec: str | os.PathLike[str] | Problem, options: Options | None = None) -> Task:
    """A built-in name or id wins over a path; write ./ramps for a folder of that name.

    `options` are for the problem's own programs.
    """
    if isinstance(spec, str) and (name := builtin_name(spec)):
        return builtin_tasks.task(name)
    from . import declared

    options = with_testlib(options or Options())
    if isinstance(spec, Problem):
        return declared.task_of(spec, options)
    if statement := statement_at(spec):
        return judging.hinted(statement.task(), statement.judge)
    path = checkouts.folder_at(Path(spec)) or Path(spec)
    if os.path.isfile(path) and path.suffix.lower() == ".zip":
        return _from_zip(path, options)
    if os.path.isfile(path):
        return declared.from_file(path, options)
    if os.path.isdir(path):
        return _from_folder(path, options)
    if not (place := checkouts.place_of(str(spec))):
        raise BanryeError(
            how_to_keep(str(spec))
            or f"unknown problem {str(spec)!r}: give one of {', '.join(LISTINGS)}, a Baekjoon "
            "number, a statement's page, a problem file or a folder"
        )
    if not (folder := checkouts.folder_of(place)):
        raise checkouts.missing(str(spec), place)
    return _from_folder(folder, options)


def statement_at(spec: str | os.PathLike[str]) -> "Statement | None":
    """The page that is meant: a file, or one that `banrye fetch` has kept for an address."""
    path, url = Path(spec), None
    if isinstance(spec, str) and is_url(spec):
        place = checkouts.place_of(spec)
        if builtin_name(spec) or (place and checkouts.folder_of(place)):
            return None
        from .kept_pages import kept_page

        path, url = kept_page(spec) or Path(), spec
    if path.suffix.lower() not in SUFFIXES or not os.path.isfile(path):
        return None
    from .statements import Statement  # It is slow to import.

    return Statement.at(path, url)


def statement_beside(solution: Path, further: "Gathered") -> "Statement | str | None":
    """A string is a note on a page that could not be read."""
    if not (files := list(_possible_statements(solution))):
        return None
    from .statements import first_fitting  # It is slow to import.

    return first_fitting(files, further)


def _possible_statements(solution: Path) -> Iterator[tuple[Path, bool]]:
    """The likeliest first, each with whether its name says what it is."""
    try:
        files = sorted(x for x in solution.parent.iterdir() if x.suffix.lower() in SUFFIXES)
    except OSError:
        return
    for stem in (solution.stem.lower(), *STATEMENT_NAMES):
        yield from ((x, True) for x in files if x.stem.lower() == stem and x.is_file())
    # A browser names a page after its title. Of several, none is known to be this solution's.
    saved = [x for x in files if x.suffix.lower() in (".html", ".htm") and x.is_file()]
    yield from ((x, False) for x in saved if len(saved) == 1)


def is_url(spec: str) -> bool:
    return spec.strip().lower().startswith(("http://", "https://"))


def how_to_keep(spec: str) -> str | None:
    """A sentence, for the address of a page that has not been fetched."""
    if not is_url(spec):
        return None
    return (
        f"The statement at {spec} is not at hand: run `banrye fetch {shlex.quote(spec)}`, or save "
        "the page and give it with -p FILE."
    )


def problem_files(spec: object) -> list[Path]:
    """The problem file that is meant, if it is one."""
    if not isinstance(spec, str | os.PathLike) or (isinstance(spec, str) and builtin_name(spec)):
        return []
    return [Path(spec)] if os.path.isfile(spec) else []


def with_testlib(options: Options) -> Options:
    return evolve(options, includes=(*options.includes, *checkouts.testlibs()))


def builtin_name(spec: str) -> str | None:
    key = (
        "-".join(place)
        if (place := checkouts.place_of(spec)) and not spec.isdigit()
        else spec.lower()
    )
    for listing in LISTINGS.values():
        swea_key = listing.url and listing.url.partition("contestProbId=")[2]
        ids = (listing.id, listing.id.partition("-")[2]) if listing.id else ()
        if key in (listing.name, *ids) or (swea_key and swea_key in spec):
            return listing.name
    return None


def infer(solution: Path, told: Judge | None = None) -> str | None:
    """The problem that the nearest telling part of the solution's path names."""
    names, judge = _names_and_judge(solution, told)
    for name in names:
        found = _named_in(name, judge)
        if len(found) == 1:
            return found.pop()
        if found or (re.search(r"(?<!\d)\d{4,5}(?!\d)", name) and name is names[0]):
            break  # It names several problems, or one that is not known.
    return None


def unknown(solution: Path, told: Judge | None) -> str:
    """The error's words, where nothing tells the solution's problem."""
    ways = (
        "say so with -p (a saved statement, or see `banrye problems`), or give --samples and "
        "--reference."
    )
    message = f"cannot tell which problem {solution} solves: {ways}"
    return " ".join(filter(None, [message, how_to_fetch(solution, told)]))


def how_to_fetch(solution: Path, told: Judge | None) -> str | None:
    """A sentence, if the path seems to hold the number of a Baekjoon problem that is not here."""
    names, judge = _names_and_judge(solution, told)
    # Codeforces has a letter after its number.
    pattern = r"(?<!\d)[1-9]\d{3,4}(?!\d|[_-]?[A-Za-z]\d?(?![A-Za-z]))"
    numbers = (number for name in names[:2] for number in re.findall(pattern, name))
    number = next(numbers, None) if judge in (None, "baekjoon") else None
    if not number or builtin_name(number) or checkouts.folder_of(("boj", number)):
        return None
    return f"If it is Baekjoon {number}, `banrye fetch {number}` gets it from testcase.ac."


def _names_and_judge(solution: Path, told: Judge | None) -> tuple[list[str], str | None]:
    names = judging.names_in(solution, FOLDERS_SEARCHED)
    if any(map(OTHER_JUDGES.search, names)):
        return names, "other"
    judge = told or judging.told_by([], [solution])
    return names, judge.name if judge else None


def _named_in(name: str, judge: str | None) -> set[str]:
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", name)
    dashed, letters = f"-{'-'.join(words).lower()}-", re.sub(r"[\W_]", "", name)
    found = set()
    numbers = {word for word in words if word.isdigit() and 4 <= len(word.lstrip("0")) <= 5}
    for listing in LISTINGS.values():
        number = (listing.id or "").partition("-")[2]
        if number in {n.lstrip("0") for n in numbers} and judge in (None, listing.judge):
            numbers -= {n for n in numbers if n.lstrip("0") == number}
            found.add(listing.name)
        title = listing.title and re.sub(r"[\W_]", "", listing.title)
        if f"-{listing.name}-" in dashed or (title and re.search(rf"{title}(?!\d(?!\d))", letters)):
            found |= {listing.name} if not numbers or listing.name in found else set()
    if judge in (None, "baekjoon") and not found:
        found = {f"boj-{int(n)}" for n in numbers if checkouts.folder_of(("boj", str(int(n))))}
    return found - {"paper"} if "paper-edge" in found else found


def _from_zip(path: Path, options: Options) -> Task:
    from . import copies, polygon

    folder = copies.unzipped(path)
    if not (found := [*folder.glob("problem.xml"), *folder.glob("*/problem.xml")]):
        raise BanryeError(f"{path} is no Polygon package: it has no problem.xml")
    return polygon.load(found[0].parent, options)


def _from_folder(folder: Path, options: Options) -> Task:
    from . import library_checker, polygon, testcase_ac
    from .icpc import package

    for kind in package, testcase_ac, polygon, library_checker:
        if kind.recognises(folder):
            task: Task = kind.load(folder, options)
            return task
    raise BanryeError(
        f"{folder} is no problem folder: it has no problem.yaml (ICPC), problem.xml (Polygon), "
        "info.toml (Library Checker), or metadata.yaml or correct_* (testcase.ac)"
    )
