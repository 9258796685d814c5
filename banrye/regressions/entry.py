"""One case of a corpus, and its three files."""

import tomllib
from pathlib import Path

import tomli_w
from attrs import asdict, field, frozen
from attrs.validators import instance_of, optional

from ..errors import BanryeError
from ..text import read_text, well_formed

FORMAT = 1


class DamagedError(BanryeError):
    """An entry cannot be read."""


class NewerFormatError(DamagedError):
    """An entry was written by a later release."""


@frozen
class Defeat:
    solver: str = field(validator=instance_of(str))
    verdict: str = field(validator=instance_of(str))
    output: str = field(validator=instance_of(str))


@frozen(kw_only=True)
class Entry:
    problem: str
    name: str
    input: str
    answer: str | None  # None if it was found without a reference. Its .ans file is then empty.
    why: str = field(validator=instance_of(str))
    source: str = field(validator=instance_of(str))
    # The official case of an ICPC package whose arguments, files and flags this one runs with.
    like: str | None = field(default=None, validator=optional(instance_of(str)))
    # The input is a call that `compare` stored, in Python, and not a judge's input.
    call: bool = field(default=False, validator=instance_of(bool))
    # Why the input may break a rule of the statement.
    doubt: str | None = field(default=None, validator=optional(instance_of(str)))
    defeats: tuple[Defeat, ...] = ()

    def story(self) -> str:
        """The content of the .toml file."""
        given = {"like": self.like, "doubt": self.doubt}
        head = {"why": self.why, "source": self.source} | {k: v for k, v in given.items() if v}
        tables = [head, *map(asdict, self.defeats)]
        texts = (tomli_w.dumps({k: well_formed(v) for k, v in table.items()}) for table in tables)
        start = f"format = {FORMAT}\n" + ("call = true\n" if self.call else "")
        start += "answered = false\n" if self.answer is None else ""
        return start + "\n[[defeats]]\n".join(texts)


def load(folder: Path, name: str) -> Entry:
    path = folder / name
    try:
        story = tomllib.loads(read_text(folder / f"{name}.toml"))
        version = story["format"]
        if type(version) is not int or version < 1:
            raise ValueError(f"format must be a positive integer, got {version!r}")
        if version <= FORMAT:
            answer = read_text(folder / f"{name}.ans")
            entry = Entry(
                problem=folder.name,
                name=name,
                input=read_text(folder / f"{name}.in"),
                answer=None if story.get("answered") is False else answer,
                why=story["why"],
                source=story["source"],
                like=story.get("like"),
                doubt=story.get("doubt"),
                call=story.get("call", False),
                defeats=tuple(
                    Defeat(defeat["solver"], defeat["verdict"], defeat["output"])
                    for defeat in story.get("defeats", ())
                ),
            )
            if "\0" in entry.input + answer:
                raise ValueError("its input or answer is not text")
            return entry
    except (BanryeError, KeyError, TypeError, ValueError, RecursionError) as error:
        reason = f"{name}.toml lacks {error}" if isinstance(error, KeyError) else error.args[0]
        raise DamagedError(f"{path} is damaged and was skipped: {reason}") from error
    raise NewerFormatError(
        f"{path} has format {version}, and this banrye reads up to {FORMAT}: upgrade banrye"
    )
