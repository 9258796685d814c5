"""Turns a call's JSON into the plain lines that a `read` function takes, and back.

The list [5,8] is the line "2 5 8". So a function's inputs are drawn, planned and shrunk just as a
program's are.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any, Protocol

from attrs import frozen

from ..errors import InputError
from ..text import excerpt
from .calls import as_json, as_lines
from .signatures import BOOL, INT, REAL, Signature

Line = list[str]
Lines = Iterator[str]
_CLASSES: Mapping[str, tuple[type, ...]] = {INT: (int,), REAL: (int, float), BOOL: (bool,)}


class Shape(Protocol):
    def lines(self, value: Any) -> list[Line]:
        """Raises InputError if the value has another shape."""

    def value(self, lines: Lines) -> Any:
        """Takes the lines that one value has."""


@frozen
class Scalar:
    """A number, a boolean, or a string without spaces."""

    type: str

    def token(self, value: Any) -> str:
        _require(value, f"a value of the type {self.type}", *_CLASSES.get(self.type, (str,)))
        if self.type == REAL:
            return format(Decimal(repr(float(value))), "f")
        return str(int(value) if self.type == BOOL else value)

    def parsed(self, token: str) -> Any:
        if self.type == BOOL:
            return token != "0"
        return {INT: int, REAL: float}.get(self.type, str)(token)

    def lines(self, value: Any) -> list[Line]:
        return [[self.token(value)]]

    def value(self, lines: Lines) -> Any:
        return self.parsed(next(lines))


@frozen
class Text:
    """A string, or a list of characters."""

    is_list: bool = False

    def lines(self, value: Any) -> list[Line]:
        if not self.is_list:
            return [[_require(value, "a string", str)]]
        letters = _require(value, "a list", list)
        if not all(isinstance(letter, str) and len(letter) == 1 for letter in letters):
            raise InputError(f"expected single characters, got {_shown(value)}")
        return [["".join(letters)]]

    def value(self, lines: Lines) -> Any:
        return list(next(lines)) if self.is_list else next(lines)


@frozen
class Row:
    """A list on one line. Its length comes first, unless that is always `width`."""

    item: Scalar
    width: int | None = None

    def lines(self, value: Any) -> list[Line]:
        tokens = list(map(self.item.token, _require(value, "a list", list)))
        if self.width not in (None, len(tokens)):
            raise InputError(f"expected {self.width} values, got {_shown(value)}")
        return [tokens if self.width is not None else [str(len(tokens)), *tokens]]

    def value(self, lines: Lines) -> Any:
        tokens = next(lines).split()[self.width is None :]
        return list(map(int if self.item.type == INT else self.item.parsed, tokens))


@frozen
class Many:
    """A list whose items have lines of their own."""

    item: Shape

    def lines(self, value: Any) -> list[Line]:
        items = _require(value, "a list", list)
        return [[str(len(items))], *(line for item in items for line in self.item.lines(item))]

    def value(self, lines: Lines) -> Any:
        return [self.item.value(lines) for _ in range(int(next(lines)))]


@frozen
class Grid:
    """Rows of one length."""

    cell: Scalar | Text

    def lines(self, value: Any) -> list[Line]:
        rows = _require(value, "a list", list)
        width = len(_require(rows[0], "a row", list, str)) if rows else 0
        if any(len(_require(row, "a row", list, str)) != width for row in rows):
            raise InputError(f"expected rows of one length, got {_shown(value)}")
        return [[str(len(rows)), str(width)], *Many(self._row(width)).lines(rows)[1:]]

    def value(self, lines: Lines) -> Any:
        height, width = map(int, next(lines).split())
        row = self._row(width)
        return [row.value(lines) for _ in range(height)]

    def _row(self, width: int) -> Shape:
        return self.cell if isinstance(self.cell, Text) else Row(self.cell, width)


@frozen
class Tree:
    """A binary tree, which JSON lists level by level, with null for a missing child.

    Each node has a line with its value and a number, which chooses among the places that the nodes
    before it have left free. So any lines make a tree, and dropping one leaves a tree.
    """

    is_sorted: bool = False  # A search tree: its values are sorted from left to right.

    def lines(self, value: Any) -> list[Line]:
        items = _require(value, "a list", list)
        lines: list[Line] = []
        waiting = deque([0])  # The free places, in the order in which JSON comes to them.
        for item in items:
            place = waiting.popleft() if waiting else None
            if item is not None:
                if place is None:
                    raise InputError(f"a node has no parent in {_shown(value)}")
                lines.append([Scalar(INT).token(item), str(place)])
                waiting += place, len(lines)
        if self.is_sorted and _listed(self._root(lines)) != _listed(Tree()._root(lines)):
            raise InputError(f"expected a search tree, got {_shown(value)}")
        return [[str(len(lines))], *lines]

    def value(self, lines: Lines) -> Any:
        return _listed(self._root([next(lines).split() for _ in range(int(next(lines)))]))

    def _root(self, lines: Sequence[Line]) -> "Node":
        root: Node = []
        free = [root]
        for value, number in lines:
            node = free[place := int(number) % len(free)]
            node += int(value), [], []
            free[place] = node[1]
            free.append(node[2])
        if self.is_sorted:
            values = sorted(int(value) for value, _ in lines)
            for node, rank in zip(_from_left_to_right(root), values, strict=True):
                node[0] = rank
        return root


Node = list[Any]  # Its value and its two children. An empty one is a free place.


def _listed(root: Node) -> list[int | None]:
    nodes = [root]
    for node in nodes:
        nodes += node[1:]
    while nodes and not nodes[-1]:
        nodes.pop()
    return [node[0] if node else None for node in nodes]


def _from_left_to_right(node: Node) -> Iterator[Node]:
    above: list[Node] = []
    while node or above:
        if node:
            above.append(node)
            node = node[1]
        else:
            yield (last := above.pop())
            node = last[2]


@frozen
class Arguments:
    """The notation of a whole input. Each operation of a class has one line, after its name."""

    signature: Signature
    first: Sequence[Shape]
    operations: Mapping[str, Sequence[Scalar | Row]]

    def lines(self, text: str) -> list[Line]:
        first, *later = self.signature.calls(text)
        lines = _lines(self.first, first.parameters, first.arguments)
        if self.operations:
            lines.append([str(len(later))])
        for call in later:
            parts = _lines(self.operations[call.function], call.parameters, call.arguments)
            lines.append([call.function, *(token for part in parts for token in part)])
        return lines

    def plain(self, text: str) -> str:
        return "".join(" ".join(line) + "\n" for line in self.lines(text))

    def written(self, plain: str) -> str:
        lines = iter(plain.split("\n"))
        try:
            first = [shape.value(lines) for shape in self.first]
            if not self.operations:
                return as_lines(first)
            later = [next(lines).split() for _ in range(int(next(lines)))]
            names = [self.signature.first.name, *(tokens[0] for tokens in later)]
            return as_lines([names, [first, *map(self._arguments, later)]])
        except (StopIteration, ValueError, IndexError) as error:  # A plan may break any rule.
            raise InputError("its sizes do not fit its values") from error

    def _arguments(self, tokens: Line) -> list[Any]:
        values, at = [], 1
        for shape in self.operations[tokens[0]]:
            end = at + 1 if isinstance(shape, Scalar) else at + (shape.width or int(tokens[at]) + 1)
            values.append(shape.value(iter([" ".join(tokens[at:end])])))
            at = end
        return values


def _lines(shapes: Sequence[Shape], names: Sequence[str], values: Sequence[Any]) -> list[Line]:
    lines = []
    for shape, name, value in zip(shapes, names, values, strict=True):
        try:
            lines += shape.lines(value)
        except InputError as error:
            raise InputError(f"{name}: {error}") from error
    return lines


def _require(value: Any, what: str, *classes: type) -> Any:
    if type(value) not in classes:
        raise InputError(f"expected {what}, got {_shown(value)}")
    return value


def _shown(value: Any) -> str:
    return excerpt(as_json(value), 60)
