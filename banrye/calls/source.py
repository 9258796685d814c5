"""Values and calls as Python source, which is read back without running it."""

import ast
import datetime
import math
from collections import Counter, OrderedDict, deque
from collections.abc import Callable, Iterable
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Any

import numpy as np

from ..errors import InputError
from ..reference import chessboard, paper, ramps, words
from ..text import excerpt
from .call import Call

# All that a stored call can name. None of these runs its arguments or touches a file.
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
    keywords = (f"{key}={write(value)}" for key, value in call.keywords.items())
    return f"{name}({', '.join([*map(write, call.arguments), *keywords])})"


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
    if kind.__repr__ is object.__repr__ and hasattr(value, "__dict__"):
        fields = (f"{key}={inner(item)}" for key, item in vars(value).items())
        return f"{kind.__name__}({', '.join(fields)})"
    return repr(value)


def read_call(text: str) -> Call:
    """The arguments of a call. The function's name is not looked at."""
    try:
        node = ast.parse(text.strip(), mode="eval").body
        if not isinstance(node, ast.Call):
            raise ValueError("it is not a call")
        return _arguments(node)
    except SyntaxError as error:
        raise InputError(f"it is not written as plain values ({error.msg})") from error
    except (ValueError, TypeError, ArithmeticError, RecursionError, MemoryError) as error:
        raise InputError(excerpt(str(error) or type(error).__name__, 200)) from error


def _arguments(node: ast.Call) -> Call:
    if any(keyword.arg is None for keyword in node.keywords):
        raise ValueError("** is not a plain value")
    keywords = {str(keyword.arg): _read(keyword.value) for keyword in node.keywords}
    return Call(tuple(map(_read, node.args)), keywords)


def _read(node: ast.expr) -> Any:
    match node:
        case ast.Constant(value):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as value)):
            return -value
        case ast.List(items):
            return list(map(_read, items))
        case ast.Tuple(items):
            return tuple(map(_read, items))
        case ast.Set(items):
            return set(map(_read, items))
        case ast.Dict(keys, values) if None not in keys:
            return {_read(k): _read(v) for k, v in zip(keys, values, strict=True) if k}
        case ast.Call(function) if ast.unparse(function) in CONSTRUCTORS:
            call = _arguments(node)
            return CONSTRUCTORS[ast.unparse(function)](*call.arguments, **call.keywords)
    culprit = node.func if isinstance(node, ast.Call) else node
    raise ValueError(f"{ast.unparse(culprit)} is not a plain value")
