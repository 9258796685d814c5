"""Two classes, which together judge a sequence of calls by its results."""

from collections.abc import ItemsView, Iterator, KeysView, Sequence, ValuesView
from copy import deepcopy
from enum import Enum
from itertools import islice
from typing import Any

from attrs import evolve, frozen
from hypothesis.errors import UnsatisfiedAssumption

from ..inputs.calls import Named, shown_in_turn
from ..programs.in_process import FUNCTION_SECONDS, TimeUp
from .call import Call, Function, keyword_names, labels, misfit
from .methods import has_method, is_property, is_public, signature_of
from .pair import (
    MAX_ITEMS,
    Agreed,
    Equal,
    Mismatch,
    Outcome,
    Run,
    Unanswered,
    agree,
    copied,
    mismatch,
    require_footing,
    run,
)
from .sizes import length
from .source import write

MOST_LEFT_OUT = 20  # The reference starts again after each, so the sequence ends with the next.


class Own(Enum):
    """It stands for an object of either class in a result, since their attributes may differ."""

    ITSELF = "it"
    ANOTHER = "<another object of its class>"


@frozen
class Played:
    results: list[Any]  # Of the constructor and of each later call, until one raised.
    ended: Run


@frozen
class Classes:
    solution: type
    reference: type
    equal: Equal
    methods: Sequence[str]

    @property
    def solution_name(self) -> str:
        return self.solution.__name__

    @property
    def reference_name(self) -> str:
        return self.reference.__name__

    def functions(self) -> list[Function]:
        kinds = self.solution, self.reference
        return [*kinds, *(signature_of(kind, name) for kind in kinds for name in self.methods)]

    def shown(self, call: Call) -> str:
        steps = [Named(self.solution_name, keyword_names(self.solution), *_given(call))]
        for step in call.then:
            names = keyword_names(signature_of(self.solution, step.method))
            steps.append(Named(step.method, names, *_given(step)))
        lines = shown_in_turn(steps, write).split("\n")
        read = {f"it.{name}()" for name in self.methods if is_property(self.solution, name)}
        return "\n".join(line.removesuffix("()") if line in read else line for line in lines)

    def misfit(self, call: Call) -> str | None:
        for step in call.then:
            for kind in self.solution, self.reference:
                is_offered = is_public(step.method) or step.method in self.methods
                if not (is_offered and has_method(kind, step.method)):
                    return f"{kind.__name__} has no method {step.method}"
            if reason := misfit(signature_of(self.solution, step.method), step):
                return f"{step.method}: {reason}"
        return misfit(self.solution, call)

    def sizes(self, call: Call) -> dict[str, int]:
        made = zip(labels(self.solution, call), map(length, call.values), strict=True)
        return {**dict(made), "sequence": len(call.then)}

    def judge(
        self,
        call: Call,
        seconds: float = FUNCTION_SECONDS,
        reference_seconds: float = FUNCTION_SECONDS,
    ) -> Outcome:
        """A call on which the reference raises is left out.

        The reference may have changed before it raised, so it starts again without that call.
        """
        left_out: list[Unanswered] = []
        while error := (expected := play(self.reference, call, reference_seconds)).ended.error:
            at = len(expected.results) - 1
            if at < 0 or isinstance(error, TimeUp):
                return Unanswered(call, error)
            left_out.append(Unanswered(call.then[at], error))
            rest = call.then[at + 1 :] if len(left_out) <= MOST_LEFT_OUT else ()
            call = evolve(call, then=call.then[:at] + rest)
        actual = play(self.solution, call, seconds)
        for at, (ours, theirs) in enumerate(zip(expected.results, actual.results, strict=False)):
            if at and not self._agree(ours, theirs):
                return self._mismatch(call, at, expected, evolve(actual.ended, error=None), theirs)
        if isinstance(actual.ended.error, UnsatisfiedAssumption):
            return Unanswered(call, actual.ended.error)
        if actual.ended.error:
            at = min(len(actual.results), len(call.then))
            return self._mismatch(call, at, expected, actual.ended, None)
        told = any(not isinstance(result, Own | None) for result in expected.results)
        return Agreed(call, tuple(left_out), told)

    def _agree(self, expected: object, actual: object) -> bool:
        """The user's `equal` is written for values, and most methods that change one give None."""
        if isinstance(expected, Own | None):
            return expected is actual
        return agree(self.equal, expected, actual)

    def _mismatch(self, call: Call, at: int, expected: Played, ended: Run, got: object) -> Mismatch:
        """The sequence is cut after the call that gave result number `at`."""
        call, wanted = evolve(call, then=call.then[:at]), expected.results[at]
        again = play(self.reference, call, FUNCTION_SECONDS)
        second = again.ended.error or again.results[at]
        if second is not wanted:
            last = call.then[-1].method if call.then else "__init__"
            require_footing(self.equal, f"{self.reference_name}.{last}", wanted, second)
        return mismatch(call, _write(wanted), _write(got), expected.ended, ended)


def play(kind: type, call: Call, seconds: float) -> Played:
    """Make an object, and call its methods in turn."""
    results: list[Any] = []
    steps = list(map(copied, call.then))
    properties = {name for name in {step.method for step in steps} if is_property(kind, name)}

    def in_turn(*arguments: object, **keywords: object) -> None:
        it = kind(*arguments, **keywords)
        results.append(Own.ITSELF)
        for step in steps:
            found = getattr(it, step.method)
            if step.method not in properties:
                found = found(*step.arguments, **step.keywords)
            results.append(_as_it_is_now(found, it))

    in_turn.__name__ = kind.__name__
    return Played(results, run(in_turn, call, seconds))


def _as_it_is_now(result: object, it: object) -> object:
    """A result may be a part of the object, which later calls change."""
    if result is it:
        return Own.ITSELF
    if isinstance(result, type(it)):
        return Own.ANOTHER
    if isinstance(result, Iterator | KeysView | ValuesView | ItemsView):
        result = list(islice(result, MAX_ITEMS))
    try:
        return deepcopy(result, {id(it): Own.ITSELF})
    except TypeError:  # It holds something like a lock or a file.
        return result


def _given(call: Call) -> tuple[tuple[Any, ...], dict[str, Any]]:
    return call.arguments, call.keywords


def _write(result: object) -> str:
    return result.value if isinstance(result, Own) else write(result)
