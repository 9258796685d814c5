"""One call, and what a function's signature says about it."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from inspect import Parameter
from typing import Any

from attrs import frozen

Function = Callable[..., Any]
Place = int | str  # An argument's position or keyword.


@frozen
class Call:
    """A call of a function. Or the call that makes an object, and `then` those of its methods."""

    arguments: tuple[Any, ...]
    keywords: dict[str, Any]
    method: str = ""
    then: tuple["Call", ...] = ()

    @property
    def values(self) -> tuple[Any, ...]:
        return (*self.arguments, *self.keywords.values())

    @property
    def places(self) -> dict[Place, Any]:
        return dict(zip([*range(len(self.arguments)), *self.keywords], self.values, strict=True))

    def filled(self, values: Mapping[Place, Any]) -> "Call":
        """A call of the same shape with these values."""
        arguments = tuple(values[index] for index in range(len(self.arguments)))
        return Call(arguments, {key: values[key] for key in self.keywords}, self.method)


def name_of(function: Function, otherwise: str) -> str:
    """A lambda, a partial and a callable object have no name that could be pasted."""
    name = getattr(function, "__name__", "")
    return name if name.isidentifier() else otherwise


def misfit(function: Function, call: Call) -> str | None:
    """Why the function cannot take the call, if its signature says so."""
    try:
        inspect.signature(function, follow_wrapped=False).bind(*call.arguments, **call.keywords)
    except TypeError as error:
        return str(error)
    except ValueError:  # Some built-in functions have no signature.
        pass
    return None


def parameters(function: Function) -> list[Parameter]:
    with suppress(ValueError):
        return list(inspect.signature(function).parameters.values())
    return []


def labels(function: Function, call: Call) -> list[str]:
    """What to call each of the call's values in a sentence."""
    listed = parameters(function)
    names = [p.name for p in listed if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    count = len(call.arguments)
    unnamed = (f"argument {index + 1}" for index in range(len(names), count))
    return [*names[:count], *unnamed, *call.keywords]


def keyword_names(function: Function) -> list[str]:
    """The names by which the function takes its first arguments, if it takes them by name."""
    listed = parameters(function)
    if any(p.kind == p.POSITIONAL_ONLY for p in listed):
        return []
    return [p.name for p in listed if p.kind == p.POSITIONAL_OR_KEYWORD]
