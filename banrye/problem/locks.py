"""A lock on a folder. It leaves no file, and the system lets go of it when its holder dies."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

RETRY_SECONDS = 0.005


@contextmanager
def locked(folder: Path, *, wait: bool = True) -> Iterator[bool]:
    """Says whether the lock was taken, which it always is with `wait`."""
    while (descriptor := _take(folder)) is None and wait:
        time.sleep(RETRY_SECONDS)
    try:
        yield descriptor is not None
    finally:
        if descriptor is not None:
            os.close(descriptor)


if sys.platform == "win32":

    def _take(folder: Path) -> int | None:
        with suppress(FileExistsError):
            return os.open(folder / ".lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
        return None

else:
    import fcntl

    def _take(folder: Path) -> int | None:
        descriptor = os.open(folder, os.O_RDONLY)
        with suppress(OSError):  # Some network file systems have no locks.
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                os.close(descriptor)
                return None
        return descriptor
