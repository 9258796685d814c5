"""Compiles a source file once, into the user's cache."""

import json
import os
import re
import shutil
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cache, partial
from pathlib import Path

from attrs import evolve, frozen

from ..errors import CompileError, MissingToolError
from ..problem.limits import Limits
from ..text import first_error
from . import scratch
from .adapt import Draft
from .cache import cached
from .languages import Language, code_of
from .session import SUPPORT, Session

COMPILER_LIMITS = Limits(seconds=180, memory=4096, output=1024)
SANITIZE = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g")
# Which draft was built, by which command, and what the compiler said of the drafts before it.
RECORD = "built.json"
# A program that takes over its own start would never reach the fork server.
OWN_START = re.compile(r"\b(__libc_start_main|_start\s*\(|init_priority|__wrap_main)")

_building_server = threading.Lock()  # The first builds all need it at the same moment.


@frozen
class Recipe:
    """All that goes into a build."""

    language: Language
    path: Path
    name: str  # For messages.
    source: str
    flags: tuple[str, ...] = ()
    includes: tuple[Path, ...] = ()
    companions: tuple[Path, ...] = ()  # Other files of the program, which lie beside `path`.
    is_rewrite: bool = False  # It is not kept in the cache, and its compiler's log is not cut.


@frozen
class Build:
    copy: Path  # The source as it was compiled. What came of it lies beside it.
    draft: Draft
    language: Language  # With only the command and the draft that worked.
    refusal: tuple[str, ...]  # What the compiler said before it was made lenient, if it was.
    remarks: tuple[str, ...]  # On other things that a judge may refuse.


def command(language: Language, template: str, **values: object) -> list[str]:
    """The words of one of the language's commands, starting with the full path of its tool."""
    values = {"python": sys.executable, "support": SUPPORT, "file": language.file, **values}
    words: list[str] = []
    for word in template.split():
        if word in ("{flags}", "{sources}"):
            words += values.get(word.strip("{}"), ())  # type: ignore[arg-type]
        else:
            words.append(word.format(**values))
    tool = shutil.which(words[0])
    if tool is None:
        raise MissingToolError(f"{words[0]} was not found: install {language.install}")
    return [os.path.abspath(tool), *words[1:]]


def run_tool(
    words: Sequence[str], name: str, cwd: Path | None = None, *, whole_log: bool = False
) -> tuple[bool, str]:
    """Whether a compiler or its like succeeded, and what it said."""
    with closing(Session(whole_errors=whole_log)) as session:
        session.load(b"", {})
        run = session.run_fresh(words, COMPILER_LIMITS, cwd)
    if run.broke:
        raise CompileError(name, f"the compiler broke its {run.broke}")
    return run.status == 0, (run.output + run.errors).decode(errors="replace")


def build(recipe: Recipe) -> Build:
    language = recipe.language
    drafts = list(dict.fromkeys(language.drafts(recipe.source)))
    flags, headers = recipe.flags, {}
    if language.gcc:
        folders = [recipe.path.absolute().parent, *recipe.includes]
        if headers := dict(_headers(recipe.source, folders, set())):
            flags += (f"-iquote{folders[0]}", *(f"-I{folder}" for folder in recipe.includes))
    tools = [_tool_identity(language, template) for template in language.builds[:1]]
    identity = drafts, language.builds, language.file, flags, headers, recipe.companions, tools
    fill = partial(_compile, recipe, drafts, flags)
    if recipe.is_rewrite:
        fill(folder := scratch.folder())
    else:
        folder = cached((identity, _support(), RECORD), fill)
    index, templates, strict_log = json.loads((folder / RECORD).read_text("utf-8"))
    draft, refusal, remarks = drafts[index], [], []
    if draft.forgives:
        error = first_error(strict_log.replace(language.file, recipe.name))
        refusal.append(f"It compiles only with banrye's help, so the judge may refuse it: {error}")
    used = (folder / "main.d").read_text("latin-1") if (folder / "main.d").exists() else ""
    if own := [header.name for header in headers if header.name in used]:
        remarks.append(f"It includes {', '.join(own)}, which the judge may not have.")
    copy = folder / (draft.file or language.file)
    position = language.drafts(recipe.source).index(draft)

    def same_draft(source: str) -> list[Draft]:
        return [evolve(language.drafts(source)[position], forgives=None)]

    narrowed = evolve(language, builds=tuple(templates), drafts=same_draft)
    return Build(copy, draft, narrowed, tuple(refusal), (*draft.remarks, *remarks))


def _compile(recipe: Recipe, drafts: list[Draft], flags: tuple[str, ...], folder: Path) -> None:
    for companion in recipe.companions:
        target = folder / companion.relative_to(recipe.path.parent)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(companion, target)
    log, file = "", recipe.language.file
    for index, draft in enumerate(drafts):
        if draft.forgives and not re.search(draft.forgives, log):
            continue
        strict_log, file = log, draft.file or recipe.language.file
        (folder / file).write_bytes(draft.source.encode())
        try:
            templates = _try(recipe, draft, flags + draft.flags, folder)
        except CompileError as error:
            log = error.log
        else:
            (folder / RECORD).write_text(json.dumps([index, templates, strict_log]), "utf-8")
            return
    raise CompileError(recipe.name, log.replace(file, recipe.name).strip())


def _try(recipe: Recipe, draft: Draft, flags: tuple[str, ...], folder: Path) -> list[str]:
    """The first of the language's commands that builds the file, if it has any to run."""
    language, logs = recipe.language, []
    file = draft.file or language.file
    sources = [
        path.relative_to(recipe.path.parent).as_posix()
        for path in recipe.companions
        if code_of(path) == code_of(recipe.path)
    ]
    for template in language.builds[:1] if draft.is_short_cut else language.builds:
        for linking in _linkings(recipe):
            words = command(language, template, flags=linking + flags, file=file, sources=sources)
            succeeded, log = run_tool(words, recipe.name, folder, whole_log=recipe.is_rewrite)
            if succeeded:
                return [template]
            if not re.search(r"cannot find (-l|crt)", log):  # Else no static libraries exist.
                break
        logs.append(log)
    if logs and "{file}" not in language.builds[0]:  # Such a command only tries the tool.
        raise MissingToolError(f"{words[0]} does not start: install {language.install}")
    # An old compiler's complaint about a new standard is not what the user needs to see.
    logs.sort(key=lambda log: "-std=" in log.partition("\n")[0])
    if logs:
        raise CompileError(recipe.name, logs[0])
    return []


def has_fork_server(recipe: Recipe) -> bool:
    """The sanitizers keep state of their own, which a bare fork would upset."""
    is_plain = "sanitize" not in "".join(recipe.flags) and not OWN_START.search(recipe.source)
    return recipe.language.gcc and sys.platform == "linux" and is_plain


def _linkings(recipe: Recipe) -> Iterator[tuple[str, ...]]:
    """Static linking halves the start of a small program, but old C libraries break threads."""
    server: tuple[str, ...] = ()
    if has_fork_server(recipe):
        server = ("-Xlinker", str(_fork_server(recipe.language)), "-Wl,--wrap=main")
    needs_dynamic = re.search("thread|sanitize", recipe.source + "".join(recipe.flags))
    if recipe.language.gcc and sys.platform != "darwin" and not needs_dynamic:
        yield ("-static", *server)
    yield server


def _fork_server(language: Language) -> Path:
    """It is built by itself, so that no flag or header of the program's gets into it."""
    compiler = language.builds[0].split()[0]
    template = f"{compiler} -x c -O1 -fPIE -c {{support}}/fork_server.c"

    def fill(folder: Path) -> None:
        succeeded, log = run_tool(command(language, template), "fork_server.c", folder)
        if not succeeded:
            raise MissingToolError(f"{compiler} cannot compile C: {first_error(log)}")

    with _building_server:
        return cached((_tool_identity(language, template), _support()), fill) / "fork_server.o"


def _tool_identity(language: Language, template: str) -> tuple[str, int, float]:
    tool = command(language, template)[0]
    return tool, os.stat(tool).st_size, os.stat(tool).st_mtime


def _headers(source: str, folders: Sequence[Path], seen: set[Path]) -> Iterator[tuple[Path, str]]:
    """Every header of the user's own that the source includes, with its text."""
    for name in re.findall(r'^\s*#\s*include\s*["<]([^">\n]+)', source, re.MULTILINE):
        for header in (folder / name for folder in folders):
            if os.path.isfile(header) and header.resolve() not in seen:
                seen.add(header.resolve())
                text = header.read_text("latin-1")
                yield header, text
                yield from _headers(text, [header.parent, *folders], seen)


@cache
def _support() -> list[bytes]:
    """The support files that are compiled into programs."""
    compiled = (path for path in SUPPORT.rglob("*") if path.suffix in (".c", ".h", ".java"))
    return [path.read_bytes() for path in sorted(compiled)]
