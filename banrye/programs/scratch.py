"""The folder in which programs run, and the promise that nothing outlives it.

Every program gets its scratch folder in an environment variable. That mark also finds a
descendant that has left its process group and lost its parent.
"""

import os
import stat
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from ..problem.errors import BanryeError

MARK = "BANRYE_SCRATCH"

_lock = threading.RLock()
_users = 0
_root: Path | None = None
_closers: list[Callable[[], None]] = []


@contextmanager
def workspace() -> Iterator[None]:
    """Programs may run inside this block. When the last block ends, they and their files go."""
    global _users
    with _lock:
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                try:
                    _clean()
                except KeyboardInterrupt:
                    _clean()
                    raise


def root() -> Path:
    """The workspace's folder. Ask for it before a fork, so that both processes share it."""
    global _root
    with _lock:
        if not _users:
            raise RuntimeError("programs run only inside workspace()")
        try:
            _root = _root or Path(tempfile.mkdtemp(prefix="banrye-")).resolve()
        except OSError as error:
            raise BanryeError(f"cannot make a scratch folder: {error}") from error
        return _root


def folder(close: Callable[[], None]) -> Path:
    """A new folder; `close` is called before it is removed."""
    with _lock:
        made = Path(tempfile.mkdtemp(prefix=f"{os.getpid()}-", dir=root()))
        _closers.append(close)
    return made


def end_workers(*pids: int) -> None:
    """End forked copies of this process, and every program that they started."""
    end(tuple(str(root() / f"{pid}-") for pid in pids), *pids)


def end(mark: str | tuple[str, ...], *pids: int) -> None:
    """End processes, their descendants, and all whose scratch folder starts with `mark`."""
    doomed = []
    for pid in pids:
        with suppress(psutil.Error):
            doomed += [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
    for _ in range(10):  # A process may start another while the list is being made.
        for process in doomed:
            with suppress(psutil.Error):
                process.kill()
        doomed = list(_marked(mark))
        if not doomed:
            break


def remove(path: Path) -> None:
    """Remove a file or a folder, also one that a program has made read-only."""
    if path.is_symlink() or not path.is_dir():
        path.unlink(missing_ok=True)
        return
    path.chmod(stat.S_IRWXU)
    for child in path.iterdir():
        remove(child)
    path.rmdir()


def _marked(mark: str | tuple[str, ...]) -> Iterator[psutil.Process]:
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError):
            if (process := psutil.Process(pid)).environ().get(MARK, "").startswith(mark):
                yield process


def _clean() -> None:
    global _root
    while _closers:
        _closers.pop()()
    if _root:
        end(str(_root))
        with suppress(OSError):
            remove(_root)
        _root = None
