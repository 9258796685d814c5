"""Type hints: what they say, and which of the user's classes they name."""

import dataclasses
import inspect
import typing
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from inspect import Parameter
from typing import Any

import attrs

from .call import Function, parameters


def hint_of(function: Function, parameter: Parameter) -> Any:
    """Raises whatever a hint in quotes raises."""
    if isinstance(parameter.annotation, str):
        return inspect.signature(function, eval_str=True).parameters[parameter.name].annotation
    return parameter.annotation


def record_fields(kind: type) -> dict[str, str] | None:
    """The attribute for each argument that makes a dataclass, an attrs class or a named tuple."""
    if dataclasses.is_dataclass(kind):
        return {field.name: field.name for field in dataclasses.fields(kind) if field.init}
    if attrs.has(kind):
        return {field.alias: field.name for field in attrs.fields(kind) if field.init}
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return {name: name for name in kind._fields}
    return None


def named_classes(functions: Iterable[Function]) -> dict[str, type]:
    """The records and enums in the parameters' hints, and in those records' own hints."""
    pending = []
    for function in functions:
        for parameter in parameters(function):
            with suppress(Exception):  # A hint that has a strategy beside it need not be valid.
                pending.append(hint_of(function, parameter))
    found: dict[str, type] = {}
    for hint in pending:
        kind = typing.get_origin(hint) or hint
        pending += typing.get_args(hint)
        if not isinstance(kind, type) or kind.__name__ in found:
            continue
        if issubclass(kind, Enum):
            found[kind.__name__] = kind
        elif record_fields(kind) is not None:
            found[kind.__name__] = kind
            with suppress(Exception):
                pending += typing.get_type_hints(kind, localns=found).values()
    return found
