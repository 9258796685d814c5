"""The arguments of one call, and the strategy that draws them."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from inspect import Parameter
from typing import Any

from attrs import frozen
from hypothesis import strategies as st

from ..errors import BanryeError

Function = Callable[..., Any]
Strategy = st.SearchStrategy[Any]


@frozen
class Call:
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]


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


def calls(
    solution: Function,
    reference: Function,
    by_position: Sequence[Strategy],
    by_keyword: Mapping[str, Strategy],
) -> st.SearchStrategy[Call]:
    """Calls that both functions take. Type hints stand in for the strategies that are missing."""
    for label, given in [*enumerate(by_position, 1), *by_keyword.items()]:
        if not isinstance(given, st.SearchStrategy):
            raise BanryeError(
                f"argument {label} must be a Hypothesis strategy, got {given!r}. "
                "Use st.just(value) for a fixed value."
            )
    plan = Call(tuple(by_position), dict(by_keyword))
    # The solution's hints come first, since it cannot be blamed for a type that it never offered.
    for function in solution, reference:
        plan = _with_hints(plan, function)
    for role, function in ("solution", solution), ("reference", reference):
        if reason := misfit(function, plan):
            raise BanryeError(
                f"{name_of(function, 'the ' + role)} cannot be called: {reason}. "
                "Each argument needs a strategy or a type hint, and both functions must take it."
            )
    return st.builds(Call, st.tuples(*plan.arguments), st.fixed_dictionaries(plan.keywords))


def _with_hints(plan: Call, function: Function) -> Call:
    """Add a strategy for each required parameter that has a hint and no strategy yet."""
    arguments, keywords = list(plan.arguments), dict(plan.keywords)
    for index, parameter in enumerate(_parameters(function)):
        positional = parameter.kind in (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
        named = positional or parameter.kind == Parameter.KEYWORD_ONLY
        required = named and parameter.default is Parameter.empty
        covered = parameter.name in keywords or (positional and index < len(arguments))
        if covered or not required or parameter.annotation is Parameter.empty:
            continue
        if positional and index == len(arguments):
            arguments.append(_from_hint(function, parameter))
        else:
            keywords[parameter.name] = _from_hint(function, parameter)
    return Call(tuple(arguments), keywords)


def _parameters(function: Function) -> list[Parameter]:
    with suppress(ValueError):
        return list(inspect.signature(function).parameters.values())
    return []


def _from_hint(function: Function, parameter: Parameter) -> Strategy:
    try:
        hint = parameter.annotation
        if isinstance(hint, str):
            hint = inspect.signature(function, eval_str=True).parameters[parameter.name].annotation
        strategy = st.from_type(hint)
        strategy.validate()
    except Exception as error:
        raise BanryeError(
            f"give a strategy for {parameter.name}, since its type hint cannot be used: {error}"
        ) from error
    return strategy
