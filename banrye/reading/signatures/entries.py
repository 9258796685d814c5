"""Chooses what to call in a file that holds a function or a class, and is no program."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from attrs import evolve

from ...inputs.signatures import NODES, Method, Signature

if TYPE_CHECKING:
    from .declarations import Class, Declarations

# By the ICPC code of each language: what shows that a source reads an input of its own.
READS = {
    "python3": r"\binput\s*\(|\bstdin\b|\bopen\s*\(|\bfileinput\b|\bos\.read\b|\bread_text\b",
    "java": r"\bSystem\s*\.\s*in\b|\bFile(?:s|Reader|InputStream|Descriptor)?\s*[(.]",
    "cpp": r"\b(?:w?cin|scanf\w*|getchar\w*|gets|f?getc\w*|fgets|fread\w*|stdin|mmap|i?fstream)\b"
    r"|\bread\s*\(\s*(?:0|STDIN)",
    "javascript": r"\breadFileSync\b|\bstdin\b|\breadline\b|\breadSync\b",
}
# People put these in a class to speed it up, though it reads nothing.
IDLE = re.compile(r"\bcin\s*\.\s*(?:tie|sync_with_stdio|exceptions)\b|//.*|(?m:^\s*# .*)")
USUAL_FUNCTION, USUAL_CLASS = "solution", "Solution"


@lru_cache(maxsize=64)
def entries(source: str, code: str) -> tuple[Signature, ...]:
    """All that might be called, the likeliest first. A program has none."""
    if reads_input(source, code):
        return ()
    from .declarations import declarations  # It is slow to import.

    found = declarations(source, code)
    usual = [x for x in _functions(found) if x.first.name == USUAL_FUNCTION or x.owner]
    others = [x for x in (*_classes(found), *_functions(found)) if x not in usual]
    # A file that runs something by itself may be a program that ignores its input.
    every = usual + (others if usual or not found.has_main else [])
    return tuple(sorted(every, key=lambda x: (x.first.name != USUAL_FUNCTION, x.first.is_helper)))


def reads_input(source: str, code: str) -> bool:
    """In any other language than those above, a file is taken for a program."""
    return code not in READS or bool(re.search(READS[code], IDLE.sub("", source)))


def likeness(one: Signature, other: Signature) -> tuple[bool, ...]:
    """The likelier the other is to stand for the one, the greater. The first part must hold."""
    is_same_kind = bool(one.operations) == bool(other.operations)
    fits = is_same_kind and len(one.first.names) == len(other.first.names)
    return fits, one.first.name == other.first.name, not other.first.is_helper


def _functions(found: "Declarations") -> list[Signature]:
    usual = (kind for kind in found.classes if kind.name == USUAL_CLASS and not _is_built(kind))
    methods = [Signature(x, owner=kind.name) for kind in usual for x in kind.methods]
    every = [*methods, *map(Signature, found.functions)]
    return [x for x in every if x.first.parameters]


def _classes(found: "Declarations") -> list[Signature]:
    return [
        Signature(evolve(kind.constructor or Method(kind.name), is_helper=kind.is_helper), methods)
        for kind in found.classes
        if (methods := tuple(kind.methods)) and kind.name not in NODES
        if kind.name != USUAL_CLASS or _is_built(kind)
    ]


def _is_built(kind: "Class") -> bool:
    return bool(kind.constructor and kind.constructor.parameters)
