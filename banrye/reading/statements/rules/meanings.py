"""What one sentence demands of an input: its relations, and its phrases with their subjects."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ....inputs.expressions import Each, apply
from ..formulas.sentences import MARK, NUMBER, RELATION, SUBJECT, Marks
from ..formulas.terms import RUNNING, NotUnderstood, Term, conjuncts, joined, replaced, within
from ..languages import NUMBERS, PHRASES, either, korean, pattern_of
from ..languages.phrases import OVERALL, POSITIVE, SPAN, TOTAL, VARIED, A, B, C, Phrase, Role, X

HEDGES, COUNTED = either("HEDGES"), pattern_of("COUNTED")
_ASIDE = rf"(?: ?\((?:{RELATION}[,; ]*)+\))?"
_JOINT = r"(?: ?,? ?(?:and |그리고 )?|[와과] ?)"
SUBJECTS = re.compile(
    rf"{SUBJECT}(?!\d|{COUNTED})(?:{_ASIDE}{_JOINT}{SUBJECT}(?!\d|{COUNTED}| ?-?th|번))*"
)
COUNTS = re.compile(rf"§[nt]\d+(?={COUNTED})")
RELATIONS = re.compile(rf"{RELATION}(?:,? (?:or|또는|혹은) {RELATION})*")
PROVISO = re.compile(r"\b단,")  # What follows it holds, whatever came before.
STEADY = (Role.NOUN, Role.SYMBOLS, Role.MEASURE)  # These hold beside a hedge too.
LONGEST_SPAN = 100  # Of symbols.

# It gives the values that some words describe, for a phrase that has no name for its subject.
Describer = Callable[[str, Role], Sequence[Term]]


class Found(NamedTuple):
    phrase: Phrase
    match: re.Match[str]


class Meaning(NamedTuple):
    relations: list[Term]
    phrased: list[Term]  # The tests that its phrases make.
    rest: str  # The words that no test covers.
    is_lossy: bool  # A phrase or a relation was left out.
    has_noun: bool  # Some of the rest describes a subject.


def meaning_of(sentence: str, marks: Marks, described: Describer) -> Meaning:
    found = list(_phrases_in(sentence))
    rest = sentence
    for match in (*(match for _, match in found), *COUNTS.finditer(sentence)):
        rest = _blanked(rest, match)
    groups = list(SUBJECTS.finditer(rest))
    words = RELATIONS.sub(" ", rest)
    is_hedged = bool(HEDGES.search(words))
    relations, phrased, is_lossy = list[Term](), list[Term](), False
    for match in RELATIONS.finditer(rest):
        before = rest[: match.start()]
        is_apart = PROVISO.search(before) and not HEDGES.search(PROVISO.split(rest)[-1])
        aside = before[before.rfind("(") :] if before.count("(") > before.count(")") else ""
        test = joined("or", list(marks.terms(match[0])))
        if not is_hedged or is_apart or (aside and not HEDGES.search(RELATIONS.sub("", aside))):
            relations.append(test)
        else:
            # An equation beside a hedge says what a value means, as in "if t = 1, then add".
            is_lossy = is_lossy or any(part.operator != "==" for part in conjuncts(test))
    telling = [item for item in found if item.phrase.role != Role.IDLE]
    reader, subjects = _Phrases(rest, groups, marks, described), []
    for subject, items in groupby(telling, lambda item: reader.subject_of(item, telling)):
        subjects.append(subject)
        own = [item for item in items if item.phrase.meaning is not None]
        try:
            if is_hedged:
                sure = [x for x in own if x.phrase.role in STEADY or reader.is_clear(x)]
                own, is_lossy = sure, is_lossy or sure != own
            phrased += reader.tests(subject, own)
        except NotUnderstood:
            is_lossy = True
    for group in groups:
        if group in subjects:
            rest = _blanked(rest, group)
    return Meaning(
        relations,
        phrased,
        RELATIONS.sub(" ", rest).replace("\0", " "),
        is_lossy,
        any(isinstance(x, str) for x in subjects),
    )


def _blanked(text: str, match: re.Match[str]) -> str:
    return text[: match.start()] + "\0" * len(match[0]) + text[match.end() :]


def _phrases_in(sentence: str) -> Iterator[Found]:
    found = [Found(phrase, m) for phrase in PHRASES if (m := phrase.pattern.search(sentence))]
    while found:
        yield (first := min(found, key=lambda item: (item.match.start(), -item.match.end())))
        at = max(first.match.end(), first.match.start() + 1)
        again = ((phrase, phrase.pattern.search(sentence, at)) for phrase, _ in found)
        found = [Found(phrase, match) for phrase, match in again if match]


class _Phrases:
    """The phrases of one sentence. In its text they are blanked out."""

    def __init__(
        self, text: str, groups: Sequence[re.Match[str]], marks: Marks, described: Describer
    ) -> None:
        self._text, self._groups, self._marks, self._described = text, groups, marks, described

    def subject_of(self, item: Found, all_found: Sequence[Found]) -> re.Match[str] | str:
        """A group of names, or else the words that describe it."""
        start, end = item.match.span()
        before = [group for group in self._groups if group.end() <= start]
        after = [group for group in self._groups if group.start() >= end]
        if after:
            lead = self._text[end : after[0].start()]
            last = [x for x in all_found if x.match.end() <= after[0].start()][-1].phrase
            is_measure = item.phrase.role == Role.MEASURE and item.phrase.meaning != OVERALL
            if is_measure and re.fullmatch(r"(?:[\0 ]|the|all|of)*", lead):
                return after[0]
            if last.role == Role.NOUN and re.fullmatch(r"(?:[\0 ]|[두세네] |개의)*", lead):
                return after[0]
        topics = list(re.finditer(korean.TOPIC, self._text[: end + 3]))
        topics = [
            t for t in topics if not re.search(rf"{MARK}{_ASIDE}\W*$", self._text[: t.start()])
        ]
        if topics and (not before or topics[-1].start() > before[-1].end() + 3):
            return re.split(r"[,.]|[고며] ", self._text[: topics[-1].start()])[-1]
        if after and item.phrase.meaning == VARIED:
            return after[0]
        if before or (after and item.phrase.role != Role.NOUN):
            return before[-1] if before else after[0]
        return self._text

    def is_clear(self, item: Found) -> bool:
        """Whether no hedge stands in the same part of the sentence."""
        start, end = item.match.span()
        before = re.split(r"[—;]|[고며],? ", self._text[:start])[-1]
        after = re.split(r"[—;,.]|[고며] ", self._text[end:])[0]
        return not HEDGES.search(RELATIONS.sub("", before + self._text[start:end] + after))

    def tests(self, subject: re.Match[str] | str, items: Sequence[Found]) -> list[Term]:
        measures = [x.phrase.meaning for x in items if x.phrase.role == Role.MEASURE]
        if OVERALL in measures:
            is_sum = TOTAL in measures
            measures = [OVERALL] * is_sum + [x for x in measures if x not in (OVERALL, TOTAL)]
        # People write "a natural number from 0 to 9".
        has_floor = any(x.phrase.role == Role.BOUND and 0 in self._numbers(x) for x in items)
        items = [x for x in items if not (has_floor and x.phrase.meaning == POSITIVE)]
        tests: list[Term] = []
        symbols: list[Term] = []
        for phrase, match in items:
            if phrase.role == Role.SYMBOLS:
                symbols += self._symbols(phrase, match)
            elif phrase.role == Role.WHOLE:
                tests.append(phrase.meaning)
            elif phrase.role == Role.JOINT:
                subjects = self._subjects(subject, phrase.role, match[0])
                tests.append(apply(phrase.meaning.operator, *subjects))
            elif phrase.role != Role.MEASURE:
                for term in self._subjects(subject, phrase.role):
                    for measure in reversed(measures) if phrase.role == Role.BOUND else ():
                        term = replaced(measure, {X: term})
                    tests += (replaced(phrase.meaning, {X: term, **g}) for g in self._given(match))
        if symbols:
            options = tuple(dict.fromkeys(symbols))
            tests += [apply("in", x, options) for x in self._subjects(subject, Role.SYMBOLS)]
        return tests

    def _numbers(self, item: Found) -> list[Term]:
        return list(self._marks.terms(item.match[0], NUMBER))

    def _subjects(self, subject: re.Match[str] | str, role: Role, own: str = "") -> Sequence[Term]:
        if isinstance(subject, str):
            return self._described(f"{subject} {own}", role)
        terms = list(self._marks.terms(subject[0], SUBJECT))
        if role == Role.JOINT and (len(terms) == 1 or all(isinstance(x, tuple) for x in terms)):
            return terms
        return [item for term in terms for item in (term if isinstance(term, tuple) else [term])]

    def _given(self, match: re.Match[str]) -> list[dict[Term, Term]]:
        """What A, B and C stand for. The first group may list several values."""
        first, *others = [self._values(group) for group in match.groups() if group] or [[None]]
        if isinstance(first[0], Each):
            if first[0].item != RUNNING:
                raise NotUnderstood
            return [{A: first[0].first, B: first[0].last}]
        further = {name: values[0] for name, values in zip((B, C), others, strict=False)}
        return [{A: value, **further} for value in first]

    def _values(self, group: str) -> list[Term]:
        return list(self._marks.terms(group)) or [NUMBERS[group.lower()]]

    def _symbols(self, phrase: Phrase, match: re.Match[str]) -> Sequence[Term]:
        if A not in within(phrase.meaning):
            return list(phrase.meaning)
        given = self._given(match)
        if phrase.meaning != SPAN:
            return [group[A] for group in given]
        first, last = str(given[0][A]), str(given[0][B])
        if len(first + last) != 2 or not 0 < ord(last) - ord(first) < LONGEST_SPAN:
            raise NotUnderstood
        return [chr(code) for code in range(ord(first), ord(last) + 1)]
