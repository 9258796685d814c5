"""Text as people bring it, and text as programs get it."""

import math
import os
import re
from collections.abc import Iterable, Mapping, Set
from numbers import Real
from pathlib import Path
from typing import Any

from .errors import BanryeError, InputError

MEGABYTE = 2**20
MAX_INPUT_BYTES = 64 * MEGABYTE  # Several times the largest input that judges use.
INVISIBLE = ("\ufeff", "\u200b")  # These come along when text is pasted or files are joined.
# Where several encodings fit, the lowest rank wins. Latin-1 fits anything.
ENCODINGS = {"utf_32": 0, "utf_16": 1, "utf_8": 2, "cp949": 3, "latin_1": 4}
ENCODINGS |= {"utf_16_le": 5, "utf_16_be": 5}


def decode(data: bytes) -> str:
    """A file's text, with plain line ends."""
    if (
        data.isascii() and b"\0" not in data
    ):  # Most files need no import, so commands start quickly.
        return unix(data.decode())
    from charset_normalizer import from_bytes

    # The library's test for mess is off, since it takes grids and source code for noise.
    encodings = [name for name in ENCODINGS if b"\0" in data or not name.endswith(("_le", "_be"))]
    readings = from_bytes(data, cp_isolation=encodings, threshold=math.inf)
    return unix(str(min(readings, key=_unlikeliness)))


def _unlikeliness(reading: Any) -> tuple[bool, bool, int]:
    text = str(reading)
    return "\n" not in text and "\r" not in text, "\0" in text, ENCODINGS[reading.encoding]


def unix(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_bytes(path: Path, limit: int = MAX_INPUT_BYTES) -> bytes:
    """The content of a file, or of standard input for `-`."""
    piped = str(path) == "-"
    name = "standard input" if piped else path
    try:
        with open(0 if piped else path, "rb", closefd=not piped) as stream:
            size = os.fstat(stream.fileno()).st_size  # 0 for a pipe.
            data = b"" if size > limit else stream.read((size or limit) + 1)
    except OSError as error:
        raise BanryeError(f"cannot read {name}: {error.strerror}") from error
    if max(size, len(data)) > limit:
        raise InputError(f"{name} is larger than the limit of {limit // MEGABYTE} MB")
    return data


def read_text(path: Path, limit: int = MAX_INPUT_BYTES) -> str:
    return decode(read_bytes(path, limit))


def read_exactly(path: Path) -> str:
    """Text from which a program gets the file's very bytes, whatever they are."""
    return read_bytes(path).decode(errors="surrogateescape")


def visible(text: str) -> str:
    for character in INVISIBLE:
        text = text.replace(character, "")
    return text


def tidy(text: str) -> str:
    """Plain spaces, none at the end of a line, and one line end at the end."""
    plain = visible(unix(text)).replace("\xa0", " ").replace("\t", " ")
    body = "\n".join(line.rstrip() for line in plain.split("\n")).rstrip()
    return body and body + "\n"


def single_spaced(text: str) -> str:
    """Tidy, and also with no blank line, no space at the start of a line, and no two in a row."""
    return re.sub(r"(?m)^\s+| +(?= )", "", tidy(text))


def as_text(value: object) -> str:
    """A value as a judge prints it: a list is a line, and a list that holds lists is lines.

    Sets and dicts are sorted, so that equal ones print alike.
    """
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Mapping):
        value = sorted(value.items(), key=lambda item: _order(item[0]))
    elif isinstance(value, Set):
        value = sorted(value, key=_order)
    if not _holds_items(value):
        return str(value)
    items = list(value)  # type: ignore[call-overload]
    return ("\n" if any(map(_holds_items, items)) else " ").join(map(as_text, items))


def _holds_items(value: object) -> bool:
    if isinstance(value, int | float | str | bytes):
        return False
    prints_itself = type(value).__str__ is not object.__str__ and not hasattr(value, "__array__")
    return isinstance(value, Iterable) and not prints_itself


def _order(item: object) -> tuple[int, Any]:
    if isinstance(item, Real):
        return 0, item
    if isinstance(item, tuple):
        return 1, list(map(_order, item))
    return 2, as_text(item)


def excerpt(text: str, limit: int = 400) -> str:
    return text.rstrip() if len(text) <= limit else text[:limit] + "..."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def well_formed(text: str) -> str:
    """Text that can be encoded: bytes that were not UTF-8 become \\xNN."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")


def well_formed_all(value: Any) -> Any:
    """The same for every text in nested lists and dicts."""
    if isinstance(value, dict):
        return {key: well_formed_all(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(well_formed_all, value))
    return well_formed(value) if isinstance(value, str) else value


def last_line(text: str) -> str:
    """The indented lines of a stack trace say less than the line that they follow."""
    return next(x for x in reversed(text.strip().split("\n")) if not x.startswith((" ", "\t")))


def first_error(log: str) -> str:
    """The line of a compiler's log that says the most."""
    lines = (line.strip() for line in log.split("\n") if "error" in line.lower())
    return excerpt(next(lines, last_line(log)), 200)
