"""A folder of cases, which many processes may read and add to at once."""

import hashlib
import os
import re
import uuid
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from attrs import frozen

from ..errors import BanryeError
from ..problem.locks import locked
from ..text import read_text, tidy
from .entry import DamagedError, Entry, load

SUFFIXES = (".in", ".ans", ".toml")


@frozen
class Corpus:
    root: Path

    def problems(self) -> list[str]:
        return [name for name in _listing(self.root) if _is_problem(self.root / name)]

    def read(self, problem: str) -> Iterator[Entry | DamagedError]:
        """Every entry of a problem by name, or what is wrong with it."""
        folder = self.root / problem
        try:
            files = _listing(folder)
        except BanryeError as error:
            yield DamagedError(str(error))
            return
        names = {file.rpartition(".")[0] for file in files if file.endswith(SUFFIXES)}
        drafted = {file.split(".")[1] for file in files if file.endswith(".toml.draft")}
        for name in sorted(name for name in names if name and not name.startswith(".")):
            if name not in drafted or (folder / f"{name}.toml").exists():
                try:
                    yield load(folder, name)
                except DamagedError as error:
                    yield error

    def find(self, problem: str, text: str) -> Path | None:
        """The .in file of a whole entry with this input."""
        folder, text = self.root / problem, tidy(text)
        for file in _listing(folder):
            with suppress(BanryeError):
                if file.endswith(".in") and _holds(folder / file, text):
                    load(folder, file.removesuffix(".in"))
                    return folder / file
        return None

    def save(self, entry: Entry, original: str | None = None) -> Path:
        """Add the entry unless its input is there already, and give the path of the input.

        An entry with no name is named after its input. A name that is taken is refused.
        """
        if entry.name and not re.fullmatch(r"\w[\w-]{0,99}", entry.name):
            raise BanryeError(f"a case's name must be letters, digits and -, got {entry.name!r}")
        folder = self.root / entry.problem
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with locked(folder):
                _clear_leftovers(folder)
                if existing := self.find(entry.problem, entry.input):
                    return existing
                name = entry.name or _name_after_input(folder, entry.input)
                if not _is_free(folder, name):
                    raise BanryeError(f"the name is taken by {folder / name}.in: choose another")
                _write(folder, name, entry, original)
            return folder / f"{name}.in"
        except OSError as error:
            raise BanryeError(f"cannot write to {folder}: {error.strerror}") from error

    def save_warning(self, problem: str, text: str) -> Path:
        """Keep an input that defeats nobody for certain, in a file that is no part of a case."""
        folder = self.root / problem
        path = folder / f"{_name_after_input(folder, text)}.warning"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode(errors="surrogateescape"))
        except OSError as error:
            raise BanryeError(f"cannot write to {folder}: {error.strerror}") from error
        return path


def _listing(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise BanryeError(f"cannot read {folder}: {error.strerror}") from error


def _is_problem(path: Path) -> bool:
    return not path.name.startswith((".", "__")) and path.is_dir()


def _holds(path: Path, text: str) -> bool:
    return os.path.isfile(path) and tidy(read_text(path)) == text


def _is_free(folder: Path, name: str) -> bool:
    return not any((folder / f"{name}{suffix}").exists() for suffix in SUFFIXES)


def _name_after_input(folder: Path, text: str) -> str:
    """A damaged case may hold the first choice."""
    stem = hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()[:12]
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if _is_free(folder, name))


def _clear_leftovers(folder: Path) -> None:
    """Remove what a killed writer left. Under the lock, no draft can be a living writer's."""
    drafts = [
        file for file in _listing(folder) if re.fullmatch(r"\.[\w-]+\.\w{32}\.\w+\.draft", file)
    ]
    for draft in sorted(drafts, key=lambda file: file.endswith(".toml.draft")):
        name = draft.split(".")[1]
        if draft.endswith(".toml.draft") and not (folder / f"{name}.toml").exists():
            for suffix in (*SUFFIXES, ".original"):
                (folder / f"{name}{suffix}").unlink(missing_ok=True)
        (folder / draft).unlink()


def _write(folder: Path, name: str, entry: Entry, original: str | None) -> None:
    """The .toml comes last. Until then, its draft tells readers to look away."""
    texts = {
        ".in": entry.input,
        ".ans": entry.answer or "",
        ".original": original,
        ".toml": entry.story(),
    }
    token = uuid.uuid4().hex
    drafts = {s: folder / f".{name}.{token}{s}.draft" for s in texts if texts[s] is not None}
    try:
        for suffix, draft in drafts.items():
            with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as stream:
                stream.write(texts[suffix] or "")
                stream.flush()
                os.fsync(stream.fileno())
    except BaseException:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
        raise
    for suffix, draft in drafts.items():
        draft.replace(folder / f"{name}{suffix}")
