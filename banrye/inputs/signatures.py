"""What a function or a class takes and gives, whatever its language."""

from collections.abc import Callable
from typing import NamedTuple

from attrs import evolve, frozen

from ..errors import InputError
from .calls import Named, from_lines, shown, shown_in_turn

INT, REAL, BOOL, CHAR, STRING = "int", "real", "bool", "char", "string"
LINKED_LIST, TREE, VOID, UNKNOWN = "ListNode", "TreeNode", "void", ""
NODES = (LINKED_LIST, TREE)
SUPPORTED = (INT, REAL, BOOL, CHAR, STRING, *NODES, VOID, UNKNOWN)


class Type(NamedTuple):
    """A list of lists of integers has the item INT, and the depth 2."""

    item: str = UNKNOWN  # One of SUPPORTED, or else the type as the source has it.
    depth: int = 0

    def merged(self, other: "Type") -> "Type":
        """Python has no type for a character, and JavaScript has one for all numbers."""
        is_finer = (self.item, other.item) in ((STRING, CHAR), (INT, REAL))
        if self.item == other.item == UNKNOWN:
            return max(self, other)
        return other if self.item == UNKNOWN or (is_finer and self.depth == other.depth) else self


ANY = Type()


class Parameter(NamedTuple):
    name: str
    type: Type = ANY
    written: str = ""  # Its type in the source.


@frozen
class Method:
    name: str
    parameters: tuple[Parameter, ...] = ()
    result: Type = ANY
    is_helper: bool = False  # Other code of its file calls it.

    @property
    def names(self) -> list[str]:
        return [parameter.name for parameter in self.parameters]

    @property
    def changed(self) -> int | None:
        """The argument that holds its answer afterwards, if it works in place."""
        types = (parameter.type for parameter in self.parameters)
        mutable = (at for at, type in enumerate(types) if type.depth or type.item in NODES)
        return next(mutable, None) if self.result.item == VOID else None

    def merged(self, other: "Method") -> "Method":
        """With those of the other's types that say more."""
        if len(self.parameters) != len(other.parameters):
            return self
        pairs = zip(self.parameters, other.parameters, strict=True)
        parameters = (own._replace(type=own.type.merged(theirs.type)) for own, theirs in pairs)
        return evolve(self, parameters=tuple(parameters), result=self.result.merged(other.result))


@frozen
class Signature:
    """One function, or a class whose methods are called one after another."""

    first: Method  # The function, or the class's constructor under the name of the class.
    operations: tuple[Method, ...] = ()  # Only such a class has any.
    owner: str = ""  # The class of which the function is a method.

    @property
    def methods(self) -> tuple[Method, ...]:
        return self.first, *self.operations

    def changed(self, change: Callable[[Method], Method]) -> "Signature":
        return evolve(
            self, first=change(self.first), operations=tuple(map(change, self.operations))
        )

    def merged(self, other: "Signature") -> "Signature":
        theirs = {method.name: method for method in other.operations}
        operations = tuple(own.merged(theirs.get(own.name, own)) for own in self.operations)
        return evolve(self, first=self.first.merged(other.first), operations=operations)

    def calls(self, text: str) -> list[Named]:
        """Those that an input stands for. Raises InputError."""
        values, first = from_lines(text), self.first
        if not self.operations:
            return [_call(first, values)]
        are_lists = len(values) == 2 and all(isinstance(value, list) for value in values)
        if not (are_lists and len(values[0]) == len(values[1]) > 0):
            raise InputError("it must have a list of methods, and as long a list of arguments")
        known, calls = {method.name: method for method in self.operations}, list[Named]()
        for name, arguments in zip(*values, strict=True):
            if calls and not (isinstance(name, str) and name in known):
                raise InputError(f"{name!r} is not one of {', '.join(known)}")
            method = known[name] if calls else first
            # LeetCode writes null for the arguments of a method that has none.
            calls.append(_call(method, [] if arguments in (None, [None]) else arguments))
        return calls

    def show(self, text: str) -> str:
        calls = self.calls(text)
        return shown_in_turn(calls) if self.operations else shown(calls[0])


def _call(method: Method, arguments: object) -> Named:
    if not (isinstance(arguments, list) and len(arguments) == len(method.parameters)):
        wanted = ", ".join(method.names) or "nothing"
        got = f"{len(arguments)} values" if isinstance(arguments, list) else "no list"
        raise InputError(f"{method.name} takes {wanted}, got {got}")
    return Named(method.name, method.names, arguments)


def type_of(value: object) -> Type:
    """As far as one value shows it."""
    if isinstance(value, list):
        inner = Type()
        for type in dict.fromkeys(map(type_of, value)):
            inner = max(inner.merged(type), inner, key=lambda x: (bool(x.item), x.depth))
        return Type(inner.item, inner.depth + 1)
    items = {bool: BOOL, int: INT, float: REAL, str: STRING, dict: "a dictionary"}
    return Type(items.get(value.__class__, UNKNOWN))
