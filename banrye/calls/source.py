"""Values and calls as Python source, which is read back without running it."""

import ast
import datetime
import math
from collections import Counter, OrderedDict, deque
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Any

import numpy as np
from attrs import evolve, frozen

from ..errors import InputError
from ..inputs.calls import Named, shown, shown_in_turn
from ..reference import chessboard, paper, ramps, words
from ..text import excerpt
from .call import Call
from .hints import record_fields

# All that a stored call can name, besides the records and enums in the functions' hints.
# None of these runs its arguments or touches a file.
_PLAIN_TYPES = (float, complex, bytearray, set, frozenset, range, slice, Fraction, Decimal)
_COLLECTIONS = (deque, Counter, OrderedDict)
_INSTANCES = (chessboard.Board, paper.Placement, ramps.HeightMap, words.Puzzle, words.Puzzles)
_TIMES = (datetime.date, datetime.time, datetime.datetime, datetime.timedelta)
_NUMPY_NAMES = {"array", "zeros", *(np.dtype(code).type.__name__ for code in "?bhiqBHIQefdFDSU")}
CONSTRUCTORS: dict[str, Callable[..., object]] = {
    **{kind.__name__: kind for kind in (*_PLAIN_TYPES, *_COLLECTIONS, *_INSTANCES)},
    **{f"datetime.{kind.__name__}": kind for kind in _TIMES},
    **{f"np.{name}": getattr(np, name) for name in {*_NUMPY_NAMES, "int64", "uint64"}},
}
MAX_DECIMAL_BITS = 10_000  # Python refuses to read much longer integers, except in hexadecimal.


def write_call(name: str, call: Call) -> str:
    """The arguments go as they were drawn, since the two functions may name them differently."""
    first = Named(name, (), call.arguments, call.keywords)
    later = [Named(step.method, (), step.arguments, step.keywords) for step in call.then]
    return shown_in_turn([first, *later], write) if later else shown(first, write)


def write(value: object) -> str:
    """Like `repr`, but nothing is rounded or left out, and `nan` can be pasted."""
    try:
        return _write(value, ())
    except Exception:  # A user's __repr__ or a very deep value must not hide the failure.
        return f"<{type(value).__name__} that cannot be shown>"


def _write(value: Any, outer: tuple[int, ...]) -> str:
    """`outer` identifies the values that hold this one, so that a cycle is cut short."""
    if id(value) in outer:
        return "<cycle>"

    def inner(item: object) -> str:
        return _write(item, (*outer, id(value)))

    def joined(items: Iterable[object]) -> str:
        return ", ".join(map(inner, items))

    kind: Any = type(value)
    if kind is int and value.bit_length() > MAX_DECIMAL_BITS:
        return hex(value)
    if kind is float and not math.isfinite(value):
        return f"float('{value}')"
    if kind is complex:
        return f"complex({joined([value.real, value.imag])})"
    if kind is list:
        return f"[{joined(value)}]"
    if kind is tuple:
        return f"({joined(value)}{',' if len(value) == 1 else ''})"
    if kind is dict:
        return "{" + ", ".join(f"{inner(k)}: {inner(v)}" for k, v in value.items()) + "}"
    if kind in (set, frozenset) and value:
        # A set's own order changes between runs, and a case is named after its text.
        items = sorted(map(inner, value), key=lambda text: (len(text), text))
        braced = "{" + ", ".join(items) + "}"
        return braced if kind is set else f"frozenset({braced})"
    if kind in (Counter, OrderedDict):
        return f"{kind.__name__}({inner(dict(value))})"
    if kind is np.ndarray:
        start = f"array({inner(value.tolist())}" if value.size else f"zeros({value.shape}"
        return f"np.{start}, dtype={str(value.dtype)!r})"
    if isinstance(value, np.generic) and not isinstance(value.item(), np.generic):
        return f"np.{kind.__name__}({inner(value.item())})"
    if isinstance(value, Enum) and value.name in kind.__members__:
        return f"{kind.__name__}.{value.name}"
    if kind not in _INSTANCES and (record := record_fields(kind)) is not None:
        given = (f"{key}={inner(getattr(value, name))}" for key, name in record.items())
        return f"{kind.__name__}({', '.join(given)})"
    if kind.__repr__ is object.__repr__ and hasattr(value, "__dict__"):
        fields = (f"{key}={inner(item)}" for key, item in vars(value).items())
        return f"{kind.__name__}({', '.join(fields)})"
    return repr(value)


def read_call(text: str, classes: Mapping[str, type] = {}) -> Call:
    """A call or a sequence of calls. The name of the function or class is not looked at."""
    try:
        return _Reader({**CONSTRUCTORS, **classes}).statements(ast.parse(text.strip()).body)
    except SyntaxError as error:
        raise InputError(f"it is not written as plain values ({error.msg})") from error
    except Exception as error:  # A record's own checks may raise anything.
        raise InputError(excerpt(str(error) or type(error).__name__, 200)) from error


@frozen
class _Reader:
    constructors: Mapping[str, Any]

    def statements(self, body: list[ast.stmt]) -> Call:
        match body:
            case [ast.Expr(ast.Call() as call)]:
                return self._arguments(call)
            case [ast.Assign([ast.Name("it")], ast.Call() as call), *later]:
                return evolve(self._arguments(call), then=tuple(map(self._step, later)))
        raise ValueError("it is not a call")

    def _step(self, node: ast.stmt) -> Call:
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name("it"), method)) as call):
                return evolve(self._arguments(call), method=method)
        raise ValueError(f"line {node.lineno} is not a call of a method")

    def _arguments(self, node: ast.Call) -> Call:
        if any(keyword.arg is None for keyword in node.keywords):
            raise ValueError("** is not a plain value")
        keywords = {str(keyword.arg): self._read(keyword.value) for keyword in node.keywords}
        return Call(tuple(map(self._read, node.args)), keywords)

    def _read(self, node: ast.expr) -> Any:
        read = self._read
        match node:
            case ast.Constant(value):
                return value
            case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as value)):
                return -value
            case ast.List(items):
                return list(map(read, items))
            case ast.Tuple(items):
                return tuple(map(read, items))
            case ast.Set(items):
                return set(map(read, items))
            case ast.Dict(keys, values) if None not in keys:
                return {read(k): read(v) for k, v in zip(keys, values, strict=True) if k}
            case ast.Attribute(ast.Name(kind), name) if name in self._members(kind):
                return self._members(kind)[name]
            case ast.Call(function) if ast.unparse(function) in self.constructors:
                call = self._arguments(node)
                return self.constructors[ast.unparse(function)](*call.arguments, **call.keywords)
        culprit = node.func if isinstance(node, ast.Call) else node
        raise ValueError(f"{ast.unparse(culprit)} is not a plain value")

    def _members(self, enum: str) -> Mapping[str, object]:
        return getattr(self.constructors.get(enum), "__members__", {})
