"""The table of languages. One more language is one more entry.

Commands are split into words before these are filled in, so no name is ever read as an option
or by a shell: {file} the adapted copy, {dir} the folder of the build, {original} the user's file,
{support} the folder of hosts and headers, {python} the interpreter, and {memory} megabytes.
{flags} and {sources}, the program's other source files, are any number of words. {judge} is
the judge's flags for the language's family, and {stack} the megabytes of its stack.
"""

import re
import sys
from collections.abc import Callable
from pathlib import Path

from attrs import evolve, frozen

from ..errors import BanryeError
from ..problem.judges import AMPLE_STACK, Judge
from ..problem.limits import Limits
from ..text import MEGABYTE
from . import adapt


@frozen(kw_only=True)
class Language:
    suffixes: tuple[str, ...]
    install: str  # What to tell someone who lacks the tools.
    file: str
    builds: tuple[str, ...] = ()  # Tried in order until one works.
    run: str = "{dir}/main.exe"
    warm: str | None = None
    too_global: str = r"(?!)"  # A source that matches reaches past what a warm run isolates.
    needs_another: str = r"(?!)"  # A log that matches shows that `install` is lacking.
    drafts: Callable[[str], list[adapt.Draft]] = adapt.unchanged
    interpreter: str | None = None  # For Python: its name on the path.
    gcc: bool = False  # Takes GCC's flags.
    native: bool = False
    code: str  # What ICPC packages call it.
    family: str = ""  # The name under which a judge lists its flags and its allowance.
    runtime_memory: int = 16  # Resident megabytes that are not the program's doing.

    def allowed(self, limits: Limits) -> Limits:
        extra = limits.allowance_for(self.family)
        seconds = limits.seconds * extra.time_factor + extra.extra_seconds
        memory = limits.memory * extra.memory_factor + extra.extra_megabytes
        if self.native:
            memory = max(memory, limits.native_memory)
        return evolve(limits, seconds=seconds, memory=memory)

    def stack(self, judge: Judge) -> int:
        """Megabytes, for the process. A runtime keeps the program's own stack inside that."""
        return judge.stack if self.native else AMPLE_STACK

    def on(self, judge: Judge) -> "Language":
        """With the judge's flags and stack written into its commands."""
        flags = "" if self.family == "node" and _LINKED_STACK else judge.flags.get(self.family, "")
        stack = judge.jvm_stack if self.family == "jvm" else self.stack(judge)

        def filled(template: str) -> str:
            linked = _LINKED_STACK.format(min(stack, LARGEST_LINKED_STACK) * MEGABYTE)
            template = template.replace("{linked stack}", linked).replace("{stack}", str(stack))
            return template.replace("{judge}", flags)

        builds, warm = tuple(map(filled, self.builds)), self.warm and filled(self.warm)
        return evolve(self, builds=builds, run=filled(self.run), warm=warm)


# On these systems, the linker sets the size of a program's stack.
_LINKED_STACK = {"win32": "-Wl,--stack,{}", "darwin": "-Wl,-stack_size,{:#x}"}.get(sys.platform, "")
LARGEST_LINKED_STACK = 512  # Megabytes. macOS takes no more.
# Warnings stay on, since -w would also let through errors such as `int a[] = {1e9}`.
_NATIVE = "-O2 {judge} {linked stack} -idirafter {support}/fallback -MMD -MF main.d"
_NATIVE += " {flags} {sources} {file} -o main.exe -lm -pthread"
_JVM = "java -Xss{stack}m -Xmx{memory}m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8"
_JVM += " {judge}"
# Elsewhere than on Linux, Node's main thread cannot be given a large stack.
_NODE_STACK, _NODE_THREAD = ("", "worker") if _LINKED_STACK else ("--stack-size=65500", "main")
_NODE = f"node {_NODE_STACK} {{judge}} {{flags}} --require {{support}}/redirect.cjs"
_PYTHON_HOST = "{python} -X utf8 -W ignore {judge} {flags} {support}/python_host.py"
DESCRIBE_PYTHON = "{python} -X utf8 -W ignore {flags} {support}/python_host.py describe"
DESCRIBE_PYTHON += " {dir}/{file} {original}"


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
        family="c",
        runtime_memory=4,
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


def _python(interpreter: str, install: str, family: str, *suffixes: str) -> Language:
    return Language(
        suffixes=suffixes,
        install=install,
        file="banrye_main.py",
        run=f"{_PYTHON_HOST} once {{dir}}/{{file}} {{original}}",
        warm=f"{_PYTHON_HOST} serve {{dir}}/{{file}} {{original}}",
        interpreter=interpreter,
        code="python3",
        family=family,
    )


LANGUAGES = {
    "python": _python("python3", "Python 3", "python", ".py", ".py3"),
    "pypy": _python("pypy3", "PyPy (apt install pypy3, or pypy.org)", "pypy"),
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
        family="jvm",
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
        family="node",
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
        family="jvm",
        runtime_memory=1024,
    ),
    "rust": Language(
        suffixes=(".rs",),
        install="Rust (rustup.rs)",
        file="banrye_main.rs",
        builds=("rustc --edition 2021 -O -A warnings {judge} {flags} {file} -o main.exe",),
        drafts=adapt.literal_paths("File::open|fs::read_to_string"),
        native=True,
        code="rust",
        family="rust",
        runtime_memory=2,
    ),
    "go": Language(
        suffixes=(".go",),
        install="Go (apt install golang-go, or go.dev)",
        file="banrye_main.go",
        builds=("go build {flags} -o main.exe {sources} {file}",),
        drafts=adapt.literal_paths(r"os\.Open|ReadFile"),
        code="go",
        family="go",
    ),
    "csharp": Language(
        suffixes=(".cs",),
        install="Mono (apt install mono-mcs, or mono-project.com)",
        file="banrye_main.cs",
        builds=(
            "mcs -optimize+ -unsafe -r:System.Numerics {judge} {flags} {sources} {file}"
            " -out:main.exe",
        ),
        run="mono {dir}/main.exe",
        drafts=adapt.literal_paths(r"StreamReader|File\.(?:Read\w+|OpenText|OpenRead)"),
        code="csharp",
        family="csharp",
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
