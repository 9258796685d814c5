"""The table of languages. One more language is one more entry.

Commands are split into words before these are filled in, so no name is ever read as an option
or by a shell: {file} the adapted copy, {dir} the folder of the build, {original} the user's file,
{support} the folder of hosts and headers, {python} the interpreter, and {memory} megabytes.
{flags} and {sources}, the program's other source files, are any number of words.
"""

import re
import sys
from collections.abc import Callable
from pathlib import Path

from attrs import evolve, frozen

from ..errors import BanryeError
from ..problem.limits import Limits
from . import adapt
from .process import STACK_BYTES


@frozen(kw_only=True)
class Language:
    suffixes: tuple[str, ...]
    install: str  # What to tell someone who lacks the tools.
    file: str
    builds: tuple[str, ...] = ()  # Tried in order until one works.
    run: str = "{dir}/main.exe"
    warm: str | None = None
    too_global: str = r"(?!)"  # A source that matches reaches past what a warm run isolates.
    drafts: Callable[[str], list[adapt.Draft]] = adapt.unchanged
    interpreter: str | None = None  # For Python: its name on the path.
    gcc: bool = False  # Takes GCC's flags.
    native: bool = False
    code: str  # What ICPC packages call it.
    time: tuple[float, float] = (1, 0)  # Baekjoon's allowance: a factor, then an addition.
    memory: tuple[float, float] = (1, 0)
    runtime_memory: int = 16  # Resident megabytes that are not the program's doing.

    def allowed(self, limits: Limits) -> Limits:
        seconds, memory = limits.seconds, limits.memory
        if limits.allowance == "baekjoon":
            seconds = seconds * self.time[0] + self.time[1]
            memory = memory * self.memory[0] + self.memory[1]
        if self.native:
            memory = max(memory, limits.native_memory)
        return evolve(limits, seconds=seconds, memory=memory)


_STACK = {
    "win32": f"-Wl,--stack,{STACK_BYTES}",
    "darwin": f"-Wl,-stack_size,{STACK_BYTES:#x}",
}.get(sys.platform, "")
_NATIVE = f"-O2 -w -DONLINE_JUDGE -DBOJ {_STACK} -idirafter {{support}}/fallback -MMD -MF main.d"
_NATIVE += " {flags} {sources} {file} -o main.exe -lm -pthread"
_JVM = "java -Xss256m -Xmx{memory}m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8"
_JVM += " -DONLINE_JUDGE=1"
# Elsewhere than on Linux, Node's main thread cannot be given a large stack.
_NODE_STACK, _NODE_THREAD = ("", "worker") if _STACK else ("--stack-size=65500", "main")
_NODE = f"node {_NODE_STACK} {{flags}} --require {{support}}/redirect.cjs"
_PYTHON_HOST = "{python} -X utf8 -W ignore {flags} {support}/python_host.py"
DESCRIBE_PYTHON = f"{_PYTHON_HOST} describe {{dir}}/{{file}} {{original}}"


def _cpp(*standards: str) -> Language:
    """New standards take names that old programs use, so each is tried in turn."""
    return Language(
        suffixes=(".cpp", ".cc", ".cxx", ".c++"),
        install="g++ (apt install g++, Xcode's command line tools, or MinGW-w64)",
        file="banrye_main.cpp",
        builds=tuple(f"g++ -std=gnu++{standard} {_NATIVE}" for standard in standards),
        drafts=adapt.c_family,
        gcc=True,
        native=True,
        code="cpp",
        runtime_memory=2,
    )


def _c(standard: str) -> Language:
    return evolve(
        _cpp(),
        suffixes=(".c",),
        install="gcc (apt install gcc, Xcode's command line tools, or MinGW-w64)",
        file="banrye_main.c",
        code="c",
        builds=(f"gcc -std=gnu{standard} {_NATIVE}", f"g++ -x c++ {_NATIVE}"),
    )


def _python(interpreter: str, install: str, extra_memory: int, *suffixes: str) -> Language:
    return Language(
        suffixes=suffixes,
        install=install,
        file="banrye_main.py",
        run=f"{_PYTHON_HOST} once {{dir}}/{{file}} {{original}}",
        warm=f"{_PYTHON_HOST} serve {{dir}}/{{file}} {{original}}",
        interpreter=interpreter,
        code="python3",
        time=(3, 2),
        memory=(2, extra_memory),
    )


LANGUAGES = {
    "python": _python("python3", "Python 3", 32, ".py", ".py3"),
    "pypy": _python("pypy3", "PyPy (apt install pypy3, or pypy.org)", 128),
    "python2": Language(
        suffixes=(".py2",),
        install="Python 2",
        file="banrye_main.py2",
        builds=("python2 -c pass",),
        run="python2 -B {flags} {dir}/{file}",
        code="python2",
    ),
    "c": _c("11"),
    "c99": evolve(_c("99"), suffixes=()),
    "cpp": _cpp("20", "17", "2b", "11"),
    "cpp14": evolve(_cpp("14"), suffixes=()),
    "cpp17": evolve(_cpp("17"), suffixes=()),
    "cpp17+": evolve(_cpp("17", "20", "2b"), suffixes=()),
    "cpp23": evolve(_cpp("2b", "20", "17"), suffixes=()),
    "java": Language(
        suffixes=(".java",),
        install="a JDK, 11 or later (apt install default-jdk, or adoptium.net)",
        file="banrye_main.java",
        builds=(
            "javac -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-XX:+UseSerialGC -encoding UTF-8"
            " -nowarn -proc:none -XDstringConcat=inline -cp . -d . {flags} {sources} {file}"
            " {support}/Host.java {support}/Redirect.java",
        ),
        run=f"{_JVM} -cp {{dir}} banrye.Host once {{dir}}",
        # A method that holds many edits is huge, and would otherwise only be interpreted.
        warm=f"{_JVM} -XX:TieredStopAtLevel=1 -XX:-DontCompileHugeMethods"
        " -cp {dir} banrye.Host serve {dir}",
        too_global=r"\b(FileDescriptor|addShutdownHook|halt|setSecurityManager|Unsafe)\b",
        drafts=adapt.java,
        code="java",
        time=(2, 1),
        memory=(2, 16),
        runtime_memory=1024,  # -Xmx caps the heap.
    ),
    "javascript": Language(
        suffixes=(".js", ".cjs"),
        install="Node.js (apt install nodejs, or nodejs.org)",
        file="banrye_main.cjs",
        builds=("node --check {file}",),
        run=f"{_NODE} {{support}}/node_once.cjs {_NODE_THREAD} {{dir}}/{{file}} {{original}}",
        warm=f"{_NODE} {{support}}/node_host.cjs {{dir}}/{{file}} {{original}}",
        code="javascript",
        too_global=r"\b(setInterval|import)\b"
        r"|\bprocess\s*\.\s*(?!(std(in|out|err)|exit|argv|env|platform)\b)",
        time=(3, 2),
        memory=(2, 0),
        runtime_memory=128,
    ),
    "kotlin": Language(
        suffixes=(".kt",),
        install="the Kotlin compiler and a JDK (kotlinlang.org)",
        file="banrye_main.kt",
        builds=("kotlinc -nowarn -include-runtime {flags} {sources} {file} -d main.jar",),
        run=f"{_JVM} -jar {{dir}}/main.jar",
        drafts=adapt.literal_paths("File|FileInputStream|FileReader"),
        code="kotlin",
        time=(2, 1),
        memory=(2, 16),
        runtime_memory=1024,
    ),
    "rust": Language(
        suffixes=(".rs",),
        install="Rust (rustup.rs)",
        file="banrye_main.rs",
        builds=("rustc --edition 2021 -O -A warnings {flags} {file} -o main.exe",),
        drafts=adapt.literal_paths("File::open|fs::read_to_string"),
        native=True,
        code="rust",
        memory=(1, 16),
        runtime_memory=2,
    ),
    "go": Language(
        suffixes=(".go",),
        install="Go (apt install golang-go, or go.dev)",
        file="banrye_main.go",
        builds=("go build {flags} -o main.exe {sources} {file}",),
        drafts=adapt.literal_paths(r"os\.Open|ReadFile"),
        code="go",
        time=(1, 2),
        memory=(1, 512),
    ),
    "csharp": Language(
        suffixes=(".cs",),
        install="Mono (apt install mono-mcs, or mono-project.com)",
        file="banrye_main.cs",
        builds=(
            "mcs -optimize+ -unsafe -r:System.Numerics {flags} {sources} {file} -out:main.exe",
        ),
        run="mono {dir}/main.exe",
        drafts=adapt.literal_paths(r"StreamReader|File\.(?:Read\w+|OpenText|OpenRead)"),
        code="csharp",
        time=(2, 1),
        memory=(2, 16),
        runtime_memory=128,
    ),
    "ctd": Language(
        suffixes=(),
        install="checktestdata",
        file="banrye_main.ctd",
        builds=("{python} -m checktestdata {file} --convert main.py",),
        run=f"{_PYTHON_HOST} once {{dir}}/main.py {{original}}",
        warm=f"{_PYTHON_HOST} serve {{dir}}/main.py {{original}}",
        code="ctd",
    ),
}
LANGUAGES["javascript-module"] = evolve(
    LANGUAGES["javascript"], suffixes=(".mjs",), file="banrye_main.mjs", warm=None
)
SUFFIXES = {suffix: name for name, language in LANGUAGES.items() for suffix in language.suffixes}


def language_of(path: Path, source: str, name: str | None = None) -> Language:
    """The named language, or else the one that the file's ending and content point to."""
    if name is None:
        name = "ctd" if path.suffix == ".ctd" else SUFFIXES.get(path.suffix.lower())
        if name == "python" and re.match(r"#!.*python2", source):
            name = "python2"
        if name == "c" and adapt.looks_like_cpp(source):
            name = "cpp"
        if name == "javascript" and re.search(r"^\s*import\b[^(]", adapt.code_only(source), re.M):
            name = "javascript-module"
    if name is None:
        raise BanryeError(
            f"cannot tell the language of {path}: known endings are {' '.join(SUFFIXES)}. "
            "Use --language, or give a command with --run."
        )
    if name not in LANGUAGES:
        raise BanryeError(f"unknown language {name!r}: choose from {', '.join(LANGUAGES)}")
    return LANGUAGES[name]


def code_of(path: Path) -> str | None:
    """The ICPC code of the language that a file's ending points to."""
    name = SUFFIXES.get(path.suffix.lower())
    return LANGUAGES[name].code if name else None
