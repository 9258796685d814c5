"""Builds a function, or a class, into a program that reads JSON and prints JSON.

Each language gets what LeetCode supplies in front of the source, and a caller behind it. No line
moves. Programmers, whose function is named `solution`, supplies nothing.
"""

import json
import re
import shutil
from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve

from ..errors import BanryeError
from ..inputs.signatures import NODES, VOID, Method, Signature
from ..reading.signatures.entries import USUAL_FUNCTION, entries, likeness, reads_input
from . import adapt
from .adapt import Draft, code_only
from .languages import Language
from .native import EVERYTHING
from .session import SUPPORT

ONLY_CLANG = r"sorry, unimplemented|expected identifier before .this."
PYTHON_MARK = "\n# banrye calls "  # The host finds what to call after this.
JAVA_IMPORTS = "util util.function util.stream util.regex util.concurrent util.concurrent.atomic"
JAVA_IMPORTS += " math io"
# LeetCode has these packages at hand. Where one is not installed, a hunt says so.
NODE_PACKAGES = {
    "PriorityQueue": "require('@datastructures-js/priority-queue').PriorityQueue",
    "MinPriorityQueue": "require('@datastructures-js/priority-queue').MinPriorityQueue",
    "MaxPriorityQueue": "require('@datastructures-js/priority-queue').MaxPriorityQueue",
    "Queue": "require('@datastructures-js/queue').Queue",
    "Deque": "require('@datastructures-js/deque').Deque",
    "_": "require('lodash')",
}


def calling(language: Language, source: str, wanted: Signature, name: str) -> Language:
    """The language with a caller for the source's likeliest entry. A program needs none."""
    own = max(entries(source, language.code), key=partial(likeness, wanted), default=None)
    if own is None:
        return language
    if not likeness(wanted, own)[0]:
        raise BanryeError(f"{name} has {_heading(own)}, but the problem calls {_heading(wanted)}")
    methods = {method.name: method for method in own.operations}
    if missing := [x.name for x in wanted.operations if x.name not in methods]:
        raise BanryeError(f"the class {own.first.name} in {name} has no method {missing[0]}")
    own = evolve(own, operations=tuple(methods[x.name] for x in wanted.operations))
    if language.code == "cpp" and not _is_bare(own):
        language = _with_clang(language)
    return evolve(language, drafts=partial(_DRAFTS[language.code], own.merged(wanted)))


def require_entry(language: Language, source: str, wanted: Signature, name: str) -> None:
    """A file with no function may be a program that reads the same JSON."""
    if not (entries(source, language.code) or reads_input(source, language.code)):
        raise BanryeError(f"{name} has nothing like {_heading(wanted)}, and reads no input")


def _with_clang(language: Language) -> Language:
    """LeetCode builds with a new Clang, which takes some code that GCC does not."""
    if not shutil.which("clang++"):
        return evolve(language, needs_another=ONLY_CLANG, install="Clang 18 or later, as clang++")
    first = language.builds[0]
    clang = re.sub(r"^g\+\+ \S+", "clang++ -std=gnu++2b", first)
    return evolve(language, builds=(first, clang, *language.builds[1:]))


def _heading(signature: Signature) -> str:
    return f"{signature.first.name}({', '.join(signature.first.names)})"


def _is_bare(signature: Signature) -> bool:
    return signature.first.name == USUAL_FUNCTION


def _described(signature: Signature) -> str:
    """For the callers of Python and JavaScript, whose functions do not know their own types."""
    methods = [
        {
            "name": method.name,
            "takes": [parameter.type for parameter in method.parameters],
            "gives": method.result,
            "changed": None if signature.operations else method.changed,
        }
        for method in signature.methods
    ]
    return json.dumps({"owner": signature.owner, "bare": _is_bare(signature), "methods": methods})


def _undefined(names: tuple[str, ...], source: str) -> Iterator[str]:
    """People keep LeetCode's definitions as a comment, or paste them in for real."""
    code = code_only(source)
    pattern = r"\b(?:class|struct|record|function|const|let|var)\s+{}\b(?!\s*[*;])"
    return (name for name in names if not re.search(pattern.format(name), code))


def _python(signature: Signature, source: str) -> list[Draft]:
    return [Draft(source + PYTHON_MARK + _described(signature))]


def _javascript(signature: Signature, source: str) -> list[Draft]:
    code, lacking = code_only(source), list(_undefined((*NODES, *NODE_PACKAGES), source))
    used = [x for x in NODE_PACKAGES if x in lacking and re.search(rf"\b{x}\s*[.(]", code)]
    before = "console.log = console.info = console.debug = process.stdout.write = () => true;"
    before += "".join(f"var {x} = {NODE_PACKAGES[x]};" for x in used)
    nodes = "".join(_support(f"{node}.js") for node in NODES if node in lacking)
    entry = signature.owner or signature.first.name
    arguments = f"{_described(signature)}, {entry}, ListNode, TreeNode"
    return [Draft(f"{before}{source}\n{nodes};({_support('caller.js')})({arguments});\n")]


def _java(signature: Signature, source: str) -> list[Draft]:
    packages = () if _is_bare(signature) else JAVA_IMPORTS.split()
    imports = "".join(f"import java.{package}.*;" for package in packages)
    package = re.match(r"\s*package\s[\w.\s]+;", code_only(source))
    start = package.end() if package else 0
    lacking = (x for x in _undefined((*NODES, "Pair"), source) if re.search(rf"\b{x}\b", source))
    kind = signature.owner or signature.first.name
    calls = ", ".join(f'"{x.name}", {len(x.parameters)}' for x in signature.methods)
    changed = -1 if signature.first.changed is None else signature.first.changed
    after = "".join(_support(f"{name}.java.txt") for name in lacking) + (
        "@banrye.Redirect.Public class BanryeMain {"
        " public static void main(java.lang.String[] words) throws Throwable {"
        f" banrye.Caller.run({kind}.class, {changed}, {calls}); }} }}\n"
    )
    flags = (str(SUPPORT / "callers" / "Caller.java"),)
    drafts = adapt.java(f"{source[:start]}{imports}{source[start:]}\n{after}")
    return [evolve(draft, flags=flags, remarks=()) for draft in drafts]


def _cpp(signature: Signature, source: str) -> list[Draft]:
    own = ["leetcode", *_undefined(NODES, source)]
    headers = [EVERYTHING, *(str(SUPPORT / "callers" / f"{name}.h") for name in own)]
    flags = [] if _is_bare(signature) else [x for header in headers for x in ("-include", header)]
    types = [
        f"typedef {parameter.written} banrye_{index}_{at};"
        for index, method in enumerate(signature.methods)
        for at, parameter in enumerate(method.parameters)
    ]
    after = [
        '#line 1 "the caller"',
        *types,
        "#undef main\n#undef int",
        f'#include "{(SUPPORT / "callers" / "caller.h").as_posix()}"',
        "int main() { banrye::Io io;",
        *(_cpp_operations(signature) if signature.operations else _cpp_call(signature)),
        "}\n",
    ]
    flags.append("-Dmain=banrye_unused_main")
    drafts = adapt.c_family("\n".join([source, *after]))
    return [evolve(draft, flags=(*flags, *draft.flags), remarks=()) for draft in drafts]


def _cpp_arguments(index: int, method: Method) -> tuple[str, str]:
    """The code that reads them, and their names."""
    names = [f"banrye_{at}" for at in range(len(method.parameters))]
    reads = (
        f"banrye::Plain<banrye_{index}_{at}> {name}; io.read({name});"
        for at, name in enumerate(names)
    )
    return " ".join(reads), ", ".join(names)


def _cpp_call(signature: Signature) -> Iterator[str]:
    function = signature.first
    reads, names = _cpp_arguments(0, function)
    owner = f"(new {signature.owner}())->" if signature.owner else ""
    call = f"{owner}{function.name}({names})"
    yield reads
    if function.result.item != VOID:
        yield f"io.write({call});"
    else:
        yield f"{call}; io.write(banrye_{function.changed or 0});"


def _cpp_operations(signature: Signature) -> Iterator[str]:
    kind, (reads, names) = signature.first.name, _cpp_arguments(0, signature.first)
    yield f"auto banrye_names = io.operations(); {reads}"
    yield f"auto banrye_it = new {kind}({names});"
    yield "for (auto &banrye_name : banrye_names) { io.next_operation();"
    for index, method in enumerate(signature.operations, 1):
        reads, names = _cpp_arguments(index, method)
        call = f"banrye_it->{method.name}({names})"
        answer = f'{call}; io.put("null");' if method.result.item == VOID else f"io.write({call});"
        yield f'if (banrye_name == "{method.name}") {{ {reads} {answer} }}'
    yield '} io.put("]");'


def _support(name: str) -> str:
    return (SUPPORT / "callers" / name).read_text("utf-8")


_DRAFTS: dict[str, Callable[[Signature, str], list[Draft]]] = {
    "python3": _python,
    "javascript": _javascript,
    "java": _java,
    "cpp": _cpp,
}
