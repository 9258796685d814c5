"""Shrinks a confirmed failure and confirms the result, and does the same for any distinct one."""

from collections.abc import Iterable
from contextlib import suppress

from attrs import evolve

from ..errors import BanryeError, ProblemError
from ..problem.solver import Verdict
from .confirm import confirm
from .descent import QUICK_VERDICTS, Descent, Shrunk, is_smaller
from .events import Confirming, Failure, Listener, Settings, Stop
from .finder import Search
from .limits.invention import Invention
from .nearest import nearest
from .oracle import Answer, Oracle, answer

MOST_OTHERS = 3
# Of the budget: for each other failure, and for the nearest input that passes.
OTHERS_SHARE, NEAREST_SHARE = 0.2, 0.05


def shrunk(
    oracle: Oracle, invention: Invention, search: Search, settings: Settings, listen: Listener
) -> Shrunk:
    """Unless the input was given, other small failures are looked for, and are shrunk too."""
    found = search.failure
    assert found
    shrinker = _Shrinker(oracle, invention, listen, search.slowest)
    main = shrinker.shrink(found, settings, restart=search.stop != Stop.GIVEN)
    met, main = [found, *search.others, *main.others], evolve(main, others=())
    if main.interrupted:
        return main
    try:
        if main.format:
            seconds = NEAREST_SHARE * settings.shrink_budget
            main = evolve(main, nearest=nearest(oracle, main.failure, main.format, seconds))
        brief = evolve(settings, shrink_budget=OTHERS_SHARE * settings.shrink_budget)
        for other in _distinct(met, main.failure):
            with suppress(BanryeError):
                is_confirmed = other in (found, *search.others)
                judgement = other if is_confirmed else confirm(oracle, other)
                if isinstance(judgement, Failure) and judgement.signature == other.signature:
                    small = shrinker.shrink(judgement, brief, is_other=True)
                    others = (*main.others, small.failure)
                    main = evolve(main, others=others, interrupted=small.interrupted)
            if main.interrupted:
                break
    except KeyboardInterrupt:
        return evolve(main, interrupted=True)
    return main


def _distinct(failures: Iterable[Failure], main: Failure) -> list[Failure]:
    """The smallest of each signature but the main one's."""
    smallest: dict[object, Failure] = {}
    for failure in failures:
        known = smallest.setdefault(failure.signature, failure)
        if is_smaller(failure.input, known.input):
            smallest[failure.signature] = failure
    others = [failure for failure in smallest.values() if failure.signature != main.signature]
    return others[:MOST_OTHERS]


class _Shrinker:
    def __init__(
        self, oracle: Oracle, invention: Invention, listen: Listener, slowest: float
    ) -> None:
        self._oracle, self._invention = oracle, invention
        self._listen, self._slowest = listen, slowest

    def shrink(
        self, found: Failure, settings: Settings, *, restart: bool = False, is_other: bool = False
    ) -> Shrunk:
        """The result's failure has been confirmed. Its others have not."""
        oracle, task = self._oracle, self._oracle.task
        # A sample is beyond doubt, which an edit of it is only where the rules are known.
        if found.is_final or (task.samples.include(found.case) and not task.rules.known):
            return Shrunk(found)
        if obstacle := _obstacle(oracle, found):
            return Shrunk(found, (f"It was not shrunk, since {obstacle}.",))
        descent = Descent(
            oracle, self._invention, found, settings, self._listen, self._slowest, strict=is_other
        )
        small = descent.run(restart=restart)
        best = small.failure
        if best is found or (small.interrupted and best.verdict not in QUICK_VERDICTS):
            return evolve(small, failure=found)
        self._listen(Confirming(best.verdict))
        try:
            final = confirm(oracle, best)
        except ProblemError as error:
            if not found.is_official:
                raise
            # An official case stands on its own answer, whatever goes wrong on other inputs.
            note = f"It was not shrunk, since {str(error).splitlines()[0].rstrip(':.')}."
            return Shrunk(found, (note,), small.interrupted)
        if isinstance(final, Failure):
            return evolve(small, failure=final)
        ran_warm = best.warm or best.warm_answer
        if ran_warm and best.verdict != Verdict.TIME_LIMIT and not small.interrupted:
            cold = evolve(settings, cold=True)
            again = self.shrink(found, cold, restart=restart, is_other=is_other)
            note = "A warm run and a fresh one disagreed, so shrinking ran fresh."
            return evolve(again, notes=(note, *again.notes))
        note = "No smaller input failed under the full limits."
        return Shrunk(found, (*small.notes, note), small.interrupted)


def _obstacle(oracle: Oracle, found: Failure) -> str | None:
    """Why the answers to smaller inputs could not be trusted, if an official case was found."""
    if not found.is_official:
        return None
    if not oracle.task.references:
        return "the problem has no reference to answer smaller inputs"
    expected = found.expected or ""
    with suppress(BanryeError):
        own = answer(oracle.task, evolve(found.case, answer=None))
        if isinstance(own, Answer) and oracle.matches(found.case, expected, own.text):
            if oracle.matches(found.case, own.text, expected):
                return None
            return "the checker needs an answer file that no reference prints"
    return "the reference does not give this case's official answer"
