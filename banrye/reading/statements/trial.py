"""Holds the rules that were read against the samples, and says what is left open."""

from collections import defaultdict
from collections.abc import Sequence

from attrs import frozen

from ...errors import BanryeError
from ...inputs.declared.reader import parse
from ...inputs.spec import Spec
from .drafts.drafting import drafted
from .formulas.terms import NotUnderstood, Term, is_a
from .layouts.layout import Layout
from .rules.constraints import Constraint
from .rules.evident import stand_ins
from .rules.kinds import Rule
from .rules.places import Places

MOST_PASSAGES = 120  # Of one section. The longest statements have half as many.
LONGEST_SAMPLE = 20_000  # Characters. Each is read again for every doubtful rule.


@frozen
class Reading:
    spec: Spec | None  # None if no layout that the page describes is that of the samples.
    unread: tuple[str, ...]  # The constraints that were not understood.
    promises: tuple[str, ...] = ()  # Other sentences that promise something about the input.
    guesses: tuple[str, ...] = ()  # A sentence on each guess that the spec does not show.

    @property
    def assumptions(self) -> tuple[str, ...]:
        """A sentence on each reason why the spec may allow what the statement does not."""
        guessed = self.spec.sentences() if self.spec else ()
        return (
            *(f"Not understood: “{line}”" for line in self.unread),
            *(f"Not checked: “{line}”" for line in self.promises),
            *self.guesses,
            *(f"Guessed: {phrase}." for phrase in guessed),
        )


@frozen
class Trial:
    """Holds rules against the samples. Whatever a sample breaks was misread."""

    layout: Layout
    places: Places
    samples: Sequence[str]

    def reading(
        self,
        listed: Sequence[Constraint],
        told: Sequence[Constraint],
        guesses: Sequence[str],
        given: Sequence[Rule] = (),
    ) -> Reading:
        """`listed` are the constraints, and `told` the other sentences. What is `given` holds."""
        kept = self.those_that_fit([*given], [rule for x in (*listed, *told) for rule in x.rules])
        unread, promises = ([x for x in group if x.is_open(kept)] for group in (listed, told))
        kept = self.those_that_fit(kept, list(stand_ins(unread + promises, self.places, kept)))
        return Reading(self.accepting(kept), _texts(unread), _texts(promises), tuple(guesses))

    def accepting(self, rules: Sequence[Rule]) -> Spec | None:
        try:
            spec = drafted(self.layout, self.places, rules)
            for text in self.samples:
                parse(spec.read, text)
        except (NotUnderstood, BanryeError):
            return None
        return spec

    def those_that_fit(self, kept: list[Rule], rules: list[Rule]) -> list[Rule]:
        """The rules that are `kept`, and as many of the others as go with them."""
        if not rules or self.accepting(kept + rules):
            return kept + rules
        groups: dict[Term, list[Rule]] = defaultdict(list)
        for rule in rules:  # An alphabet may be spread over several sentences.
            groups[rule.test.operands[0] if is_a(rule.test, "in") else rule.test].append(rule)
        # The shape of a graph comes last, since it needs the bounds of the edges.
        for key in sorted(groups, key=lambda key: is_a(key, "graph")):
            if self.accepting(kept + groups[key]):
                kept = kept + groups[key]
        return kept


def _texts(constraints: Sequence[Constraint]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(constraint.text for constraint in constraints))
