"""Reads the format and the constraints of a problem from its statement, by rules alone.

docs/statements.md has the steps, and says which module takes each.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from attrs import frozen

from ...errors import BanryeError
from ...inputs.declared.reader import parse
from ...inputs.spec import Spec
from ..pages.page import Page
from .answers import Answers, answers_of
from .drafts.drafting import drafted
from .formulas.sentences import MARK, RELATION, Marks
from .formulas.terms import NotUnderstood, Term, is_a, names_in
from .languages import either
from .layouts.blocks import layouts_of, switch
from .layouts.clauses import Clause, clauses_of
from .layouts.layout import Ending, Layout, Lines, seen_in, split
from .layouts.prose import Prose
from .layouts.variants import variants_in
from .rules.constraints import Constraint, ConstraintReader
from .rules.evident import stand_ins
from .rules.kinds import Rule
from .rules.places import Places

__all__ = ["Answers", "Reading", "answers_of", "read_statement"]

MOST_LAYOUTS = 40
MOST_PASSAGES = 120  # Of one section. The longest statements have half as many.
LONGEST_SAMPLE = 20_000  # Characters. Each is read again for every doubtful rule.
NO_LAYOUT = "The input's format was not understood."
NO_SAMPLE = "There is no sample to confirm the input's format."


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


def read_statement(page: Page, samples: Sequence[str]) -> Reading:
    """The spec accepts each of the samples."""
    if max(map(len, (page.story, page.input, page.constraints, page.output))) > MOST_PASSAGES:
        return Reading(None, (), guesses=(NO_LAYOUT,))
    marks = Marks()
    samples = [text for text in samples if len(text) <= LONGEST_SAMPLE] or samples[:1]
    lines, clauses = [split(text) for text in samples], clauses_of(page.input, marks)
    if ending := _ending(page, lines):
        lines = [sample[:-1] for sample in lines]
    for layout, guessed in islice(_layouts(page, clauses, marks, lines, ending), MOST_LAYOUTS):
        if (seen := seen_in(layout, lines)) is None:
            continue
        draft = _Trial(layout, Places(layout, seen), samples)
        if not draft.accepting([]):
            continue
        reader = ConstraintReader(marks, draft.places)
        listed = [*reader.listed(page.constraints), *reader.described(clauses)]
        told = list(reader.told(page))
        kept = draft.those_that_fit([], [rule for x in listed + told for rule in x.rules])
        unread, promises = ([x for x in group if x.is_open(kept)] for group in (listed, told))
        kept = draft.those_that_fit(kept, list(stand_ins(unread + promises, draft.places, kept)))
        guesses = (
            *(f"The samples had to show the layout of: “{line}”" for line in guessed),
            *page.guesses,
            *([] if samples else [NO_SAMPLE]),
        )
        return Reading(draft.accepting(kept), _texts(unread), _texts(promises), guesses)
    unread_lines = (marks.quote(marks.masked(passage.text)) for passage in page.constraints)
    return Reading(None, tuple(unread_lines), guesses=(NO_LAYOUT,))


def _ending(page: Page, samples: Sequence[Lines]) -> Ending:
    """The line that ends the test cases, if there is one."""
    ends = {tuple(line) for lines in samples for line in lines[-1:]}
    is_said = any(either("TERMINATED").search(passage.text) for passage in page.input)
    return min(ends) if is_said and len(ends) == 1 and set(min(ends)) in ({"0"}, {"-1"}) else ()


def _texts(constraints: Sequence[Constraint]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(constraint.text for constraint in constraints))


def _layouts(
    page: Page, clauses: Sequence[Clause], marks: Marks, lines: Sequence[Lines], ending: Ending
) -> Iterator[tuple[Layout, list[str]]]:
    """The likeliest first, each with the sentences that do not say all of it."""
    variants = variants_in(page)
    if not ending and (blocks := [passage.text for passage in page.input if passage.is_block]):
        yield from ((layout, []) for layout in layouts_of(blocks, variants))
    texts = [marks.masked(x.text) for x in (*page.input, *page.constraints) if not x.is_block]
    bounded, names = (
        {name.name for text in texts for name in names_in(list(marks.terms(text, pattern)))}
        for pattern in (RELATION, MARK)
    )
    prose = Prose(clauses, switch(variants) if variants else None, bounded, names)
    for reading in prose.readings(lines, ending):
        yield reading.layout, [marks.quote(clause.sentences[0]) for clause in reading.guessed]


@frozen
class _Trial:
    """Holds rules against the samples. Whatever a sample breaks was misread."""

    layout: Layout
    places: Places
    samples: Sequence[str]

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
