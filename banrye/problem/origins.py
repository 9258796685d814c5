"""How far an input is trusted. docs/limits.md has the table of origins.

An origin is a plain value, so that its case can pass between processes and between hunts. What it
needs to know of the problem, it asks the `Domain`.
"""

from __future__ import annotations

import re
import shlex
from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, ClassVar

from attrs import evolve, field, frozen

from ..errors import InputError, ProblemError
from ..inputs.plans import Draft, Plan, Sizes
from ..reading.steps import Higher, Risk, Step
from .skip import Skip

if TYPE_CHECKING:
    from .case import Case
    from .domain import Domain, Samples
    from .oracle import Answer, Failure
    from .rules import Rules

ONLY_VALIDATED = (
    "No generator made this input. The validator accepts it, "
    "but the statement may have a rule that the validator leaves out."
)
GUESSED = "Its format was guessed from the samples"  # A corpus knows such a case by these words.
UNUSUAL = Skip("no generator made them, and they break a rule that all generated inputs keep")
UNANSWERED = Skip("they were guessed, and the reference gave no answer in time", too_slow=True)
BLANK = Skip("they were guessed, and the reference prints nothing on them")
NO_VALUE = re.compile(r"^-?(?:inf|nan|None|Infinity|NaN)$", re.MULTILINE)
VALUELESS = Skip("they were guessed, and the reference prints inf, nan or None on them")
TOO_FAR = Skip("they are far larger than the samples, and may be larger than it has to handle")
CLEARLY = 1.5  # Times the limit. Closer than this, the judge's machine may well be quick enough.
PLAINLY = 4  # Likewise, where a right program may be just as slow.
# Habits are slow to check in a longer input, so that is left until the input has failed.
CHECKED_AT_ONCE = 30_000


@frozen(kw_only=True)
class Origin:
    """An input that the problem or the user gave. Each other origin says how it differs."""

    doubt: str | None = None  # Why the judge may never give this input.
    draft: Draft | None = field(default=None, eq=False)  # It can be drawn again from this.
    margin: ClassVar[float] = 1  # A timeout counts only from so many times the limit.
    lone_margin: ClassVar[float] = 1  # The same, where no reference has answered in time either.

    def derive(self, domain: Domain, case: Case, text: str) -> Case | None:
        """The only way to make a case from another. The text has passed `rules`."""
        origin = self._of_an_edit(domain, case)
        if len(text) <= CHECKED_AT_ONCE and not origin._is_usual(domain, text):
            return None
        return evolve(case, text=text, name=None, answer=None, origin=origin)

    def redrawn(self, domain: Domain, case: Case, plan: Plan) -> Case | None:
        """The plan's input, in the place of the case."""
        draft = domain.draw_in_full(plan, case.setup)
        made = self.derive(domain, case, draft.text) if draft.text is not None else None
        return made and evolve(made, origin=evolve(made.origin, draft=draft))

    def resized(self, domain: Domain, case: Case, sizes: Sizes) -> Case | None:
        """An input from a plan is drawn again. Any other is cut, and so cannot grow."""
        if self.draft:
            return self.redrawn(domain, case, self.draft.plan.sized(sizes))
        text = domain.cut(case.text, sizes)
        return None if text is None else self.derive(domain, case, text)

    def handed_on(self) -> Origin:
        """For another hunt, to which it means nothing how the input was drawn."""
        return evolve(self, draft=None)

    def rules(self, domain: Domain) -> Rules:
        """Those that an edit of it must keep."""
        return domain.rules

    def retreats(self, domain: Domain, case: Case) -> Iterator[Case]:
        """Cases like it that the judge is likelier to give."""
        return iter(())

    def spellings(self, case: Case) -> list[Case]:
        """The case has failed only if all of these have."""
        return [case]

    def admitted(self, domain: Domain, case: Case) -> Case | Skip:
        """The case once fresh validators have passed it, with its spacing repaired if they ask."""
        try:
            return domain.rules.restore(case)
        except InputError as error:
            return Skip("they are not valid", f"{case.name or 'a new input'}: {error}")

    def objection(self, domain: Domain, failure: Failure) -> Skip | None:
        """Why a failure does not count, though its input is valid."""
        return None if self._is_usual(domain, failure.input) else UNUSUAL

    def expected(self, reply: Answer | Skip | ProblemError) -> Answer | Skip | None:
        """What a reference's reply means. With None, only crashes and limits are checked."""
        if isinstance(reply, ProblemError):
            # A brute force is not written for the large inputs that plans give.
            return None if self.draft else self.blame(reply)
        return None if isinstance(reply, Skip) else reply

    def blame(self, error: ProblemError) -> Skip:
        """A part of the problem has failed on it. Raises the error if that is the part's fault."""
        raise error

    def _of_an_edit(self, domain: Domain, case: Case) -> Origin:
        # A `read` is the user's statement of the rules, whereas validators often leave some out.
        breaches = None if domain.rules.read else domain.breaches(case.text)
        return Edited(doubt=self.doubt or domain.rules.doubt, breaches=breaches)

    def _is_usual(self, domain: Domain, text: str) -> bool:
        return True


GIVEN = Origin()


@frozen(kw_only=True)
class Sample(Origin):
    """An example from the statement. It has been held against the problem before the search."""

    other_spelling: tuple[str, str | None] | None = None  # Another text, with its answer.

    def spellings(self, case: Case) -> list[Case]:
        if not self.other_spelling:
            return [case]
        text, answer = self.other_spelling
        origin = Sample(other_spelling=(case.text, case.answer))
        return [case, evolve(case, text=text, answer=answer, origin=origin)]

    def admitted(self, domain: Domain, case: Case) -> Case | Skip:
        return case


@frozen(kw_only=True)
class Generated(Origin):
    """From the problem's own generator or strategy."""

    batch: int | None = None  # The seed under which a user's strategy drew it, if one did.

    def handed_on(self) -> Origin:
        return evolve(self, batch=None)


@frozen(kw_only=True)
class Edited(Origin):
    """Made from a trusted input. It may break only those habits that this input broke."""

    breaches: frozenset[Hashable] | None  # None where habits do not bind it.

    def _of_an_edit(self, domain: Domain, case: Case) -> Origin:
        return evolve(self, draft=None)

    def _is_usual(self, domain: Domain, text: str) -> bool:
        return self.breaches is None or domain.breaches(text) <= self.breaches


@frozen(kw_only=True)
class Declared(Origin):
    """Made up from a `read`, by a plan or an edit. It must keep the generators' habits."""

    margin: ClassVar[float] = CLEARLY

    def blame(self, error: ProblemError) -> Skip:
        """The likelier fault is that the input breaks a rule which nobody has written down."""
        return Skip("they may be invalid, since a part of the problem fails on them", error.brief)

    def _of_an_edit(self, domain: Domain, case: Case) -> Origin:
        return evolve(self, draft=None)

    def _is_usual(self, domain: Domain, text: str) -> bool:
        return not domain.breaches(text)


@frozen(kw_only=True)
class Stated(Declared):
    """Made up from the `read` that a statement gave. Nobody has timed a right program on it."""

    lone_margin: ClassVar[float] = PLAINLY


@frozen(kw_only=True)
class PartlyStated(Stated):
    """It may break a line that was not understood, so only a reference's answer vouches for it."""

    def expected(self, reply: Answer | Skip | ProblemError) -> Answer | Skip | None:
        if isinstance(reply, ProblemError):
            return self.blame(reply)
        return UNANSWERED if isinstance(reply, Skip) else reply


@frozen(kw_only=True)
class Validated(Declared):
    """Made up likewise, but only a validator vouches for it."""

    doubt: str | None = ONLY_VALIDATED

    def objection(self, domain: Domain, failure: Failure) -> Skip | None:
        if failure.broke_a_limit and self.draft and domain.has_unlikely_tests(self.draft):
            why = f"it gets {failure.verdict} on very many test cases"
            check = "check how many the statement allows"
            return Skip(f"{why}, which only the validator allows", check)
        return super().objection(domain, failure)


@frozen(kw_only=True)
class Guessed(Declared):
    """In the format that the samples suggest. Only the reference's answer vouches for it."""

    # Those beyond the samples that it may take. Once it is admitted, they are those that it does
    # take, and the doubt names them. Its edits can then take no others.
    steps: frozenset[Step] = field(default=frozenset(), eq=False)
    doubt: str | None = field(default=None, eq=False)
    may_be_blank: bool = False  # Some sample has an empty answer.
    may_lack_a_value: bool = False  # Some sample has an answer such as inf.

    def rules(self, domain: Domain) -> Rules:
        guess = domain.guess
        return evolve(domain.rules, read=guess.spec(self.steps).read) if guess else domain.rules

    def admitted(self, domain: Domain, case: Case) -> Case | Skip:
        guess, valid = domain.guess, super().admitted(domain, case)
        if isinstance(valid, Skip) or not guess:
            return valid
        if (steps := guess.taken(valid.text, self.steps)) is None:
            return valid  # It was stored under another guess.
        doubts = [*guess.told(valid.text, steps), *guess.warnings, only_guessed(domain.samples)]
        return evolve(valid, origin=evolve(self, steps=steps, doubt=" ".join(doubts)))

    def retreats(self, domain: Domain, case: Case) -> Iterator[Case]:
        for text, steps in domain.guess.retreats(case.text, self.steps) if domain.guess else ():
            yield evolve(case, text=text, name=None, origin=evolve(self, steps=steps))

    def objection(self, domain: Domain, failure: Failure) -> Skip | None:
        """A right program may have no room or no time for more than its statement allows."""
        far = {x for x in self.steps if isinstance(x, Higher) and x.risk is Risk.BOLD}
        if domain.guess and far and not failure.is_wrong:
            near = self.steps - far | domain.guess.up_to(Risk.SAFE)
            return None if domain.guess.accepts(failure.input, near) else TOO_FAR
        return None

    def expected(self, reply: Answer | Skip | ProblemError) -> Answer | Skip | None:
        if isinstance(reply, ProblemError):
            return self.blame(reply)
        if isinstance(reply, Skip):
            return UNANSWERED
        if NO_VALUE.search(reply.text) and not self.may_lack_a_value:
            return VALUELESS
        return reply if reply.text.strip() or self.may_be_blank else BLANK


def only_guessed(samples: Samples) -> str:
    return (
        f"{GUESSED}, so check it against the statement. If it breaks "
        f"a rule, run `banrye new NAME --samples {shlex.quote(str(samples.place))}`, correct "
        "NAME.py, and hunt with `-p NAME.py`."
    )
