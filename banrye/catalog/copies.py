"""Copies of packages in the cache, for those that are zipped or that must be written into."""

import zipfile
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from ..errors import ProblemError
from ..programs.cache import cached
from ..programs.scratch import workspace
from ..text import MEGABYTE

MOST_MEGABYTES, MOST_FILES = 2048, 20_000
DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)


def copy_of(files: Iterable[Path], fill: Callable[[Path], None]) -> Path:
    """The folder that `fill` makes of these files. It is made again once one of them changes."""
    stamps = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in sorted(files)]
    with workspace():
        return cached(stamps, fill)


def unzipped(path: Path) -> Path:
    """zipfile keeps each file inside the folder, and within the size that the archive states."""
    try:
        with zipfile.ZipFile(path) as archive:
            sizes = [member.file_size for member in archive.infolist()]
            if sum(sizes) > MOST_MEGABYTES * MEGABYTE or len(sizes) > MOST_FILES:
                most = f"{MOST_MEGABYTES:,} MB or {MOST_FILES:,} files"
                raise ProblemError(f"{path} holds more than {most}: unpack it yourself")
            return copy_of([path.resolve()], archive.extractall)
    except DAMAGED as error:
        raise ProblemError(f"cannot unpack {path}: {error}") from error
