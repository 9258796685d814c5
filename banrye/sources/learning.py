"""Sources that learn from the runs of their worker. Each worker makes its own."""

import re
from contextlib import suppress
from itertools import repeat
from random import Random
from statistics import median

from ..errors import BanryeError
from ..inputs.fields import Input
from ..inputs.planning import Dice
from ..inputs.planning.planted import planted
from ..inputs.planning.probes import Prober
from ..inputs.planning.shapes import sparse
from ..inputs.plans import MOST_VALUES, Draft
from ..problem.case import Case
from ..problem.domain import Domain
from ..problem.oracle import Pass
from ..problem.rules import Rules
from ..problem.source import Attempts
from ..reading.literals import Literals
from .invented import made_up

LONGEST_BRED = 1_500  # Characters. Editing a longer input takes longer than running several.
# In characters. Longer answers are told apart by their length, and the longest by its magnitude.
SHORT_ANSWER, LONG_ANSWER = 3, 20
MOST_KINDS, MOST_OF_A_KIND = 300, 20
# A probe takes about as long as one small input for each so many of its characters.
CHARACTERS_IN_A_TURN = 8_000
LEAST_COMPARED = 2  # Probes, before one can stand out.
LARGE = 50  # Times the usual answer. Such a shape is the likeliest to overflow at the limits.
DIGITS = re.compile(r"(?<![.\d])[0-9]{1,30}")
SLOW, NOISE_SECONDS = 2, 0.003  # Times the usual probe's time, and the seconds on top of that.
GROWTH = 4  # Of a slow probe's sizes, at each step.
STEEP = 7  # Its time must then grow so many times, where a linear one grows four times.


class Bred:
    """Edits of the inputs that have passed. Each kind of answer gets the same share of them.

    So an input with a rare answer is edited often, and one with a longer answer opens a new kind.
    """

    name = "the edited inputs"

    def __init__(self, domain: Domain, literals: Literals) -> None:
        self._domain, self._literals = domain, literals
        self._kinds: dict[object, list[str]] = {}

    def prepare(self) -> None:
        _ = self._domain.breaches("")

    def observe(self, case: Case, passed: Pass) -> None:
        if passed.answered and len(case.text) <= LONGEST_BRED:
            kind = _kind_of(passed.output)
            if kind in self._kinds or len(self._kinds) < MOST_KINDS:
                self._kinds[kind] = [*self._kinds.get(kind, [])[1 - MOST_OF_A_KIND :], case.text]

    def cases(self, rules: Rules, rng: Random, *, hurried: bool = False) -> Attempts:
        dice, samples = Dice.seeded(rng), [case.text for case in self._domain.samples.cases]
        known = [text for text in samples if len(text) <= LONGEST_BRED]
        while True:
            kinds = list(filter(None, [known, *self._kinds.values()]))
            yield self._edited(dice, dice.pick(dice.pick(kinds))) if kinds else None

    def _edited(self, dice: Dice, text: str) -> Case | None:
        format = self._domain.format
        assert format
        with suppress(BanryeError):
            rows = format.parse(text).rows
            for _ in range(dice.pick((1, 1, 2, 3))):
                rows = planted(dice, rows, *self._literals)
            edited = format.replay(rows)
            if not isinstance(edited, Input) or len(edited.text) > 4 * LONGEST_BRED:
                return None
            if not self._domain.breaches(edited.text):
                return made_up(self._domain, edited.text)
        return None


def _kind_of(output: str) -> object:
    answer = output.strip()
    if len(answer) <= SHORT_ANSWER and not answer[1:].isdigit():
        return answer
    return answer[0].isdigit(), min(len(answer), LONG_ANSWER + len(answer).bit_length())


class Probing:
    """Inputs of a middle size. One that stands out, by its time or by its answer, is grown."""

    name = "the format's middle inputs"

    def __init__(self, domain: Domain, size: int, *, is_timed: bool) -> None:
        """A search that must repeat itself is not timed."""
        self._domain, self._size, self._is_timed = domain, size, is_timed
        self._last: tuple[Case, Pass] | None = None

    def prepare(self) -> None:
        _ = self._domain.model, self._domain.planner.kinds

    def observe(self, case: Case, passed: Pass) -> None:
        if case.origin.draft:
            self._last = case, passed

    def cases(self, rules: Rules, rng: Random, *, hurried: bool = False) -> Attempts:
        if not (model := self._domain.model):
            return
        times, answers = list[float](), list[int]()
        prober = Prober(self._domain.planner, Dice.seeded(rng), model, self._size)
        for draft, is_full in prober.drafts():
            yield (case := made_up(self._domain, draft.text, draft) if draft else None)
            if not (draft and case):
                continue
            if is_full and self._is_timed and (passed := self._passed(case)):
                answer = _magnitude(passed.output)
                if len(times) >= LEAST_COMPARED:
                    if passed.seconds > SLOW * median(times) + NOISE_SECONDS:
                        yield from self._while_steep(draft, passed.seconds - median(times))
                    elif answer > max(LARGE * median(answers), 2 * max(answers)):
                        yield self._grown(draft, MOST_VALUES)
                times.append(passed.seconds)
                answers.append(answer)
            # The other sources get about half as much time as it took itself.
            yield from repeat(None, len(case.text) // CHARACTERS_IN_A_TURN)

    def _while_steep(self, draft: Draft, seconds: float) -> Attempts:
        while case := self._grown(draft, GROWTH):
            yield case
            passed = self._passed(case)
            if not (passed and case.origin.draft and passed.seconds >= STEEP * seconds):
                return
            draft, seconds = case.origin.draft, passed.seconds

    def _grown(self, draft: Draft, factor: int) -> Case | None:
        """None if its sizes are at their limits."""
        outline, sizes = self._domain.planner, draft.plan.sizes
        inner = (key for key in sizes if key not in outline.tests)
        grown = {key: min(outline.uses[key].high, factor * sizes[key]) for key in inner}
        if grown.items() <= sizes.items():
            return None
        if sparse(outline, sizes) == sizes:
            grown = dict(sparse(outline, grown))
        made = outline.draw(draft.plan.sized(grown).in_full())
        return made_up(self._domain, made.text, made) if made.plan != draft.plan else None

    def _passed(self, case: Case) -> Pass | None:
        return self._last[1] if self._last and self._last[0] is case else None


def _magnitude(output: str) -> int:
    """That of its largest number, as far as a short look tells."""
    return max(map(int, DIGITS.findall(output[:LONGEST_BRED])), default=0)
