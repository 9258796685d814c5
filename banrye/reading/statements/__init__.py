"""Reads the format and the constraints of a problem from its statement, by rules alone.

docs/statements.md has the steps, and says which module takes each.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from ..pages.page import Page
from .answers import Answers, answers_of
from .formulas.sentences import MARK, RELATION, Marks
from .formulas.terms import names_in
from .languages import either
from .layouts.blocks import layouts_of, switch
from .layouts.clauses import Clause, clauses_of
from .layouts.layout import Ending, Layout, Lines, seen_in, split
from .layouts.prose import Prose
from .layouts.variants import variants_in
from .rules.constraints import ConstraintReader
from .rules.places import Places
from .trial import LONGEST_SAMPLE, MOST_PASSAGES, Reading, Trial

__all__ = ["Answers", "Reading", "answers_of", "read_statement"]

MOST_LAYOUTS = 40
NO_LAYOUT = "The input's format was not understood."
NO_SAMPLE = "There is no sample to confirm the input's format."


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
        trial = Trial(layout, Places(layout, seen), samples)
        if not trial.accepting([]):
            continue
        reader = ConstraintReader(marks, trial.places)
        listed = [*reader.listed(page.constraints), *reader.described(clauses)]
        told = list(reader.told(page))
        guesses = (
            *(f"The samples had to show the layout of: “{line}”" for line in guessed),
            *page.guesses,
            *([] if samples else [NO_SAMPLE]),
        )
        return trial.reading(listed, told, guesses)
    unread_lines = (marks.quote(marks.masked(passage.text)) for passage in page.constraints)
    return Reading(None, tuple(unread_lines), guesses=(NO_LAYOUT,))


def _ending(page: Page, samples: Sequence[Lines]) -> Ending:
    """The line that ends the test cases, if there is one."""
    ends = {tuple(line) for lines in samples for line in lines[-1:]}
    is_said = any(either("TERMINATED").search(passage.text) for passage in page.input)
    return min(ends) if is_said and len(ends) == 1 and set(min(ends)) in ({"0"}, {"-1"}) else ()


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
