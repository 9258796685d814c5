"""A solution and its reference, which together judge one call."""

import time
import traceback
from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import islice
from typing import Any

from attrs import frozen
from hypothesis.errors import UnsatisfiedAssumption

from ..errors import BanryeError, MissingToolError
from ..problem.solver import Verdict
from ..programs.in_process import FUNCTION_SECONDS, TimeUp, alarm, as_at_top_level
from ..text import excerpt
from .call import Call, Function, name_of
from .source import write, write_call

MAX_ITEMS = 10**6  # An iterator that a function returns may never end.


@frozen
class Run:
    """How one function ended: with a value, or else with an error."""

    value: Any
    error: BaseException | None
    arguments: Call  # As the function left them.
    seconds: float


@frozen
class Unanswered:
    """The reference has no answer for the call, so the call says nothing about the solution."""

    call: Call
    error: BaseException

    @property
    def on_purpose(self) -> bool:
        return isinstance(self.error, UnsatisfiedAssumption)

    @property
    def timed_out(self) -> bool:
        return isinstance(self.error, TimeUp)


@frozen
class Mismatch:
    call: Call
    text: str
    verdict: Verdict
    expected: str
    actual: str
    seconds: float  # What the call takes when nothing hangs.


@frozen
class Pair:
    solution: Function
    reference: Function
    equal: Callable[[Any, Any], object]
    in_place: bool = False  # The functions answer by changing their arguments.

    @property
    def solution_name(self) -> str:
        return name_of(self.solution, "solution")

    @property
    def reference_name(self) -> str:
        return name_of(self.reference, "reference")

    def judge(
        self,
        call: Call,
        seconds: float = FUNCTION_SECONDS,
        reference_seconds: float = FUNCTION_SECONDS,
    ) -> Mismatch | Unanswered | None:
        """None if the two agree."""
        expected = run(self.reference, call, reference_seconds)
        if expected.error:
            return Unanswered(call, expected.error)
        actual = run(self.solution, call, seconds)
        if isinstance(actual.error, UnsatisfiedAssumption):
            return Unanswered(call, actual.error)
        if not actual.error and self._agree(expected, actual):
            return None
        self._require_footing(call, expected)
        timed_out = isinstance(actual.error, TimeUp)
        if timed_out:
            verdict, shown = Verdict.TIME_LIMIT, f"no result in {FUNCTION_SECONDS:g} s"
        elif actual.error:
            verdict, shown = Verdict.RUNTIME_ERROR, _trace(actual.error)
        else:
            verdict, shown = Verdict.WRONG_ANSWER, write(self._answer(actual))
        return Mismatch(
            call,
            write_call(self.solution_name, call),
            verdict,
            write(self._answer(expected)),
            shown,
            expected.seconds if timed_out else max(expected.seconds, actual.seconds),
        )

    def _answer(self, ended: Run) -> Any:
        if not self.in_place:
            return ended.value
        arguments = (*ended.arguments.arguments, *ended.arguments.keywords.values())
        return arguments[0] if len(arguments) == 1 else arguments

    def _agree(self, expected: Run, actual: Run) -> bool:
        try:
            return bool(self.equal(self._answer(expected), self._answer(actual)))
        except Exception:  # The result has a strange shape, unless _require_footing objects too.
            return False

    def _require_footing(self, call: Call, expected: Run) -> None:
        """Nobody is accused unless the reference agrees with itself, by the same comparison."""
        again = run(self.reference, call)
        first, second = self._answer(expected), again.error or self._answer(again)
        shown = excerpt(write_call(self.reference_name, call))
        try:
            if not again.error and self.equal(first, second):
                return
        except Exception as error:
            raise BanryeError(
                f"the results of {shown} cannot be compared ({error!r}). "
                "Pass a function equal(expected, actual) that returns True or False."
            ) from error
        raise BanryeError(
            f"the reference does not agree with itself: {shown} gave {excerpt(write(first))} and "
            f"then {excerpt(write(second))}. It must not be random or keep state, and `equal`, "
            "if it is given, must return True for equal results."
        )


def run(function: Function, call: Call, seconds: float = FUNCTION_SECONDS) -> Run:
    """Call the function with a copy of the arguments."""
    try:
        own = deepcopy(call)
    except Exception as error:
        raise BanryeError(
            f"the arguments cannot be copied for each function ({error!r}). "
            "Draw plain data, and build the rest inside the functions."
        ) from error
    start = time.monotonic()
    try:
        with alarm(seconds), as_at_top_level():
            value = function(*own.arguments, **own.keywords)
            if isinstance(value, Iterator):
                value = list(islice(value, MAX_ITEMS))
    except ImportError as error:
        raise MissingToolError(f"{name_of(function, 'it')} cannot run here: {error}") from error
    except (Exception, SystemExit, TimeUp) as error:
        return Run(None, error, own, time.monotonic() - start)
    return Run(value, None, own, time.monotonic() - start)


def _trace(error: BaseException) -> str:
    """The last few of the function's own frames."""
    frames = error.__traceback__ and error.__traceback__.tb_next
    return "".join(traceback.format_exception(type(error), error, frames, -3)).rstrip()
