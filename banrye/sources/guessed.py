"""New inputs for a problem that has only samples and a reference."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, cycle, islice, repeat
from random import Random

from attrs import evolve, frozen

from ..errors import BanryeError, InputError, ProblemError
from ..inputs.declared.derived import Derived
from ..inputs.declared.format import Declared
from ..inputs.fields import Input, Rows
from ..inputs.planning import Dice, varied
from ..problem.domain import Samples
from ..problem.origins import NO_VALUE, Guessed, only_guessed
from ..problem.rules import Rules
from ..problem.skip import Skip
from ..problem.source import USUAL_SHARE, Attempts
from ..problem.task import Task
from ..reading.guess import Guess, Steps
from ..reading.samples import guess_from
from ..reading.steps import Risk
from ..text import counted, excerpt, tidy

EDITED_SHARE = 3  # One input in so many is an edited sample.
FIRST_INPUTS = 40  # They run from the shortest up, so that a slow reference answers some.
MOST_EDITED = 100  # Inputs that are kept to be edited further.
LONGEST_ASSUMPTIONS = 400  # Characters.


def with_guess(task: Task) -> Task:
    """The task with what its samples suggest, and a note on what that assumes."""
    if not task.oracle.checks_outputs:
        return task.noting("Only the samples were run. To look further, give --reference.")
    cases = task.samples.cases
    answers = [case.answer for case in cases if case.answer is not None]
    if not (guess := guess_from(_texts_of(task.samples), answers)):
        return task.noting("The format of the samples was not recognised.")
    phrases = guess.draft.sentences()
    brief = excerpt("; ".join(phrases), LONGEST_ASSUMPTIONS).rstrip(".")
    note = f"Assumed from {counted(len(cases), 'sample')}: {brief}."
    sentences = [f"Guessed from the samples: {phrase}." for phrase in phrases]
    task = evolve(task, assumptions=(*task.assumptions, *guess.warnings, *sentences))
    return task.with_domain(guess=guess).noting(*guess.warnings, note)


def guessed_from(samples: Samples, steps: Steps, doubt: str | None = None) -> Guessed:
    answers = [case.answer for case in samples.cases]
    return Guessed(
        steps=steps,
        doubt=doubt or only_guessed(samples),
        may_be_blank="" in answers,
        may_lack_a_value=any(NO_VALUE.search(answer or "") for answer in answers),
    )


def ever_further(guess: Guess, samples: Samples) -> list["Guesswork"]:
    """One source for each stage of a search. Each goes further beyond the samples than the last."""
    safe = guess.up_to(Risk.SAFE)
    alone = [Steps({step}) for step in guess.steps]
    # A risky step may need safe ones, as N = 1 does where the samples have K >= 3 and K <= N.
    risky = [steps | base for steps in alone if not steps <= safe for base in (Steps(), safe)]
    stages = (
        [Steps()],
        [steps for steps in alone if steps <= safe] or [safe],
        [safe],
        [safe, guess.up_to(Risk.EDGE), *risky],
    )
    return [Guesswork(guess, samples, tuple(dict.fromkeys(reaches))) for reaches in stages]


def _texts_of(samples: Samples) -> list[str]:
    return [tidy(case.text) for case in samples.cases]


@frozen
class Guesswork:
    guess: Guess
    samples: Samples
    reaches: tuple[Steps, ...] = (Steps(),)  # The steps that an input may take, for each in turn.
    name = "the format of the samples"
    share = USUAL_SHARE

    def prepare(self) -> None:
        _ = self.guess.outline

    def cases(self, rules: Rules, rng: Random, *, hurried: bool = False) -> Attempts:
        origins = [guessed_from(self.samples, steps) for steps in self.reaches]
        streams = [zip(self._texts(x.steps, rng), repeat(x)) for x in origins]
        made = map(next, cycle(streams))
        first = [] if hurried else sorted(islice(made, FIRST_INPUTS), key=lambda x: len(x[0]))
        for text, origin in chain(first, made):
            try:
                yield evolve(rules.place([text], fresh=False), origin=origin)
            except InputError as error:
                yield Skip("they were guessed, but are not valid", str(error))

    def _texts(self, steps: Steps, rng: Random) -> Iterator[str]:
        """An edited sample keeps much of any rule that was not noticed, which a draw does not."""
        read = self.guess.spec(steps).read
        format, derived = Declared(read), Derived(read, self.guess.outline)
        dice = Dice.seeded(rng)
        known: list[Rows] = []
        for text in _texts_of(self.samples):
            with suppress(BanryeError):  # The guess has left out the longest samples.
                known.append(format.parse(text).rows)
        can_draw = True
        while True:
            if can_draw and not dice.one_in(EDITED_SHARE):
                try:
                    yield derived.generate(rng)
                except ProblemError:  # Its rules are too hard to keep by chance.
                    can_draw = False
            elif isinstance(edited := format.replay(varied.varied(dice, dice.pick(known))), Input):
                if len(known) < MOST_EDITED:
                    known.append(edited.rows)
                yield edited.text
