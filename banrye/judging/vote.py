"""The oracle of several solutions with no reference: their majority answers."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from attrs import evolve, frozen

from ..errors import BanryeError
from ..problem.case import Case
from ..problem.oracle import Answer, Care, Failure
from ..problem.skip import Skip
from ..problem.solver import Solver
from ..problem.task import Task
from ..text import excerpt
from . import footing
from .asking import PATIENCE, ask
from .references import BruteForce
from .runs import matches

LEAST_VOTERS = 3
SHOWN = 60  # Characters of an input or an output, in a note.
TOO_FEW_ANSWERS = Skip("fewer than two of the solutions answer them in time", too_slow=True)


class Side(NamedTuple):
    output: str
    voters: list[str]

    def __str__(self) -> str:
        verb = "prints" if len(self.voters) == 1 else "print"
        return f"{', '.join(self.voters)} {verb} {excerpt(repr(self.output.strip()), SHOWN)}"


@frozen(kw_only=True)
class Vote(BruteForce):
    """Its references are the voters. One that crashes or is too slow on an input has no vote."""

    def answer(self, case: Case, care: Care) -> Answer | Skip:
        if case.answer is not None or care.wait == 0:
            return super().answer(case, care)
        sides: list[Side] = []
        for sides in self._counts(case, care):
            if 2 * len(sides[0].voters) > len(self.references):
                break  # The others cannot change the result.
        if isinstance(winner := _majority(case, sides), Skip):
            return winner
        return Answer(winner.output, winner.voters[0], warm=care.warm)

    def objection(self, task: Task, failure: Failure) -> Skip | None:
        return None if failure.expected is None else footing.near_the_limit_too(task, failure)

    def _with_second_opinions(self, failure: Failure, care: Care) -> Failure | Skip:
        """Before a failure is shown, every vote is counted, and the slow voters' too."""
        if care.warm:
            return failure
        sides = [[], *self._counts(failure.case, Care(wait=PATIENCE * self.wait))][-1]
        if isinstance(winner := _majority(failure.case, sides), Skip):
            return winner
        if not matches(self.comparison, failure.case, failure.expected or "", winner.output):
            return Skip("the vote on them changes when it is counted again", disputed=True)
        count = f"{len(winner.voters)} of {sum(len(side.voters) for side in sides)}"
        doubt = f"The expected output won a vote, with {count}. A majority can share a mistake."
        return evolve(
            failure,
            doubt=" ".join(filter(None, [doubt, failure.doubt])),
            notes=(*failure.notes, f"The vote: {'; '.join(map(str, sides))}."),
        )

    def _counts(self, case: Case, care: Care) -> Iterator[list[Side]]:
        """The sides after each vote, the largest first."""
        sides: list[Side] = []
        for voter in self.references:
            if (output := self._ballot(voter, case, care)) is None:
                continue
            alike = (side for side in sides if matches(self.comparison, case, side.output, output))
            if side := next(alike, None):
                side.voters.append(voter.name)
            else:
                sides.append(Side(output, [voter.name]))
            yield sorted(sides, key=lambda side: -len(side.voters))

    def _ballot(self, voter: Solver, case: Case, care: Care) -> str | None:
        with suppress(BanryeError):
            outcome = ask(voter, case, care.wait or self.wait, warm=care.warm)
            return None if isinstance(outcome, Skip) else outcome.output
        return None


def _majority(case: Case, sides: Sequence[Side]) -> Side | Skip:
    """It has at least two votes, and more than half of those that were cast."""
    cast = sum(len(side.voters) for side in sides)
    if cast < 2:
        return TOO_FEW_ANSWERS
    if 2 * len(sides[0].voters) > cast:
        return sides[0]
    example = f"on {excerpt(repr(case.text.strip()), SHOWN)}, {'; '.join(map(str, sides))}"
    return Skip("no output has a majority on them", example, disputed=True)
