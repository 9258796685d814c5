"""How to build and run a program."""

import shlex
from enum import Enum, auto
from pathlib import Path

from attrs import frozen

from ..errors import BanryeError
from ..inputs.signatures import Signature
from ..problem.task import Additions
from . import process
from .languages import Language


class Role(Enum):
    SOLUTION = auto()  # A file may stand for its input, and another for its output.
    GENERATOR = auto()  # A file may stand for its output.
    TOOL = auto()  # Every file is just a file.


@frozen
class Rewrite:
    """Another text for a program, which is built in the one way that worked for its own."""

    source: str
    language: Language


@frozen(kw_only=True)
class Options:
    """Limits that are given here get no language allowance."""

    role: Role = Role.SOLUTION
    language: str | None = None
    flags: tuple[str, ...] = ()
    hasty_flags: tuple[str, ...] = ()  # They only save time, and are dropped if the build fails.
    command: str | None = None  # A command line to use in place of a language; {} is the file.
    python: str | None = None
    includes: tuple[Path, ...] = ()
    additions: Additions | None = (
        None  # Given for every program that an ICPC package judges or has.
    )
    entry: str | None = None  # The main file of a program that is a folder.
    signature: Signature | None = None  # What the problem calls, if it calls a function.
    rewrite: Rewrite | None = None
    sanitize: bool = False
    cold: bool = False
    seconds: float | None = None
    memory: float | None = None
    output: float | None = None


def split_words(line: str) -> list[str]:
    """A command line's words, by the system's quoting rules. No shell is involved."""
    try:
        return shlex.split(line if process.POSIX else line.replace("\\", "\\\\"))
    except ValueError as error:
        raise BanryeError(f"cannot read {line!r} as a command line: {error}") from error
