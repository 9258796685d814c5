"""Reads the format and the constraints of a problem from its statement, by rules alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from attrs import frozen

from ...errors import BanryeError
from ...inputs.declared.reader import parse
from ...inputs.spec import Spec
from ..pages.page import Page
from .blocks import layouts_of
from .constraints import Constraint, ConstraintReader
from .drafting import drafted
from .kinds import Rule
from .layout import Layout, seen_in, split
from .places import Places
from .prose import Prose
from .variants import variants_in
from .clauses import clauses_of
from .terms import names_in
from .blocks import switch
from .sentences import MARK, RELATION, Marks
from .terms import NotUnderstood, Term, is_a


MOST_LAYOUTS = 40


@frozen
class Reading:
    spec: Spec
    unread: tuple[str, ...]  # The constraints that were not understood.
    promises: tuple[str, ...]  # Other sentences that promise something about the input.
    guesses: tuple[str, ...]  # About the layout.


def read_statement(page: Page, samples: Sequence[str]) -> Reading | None:
    """None if no layout that the page describes is that of the samples."""
    marks, lines = Marks(), [split(text) for text in samples]
    clauses = clauses_of(page.input, marks)
    sentences = [(sentence, clause.number) for clause in clauses for sentence in clause.sentences]
    for layout, guesses in islice(_layouts(page, clauses, marks, lines), MOST_LAYOUTS):
        if (seen := seen_in(layout, lines)) is None:
            continue
        places = Places(layout, seen)
        if not _accepting(layout, places, [], samples):
            continue
        reader = ConstraintReader(marks, places)
        listed = [*reader.listed(page.constraints), *reader.described(sentences)]
        told = list(reader.told(page))
        spec, refused = _with_all_that_fit(layout, places, listed + told, samples)
        unread, promises = (
            tuple(dict.fromkeys(x.text for x in group if not x.is_optional and (x in refused or not x.is_whole)))
            for group in (listed, told)
        )
        return Reading(spec, unread, promises, guesses)
    return None


def _layouts(page, clauses, marks, lines) -> Iterator[tuple[Layout, tuple[str, ...]]]:
    blocks = [passage.text for passage in page.input if passage.is_block]
    if blocks:
        yield from ((layout, ()) for layout in layouts_of(blocks, variants_in(page)))
    texts = [marks.masked(p.text) for p in (*page.input, *page.constraints) if not p.is_block]
    bounded, names = (
        {name.name for text in texts for name in names_in(list(marks.terms(text, pattern)))}
        for pattern in (RELATION, MARK)
    )
    variants = variants_in(page)
    for reading in Prose(clauses, switch(variants) if variants else None, bounded, names).readings(lines):
        yield reading.layout, tuple(marks.quote(clause.sentences[0]) for clause in reading.guessed)


def _with_all_that_fit(
    layout: Layout, places: Places, constraints: Sequence[Constraint], samples: Sequence[str]
) -> tuple[Spec, list[Constraint]]:
    """Whatever a sample breaks was misread. The list has the constraints that lost a test so."""
    wanted = [(Rule(test, each.text), each) for each in constraints for test in each.tests]
    if spec := _accepting(layout, places, [rule for rule, _ in wanted], samples):
        return spec, []
    groups: dict[Term, list[Rule]] = defaultdict(list)
    for rule, _ in wanted:  # An alphabet may be spread over several sentences.
        groups[rule.test.operands[0] if is_a(rule.test, "in") else rule.test].append(rule)
    kept: list[Rule] = []
    # The shape of a graph comes last, since it needs the bounds of the edges.
    for key in sorted(groups, key=lambda key: is_a(key, "graph")):
        if _accepting(layout, places, kept + groups[key], samples):
            kept += groups[key]
    return drafted(layout, places, kept), [each for rule, each in wanted if rule not in kept]


def _accepting(
    layout: Layout, places: Places, rules: Sequence[Rule], samples: Sequence[str]
) -> Spec | None:
    try:
        spec = drafted(layout, places, rules)
        for text in samples:
            parse(spec.read, text)
    except (NotUnderstood, BanryeError):
        return None
    return spec
