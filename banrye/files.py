"""Writes the user's files whole or not at all, also on a full disk."""

import errno
import os
import shutil
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from .errors import BanryeError


@contextmanager
def writing(place: Path) -> Iterator[None]:
    """Turns the system's errors into one that names this file or folder, and the cause."""
    try:
        yield
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        cause = f"the disk is full ({error.strerror})" if is_full else error.strerror
        raise BanryeError(f"cannot write to {place}: {cause}") from error


def write_whole(contents: Mapping[Path, bytes], *, durable: bool = False) -> list[Path]:
    """Write or replace files that belong together, and give those that are new.

    All are written as drafts first, and then take their places in the given order. After an error,
    no draft and no new file is left. With `durable`, they outlast a power cut.
    """
    drafts: dict[Path, Path] = {}
    new: list[Path] = []
    try:
        for path, content in contents.items():
            if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
                path.write_bytes(content)
                continue
            place = Path(os.path.realpath(path))  # A link stays, and its file is replaced.
            drafts[place] = draft_of(place)
            with drafts[place].open("xb") as stream:
                stream.write(content)
                if durable:
                    stream.flush()
                    os.fsync(stream.fileno())
        for place, draft in drafts.items():
            if place.exists():
                shutil.copymode(place, draft)
            else:
                new.append(place)
            draft.replace(place)
    except BaseException:
        for path in *reversed(new), *drafts.values():
            path.unlink(missing_ok=True)
        raise
    return new


def draft_of(path: Path) -> Path:
    """A hidden name beside the file, which no other writer has."""
    return path.with_name(f".{path.stem}.{uuid.uuid4().hex}{path.suffix}.draft")


def kept_for_now(text: str) -> Path | None:
    """A new file in the temporary folder, unless there is no room for it."""
    with suppress(OSError), NamedTemporaryFile(prefix="input-", suffix=".in", delete=False) as file:
        file.write(text.encode(errors="surrogateescape"))
        file.flush()
        return Path(file.name)
    return None
