"""Gets some folders of testcase.ac into the cache. Nothing else in banrye uses the network.

Each fetch makes a new partial, sparse clone in the scratch folder, and moves whole folders from it
into the cache. So an interrupted fetch leaves no repository to repair, and no half of a folder.
"""

import os
import posixpath
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ..errors import BanryeError, MissingToolError
from ..programs import scratch
from ..text import excerpt
from . import checkouts
from .checkouts import Place

SOURCE, DEFAULT_SOURCE = "BANRYE_TESTCASE_AC_URL", "https://github.com/testcase-ac/testcase-ac.git"
INCLUDE = re.compile(rb'^\s*#\s*include\s*"([^"\n]+)"', re.MULTILINE)
NATIVE_SUFFIXES = (".c", ".cc", ".cpp", ".h", ".hpp")
GIT_SETTINGS = (
    "core.autocrlf=false",
    "core.sparseCheckout=true",
    "core.sparseCheckoutCone=false",
    # A connection that has stalled for half a minute is given up.
    "http.lowSpeedLimit=1",
    "http.lowSpeedTime=30",
)
# Inside a git hook, these would turn each command on the user's own repository.
OTHER_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY")


def source() -> str:
    return os.environ.get(SOURCE) or DEFAULT_SOURCE


def fetch(places: Sequence[Place]) -> list[Place]:
    """Gives those of the places that have a problem. Raises BanryeError."""
    if not shutil.which("git"):
        raise MissingToolError("git was not found: install it from git-scm.com, and fetch again")
    with scratch.workspace():
        clone = _Clone(scratch.folder())
        paths = {place: posixpath.join(checkouts.PROBLEMS, *place) for place in places}
        found = [place for place, path in paths.items() if clone.has_problem(path)]
        if found:
            # What a folder needs comes before it, so that a folder in the cache always works.
            for path in reversed(clone.with_needs([paths[place] for place in found])):
                _install(clone.root / path, checkouts.fetched() / path)
    return found


class _Clone:
    """It knows the name of every file, and has the content of those that were asked for."""

    def __init__(self, home: Path) -> None:
        self._home, self.root = home, home / "clone"
        partial = ("--no-local", "--depth=1", "--filter=blob:none", "--no-checkout")
        self._git("clone", *partial, "--", source(), str(self.root))
        listing = self._git("-C", str(self.root), "ls-tree", "-r", "-t", "-z", "HEAD")
        entries = (entry.partition("\t") for entry in listing.split("\0") if entry)
        self._modes = {path: details.split()[0] for details, _, path in entries}

    def has_problem(self, path: str) -> bool:
        """A contest's folder holds only other folders."""
        inside = (name for name in self._modes if posixpath.dirname(name) == path)
        return self._is_link(path) or any(self._modes[name].startswith("100") for name in inside)

    def with_needs(self, paths: list[str]) -> list[str]:
        """Check them out, with testlib and whatever they link to or include."""
        wanted, new = list[str](), [*paths, checkouts.TESTLIB.as_posix()]
        while new := [p for p in dict.fromkeys(new) if p in self._modes and p not in wanted]:
            wanted += new
            self._check_out(wanted)
            needs = (need for path in new for need in self._needs(path))
            new = [need for need in needs if not any(need.startswith(f"{p}/") for p in wanted)]
        return wanted

    def _needs(self, path: str) -> Iterator[str]:
        for name in (name for name in self._modes if name == path or name.startswith(f"{path}/")):
            file, targets = self.root / name, []
            if file.is_symlink():
                targets = [os.readlink(file)]
            elif name.endswith(NATIVE_SUFFIXES) and file.is_file():
                targets = list(map(os.fsdecode, INCLUDE.findall(file.read_bytes())))
            for target in targets:
                need = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
                if file.is_symlink() and need not in self._modes:
                    raise BanryeError(f"{name} in {source()} links to {target}, which it lacks")
                yield need

    def _is_link(self, path: str) -> bool:
        return self._modes.get(path) == "120000"

    def _check_out(self, paths: Sequence[str]) -> None:
        patterns = "".join("/" + re.sub(r"([*?\[\\ ])", r"\\\1", path) + "\n" for path in paths)
        (info := self.root / ".git" / "info").mkdir(exist_ok=True)
        (info / "sparse-checkout").write_bytes(os.fsencode(patterns))
        self._git("-C", str(self.root), "read-tree", "--reset", "-u", "HEAD")

    def _git(self, *arguments: str) -> str:
        environment = {k: v for k, v in os.environ.items() if k not in OTHER_REPOSITORY}
        environment |= {"GIT_TERMINAL_PROMPT": "0", scratch.MARK: str(self._home)}
        settings = [word for setting in GIT_SETTINGS for word in ("-c", setting)]
        done = subprocess.run(
            ["git", *settings, *arguments],
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
        if done.returncode:
            said = excerpt(done.stderr.decode(errors="replace").strip(), 600)
            raise BanryeError(
                f"cannot fetch from {source()}. Check the network, or set {SOURCE} to another "
                f"copy. What was fetched before is unchanged. git said:\n{said}"
            )
        return os.fsdecode(done.stdout)


def _install(new: Path, place: Path) -> None:
    """The copy is made beside its place, so that it takes the place of the old one at once."""
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".draft-", dir=place.parent) as draft:
            copy = Path(draft, "new")
            if new.is_dir() and not new.is_symlink():
                shutil.copytree(new, copy, symlinks=True)
            else:
                shutil.copy(new, copy, follow_symlinks=False)
            with suppress(FileNotFoundError):
                place.rename(Path(draft, "old"))
            copy.rename(place)
    except OSError as error:
        raise BanryeError(f"cannot write to {place.parent}: {error.strerror}") from error
