"""Which methods of two classes are compared, and how sequences of calls to them are drawn."""

import inspect
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain, cycle, islice
from pathlib import Path
from types import MethodType
from typing import Any

from attrs import evolve, frozen
from hypothesis import strategies as st

from ..errors import BanryeError
from .arguments import Arguments, Calls, Resolver, arguments_for
from .call import Call, Function, Place
from .long import Strategy, is_plain

# The special methods through which a collection is used.
OPERATORS = {f"__{name}__" for name in ("len", "iter", "contains", "getitem", "setitem", "delitem")}
DRAWN_STEPS = 200  # About what fits in one case of Hypothesis. A longer sequence repeats them.
# A get finds what a put left only if keys are few.
FEW: dict[object, Strategy] = {int: st.integers(0, 4), str: st.sampled_from(["", "a", "b", "ab"])}


def is_standard(kind: type) -> bool:
    """Whether it is Python's own. A user's heapq.py or queue.py has only the name of that."""
    package = kind.__module__.partition(".")[0]
    file = getattr(sys.modules.get(package), "__file__", None)
    is_installed = not file or Path(file).is_relative_to(sysconfig.get_path("stdlib"))
    return package in sys.stdlib_module_names and is_installed


def own_methods(kind: type) -> list[str]:
    """Its public methods and properties, but not those that it has from the standard library."""
    homes = [base for base in kind.__mro__ if not is_standard(base)]
    names = dict.fromkeys(name for home in homes for name in vars(home))
    return [name for name in names if is_public(name) and has_method(kind, name)]


def is_public(name: str) -> bool:
    return name in OPERATORS or not name.startswith("_")


def has_method(kind: type, name: str) -> bool:
    member = getattr(kind, name, None)
    return is_property(kind, name) or (callable(member) and not isinstance(member, type))


def is_property(kind: type, name: str) -> bool:
    return isinstance(inspect.getattr_static(kind, name, None), property | cached_property)


def signature_of(kind: type, name: str) -> Function:
    """A function with the parameters that the method has on an object. It is not to be called."""
    if is_property(kind, name):
        return lambda: None
    member: Function = getattr(kind, name)
    is_static = isinstance(inspect.getattr_static(kind, name, None), staticmethod)
    return member if is_static or hasattr(member, "__self__") else MethodType(member, kind)


@frozen
class Sequences:
    """The draws of sequences. Each call in one is drawn by itself, so any may be left out."""

    constructor: Arguments
    methods: Mapping[str, Arguments]
    one_sided: tuple[str, ...]  # The methods that only one class has, as in `LRU.peek`.

    def ordinary(self) -> Calls:
        return st.one_of(self._short(_few), self._short(st.from_type))

    def long(self, most: int) -> Calls:
        return st.one_of(self._long(_few, most), self._long(st.from_type, most))

    def steerable(self) -> dict[Place, Calls]:
        return {}

    def below(self, call: Call) -> None:
        return None

    def _steps(self, resolve: Resolver) -> list[Calls]:
        return [method.ordinary(resolve) for method in self.methods.values()]

    def _short(self, resolve: Resolver) -> Calls:
        """A list has about five items, which is too few to fill a cache, so lists are joined."""
        runs = st.lists(st.lists(st.one_of(self._steps(resolve))), min_size=1)
        return st.builds(
            lambda first, later: evolve(first, then=tuple(chain.from_iterable(later))),
            self.constructor.ordinary(resolve),
            runs,
        )

    def _long(self, resolve: Resolver, most: int) -> Calls:
        first, steps = self.constructor.ordinary(resolve), self._steps(resolve)

        @st.composite
        def sequences(draw: st.DrawFn) -> Call:
            # An object grows only if some methods, such as pop, are rarer than others.
            favoured = draw(st.lists(st.sampled_from(steps)))
            step = st.sampled_from(steps + 3 * favoured).flatmap(lambda chosen: chosen)
            made, count = draw(first), draw(st.integers(0, most))
            drawn = [draw(step) for _ in range(min(count, DRAWN_STEPS))]
            return evolve(made, then=tuple(islice(cycle(drawn), count)))

        return sequences()


def _few(hint: Any) -> Strategy:
    return FEW[hint] if is_plain(hint) and hint in FEW else st.from_type(hint)


def sequences_for(solution: type, reference: type, given: Call, chosen: object) -> Sequences:
    """`given` has the constructor's strategies, and `chosen` is the option `methods`."""
    if not (isinstance(chosen, Mapping) and all(isinstance(name, str) for name in chosen)):
        raise BanryeError(f"methods must be a dict of names and strategies, got {chosen!r}")
    kinds = solution, reference
    methods, one_sided = {}, []
    for name in dict.fromkeys([*own_methods(solution), *own_methods(reference), *chosen]):
        owners = [kind for kind in kinds if has_method(kind, name)]
        lacking = " or ".join(kind.__name__ for kind in kinds if kind not in owners)
        strategies = chosen.get(name, ())
        if owners and strategies is None:
            continue
        if lacking and name in chosen:
            raise BanryeError(f"methods names {name!r}, which is no method of {lacking}")
        if lacking:
            one_sided.append(f"{owners[0].__name__}.{name}")
        else:
            methods[name] = arguments_for(list(_signatures(kinds, name)), _plan(name, strategies))
    if not methods:
        raise BanryeError(
            f"{solution.__name__} and {reference.__name__} share no public method to compare. "
            "To compare the objects that they make, wrap each class in a function."
        )
    constructor = arguments_for([(kind.__name__, kind) for kind in kinds], given)
    return Sequences(constructor, methods, tuple(one_sided))


def _signatures(kinds: tuple[type, type], name: str) -> Iterator[tuple[str, Function]]:
    return ((f"{kind.__name__}.{name}", signature_of(kind, name)) for kind in kinds)


def _plan(name: str, strategies: object) -> Call:
    if isinstance(strategies, Mapping):
        return Call((), dict(strategies), name)
    by_position = strategies if isinstance(strategies, tuple | list) else [strategies]
    return Call(tuple(by_position), {}, name)
