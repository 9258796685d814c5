"""Where each argument of a call comes from: the user's strategy, or else a type hint."""

from collections.abc import Callable, Mapping, Sequence
from inspect import Parameter
from typing import Any, Protocol

from attrs import frozen
from hypothesis import strategies as st

from ..errors import BanryeError
from .call import Call, Function, Place, misfit, parameters
from .hints import hint_of
from .long import Strategy, long_values

Calls = st.SearchStrategy[Call]
Resolver = Callable[[Any], Strategy]  # It gives the strategy for a hint.


class Draws(Protocol):
    """The strategies for each part of a search."""

    def ordinary(self) -> Calls: ...

    def long(self, most: int) -> Calls | None:
        """Calls that are built to be large, with up to `most` items."""

    def steerable(self) -> Mapping[Place, Calls]:
        """For each argument that gets large only by steering, the calls in which to steer it."""

    def below(self, call: Call) -> Calls | None:
        """Calls among which to look for a simpler failure than Hypothesis shrank this one to."""


@frozen
class Hinted:
    hint: Any


@frozen
class Arguments:
    """The draws of one function's calls."""

    plan: Call  # Each value is a strategy or is Hinted.

    def ordinary(self, resolve: Resolver = st.from_type) -> Calls:
        return self._in_order(self._strategies(resolve))

    def long(self, most: int) -> Calls | None:
        def resolve(hint: Any) -> Strategy:
            long = long_values(hint, most)

            return st.from_type(hint) if long is None else _mostly(long, st.from_type(hint))

        hints = [value.hint for value in self.plan.values if isinstance(value, Hinted)]
        can_be_long = any(long_values(hint, most) is not None for hint in hints)
        return self.ordinary(resolve) if can_be_long else None

    def steerable(self) -> dict[Place, Calls]:
        """Hypothesis climbs from its last choice backwards, so the argument is drawn last."""
        strategies = self._strategies(st.from_type)
        return {
            place: self._in_order(dict(sorted(strategies.items(), key=lambda p: p[0] == place)))
            for place, value in self.plan.places.items()
            if not (isinstance(value, Hinted) and long_values(value.hint, 1) is not None)
        }

    def below(self, call: Call) -> Calls | None:
        if all(isinstance(value, Hinted) for value in self.plan.values):
            return None
        return _no_larger(self._strategies(st.from_type), call)

    def _strategies(self, resolve: Resolver) -> dict[Place, Strategy]:
        return {
            place: resolve(value.hint) if isinstance(value, Hinted) else value
            for place, value in self.plan.places.items()
        }

    def _in_order(self, strategies: Mapping[Place, Strategy]) -> Calls:
        drawn = st.tuples(*strategies.values())
        return drawn.map(lambda got: self.plan.filled(dict(zip(strategies, got, strict=True))))


def _mostly(usual: Strategy, simpler: Strategy) -> Strategy:
    """The usual values come twice as often, and shrinking still leads to the simpler ones."""
    return st.integers(0, 2).flatmap(lambda choice: usual if choice else simpler)


@st.composite
def _no_larger(draw: st.DrawFn, strategies: Mapping[Place, Strategy], bound: Call) -> Call:
    """A call with no integer argument larger than in `bound`, or else `bound` itself.

    Such an argument is often a size on which the others depend. If the draw ends as soon as that
    is too large, Hypothesis does not try that size again.
    """
    values = {}
    for place, most in bound.places.items():
        values[place] = value = draw(strategies[place])
        if isinstance(value, int) and isinstance(most, int) and abs(value) > abs(most):
            return bound
    return bound.filled(values)


def arguments_for(functions: Sequence[tuple[str, Function]], given: Call) -> Arguments:
    """Arguments that all the named functions take. The first one's hints come first.

    That one is the solution, which cannot be blamed for a type that it never offered.
    """
    _require_strategies({**dict(enumerate(given.arguments, 1)), **given.keywords}, given.method)
    plan = given
    for _, function in functions:
        plan = _with_hints(plan, function)
    for name, function in functions:
        if reason := misfit(function, plan):
            raise BanryeError(
                f"{name} cannot be called: {reason}. Each argument needs a strategy or a type "
                f"hint, and both functions must take it.{_advice(given.method)}"
            )
    return Arguments(plan)


def _advice(method: str) -> str:
    if not method:
        return ""
    return f" Pass methods={{{method!r}: (strategy, ...)}}, or None to leave the method out."


def _require_strategies(given: Mapping[Any, object], method: str) -> None:
    for label, value in given.items():
        if not isinstance(value, st.SearchStrategy):
            raise BanryeError(
                f"argument {label}{method and ' of ' + method} must be a Hypothesis strategy, "
                f"got {value!r}. Use st.just(value) for a fixed value."
            )


def _with_hints(plan: Call, function: Function) -> Call:
    """Add the hint of each required parameter that has no strategy yet."""
    arguments, keywords = list(plan.arguments), dict(plan.keywords)
    for index, parameter in enumerate(parameters(function)):
        positional = parameter.kind in (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
        named = positional or parameter.kind == Parameter.KEYWORD_ONLY
        required = named and parameter.default is Parameter.empty
        covered = parameter.name in keywords or (positional and index < len(arguments))
        if covered or not required or parameter.annotation is Parameter.empty:
            continue
        if positional and index == len(arguments):
            arguments.append(_usable_hint(function, parameter, plan.method))
        else:
            keywords[parameter.name] = _usable_hint(function, parameter, plan.method)
    return Call(tuple(arguments), keywords, plan.method)


def _usable_hint(function: Function, parameter: Parameter, method: str) -> Hinted:
    try:
        hint = hint_of(function, parameter)
        st.from_type(hint).validate()
    except Exception as error:
        raise BanryeError(
            f"give a strategy for {parameter.name}, since its type hint cannot be used: "
            f"{error}{_advice(method)}"
        ) from error
    return Hinted(hint)
