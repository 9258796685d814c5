"""Reads a type as Python, Java, C++ or JSDoc writes it."""

import re

from ...inputs.signatures import BOOL, CHAR, INT, NODES, REAL, STRING, UNKNOWN, VOID, Type

_WORDS = {
    INT: "int long short byte integer unsigned signed number size_t ll "
    "int32_t int64_t uint32_t uint64_t",
    REAL: "float double",
    BOOL: "bool boolean",
    CHAR: "char character",
    STRING: "str string string_view",
    VOID: "void",
    UNKNOWN: "any object auto",
}
ITEMS = {word: item for item, words in _WORDS.items() for word in words.split()}
ITEMS |= {node.lower(): node for node in NODES}
LISTS = {"list", "vector", "array", "arraylist", "linkedlist", "sequence", "iterable", "collection"}
IDLE = {"optional", "const", "final", "static", "inline", "constexpr", "virtual", "struct"}
IDLE |= {"std", "java", "util", "typing", "none", "null"}


def type_named(written: str) -> Type:
    if written.strip(" '\"") == "None":
        return Type(VOID)
    words = [x for x in re.findall(r"[a-z_]\w*", written.lower()) if x not in IDLE]
    items = {ITEMS.get(word) for word in words if word not in LISTS} or {UNKNOWN}
    item = REAL if items == {INT, REAL} else items.pop() if len(items) == 1 else None
    # In C++, `int*` has no length.
    if item is None or ("*" in written and item not in (*NODES, UNKNOWN)):
        return Type(" ".join(written.strip(" &*'\"").split()))
    depth = sum(word in LISTS for word in words) + len(re.findall(r"\[\s*\]", written))
    return Type(item, depth)
