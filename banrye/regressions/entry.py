"""One case of a corpus, and its files."""

import tomllib
from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import Any, TypeVar

from attrs import asdict, evolve, field, fields_dict, frozen
from attrs.validators import instance_of, optional

from ..errors import BanryeError
from ..text import read_text, well_formed, well_formed_all

FORMAT = 1
HUNTED = "It was found in a hunt of"  # Such a story tells of no one mistake.
_TEXT = instance_of(str)
T = TypeVar("T", "Found", "Lines")


class DamagedError(BanryeError):
    """An entry cannot be read."""


class NewerFormatError(DamagedError):
    """An entry was written by a later release."""


@frozen
class Defeat:
    solver: str = field(validator=_TEXT)
    verdict: str = field(validator=_TEXT)
    output: str = field(validator=_TEXT)
    errors: str = field(default="", eq=False)  # Only a run that has just ended has these.

    def record(self) -> dict[str, str]:
        return {"solver": self.solver, "verdict": self.verdict, "output": self.output}


@frozen
class Found:
    """What the solver that the case was shrunk for did on the input in its .original file."""

    solver: str
    answer: str
    output: str  # Or the verdict, if it printed nothing.


@frozen
class Lines:
    """The line of source that the case shows to be wrong, and what it should be."""

    wrong: str
    fixed: str


@frozen(kw_only=True)
class Entry:
    problem: str
    name: str
    input: str
    answer: str | None  # None if it was found without a reference. Its .ans file is then empty.
    why: str = field(validator=_TEXT)
    source: str = field(validator=_TEXT)
    tags: tuple[str, ...] = ()
    # The official case of an ICPC package whose arguments, files and flags this one runs with.
    like: str | None = field(default=None, validator=optional(_TEXT))
    # The input is a call that `compare` stored, in Python, and not a judge's input.
    call: bool = field(default=False, validator=instance_of(bool))
    # Why the input may break a rule of the statement.
    doubt: str | None = field(default=None, validator=optional(_TEXT))
    found: Found | None = None
    lines: Lines | None = None
    defeats: tuple[Defeat, ...] = ()
    # The first solver on record, once a replay has put other defeats in the record's place.
    kept_for: str | None = field(default=None, eq=False)
    path: Path | None = field(default=None, eq=False)  # Of the .in file, if it was read from one.

    def original(self) -> str | None:
        """The input as it was found. It may be large, so it is read only when it is wanted."""
        path = self.path and self.path.with_suffix(".original")
        return read_text(path) if path and path.is_file() else None

    def also_defeating(self, defeats: Iterable[Defeat]) -> "Entry":
        """Each solver keeps its first record."""
        known = {well_formed(defeat.solver) for defeat in self.defeats}
        new = (d for d in defeats if well_formed(d.solver) not in known and not self._has_bare(d))
        return evolve(self, defeats=(*self.defeats, *new))

    def _has_bare(self, defeat: Defeat) -> bool:
        """The first release recorded a file without its folder."""
        bare = PurePath(defeat.solver).name
        return evolve(defeat, solver=bare) in self.defeats and not Path(bare).is_file()

    def story(self) -> str:
        """The content of a new .toml file."""
        import tomlkit  # It is slow to import, and reading does not need it.

        story = {"format": FORMAT, "why": self.why, "source": self.source}
        given = {
            "tags": list(self.tags),
            "like": self.like,
            "call": self.call,
            "doubt": self.doubt,
            "found": self.found and asdict(self.found),
            "lines": self.lines and asdict(self.lines),
            "defeats": [defeat.record() for defeat in self.defeats],
        }
        if self.answer is None:
            story["answered"] = False
        story |= {key: value for key, value in given.items() if value}
        return tomlkit.dumps(well_formed_all(story))

    def retold(self, old: "Entry") -> str:
        """The .toml file of `old` with these words and further defeats. All else in it stays."""
        import tomlkit

        assert old.path
        story = tomlkit.parse(read_text(old.path.with_suffix(".toml")))
        for key in "why", "source", "tags":
            if getattr(self, key) != getattr(old, key):
                story[key] = well_formed_all(getattr(self, key))
        if old.doubt and not self.doubt:
            del story["doubt"]
        for defeat in self.defeats[len(old.defeats) :]:
            story.setdefault("defeats", tomlkit.aot()).append(well_formed_all(defeat.record()))
        return tomlkit.dumps(story)


def load(folder: Path, name: str) -> Entry:
    path = folder / name
    try:
        story = tomllib.loads(read_text(folder / f"{name}.toml"))
        version = story["format"]
        if type(version) is not int or version < 1:
            raise ValueError(f"format must be a positive integer, got {version!r}")
        if version <= FORMAT:
            return _entry(folder, name, story)
    except (BanryeError, KeyError, TypeError, ValueError, RecursionError) as error:
        reason = f"{name}.toml lacks {error}" if isinstance(error, KeyError) else error.args[0]
        raise DamagedError(f"{path} is damaged and was skipped: {reason}") from error
    raise NewerFormatError(
        f"{path} has format {version}, and this banrye reads up to {FORMAT}: upgrade banrye"
    )


def _entry(folder: Path, name: str, story: dict[str, Any]) -> Entry:
    text, answer = read_text(folder / f"{name}.in"), read_text(folder / f"{name}.ans")
    if "\0" in text + answer:
        raise ValueError("its input or answer is not text")
    tags = story.get("tags", [])
    return Entry(
        problem=folder.name,
        name=name,
        input=text,
        answer=None if story.get("answered") is False else answer,
        why=story["why"],
        source=story["source"],
        tags=tuple(map(str, tags)) if isinstance(tags, list) else (str(tags),),
        like=story.get("like"),
        doubt=story.get("doubt"),
        call=story.get("call", False),
        found=_table(Found, story.get("found")),
        lines=_table(Lines, story.get("lines")),
        defeats=tuple(
            Defeat(defeat["solver"], defeat["verdict"], defeat["output"])
            for defeat in story.get("defeats", ())
        ),
        path=folder / f"{name}.in",
    )


def _table(kind: type[T], values: object) -> T | None:
    """The first release ignored these keys, so a user may have given them another meaning."""
    keys = fields_dict(kind)
    if isinstance(values, dict) and all(key in values for key in keys):
        return kind(*(str(values[key]) for key in keys))
    return None
