"""Calls a function, or a class's methods, with the JSON on standard input.

programs/callers.py describes the signature.
"""

from __future__ import annotations

import builtins
import dis
import io
import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import CodeType
    from typing import Any

# LeetCode imports each of these, and all of their names. A later one hides an earlier one's.
SUPPLIED = """typing re collections heapq bisect copy math itertools functools operator io sys
json""".split()  # noqa: SIM905
# These too. They are slow to import, and share no name with the others.
SELDOM_USED = ("string", "datetime", "random", "statistics")
SORTED_CONTAINERS = {"SortedList", "SortedDict", "SortedSet", "SortedKeyList"}
DEEPEST_CALL = 200_000  # LeetCode lets a solution recurse along its longest list.
MOST_NODES = 5_000_000  # Only an answer with a cycle has more.
NODES = ("ListNode", "TreeNode")
LOADS = ("LOAD_NAME", "LOAD_GLOBAL", "LOAD_FROM_DICT_OR_GLOBALS")


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


class Nowhere(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


class Caller:
    def __init__(self, described: str, code: CodeType) -> None:
        signature, used = json.loads(described), globals_in(code)
        self.owner, self.is_bare = signature["owner"], signature["bare"]
        self.first, *operations = signature["methods"]
        self.operations = {method["name"]: method for method in operations}
        self.supplied = {"ListNode": ListNode, "TreeNode": TreeNode}
        if not self.is_bare:
            self.supplied.update(supplied(used))
        self.needs = sorted(used & SORTED_CONTAINERS)
        self.encode = json.JSONEncoder(
            separators=(",", ":"), ensure_ascii=False, default=plain
        ).encode

    def __call__(self, code: CodeType, names: dict[str, Any]) -> None:
        """Under another name than __main__, the file's own trial runs are left out."""
        values = [json.loads(line) for line in sys.stdin.read().split("\n") if line.strip()]
        names.update(self.supplied, __name__="solution")
        sys.modules["solution"] = sys.modules["__main__"]
        if not self.is_bare:
            sys.setrecursionlimit(DEEPEST_CALL)
        out, sys.stdout = sys.stdout, Nowhere()
        try:
            exec(code, names)
            for name in (name for name in self.needs if name not in names):
                names[name] = getattr(__import__("sortedcontainers"), name)
            answer = self.operate(names, *values) if self.operations else self.call(names, values)
        finally:
            sys.stdout = out
        out.write(answer + "\n")

    def call(self, names: dict[str, Any], values: list[Any]) -> str:
        method, given = self.first, arguments(self.first, values, names)
        name, changed = method["name"], method["changed"]
        result = (getattr(names[self.owner](), name) if self.owner else names[name])(*given)
        if changed is None:
            return self.encode(as_declared(result, *method["gives"]))
        return self.encode(as_declared(given[changed], *method["takes"][changed]))

    def operate(self, names: dict[str, Any], called: list[str], values: list[Any]) -> str:
        it, results = names[self.first["name"]](*arguments(self.first, values[0], names)), ["null"]
        for name, given in zip(called[1:], values[1:]):  # noqa: B905
            method = self.operations[name]
            result = getattr(it, name)(*arguments(method, given, names))
            # It is written at once, since the next call may change it.
            results.append(self.encode(as_declared(result, *method["gives"])))
        return f"[{','.join(results)}]"


def globals_in(code: CodeType) -> set[str]:
    """Those that it reads, also inside its functions."""
    steps = dis.get_instructions(code)
    own = {step.argval for step in steps if step.opname in LOADS}
    return own.union(*(globals_in(x) for x in code.co_consts if isinstance(x, type(code))))


def supplied(used: set[str]) -> dict[str, Any]:
    """Those of LeetCode's names that are used. None hides a built-in one, as math.pow would."""
    wanted = used - {*vars(builtins), *NODES}
    names = taken(SUPPLIED, wanted) if wanted else {}
    return names if wanted <= set(names) else {**taken(SELDOM_USED, wanted), **names}


def taken(homes: Sequence[str], used: set[str]) -> dict[str, Any]:
    names: dict[str, Any] = {}
    modules = {name: __import__(name) for name in homes}
    for module in modules.values():
        public = getattr(module, "__all__", None) or [x for x in vars(module) if x[0] != "_"]
        names.update({name: getattr(module, name) for name in used.intersection(public)})
    return {**names, **modules}


def arguments(method: dict[str, Any], values: Any, names: dict[str, Any]) -> list[Any]:
    return [
        built(values[at], item, depth, names) for at, (item, depth) in enumerate(method["takes"])
    ]


def built(value: Any, item: str, depth: int, names: dict[str, Any]) -> Any:
    if item not in (*NODES, "real"):
        return value
    if depth:
        return [built(inner, item, depth - 1, names) for inner in value]
    if item == "real":
        return float(value)
    nodes = [None if inner is None else names[item](inner) for inner in value]
    children = iter(nodes[1:])
    for node in nodes:
        for link in links(node) if node is not None else ():
            setattr(node, link, next(children, None))
    return nodes[0] if nodes else None


def links(node: object) -> tuple[str, ...]:
    return ("left", "right") if hasattr(node, "left") else ("next",)


def as_declared(value: Any, item: str, depth: int) -> Any:
    """LeetCode takes any value for a boolean, and writes an empty list or tree as []."""
    if depth and item in NODES and value is not None:
        return [as_declared(inner, item, depth - 1) for inner in value]
    if item in NODES and value is None:
        return []
    return None if item == "void" else bool(value) if (item, depth) == ("bool", 0) else value


def plain(value: Any) -> Any:
    """What stands in JSON for a node, a NumPy value, an iterator or the like."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__iter__"):
        return list(value)
    if not hasattr(value, "val"):
        return float(value) if hasattr(value, "__float__") else repr(value)
    nodes, names = [value], links(value)
    for node in nodes:
        if len(nodes) > MOST_NODES:
            sys.exit("The answer has a cycle.")
        nodes += [] if node is None else [getattr(node, name) for name in names]
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]
