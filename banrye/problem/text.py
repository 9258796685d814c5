"""Text as people bring it, and text as programs get it."""

import codecs
import os
from contextlib import suppress
from pathlib import Path

from .errors import BanryeError, InputError

MEGABYTE = 2**20
MAX_INPUT_BYTES = 64 * MEGABYTE  # Several times the largest input that judges use.
INVISIBLE = ("\ufeff", "\u200b")  # These come along when text is pasted or files are joined.


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or CP949 as text with plain line ends. Latin-1 is the last resort."""
    encodings = ["utf-8-sig", "cp949"]
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings.insert(0, "utf-32")
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings.insert(0, "utf-16")
    elif data[1:4:2] == b"\0\0" or data[0:4:2] == b"\0\0":
        encodings.insert(0, "utf-16-le" if data[0] else "utf-16-be")
    for encoding in encodings:
        with suppress(UnicodeError):
            return unix(data.decode(encoding))
    return unix(data.decode("latin-1"))


def unix(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_text(path: Path, limit: int = MAX_INPUT_BYTES) -> str:
    """The text of a file, or of standard input for `-`."""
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
    return decode(data)


def visible(text: str) -> str:
    for character in INVISIBLE:
        text = text.replace(character, "")
    return text


def tidy(text: str) -> str:
    """Plain spaces, none at the end of a line, and one line end at the end."""
    plain = visible(unix(text)).replace("\xa0", " ").replace("\t", " ")
    body = "\n".join(line.rstrip() for line in plain.split("\n")).rstrip()
    return body and body + "\n"


def as_text(value: object) -> str:
    """A value as a judge prints it: a list is a line, and a list that holds lists is lines."""
    if isinstance(value, str):
        return value
    if hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, list | tuple):
        return str(value)
    nested = any(isinstance(item, list | tuple) for item in value)
    return ("\n" if nested else " ").join(map(as_text, value))


def excerpt(text: str, limit: int = 400) -> str:
    return text.rstrip() if len(text) <= limit else text[:limit] + "..."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def well_formed(text: str) -> str:
    """Text that can be encoded: bytes that were not UTF-8 become \\xNN."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")
