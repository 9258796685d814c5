"""Compiles a source file once, into the user's cache."""

import json
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from attrs import evolve, frozen

from ..errors import CompileError, MissingToolError
from ..text import first_error
from . import compilers, native, scratch
from .adapt import Draft
from .cache import cached
from .languages import Language, code_of
from .session import KEPT_BYTES, SUPPORT

SANITIZE = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g")
# Which draft was built, by which command, and what the compiler said of the drafts before it.
RECORD = "built.json"
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">\n]+)', re.MULTILINE)
MISSING_LIBRARY = re.compile(r"fatal error: '?(atcoder|boost)/\S+ (?:No such file|file not found)")
LIBRARIES = {
    "atcoder": "the AtCoder Library (github.com/atcoder/ac-library)",
    "boost": "Boost (apt install libboost-dev, or boost.org)",
}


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
    hasty_flags: tuple[str, ...] = ()
    is_rewrite: bool = False  # It is not kept in the cache, and its compiler's log is not cut.


@frozen
class Build:
    copy: Path  # The source as it was compiled. What came of it lies beside it.
    draft: Draft
    language: Language  # With only the command and the draft that worked.
    refusal: tuple[str, ...]  # What the compiler said before it was made lenient, if it was.
    headers: tuple[str, ...]  # The user's own that it includes, as its source names them.


def build(recipe: Recipe) -> Build:
    language = recipe.language
    drafts = list(dict.fromkeys(language.drafts(recipe.source)))
    flags, headers = recipe.flags, {}
    if language.gcc:
        folders = [recipe.path.absolute().parent, *recipe.includes]
        if headers := dict(_headers(recipe.source, folders, set())):
            flags += (f"-iquote{folders[0]}", *(f"-I{folder}" for folder in recipe.includes))
    flags_and_headers = flags, recipe.hasty_flags, headers
    tools = [compilers.identity(language, template) for template in language.builds[:1]]
    identity = drafts, language.builds, language.file, flags_and_headers, recipe.companions, tools
    fill = partial(_compile, recipe, drafts, flags)
    if recipe.is_rewrite:
        fill(folder := scratch.folder())
    else:
        folder = cached((identity, _support(), RECORD), fill)
    index, templates, strict_log = json.loads((folder / RECORD).read_text("utf-8"))
    draft, refusal = drafts[index], []
    if draft.forgives:
        error = first_error(strict_log.replace(language.file, recipe.name))
        refusal.append(f"It compiles only with banrye's help, so the judge may refuse it: {error}")
    used = (folder / "main.d").read_text("latin-1") if (folder / "main.d").exists() else ""
    in_use = {header.name for header in headers if header.name in used}
    own = (name for name in INCLUDE.findall(recipe.source) if Path(name).name in in_use)
    copy = folder / (draft.file or language.file)
    position = language.drafts(recipe.source).index(draft)

    def same_draft(source: str) -> list[Draft]:
        return [evolve(language.drafts(source)[position], forgives=None)]

    narrowed = evolve(language, builds=tuple(templates), drafts=same_draft)
    return Build(copy, draft, narrowed, tuple(refusal), tuple(dict.fromkeys(own)))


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
    if missing := MISSING_LIBRARY.search(log):
        raise MissingToolError(
            f"{recipe.name} needs {LIBRARIES[missing[1]]}, which was not found. Get it, and give "
            f"the folder that holds {missing[1]}/ with --include."
        )
    if re.search(recipe.language.needs_another, log) and not recipe.is_rewrite:
        said = first_error(log.replace(file, recipe.name))
        raise MissingToolError(f"{recipe.name} needs {recipe.language.install}: {said}")
    log = log if recipe.is_rewrite else _from_its_first_error(log)
    raise CompileError(recipe.name, log.replace(file, recipe.name).strip())


def _from_its_first_error(log: str) -> str:
    """A long log is cut, and warnings must not take the place of the error."""
    if len(log) <= 2 * KEPT_BYTES:
        return log
    error = re.search(r"^.*\berror\b", log, re.MULTILINE)
    start = error.start() if error and error.start() > KEPT_BYTES else 0
    return log[start : start + 2 * KEPT_BYTES] + "\n..."


def _try(recipe: Recipe, draft: Draft, flags: tuple[str, ...], folder: Path) -> list[str]:
    """The first of the language's commands that builds the file, if it has any to run."""
    language, logs = recipe.language, []
    file = draft.file or language.file
    sources = [
        path.relative_to(recipe.path.parent).as_posix()
        for path in recipe.companions
        if code_of(path) == code_of(recipe.path)
    ]
    # The precompiled header was made for the first command, with no further flag.
    is_plain = language.gcc and not (recipe.flags or recipe.hasty_flags)
    header = native.precompiled(language, draft) if is_plain else ()
    if recipe.is_rewrite and native.HASTY in recipe.flags:
        header = native.precompiled_first(language, draft)
    attempts = [(template, flags + recipe.hasty_flags + header) for template in language.builds[:1]]
    attempts += [
        (template, flags) for template in language.builds[0 if recipe.hasty_flags else 1 :]
    ]
    for template, own in attempts:
        words = compilers.command(language, template, flags=own, file=file, sources=sources)
        succeeded, log = compilers.run_tool(words, recipe.name, folder)
        if succeeded:
            return [template]
        logs.append(log)
    if logs and "{file}" not in language.builds[0]:  # Such a command only tries the tool.
        raise MissingToolError(f"{words[0]} does not start: install {language.install}")
    # An old compiler's complaint about a new standard is not what the user needs to see.
    logs.sort(key=lambda log: "-std=" in log.partition("\n")[0])
    if logs:
        raise CompileError(recipe.name, logs[0])
    return []


def _headers(source: str, folders: Sequence[Path], seen: set[Path]) -> Iterator[tuple[Path, str]]:
    """Every header of the user's own that the source includes, with its text."""
    for name in INCLUDE.findall(source):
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
