"""Compiles a source file once, into the user's cache."""

import hashlib
import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

import platformdirs

from ..problem.errors import CompileError, MissingToolError
from . import scratch
from .languages import Language
from .process import Limits
from .session import Session

SUPPORT = Path(__file__).with_name("support")
COMPILER_LIMITS = Limits(seconds=180, memory=4096, output=1024)
UNUSED_SECONDS = 30 * 24 * 3600  # A build that goes unused for this long is dropped.
SANITIZE = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g")
# Java names class files after classes, which are often Korean.
LOCALE = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}


def cache_folder() -> Path:
    return Path(os.environ.get("BANRYE_CACHE") or platformdirs.user_cache_dir("banrye")).absolute()


def command(language: Language, template: str, flags: Sequence[str], **values: object) -> list[str]:
    """The words of one of the language's commands, starting with the full path of its tool."""
    values.update(python=sys.executable, support=SUPPORT, file=language.file)
    words = [
        filled
        for word in template.split()
        for filled in (flags if word == "{flags}" else [word.format(**values)])
    ]
    tool = words[0] if os.path.isabs(words[0]) else shutil.which(words[0])
    if tool is None:
        raise MissingToolError(f"{words[0]} was not found: install {language.install}")
    return [tool, *words[1:]]


def build(
    language: Language, path: Path, source: str, flags: Sequence[str], includes: Sequence[Path]
) -> Path:
    """The folder that holds the adapted source and what was compiled from it."""
    variants, headers = [list(flags)], []
    if language.native:
        folders = [path.absolute().parent, *includes]
        headers = list(_headers(source, folders, set()))
        if headers:
            variants[0] += [f"-iquote{folders[0]}", *(f"-I{folder}" for folder in includes)]
        # Static linking halves the start of a small program, but old C libraries break threads.
        if sys.platform == "linux" and not re.search("thread|sanitize", source + "".join(flags)):
            variants.insert(0, ["-static", *variants[0]])
    first = command(language, language.builds[0], flags)
    tool = os.stat(first[0])
    support = _support(language.builds[0] + source)
    identity = (source, headers, language.builds, first, tool.st_size, tool.st_mtime, support)
    key = hashlib.sha256(repr(identity).encode()).hexdigest()[:32]
    home = _builds_folder()
    if (home / key / language.file).exists():
        with suppress(OSError):
            os.utime(home / key)
        return home / key
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=home))
    try:
        (draft / language.file).write_bytes(source.encode())
        _compile(language, path, draft, variants)
        if (home / key).exists() and not (home / key / language.file).exists():
            shutil.rmtree(home / key, ignore_errors=True)
        with suppress(OSError):  # Another process may have finished the same build first.
            draft.rename(home / key)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _prune(home)
    return home / key


def _compile(language: Language, path: Path, draft: Path, variants: list[list[str]]) -> None:
    logs = []
    with closing(Session(LOCALE)) as session:
        for template in language.builds:
            for flags in variants:
                session.load(b"", {})
                run = session.run_fresh(command(language, template, flags), COMPILER_LIMITS, draft)
                if run.broke:
                    raise CompileError(str(path), f"the compiler broke its {run.broke}")
                if run.status == 0:
                    return
                log = (run.output + run.errors).decode(errors="replace")
                if not re.search(r"cannot find (-l|crt)", log):  # Else no static libraries exist.
                    break
            logs.append(log)
    # An old compiler's complaint about a new standard is not what the user needs to see.
    log = next((log for log in logs if "-std=" not in log.partition("\n")[0]), logs[0])
    raise CompileError(str(path), log.replace(language.file, str(path)).strip())


def _headers(source: str, folders: Sequence[Path], seen: set[Path]) -> Iterator[str]:
    """The text of every header of the user's own that the source includes."""
    for name in re.findall(r'^\s*#\s*include\s*["<]([^">\n]+)', source, re.MULTILINE):
        for header in (folder / name for folder in folders):
            if os.path.isfile(header) and header.resolve() not in seen:
                seen.add(header.resolve())
                text = header.read_text("latin-1")
                yield text
                yield from _headers(text, [header.parent, *folders], seen)


def _support(text: str) -> list[bytes]:
    """The content of the support files that the text names."""
    return [path.read_bytes() for path in sorted(SUPPORT.glob("*.*")) if path.name in text]


def _builds_folder() -> Path:
    """In the cache, or in the scratch folder if the cache cannot be written."""
    with suppress(OSError):
        (folder := cache_folder() / "builds").mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    return scratch.root()


def _prune(home: Path) -> None:
    for entry in home.iterdir():
        with suppress(OSError):
            if entry.stat().st_mtime < time.time() - UNUSED_SECONDS:
                shutil.rmtree(entry)
