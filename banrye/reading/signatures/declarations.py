"""Lists the functions and the classes that a source declares at its top level."""

import re
from collections.abc import Iterator
from importlib import import_module

from attrs import define, evolve, field
from tree_sitter import Language, Node, Parser

from ...inputs.signatures import UNKNOWN, VOID, Method, Parameter, Type
from .types import type_named


@define
class Class:
    name: str
    constructor: Method | None = None
    methods: list[Method] = field(factory=list)  # Those that may be called from outside.
    is_helper: bool = False


@define
class Declarations:
    functions: list[Method] = field(factory=list)
    classes: list[Class] = field(factory=list)
    has_main: bool = False


def declarations(source: str, code: str) -> Declarations:
    module, read = _LANGUAGES[code]
    root = Parser(Language(import_module(module).language())).parse(source.encode()).root_node
    found = Declarations()
    for node in root.named_children:
        read(node, found)
    return found


def _text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def _part(node: Node, name: str) -> str:
    return _text(node.child_by_field_name(name))


def _children(node: Node, name: str) -> list[Node]:
    child = node.child_by_field_name(name)
    return [x for x in child.named_children if x.type != "comment"] if child else []


def _within(node: Node, *leaving_out: str) -> Iterator[Node]:
    waiting = node.named_children[::-1]
    while waiting:
        yield (inner := waiting.pop())
        waiting += [] if inner.type in leaving_out else inner.named_children[::-1]


def _is_helper(name: str, declaration: Node) -> bool:
    """Whether another function uses it. A `main` that tries it out does not count."""
    root = declaration
    while root.parent:
        root = root.parent
    for node in _within(root):
        is_outside = not declaration.start_byte <= node.start_byte < declaration.end_byte
        if is_outside and not node.child_count and _text(node) == name:
            heads = [_text(x).partition("(")[0] for x in _around(node) if x.type in _FUNCTIONS]
            if heads and not any(re.search(rf"\b(?:main|{name})\s*$", head) for head in heads):
                return True
    return False


def _around(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


def _method(name: str, node: Node, parameters: list[tuple[str, str]], result: str) -> Method:
    """Where no result is declared, one that never returns a value is taken to have none."""
    type = type_named(result)
    returns = (x for x in _within(node, *_FUNCTIONS) if x.type in ("return_statement", "yield"))
    body = node.child_by_field_name("body")
    is_block = body is not None and body.type in ("block", "statement_block")
    if type.item == UNKNOWN and is_block and not any(x.named_child_count for x in returns):
        type = Type(VOID)
    typed = tuple(Parameter(name, type_named(written), written) for name, written in parameters)
    return Method(name, typed, type, _is_helper(name, node))


def _add(kind: Class, method: Method, *, is_constructor: bool, is_private: bool) -> None:
    if is_constructor:
        kind.constructor = evolve(method, name=kind.name)
    elif not is_private:
        kind.methods.append(method)


def _new_class(node: Node, found: Declarations) -> Class:
    name = _part(node, "name")
    # Python and JavaScript use the last of two classes with one name.
    found.classes[:] = [kind for kind in found.classes if kind.name != name]
    found.classes.append(Class(name, is_helper=_is_helper(name, node)))
    return found.classes[-1]


def _python(node: Node, found: Declarations) -> None:
    node = node.child_by_field_name("definition") or node
    if node.type == "function_definition":
        found.functions.append(_python_method(node))
    elif node.type == "class_definition":
        kind = _new_class(node, found)
        for member in _children(node, "body"):
            inner = member.child_by_field_name("definition") or member
            if inner.type == "function_definition":
                method = _python_method(inner, skipped="@staticmethod" not in _text(member))
                is_constructor, is_private = method.name == "__init__", method.name[0] == "_"
                _add(kind, method, is_constructor=is_constructor, is_private=is_private)
    elif node.type != "comment" and re.search(r"\bprint\s*\(|\bmain\s*\(", _text(node)):
        found.has_main = True


def _python_method(node: Node, *, skipped: bool = False) -> Method:
    """LeetCode's older template has the types in a docstring."""
    documented = dict(re.findall(r":r?type ?(\w*): *(.+)", _part(node, "body")))
    parameters = []
    for parameter in _children(node, "parameters")[skipped:]:
        if parameter.type in ("identifier", "typed_parameter"):
            name = _text(parameter).partition(":")[0].strip()
            parameters.append((name, _part(parameter, "type") or documented.get(name, "")))
    result = _part(node, "return_type") or documented.get("", "").partition(" ")[0]
    return _method(_part(node, "name"), node, parameters, result)


def _java(node: Node, found: Declarations) -> None:
    if node.type != "class_declaration":
        return
    kind = _new_class(node, found)
    for member in _children(node, "body"):
        if member.type in ("method_declaration", "constructor_declaration"):
            parameters = [
                (_part(x, "name"), _part(x, "type") + _part(x, "dimensions"))
                for x in _children(member, "parameters")
            ]
            method = _method(_part(member, "name"), member, parameters, _part(member, "type"))
            is_private = "private" in _text(member.named_children[0]).split()
            found.has_main |= (is_main := method.name == "main")
            is_constructor = member.type == "constructor_declaration"
            _add(kind, method, is_constructor=is_constructor, is_private=is_private or is_main)


def _cpp(node: Node, found: Declarations) -> None:
    if method := _cpp_method(node):
        found.has_main |= method.name == "main"
        found.functions += [] if method.name == "main" else [method]
    elif node.type in ("class_specifier", "struct_specifier") and _part(node, "body"):
        kind, is_private = _new_class(node, found), node.type == "class_specifier"
        for member in _children(node, "body"):
            if member.type == "access_specifier":
                is_private = _text(member) != "public"
            elif method := _cpp_method(member):
                _add(kind, method, is_constructor=method.name == kind.name, is_private=is_private)


def _cpp_method(node: Node) -> Method | None:
    if node.type != "function_definition":
        return None
    head = next((x for x in _within(node) if x.type == "function_declarator"), None)
    if not (head and (name := _part(head, "declarator")).isidentifier()):
        return None
    parameters = []
    for parameter in _children(head, "parameters"):
        names = [_text(x) for x in _within(parameter) if x.type == "identifier"][-1:] or ["_"]
        if parameter.type == "parameter_declaration" and _text(parameter) != "void":
            written = re.sub(rf"\b{names[0]}\s*(\[.*)?$", _as_pointer, _text(parameter))
            parameters.append((names[0], written.strip()))
    result = _text(node).encode()[: head.start_byte - node.start_byte].decode()
    return _method(name, node, parameters, re.sub(r"\[\[.*?\]\]|__attribute__.*\)", "", result))


def _as_pointer(name: re.Match[str]) -> str:
    return "*" if name[1] else ""


def _javascript(node: Node, found: Declarations) -> None:
    comment = _text(node.prev_named_sibling) if node.prev_named_sibling else ""
    inner = node.named_children[0] if node.named_child_count else node
    value = inner.child_by_field_name("value") or inner.child_by_field_name("right")
    if node.type == "class_declaration":
        kind = _new_class(node, found)
        for member in _children(node, "body"):
            if member.type == "method_definition":
                name = _part(member, "name")
                method = _javascript_method(name, member, _text(member.prev_named_sibling))
                _add(kind, method, is_constructor=name == "constructor", is_private=name[0] in "#_")
    elif node.type == "function_declaration":
        found.functions.append(_javascript_method(_part(node, "name"), node, comment))
    elif value and value.type in _FUNCTIONS:
        owner, _, name = (_part(inner, "name") or _part(inner, "left")).rpartition(".prototype.")
        method = _javascript_method(name, value, comment)
        if owner:
            _prototype(owner, found).methods.append(method)
        elif name.isidentifier():
            found.functions.append(method)
    elif node.type != "comment" and "console.log" in _text(node):
        found.has_main = True


def _prototype(name: str, found: Declarations) -> Class:
    """A function that is given methods is a constructor."""
    for function in [function for function in found.functions if function.name == name]:
        found.functions.remove(function)
        found.classes.append(Class(name, function, is_helper=function.is_helper))
    return next((kind for kind in found.classes if kind.name == name), Class(name))


def _javascript_method(name: str, node: Node, comment: str) -> Method:
    comment = comment if comment.startswith("/*") else ""
    types = {name: type for type, name in re.findall(r"@param\s*\{(.*?)\}\s*(\w+)", comment)}
    names = [_text(x) for x in _children(node, "parameters") if x.type != "assignment_pattern"]
    parameters = [(x, types.get(x, "")) for x in names or [_part(node, "parameter")] if x]
    result = re.search(r"@returns?\s*\{(.*?)\}", comment)
    return _method(name, node, parameters, result[1] if result else "")


_FUNCTIONS = (
    *("function_definition", "function_declaration", "function_expression", "arrow_function"),
    *("method_definition", "method_declaration", "constructor_declaration"),
)
_LANGUAGES = {
    "python3": ("tree_sitter_python", _python),
    "java": ("tree_sitter_java", _java),
    "cpp": ("tree_sitter_cpp", _cpp),
    "javascript": ("tree_sitter_javascript", _javascript),
}
