"""Inputs that are written in another way than the one in which `read` takes them."""

import re
from collections.abc import Callable
from typing import Any, Protocol

from attrs import frozen

from ...errors import InputError


class Notation(Protocol):
    def plain(self, text: str) -> str:
        """The lines that `read` takes. Raises InputError."""

    def written(self, plain: str) -> str:
        """The text that solutions get."""


@frozen(eq=False)
class Notated:
    """A `read` function with its notation."""

    read: Callable[[Any], Any]
    notation: Notation

    def __call__(self, reader: Any) -> Any:
        try:
            return self.read(reader)
        except InputError as error:  # Nobody sees the plain lines, so a place in them is no help.
            raise InputError(re.sub(r"^line \d+(, column \d+)?: ", "", str(error))) from error


def plain(read: object, text: str) -> str:
    return read.notation.plain(text) if isinstance(read, Notated) else text


def written(read: object, text: str) -> str:
    return read.notation.written(text) if isinstance(read, Notated) else text
