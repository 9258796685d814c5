"""A folder of cases, which many processes may read and add to at once."""

import hashlib
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from attrs import frozen

from ..errors import BanryeError
from ..files import write_whole, writing
from ..problem.locks import locked
from ..text import read_text, tidy
from . import drafts
from .entry import DamagedError, Defeat, Entry, load

SUFFIXES = (".in", ".ans", ".toml")
HASH_LENGTH = 12
KEY = ".key"


@frozen
class Corpus:
    root: Path

    def problems(self) -> list[str]:
        return [name for name in _listing(self.root) if _is_problem(self.root / name)]

    def keys(self) -> dict[str, str | None]:
        """For each folder, the key of the problem that it was named for, if it has one."""
        paths = {name: self.root / name / KEY for name in self.problems()}
        return {name: read_text(x).strip() if x.is_file() else None for name, x in paths.items()}

    def keep_key(self, problem: str, key: str | None) -> None:
        if key and key != problem and not (self._folder(problem) / KEY).exists():
            with self._writing(problem) as folder:
                write_whole({folder / KEY: f"{key}\n".encode()}, durable=True)

    def read(self, problem: str) -> Iterator[Entry | DamagedError]:
        """Every entry of a problem by name, or what is wrong with it."""
        try:
            folder = self._folder(problem)
            files = _listing(folder)
        except BanryeError as error:
            yield DamagedError(str(error))
            return
        names = {file.rpartition(".")[0] for file in files if file.endswith(SUFFIXES)}
        unfinished = drafts.unfinished(files)
        for name in sorted(name for name in names if name and not name.startswith(".")):
            story = folder / f"{name}.toml"
            try:
                yield load(folder, name)
            except DamagedError as error:
                # A case whose story has a draft, or has only just gone, is in a writer's hands.
                if story.exists() or not (name in unfinished or story.name in files):
                    yield error

    def find(self, problem: str, text: str) -> Entry | None:
        """The whole entry with this input."""
        folder, text = self._folder(problem), tidy(text)
        for file in _listing(folder):
            with suppress(BanryeError):
                if file.endswith(".in") and _holds(folder / file, text):
                    return load(folder, file.removesuffix(".in"))
        return None

    def save(self, entry: Entry, original: str | None = None) -> Path:
        """Add the entry, or only its defeats if its input is there. Gives the path of the input.

        An entry with no name is named after its input. A name that is taken is refused.
        """
        with self._writing(entry.problem) as folder:
            if old := self.find(entry.problem, entry.input):
                _retell(folder, old, old.also_defeating(entry.defeats))
                return folder / f"{old.name}.in"
            name = entry.name or _name_after_input(folder, entry.input)
            _require_free(folder, name)
            texts = {".in": entry.input, ".ans": entry.answer or "", ".toml": entry.story()}
            if original is not None:
                texts[".original"] = original
            contents = {key: text.encode(errors="backslashreplace") for key, text in texts.items()}
            drafts.write(folder, name, contents)
            return folder / f"{name}.in"

    def remember(self, problem: str, text: str, defeats: Iterable[Defeat]) -> None:
        """Add defeats to the entry with this input, if there is one."""
        with self._writing(problem) as folder:
            if old := self.find(problem, text):
                _retell(folder, old, old.also_defeating(defeats))

    def edit(self, problem: str, name: str, change: Callable[[Entry], Entry]) -> Entry:
        """Change an entry's name, reason, source or tags, as they are once the lock is held."""
        with self._writing(problem) as folder:
            new = change(old := load(folder, name))
            if new.name != name:
                _require_free(folder, new.name)
            _retell(folder, old, new)
            if new.name != name:
                drafts.rename(folder, name, new.name)
            return load(folder, new.name)

    def remove(self, problem: str, name: str) -> None:
        with self._writing(problem) as folder:
            drafts.remove(folder, name)

    def save_warning(self, problem: str, text: str) -> Path:
        """Keep an input that defeats nobody for certain, in a file that is no part of a case."""
        with self._writing(problem) as folder:
            path = folder / f"{_name_after_input(folder, text)}.warning"
            write_whole({path: text.encode(errors="surrogateescape")}, durable=True)
            return path

    def _folder(self, problem: str) -> Path:
        try:
            os.fsencode(problem)
        except UnicodeEncodeError as error:
            raise BanryeError(
                f"this locale cannot name a folder {problem}: set PYTHONUTF8=1"
            ) from error
        return self.root / problem

    @contextmanager
    def _writing(self, problem: str) -> Iterator[Path]:
        folder = self._folder(problem)
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            with locked(folder):
                drafts.clear_leftovers(folder)
                yield folder


def is_unnamed(entry: Entry) -> bool:
    """Whether it still has the name that it got from its input."""
    return bool(re.fullmatch(rf"[0-9a-f]{{{HASH_LENGTH}}}(-\d+)?", entry.name))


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
    stem = hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()[:HASH_LENGTH]
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if _is_free(folder, name))


def _require_free(folder: Path, name: str) -> None:
    if not re.fullmatch(r"\w[\w-]{0,99}", name):
        raise BanryeError(f"a case's name must be letters, digits and -, got {name!r}")
    if not _is_free(folder, name):
        raise BanryeError(f"the name is taken by {folder / name}.in: choose another")


def _retell(folder: Path, old: Entry, new: Entry) -> None:
    if new != old:
        drafts.write(folder, old.name, {drafts.STORY: new.retold(old).encode()})
