"""Changes a case's files so that a kill at any moment leaves a whole case, or none.

A case is there once its .toml file is. While that is missing, a hidden draft of it tells readers
to look away, and tells the next writer to clear the rest. Call these with the folder locked.
"""

import os
import re
import uuid
from collections.abc import Iterable, Mapping
from pathlib import Path

STORY = ".toml"
OTHERS = (".in", ".ans", ".original")
_DRAFT = re.compile(r"\.(?P<name>.+)\.[0-9a-f]{32}(?P<suffix>\.\w+)\.draft")


def unfinished(files: Iterable[str]) -> set[str]:
    """The names of the cases whose story has a draft among these files."""
    drafts = filter(None, map(_DRAFT.fullmatch, files))
    return {draft["name"] for draft in drafts if draft["suffix"] == STORY}


def clear_leftovers(folder: Path) -> None:
    """Under the lock, no draft can be a living writer's."""
    files = os.listdir(folder)
    for name in unfinished(files):
        if not (folder / f"{name}{STORY}").exists():
            for suffix in OTHERS:
                (folder / f"{name}{suffix}").unlink(missing_ok=True)
    for file in filter(_DRAFT.fullmatch, files):
        (folder / file).unlink()


def write(folder: Path, name: str, contents: Mapping[str, bytes]) -> None:
    """Write or replace files, which are given by their suffixes."""
    drafts = {suffix: _draft(folder, name, suffix) for suffix in contents}
    try:
        for suffix, draft in drafts.items():
            with draft.open("wb") as stream:
                stream.write(contents[suffix])
                stream.flush()
                os.fsync(stream.fileno())
    except BaseException:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
        raise
    for suffix in sorted(drafts, key=lambda suffix: suffix == STORY):
        drafts[suffix].replace(folder / f"{name}{suffix}")


def rename(folder: Path, old: str, new: str) -> None:
    """Both names get the other files, so that moving the story is the one step that counts."""
    for name in old, new:
        _draft(folder, name, STORY).touch()
    paths = {suffix: folder / f"{old}{suffix}" for suffix in OTHERS}
    write(folder, new, {suffix: p.read_bytes() for suffix, p in paths.items() if p.exists()})
    (folder / f"{old}{STORY}").replace(folder / f"{new}{STORY}")
    clear_leftovers(folder)


def remove(folder: Path, name: str) -> None:
    (folder / f"{name}{STORY}").replace(_draft(folder, name, STORY))
    clear_leftovers(folder)


def _draft(folder: Path, name: str, suffix: str) -> Path:
    return folder / f".{name}.{uuid.uuid4().hex}{suffix}.draft"
