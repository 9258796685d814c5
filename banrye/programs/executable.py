"""From a program's file to the commands that run it, and the limits that it runs under."""

import os
import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from attrs import evolve, field, frozen

from ..errors import BanryeError, CompileError
from ..problem.judges import AMPLE_STACK, Judge
from ..problem.limits import Limits
from ..text import MEGABYTE, read_text
from . import build, bundle, callers, compilers, interpreters, native, process
from .adapt import code_only
from .languages import Language, code_of, language_of
from .options import Options, split_words
from .session import Host

MAX_SOURCE_BYTES = 8 * MEGABYTE


@frozen(kw_only=True)
class Executable:
    fresh: list[str]
    warm: Host | None = None
    arguments: tuple[str, ...] = ()  # That the judge gives it.
    limits: Limits
    stack: int = AMPLE_STACK
    code: str = ""  # Its language, as ICPC packages name it.
    language: Language | None = None  # With only the command and the draft that built it.
    source: str = ""
    path: Path  # The main file, beside which its data files and modules lie.
    copy: Path | None = None  # What was compiled, which its messages will name.
    files: dict[str, Path] = field(factory=dict)  # For its working folder.
    hookless_paths: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()  # On what a judge will refuse.


def prepare(path: Path, name: str, limits: Limits, options: Options) -> Executable:
    if not (os.path.isfile(path) or (options.additions and os.path.isdir(path))):
        raise BanryeError(f"{path}: no such file")
    known = options.language or code_of(path) or path.is_dir()
    if options.command or (not known and bundle.is_executable(path)):
        fresh = _command_line(options.command or "{}", path)
        return Executable(fresh=fresh, limits=_overridden(limits, options), path=path)
    files = bundle.Bundle(path)
    if options.additions:
        files = bundle.assemble(path, options.additions, options.language, options.entry)
        if files.main != path:
            options = evolve(options, includes=(*options.includes, path.absolute().parent))
    if files.scripted:
        fresh, working = bundle.script_command(files.main), files.working_files()
        return Executable(fresh=fresh, limits=limits, path=files.main, files=working)
    return _from_source(files, name, limits, options)


def _from_source(files: bundle.Bundle, name: str, limits: Limits, options: Options) -> Executable:
    path, judge = files.main, limits.judge
    if options.sanitize:  # The sanitizers' frames are several times as large.
        judge = evolve(judge, stack=max(judge.stack, AMPLE_STACK))
    if options.rewrite:
        source, language = options.rewrite.source, options.rewrite.language
    else:
        source = read_text(path, MAX_SOURCE_BYTES)
        language = language_of(path, source, options.language).on(judge)
        if options.signature:
            language = callers.calling(language, source, options.signature, name)
    has_main = files.others or options.signature or re.search(r"\bvoid\s+main\b", source)
    if language.code == "java" and not has_main:
        raise CompileError(name, "it has no main method")
    flags, limits = options.flags, language.allowed(limits)
    if options.sanitize and language.gcc:
        flags += build.SANITIZE
        limits = evolve(limits, seconds=5 * limits.seconds, memory=4 * limits.memory + 512)
    limits = _overridden(limits, options)
    recipe = build.Recipe(language, path, name, source, flags, options.includes, files.others)
    built = build.build(
        evolve(recipe, hasty_flags=options.hasty_flags, is_rewrite=bool(options.rewrite))
    )
    if options.signature and not options.rewrite:
        callers.require_entry(language, source, options.signature, name)
    python, remarks = sys.executable, built.draft.remarks
    if headers := _lacking(judge, built.headers):
        remarks += (f"It includes {headers}, which the judge may not have.",)
    if language.interpreter:
        interpreter = interpreters.choose(recipe, built.copy, options.python)
        python = interpreter.path
        if modules := _lacking(judge, interpreter.installed):
            remarks += (f"It imports {modules}, which the judge may not have.",)

    def command(template: str) -> list[str]:
        places = {"dir": built.copy.parent, "file": built.copy.name, "original": path.absolute()}
        memory = round(limits.memory)
        return compilers.command(
            language, template, flags=flags, python=python, memory=memory, **places
        )

    isolated = not re.search(language.too_global, code_only(source))
    warm = None
    if isolated and process.POSIX and not options.cold:
        if language.warm:
            warm = Host(command(language.warm))
        elif language.gcc and (server := native.fork_server(language, source, flags)):
            warm = Host(command(language.run), server)
    return Executable(
        fresh=command(language.run),
        warm=warm,
        arguments=tuple(judge.arguments.get(language.family, "").split()),
        stack=language.stack(judge),
        limits=evolve(limits, memory=limits.memory + language.runtime_memory),
        code=language.code,
        language=built.language,
        source=source,
        path=path,
        copy=built.copy,
        files=files.working_files(),
        hookless_paths=built.draft.paths,
        # A package brings files of its own, and its judge takes a Java class of any name.
        remarks=(*built.refusal, *(() if options.additions else remarks)),
    )


def _lacking(judge: Judge, names: Iterable[str]) -> str:
    """Those of the headers or modules that the judge is not known to have."""
    return ", ".join(name for name in names if name.partition("/")[0] not in judge.libraries)


def _overridden(limits: Limits, options: Options) -> Limits:
    if options.seconds:
        limits = evolve(limits, seconds=options.seconds, timing=None)
    return evolve(
        limits, memory=options.memory or limits.memory, output=options.output or limits.output
    )


def _command_line(line: str, path: Path) -> list[str]:
    """Programs run in a scratch folder, so the files that a command names need full paths."""
    words = split_words(line if "{}" in line else line + " {}")
    words = [os.path.abspath(word) if os.path.isfile(word) else word for word in words]
    words = [word.replace("{}", str(path.absolute())) for word in words]
    tool = shutil.which(words[0])
    if tool is None:
        raise BanryeError(f"{words[0]} was not found, or cannot be run")
    return [os.path.abspath(tool), *words[1:]]
