"""Gets some folders of testcase.ac into the cache.

Each fetch makes a new partial, sparse clone in the scratch folder, and moves whole folders from it
into the cache. So an interrupted fetch leaves no repository to repair, and no half of a folder.
"""

import os
import posixpath
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..errors import BanryeError, MissingToolError
from ..files import writing
from ..problem.locks import locked
from ..programs import scratch
from ..text import excerpt
from . import checkouts
from .checkouts import Place, Tree

SOURCE, DEFAULT_SOURCE = "BANRYE_TESTCASE_AC_URL", "https://github.com/testcase-ac/testcase-ac.git"
DRAFT = ".draft-"
LINK_MODE, FILE_MODES = "120000", ("100644", "100755")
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
    _clear_drafts(cache := checkouts.fetched())
    with scratch.workspace():
        clone = _Clone(scratch.folder())
        paths = {place: posixpath.join(checkouts.PROBLEMS, *place) for place in places}
        found = [place for place, path in paths.items() if clone.has_problem(path)]
        if found:
            # What a folder needs comes before it, so that a folder in the cache always works.
            for path in reversed(clone.with_needs([paths[place] for place in found])):
                _install(clone, path, cache)
    return found


class _Clone(Tree):
    """It knows the name of every file, and has the content of those that were asked for."""

    def __init__(self, home: Path) -> None:
        super().__init__(home / "clone", source())
        self._home, self._targets = home, dict[str, str]()
        partial = ("--no-local", "--depth=1", "--filter=blob:none", "--no-checkout")
        self._git("clone", *partial, "--", source(), str(self.root))
        listing = self._git("-C", str(self.root), "ls-tree", "-r", "-t", "-z", "HEAD")
        entries = (entry.partition("\t") for entry in listing.split("\0") if entry)
        self._modes = {path: details.split()[0] for details, _, path in entries}

    def has(self, name: str) -> bool:
        return name in self._modes

    def target(self, name: str) -> str | None:
        """Git is asked, since a checkout may have a plain file in the place of a link."""
        if self._modes.get(name) == LINK_MODE and name not in self._targets:
            self._targets[name] = self._git("-C", str(self.root), "cat-file", "-p", f"HEAD:{name}")
        return self._targets.get(name)

    def has_problem(self, path: str) -> bool:
        """A contest's folder holds only other folders, and links to them."""
        folder = self.route(path)[-1]
        inside = (name for name in self._modes if posixpath.dirname(name) == folder)
        return any(self._modes[self.route(name)[-1]] in FILE_MODES for name in inside)

    def with_needs(self, paths: list[str]) -> list[str]:
        """Check them out, with testlib and whatever they link to or include."""
        wanted, needs = list[str](), [*paths, checkouts.TESTLIB.as_posix()]
        while new := self._lacking(needs, wanted):
            wanted += new
            names = [name for path in new for name in self.files_in(path)]
            # The includes of a linked file are read from the file that it links to.
            self._check_out([*wanted, *self._lacking(names, wanted)])
            needs = [*names, *(header for name in names for header in self.includes(name))]
        return wanted

    def _lacking(self, needs: list[str], wanted: list[str]) -> list[str]:
        """What the needed paths go through or end at, and is not yet among the wanted ones."""
        steps = dict.fromkeys(self._whole(step) for need in needs for step in self.route(need))
        return [s for s in steps if self.has(s) and not any(_is_in(s, path) for path in wanted)]

    def files_in(self, path: str) -> list[str]:
        """The files and links in a folder, or the one that is given."""
        kinds = (LINK_MODE, *FILE_MODES)
        return [name for name, mode in self._modes.items() if mode in kinds and _is_in(name, path)]

    def _whole(self, name: str) -> str:
        """A problem's file brings its folder, since a part of one would pass for the problem."""
        folder = posixpath.dirname(name)
        is_file = self._modes.get(self.route(name)[-1]) in FILE_MODES
        in_problem = checkouts.place_of(folder.removeprefix(f"{checkouts.PROBLEMS}/"))
        return folder if is_file and in_problem else name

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


def _is_in(name: str, path: str) -> bool:
    return name == path or name.startswith(f"{path}/")


def _clear_drafts(cache: Path) -> None:
    """A living fetch has a draft only while it holds the lock, so these are a killed one's."""
    with writing(cache):
        cache.mkdir(parents=True, exist_ok=True)
        with locked(cache):
            for draft in list(cache.rglob(f"{DRAFT}*")):
                scratch.remove(draft)


def _install(clone: _Clone, path: str, cache: Path) -> None:
    """The copy is made in the cache, so that it takes the place of the old one at once."""
    with writing(cache), locked(cache), tempfile.TemporaryDirectory("", DRAFT, cache) as draft:
        for name in clone.files_in(path):
            (copy := Path(draft, name)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(clone.root / name, copy, follow_symlinks=False)
        for parent in reversed(Path(path).parents[:-1]):
            if (cache / parent).is_symlink() or (cache / parent).is_file():
                (cache / parent).unlink()  # The repository had a link here at an earlier fetch.
            (cache / parent).mkdir(exist_ok=True)
        with suppress(FileNotFoundError):
            (cache / path).rename(Path(draft, ".old"))
        Path(draft, path).rename(cache / path)
