"""Cuts the prose about an input into clauses, each of which describes a line or some lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....inputs.expressions import Each
from ...pages.page import Passage
from ..formulas.sentences import RELATION, SUBJECT, VALUE, Marks
from ..formulas.terms import Name, Term, count_of, names_in
from ..languages import NUMBERS, ORDINALS, either, korean, pattern_of

COUNTED = pattern_of("COUNTED")
NUMBER = rf"(?:{VALUE}|(?<![a-z가-힣])(?:{'|'.join(NUMBERS)}))"
CUE = re.compile(
    "|".join(f"(?P<{kind}>{pattern_of(kind)})" for kind in ("EACH_LINE", "LINES", "LINE")),
    re.IGNORECASE,
)
WIDTH = re.compile(
    rf"({NUMBER})(?={COUNTED})(?! ?(?:개의? ?)?(?:각 )?(?:줄|lines))|([두세네]) (?=정수|자연수|수)",
    re.I,
)
ITEM = re.compile(
    rf"({SUBJECT})(?!\d|{COUNTED}| ?-? ?(?:th|st|nd)\b| ?(?:번|째)|의 (?!순서|형[태식]))"
)
LENGTH = either("LENGTH_IS")


class Item(NamedTuple):
    term: Name | Each
    about: str  # The words before it.
    is_introduced: bool = False  # It stands among the words of the first sentence.


class Clause(NamedTuple):
    number: int
    sentences: list[str]
    is_plural: bool
    count: Term  # Of its lines, or None if it does not say.
    items: list[Item]  # All the names that it has, the likeliest first.
    widths: list[Term]  # How many tokens it may say that a line has.
    text: str  # Without the words that name the line.


def clauses_of(passages: Sequence[Passage], marks: Marks) -> list[Clause]:
    groups: list[tuple[re.Match[str] | None, list[str]]] = []
    for sentence in (
        s for passage in passages if not passage.is_block for s in marks.sentences(passage.text)
    ):
        is_within_lines = bool(groups and (last := groups[-1][0]) and last.lastgroup != "LINE")
        cues: list[re.Match[str]] = []
        for cue in CUE.finditer(sentence):
            if cue.lastgroup != "EACH_LINE" or not (is_within_lines or cues):
                cues.append(cue)
        if not cues:
            groups = groups or [(None, [])]
            groups[-1][1].append(sentence)
            continue
        starts = pairwise([0, *(cue.start() for cue in cues[1:]), None])
        groups += [(cue, [sentence[a:b].strip()]) for cue, (a, b) in zip(cues, starts, strict=True)]
    return [_clause(number, *group, marks) for number, group in enumerate(groups)]


def _clause(number: int, cue: re.Match[str] | None, sentences: list[str], marks: Marks) -> Clause:
    text = CUE.sub(" ", " ".join(sentences))
    is_plural = bool(cue and cue.lastgroup != "LINE")
    count = _count(cue[0], marks) if cue and cue.lastgroup == "LINES" else None
    stated = (*WIDTH.finditer(text), *LENGTH.finditer(text))
    widths = [_value(match[1] or match[2], marks) for match in stated]
    return Clause(number, sentences, is_plural, count, list(_items(text, marks)), widths, text)


def _value(word: str, marks: Marks) -> Term:
    return marks[word] if word.startswith("§") else (NUMBERS | ORDINALS)[word.lower()]


def _count(cue: str, marks: Marks) -> Term:
    """Of "N lines", and of "from the second line to line N + 1"."""
    words = re.findall(rf"{'|'.join(korean.ORDINALS)}|{NUMBER}", cue, re.IGNORECASE)
    values = [_value(word, marks) for word in words]
    if re.search("까지$|째 줄$", cue) and values:
        return count_of(values[0] if values[1:] else 2, values[-1])
    return values[-1] if values and not cue.endswith("부터") else None


def _items(text: str, marks: Marks) -> Iterator[Item]:
    end = 0
    for match in ITEM.finditer(text):
        term = marks[match[1]]
        for part in term if isinstance(term, tuple) else [term]:
            if isinstance(part, Name) or (isinstance(part, Each) and isinstance(part.item, Name)):
                is_early = not re.search(r"\. |[—–]", text[: match.start()])
                yield Item(part, text[end : match.start()], is_early)
        end = match.end()
    for relation in marks.terms(text, RELATION):
        yield from (Item(name, text) for name in names_in(relation))
