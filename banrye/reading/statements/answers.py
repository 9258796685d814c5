"""What a statement says of how its outputs are judged."""

import re
from collections.abc import Iterator, Sequence

from attrs import frozen

from ..pages.page import Page, Passage
from .formulas.sentences import LITERAL, NUMBER, Marks
from .languages import either

ERROR, ANY_CASE, SEVERAL, ONE_SUCH, ALSO_RIGHT, NO_ANSWER = map(
    either, ("ERROR", "ANY_CASE", "SEVERAL", "ONE_SUCH", "ALSO_RIGHT", "NO_ANSWER")
)
LARGEST_TOLERANCE = 0.5
REFUSAL = re.compile(r"-1|no\b.*|impossible|infeasible|none|fail|:\(", re.IGNORECASE)
MARKED_BY_THE_JUDGE = "The judge has a checker for it."


@frozen
class Answers:
    tolerance: float | None
    ignores_case: bool
    several: str | None  # The sentence that allows several answers.
    refusals: tuple[str, ...]  # The outputs that say that there is no answer.


def answers_of(page: Page) -> Answers:
    marks = Marks()
    output, story, notes = (
        list(_sentences(section, marks)) for section in (page.output, page.story, page.notes)
    )
    tolerances = [
        number
        for sentence in output + story
        if ERROR.search(sentence)
        for number in marks.terms(sentence, NUMBER)
        if 0 < number <= LARGEST_TOLERANCE
    ]
    # "In any case" and "any answer with an error of at most 0.001" leave one answer.
    others = [x for x in output + story if not (ANY_CASE.search(x) or ERROR.search(x))]
    allowing = [
        *(x for x in others if SEVERAL.search(x)),
        *(x for x in others if ONE_SUCH.search(x) and x in output + story[-3:]),
        *(x for x in notes if ALSO_RIGHT.search(x) and not (tolerances or ANY_CASE.search(x))),
    ]
    is_marked = page.has_checker and not tolerances and not _has_decimals(page)
    several = marks.quote(allowing[0]) if allowing else MARKED_BY_THE_JUDGE if is_marked else None
    words = [
        str(word)
        for sentence in output
        if NO_ANSWER.search(sentence)
        for word in marks.terms(sentence, f"{LITERAL}|{NUMBER}")
    ]
    return Answers(
        tolerance=max(tolerances, default=None),
        ignores_case=any(map(ANY_CASE.search, output + notes)),
        several=several,
        refusals=tuple(dict.fromkeys(filter(REFUSAL.fullmatch, words))),
    )


def _sentences(section: Sequence[Passage], marks: Marks) -> Iterator[str]:
    for passage in section:
        if not passage.is_block:
            yield from marks.sentences(passage.text)


def _has_decimals(page: Page) -> bool:
    return any(re.search(r"\d\.\d", answer) for _, answer in page.samples)
