"""A solution and its reference, which together judge one call."""

import time
import traceback
from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import islice
from typing import Any, Protocol

from attrs import frozen
from hypothesis.errors import UnsatisfiedAssumption

from ..errors import BanryeError, MissingToolError
from ..inputs.calls import Named, shown
from ..problem.solver import Verdict
from ..programs.in_process import FUNCTION_SECONDS, TimeUp, alarm, as_at_top_level
from ..text import excerpt
from .call import Call, Function, keyword_names, labels, misfit, name_of
from .sizes import length
from .source import write, write_call

Equal = Callable[[Any, Any], object]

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
    verdict: Verdict
    expected: str
    actual: str
    seconds: float  # What the call takes when nothing hangs.


@frozen
class Agreed:
    call: Call  # Without the calls that were left out of a sequence.
    left_out: tuple[Unanswered, ...] = ()
    told: bool = True  # There was a result to compare.


Outcome = Agreed | Mismatch | Unanswered


class Pair(Protocol):
    """Two functions, or two classes."""

    @property
    def solution(self) -> object: ...

    @property
    def reference(self) -> object: ...

    @property
    def solution_name(self) -> str: ...

    @property
    def reference_name(self) -> str: ...

    def functions(self) -> list[Function]:
        """All whose type hints describe the calls."""

    def shown(self, call: Call) -> str: ...

    def misfit(self, call: Call) -> str | None:
        """Why a stored call can no longer be made."""

    def sizes(self, call: Call) -> dict[str, int]: ...

    def judge(
        self, call: Call, seconds: float = ..., reference_seconds: float = ...
    ) -> Outcome: ...


@frozen
class Functions:
    solution: Function
    reference: Function
    equal: Equal
    in_place: bool = False  # The functions answer by changing their arguments.

    @property
    def solution_name(self) -> str:
        return name_of(self.solution, "solution")

    @property
    def reference_name(self) -> str:
        return name_of(self.reference, "reference")

    def functions(self) -> list[Function]:
        return [self.solution, self.reference]

    def shown(self, call: Call) -> str:
        names = keyword_names(self.solution)
        return shown(Named(self.solution_name, names, call.arguments, call.keywords), write)

    def misfit(self, call: Call) -> str | None:
        return "it is a sequence of calls" if call.then else misfit(self.solution, call)

    def sizes(self, call: Call) -> dict[str, int]:
        return dict(zip(labels(self.solution, call), map(length, call.values), strict=True))

    def judge(
        self,
        call: Call,
        seconds: float = FUNCTION_SECONDS,
        reference_seconds: float = FUNCTION_SECONDS,
    ) -> Outcome:
        expected = run(self.reference, call, reference_seconds)
        if expected.error:
            return Unanswered(call, expected.error)
        actual = run(self.solution, call, seconds)
        if isinstance(actual.error, UnsatisfiedAssumption):
            return Unanswered(call, actual.error)
        wanted, got = self._answer(expected), self._answer(actual)
        if not actual.error and agree(self.equal, wanted, got):
            return Agreed(call)
        again = run(self.reference, call)
        asked = excerpt(write_call(self.reference_name, call))
        require_footing(self.equal, asked, wanted, again.error or self._answer(again))
        return mismatch(call, write(wanted), write(got), expected, actual)

    def _answer(self, ended: Run) -> Any:
        if not self.in_place:
            return ended.value
        values = ended.arguments.values
        return values[0] if len(values) == 1 else values


def agree(equal: Equal, expected: object, actual: object) -> bool:
    try:
        return bool(equal(expected, actual))
    except Exception:  # The result has a strange shape, unless require_footing objects too.
        return False


def require_footing(equal: Equal, asked: str, first: object, second: object) -> None:
    """Nobody is accused unless the reference agrees with itself, by the same comparison."""
    try:
        raised = isinstance(second, BaseException) and not isinstance(first, BaseException)
        if not raised and equal(first, second):
            return
    except Exception as error:
        raise BanryeError(
            f"the results of {asked} cannot be compared ({error!r}). "
            "Pass a function equal(expected, actual) that returns True or False."
        ) from error
    raise BanryeError(
        f"the reference does not agree with itself: {asked} gave {excerpt(write(first))} and "
        f"then {excerpt(write(second))}. It must not be random or keep state, and `equal`, "
        "if it is given, must return True for equal results."
    )


def mismatch(call: Call, wanted: str, got: str, expected: Run, actual: Run) -> Mismatch:
    """`got` is the solution's result, unless its run ended with an error."""
    if isinstance(actual.error, TimeUp):
        late = f"no result in {FUNCTION_SECONDS:g} s"
        return Mismatch(call, Verdict.TIME_LIMIT, wanted, late, expected.seconds)
    seconds = max(expected.seconds, actual.seconds)
    if actual.error:
        return Mismatch(call, Verdict.RUNTIME_ERROR, wanted, _trace(actual.error), seconds)
    return Mismatch(call, Verdict.WRONG_ANSWER, wanted, got, seconds)


def copied(call: Call) -> Call:
    try:
        arguments, keywords = deepcopy((call.arguments, call.keywords))
    except Exception as error:
        raise BanryeError(
            f"the arguments cannot be copied for each function ({error!r}). "
            "Draw plain data, and build the rest inside the functions."
        ) from error
    return Call(arguments, keywords, call.method)


def run(function: Function, call: Call, seconds: float = FUNCTION_SECONDS) -> Run:
    """Call the function with a copy of the arguments."""
    own = copied(call)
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
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__package__") == __package__:
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames, -3)).rstrip()
