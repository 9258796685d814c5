"""A package's example submissions, and what it says of each."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from ...programs import bundle
from ...programs.languages import code_of
from ...programs.options import Options
from ...text import read_text
from .. import folders
from .config import Config

EVERY_VERDICT = ["AC", "WA", "TLE", "RTE"]
DIRECTORIES: dict[str, dict[str, Any]] = {
    "accepted": {"permitted": ["AC"]},
    "rejected": {"required": ["RTE", "TLE", "WA"]},
    "wrong_answer": {"permitted": ["AC", "WA"], "required": ["WA"]},
    "time_limit_exceeded": {"permitted": ["AC", "TLE"], "required": ["TLE"]},
    "run_time_error": {"permitted": ["AC", "RTE"], "required": ["RTE"]},
    "brute_force": {"permitted": ["AC", "RTE", "TLE"], "required": ["RTE", "TLE"]},
    "partially_accepted": {"required": ["RTE", "TLE", "WA"]},
}
LANGUAGE_CODES = {"python3": "python", "python3numpy": "python"}
PYTHON_2 = re.compile(r"\b(raw_input|xrange)\s*\(|^\s*print\s+[^\s(=]", re.MULTILINE)


@frozen
class Submission:
    path: Path
    name: str
    options: Options
    settings: dict[str, Any]

    @property
    def code(self) -> str | None:
        main = bundle.main_file(self.path, self.options.entry)
        return code_of(main) if main else None

    @property
    def is_right(self) -> bool:
        return bool(self.settings.get("permitted") == ["AC"])

    @property
    def is_wrong(self) -> bool:
        return "AC" not in self.settings.get("required", EVERY_VERDICT)

    @property
    def is_never_slow(self) -> bool:
        """Whether the time limit must leave room for it."""
        chosen = self.settings.get("use_for_time_limit")
        allowed = self.settings.get("permitted", EVERY_VERDICT)
        return chosen == "lower" or (chosen is not False and "TLE" not in allowed)


def submissions(config: Config, options: Options) -> Iterator[Submission]:
    home = config.folder / "submissions"
    patterns = folders.settings(home / "submissions.yaml")
    for path in sorted(home.glob("[!.]*/[!.]*")):
        if path.suffix in bundle.HEADERS or path.name == "__pycache__":
            continue
        name, settings = (
            path.relative_to(home).as_posix(),
            {**DIRECTORIES.get(path.parent.name, {})},
        )
        for pattern, values in patterns.items():
            if _matches(name, str(pattern)):
                settings |= folders.mapping(values, f"{pattern} in submissions.yaml")
        given = settings.get("language")
        language = LANGUAGE_CODES.get(given, given) if given else language_of(config, path)
        yield Submission(
            path,
            name,
            evolve(options, language=language, entry=settings.get("entrypoint")),
            settings,
        )


def language_of(config: Config, path: Path) -> str | None:
    """In a legacy package, a .py file that does not name its version may be Python 2."""
    if not (config.legacy and path.suffix == ".py" and path.is_file()):
        return None
    source = read_text(path)
    if re.match(r"#!.*(python3|pypy3)", source) or re.search(r"\b(raw_input|xrange)\s*=", source):
        return None
    return "python2" if PYTHON_2.search(re.sub(r"#.*", "", source)) else None


def _matches(name: str, pattern: str) -> bool:
    """A pattern may match the submission or its directory, and may have {one,other} in it."""
    if braces := re.search(r"\{([^{}]*)\}", pattern):
        start, end = pattern[: braces.start()], pattern[braces.end() :]
        return any(_matches(name, start + option + end) for option in braces[1].split(","))
    parts = pattern.strip("/").split("/")
    return len(parts) <= 2 and all(map(fnmatchcase, name.split("/"), parts))
