"""Finds each sentence that says something about the input, and the tests that it makes."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from attrs import frozen

from ....inputs.expressions import apply
from ...pages.page import Page, Passage
from ..formulas.sentences import MARK, RELATION, Marks
from ..formulas.terms import (
    RUNNING,
    Name,
    NotUnderstood,
    Term,
    conjuncts,
    disjuncts,
    gap,
    is_a,
    is_number,
    joined,
    linear,
    names_in,
    replaced,
    rewritten,
)
from ..languages import FILLERS, NUMBERS, either, english, korean
from ..layouts.clauses import Clause
from ..layouts.layout import KIND
from .kinds import Rule
from .meanings import meaning_of
from .nouns import described
from .places import Places, Ref, Where, refs_in

ALARMS, PROMISE, PERMITS, CONSEQUENCE, RESTATES, SOME_VARIANT = map(
    either, ("ALARMS", "PROMISE", "PERMITS", "CONSEQUENCE", "RESTATES", "SOME_VARIANT")
)
NEXT_VARIANT = re.compile(rf"(?<=, )(?={korean.VARIANTS[0].replace('(§', '(?:§')})")
STRAY_WORDS = 5  # With more words that no phrase covers, its phrases may be about anything.
NOUN_WORDS = 2  # So many may name a subject, as in "the favourite numbers are distinct".
GIVEN = re.compile(r"(?:are|is) given|given (?:is|are)|there is an?|we have an?|has an?", re.I)
GIVEN_GRAPH = re.compile(r"\ban? ((?:[a-z-]+,? ){0,5}?)(graph|tree)\b(?! of)")
GIVEN_PERMUTATION = re.compile(r"permutations?(?: of [^.]{0,30}?[,:])? (§[nr]\d+)")


@frozen
class Constraint:
    text: str
    tests: Sequence[Term]
    is_whole: bool  # The tests say all that the text does.
    is_optional: bool = False  # It may be about something other than the input.
    names: Sequence[Name] = ()
    clause: int | None = None  # The part of the prose that it stands in.

    @property
    def rules(self) -> list[Rule]:
        return [Rule(test, self.text) for test in self.tests]

    def is_open(self, kept: Sequence[Rule]) -> bool:
        """Whether an input that keeps these rules may still break it."""
        return not (self.is_optional or (self.is_whole and all(x in kept for x in self.rules)))


class ConstraintReader:
    def __init__(self, marks: Marks, places: Places) -> None:
        self._marks, self._places = marks, places

    def listed(self, passages: Sequence[Passage]) -> Iterator[Constraint]:
        """Of a list of constraints, in which every word counts."""
        above: dict[int, Sequence[str]] = {}  # The types of query that each open item is about.
        for passage in passages:
            outer = above.get(passage.depth - 1, ())
            for sentence in self._marks.sentences(passage.text):
                above[passage.depth] = self._variants(sentence)[0] or outer
                yield self._constraint(sentence, outer, clause=None, is_strict=True)

    def described(self, clauses: Sequence[Clause]) -> Iterator[Constraint]:
        """Of the prose about the input."""
        for sentence, clause in ((x, each.number) for each in clauses for x in each.sentences):
            if PROMISE.search(sentence) and not _is_a_promise(sentence):
                continue
            for part in NEXT_VARIANT.split(sentence):
                constraint = self._constraint(part, (), clause, is_strict=_is_a_promise(sentence))
                if constraint.tests or not constraint.is_whole:
                    yield constraint

    def told(self, page: Page) -> Iterator[Constraint]:
        """Of the story and the other sections, which are mostly about something else."""
        for passage in (*page.story, *page.output):
            for sentence in self._marks.sentences(passage.text):
                if _is_a_promise(sentence) and not PERMITS.search(sentence):
                    yield self._constraint(sentence, (), clause=None, is_strict=True)
                elif passage in page.story:
                    yield from self._given(sentence)

    def _given(self, sentence: str) -> Iterator[Constraint]:
        """A story may bound a name in brackets, or introduce a tree or a permutation."""
        tests: list[Term] = []
        for name, aside in re.findall(rf"(§n\d+) ?\(((?:{RELATION}[, ]*)+)\)", sentence):
            if self._is_a_value(self._marks[name]):
                tests += self._marks.terms(aside)
        if GIVEN.search(sentence) and (graph := GIVEN_GRAPH.search(sentence.lower())):
            words = re.findall(r"\b(?:simple|connected|acyclic|tree|(?:un)?directed)\b", graph[0])
            tests += [apply("graph", *words)] if set(words) - {"directed", "undirected"} else []
        if GIVEN.search(sentence) and (given := GIVEN_PERMUTATION.search(sentence)):
            tests.append(apply("distinct", names_in(self._marks[given[1]])[0]))
        for test in tests:
            with suppress(NotUnderstood):
                resolved = [x for part in conjuncts(test) for x in self._places.resolved(part)]
                yield Constraint(self._marks.quote(sentence), resolved, True, is_optional=True)

    def _is_a_value(self, name: Name) -> bool:
        """A story has names of its own, so only the same spelling counts."""
        spellings = {(p.slot.name.name, len(p.slot.name.indices)) for p in self._places.all}
        return (name.name, len(name.indices)) in spellings

    def _constraint(
        self, sentence: str, outer: Sequence[str], clause: int | None, *, is_strict: bool
    ) -> Constraint:
        text, names = self._marks.quote(sentence), names_in(list(self._marks.terms(sentence)))
        if RESTATES.search(sentence) and not re.search(RELATION, sentence):
            return Constraint(text, [], True)
        if not is_strict:
            sentence = re.sub(english.DESCRIPTION, _only_relations, sentence)
        variants, sentence = self._variants(sentence)
        if variants and SOME_VARIANT.search(sentence):
            return self._some_variant(text, variants, SOME_VARIANT.sub("", sentence))
        conditions, sentence = self._conditions(sentence)
        sentence, counted = self._counted(sentence)
        describer = partial(described, self._places, clause)
        relations, phrased, rest, is_lossy, has_noun = meaning_of(sentence, self._marks, describer)
        if is_strict and len(self._other_words(rest)) > STRAY_WORDS:
            phrased = [test for test in phrased if is_a(test, "graph", "distinct")]
        tests = [part for test in (*relations, *phrased, *counted) for part in conjuncts(test)]
        indices = {x for name in names for x in names_in(name.indices) if self._places.is_index(x)}
        loose = set() if self._places.named(Name("i")) else {Name("i")}
        is_indexed = any(name.indices for test in tests for name in names_in(test))
        ranges = [
            test
            for test in tests
            if self._is_about((indices if is_indexed else set()) | loose, test)
        ]
        tests = [test for test in tests if test not in ranges]
        # "For 1 ≤ i ≤ N" goes without saying, and "for i ≠ j" does not.
        conditions += [x for x in ranges if is_a(x, "==") or len(indices & {*names_in(x)}) > 1]
        if clause is not None:
            tests = [x for test in tests for x in self._aimed(test, clause)]
        resolved = []
        for test in tests:
            try:
                resolved += self._resolved(test, conditions, Where(variants or outer, clause))
            except NotUnderstood:
                is_lossy = is_lossy or is_strict or not self._is_descriptive(test)
        if is_strict:
            is_whole = not is_lossy and self._is_empty(
                rest, NOUN_WORDS if has_noun and resolved else 0
            )
        else:
            is_whole = not (is_lossy or ALARMS.search(rest))
        if PERMITS.search(text) and not (resolved or PROMISE.search(PERMITS.sub("", text))):
            is_whole = True
        return Constraint(text, resolved, is_whole, names=names, clause=clause)

    def _aimed(self, test: Term, clause: int) -> list[Term]:
        """Letters that the prose mentions are those of the last word, whatever name is near."""
        if not (is_a(test, "in") and isinstance(options := test.operands[1], tuple)):
            return [test]
        names = names_in(test.operands[0])
        meant = [
            p for x in names for p in ([x.place] if isinstance(x, Ref) else self._places.named(x))
        ]
        earlier = [place for place in reversed(self._places.all) if place.slot.clause <= clause]
        letters = set(map(str, options))
        for place in (*meant, *earlier):
            is_number = place.looks_numeric and not (
                (len(letters) > 1 and letters >= set("".join(place.tokens)))
                or letters >= set(place.tokens)
            )
            is_shown = not place.tokens or letters & {*place.tokens, *"".join(place.tokens)}
            if place.tokens and not is_shown and len(max(letters, key=len)) > 1:
                continue  # Such a word is a part of the story.
            if place.slot.name == KIND and is_shown:
                break  # The layout has listed all the types of query already.
            if (
                not is_number
                and place not in self._places.sizes
                and (is_shown or place in meant or place.slot.clause == clause)
            ):
                return [apply("in", place.ref, options)]
        return []

    def _is_empty(self, rest: str, spare: int = 0) -> bool:
        """Whether these words, which no phrase has covered, add nothing."""
        terms = self._marks.terms(rest)
        are_idle = all(isinstance(x, Name) and self._is_idle(x) for x in terms)
        others = self._other_words(rest)
        is_alarming = ALARMS.search(said := " ".join(others)) or re.search(english.COMBINED, said)
        return are_idle and len(others) <= spare and not is_alarming

    def _is_idle(self, name: Name) -> bool:
        """An index is one letter. A longer name that is no value is an operation, such as XOR."""
        is_index = self._places.is_index(name) and len(name.name) == 1
        return is_index or bool(self._places.named(name))

    def _other_words(self, rest: str) -> list[str]:
        pattern = r"[^\W\d]+|[^\w\s,.:;()'*—-]"
        return [x for x in re.findall(pattern, re.sub(MARK, " ", rest).lower()) if x not in FILLERS]

    def _is_descriptive(self, test: Term) -> bool:
        """Prose also has formulas about things that are not in the input."""
        is_known = any(self._places.named(name) for name in names_in(test)) or refs_in(test)
        return is_a(test, "word", "in") or (is_a(test, "==") and not is_known)

    def _is_about(self, indices: set[Name], test: Term) -> bool:
        names = names_in(test)
        bare = {
            part for side in test.operands for part in linear(side) if not isinstance(side, tuple)
        }
        values = [name for name in names if name.indices and not self._is_size(name)]
        return not indices.isdisjoint(bare) and not values and not refs_in(test)

    def _is_size(self, name: Name) -> bool:
        return all(place in self._places.sizes for place in self._places.named(name))

    def _variants(self, sentence: str) -> tuple[list[str], str]:
        """The types of query that the sentence names, and the rest of it."""
        known = list(dict.fromkeys(p.variant for p in self._places.all if p.variant))
        for pattern in english.VARIANTS + korean.VARIANTS:
            if match := re.search(pattern, sentence, re.IGNORECASE):
                text = "".join(filter(None, match.groups()))
                types = [
                    str(abs(term) if is_number(term) else term).split()[0]  # As in "type-1".
                    for term in self._marks.terms(text)
                    if str(term).strip()
                ]
                numbers = [at + 1 for at, word in enumerate(english.ORDINALS) if word in text]
                is_numbered = not known or known[0].isdigit()
                types += [
                    str(n) if is_numbered else known[n - 1]
                    for n in numbers
                    if is_numbered or n <= len(known)
                ]
                return types, sentence[: match.start()] + sentence[match.end() :]
        return [], sentence

    def _some_variant(self, text: str, variants: Sequence[str], rest: str) -> Constraint:
        kinds = [place for place in self._places.all if place.slot.name == KIND]
        if not (kinds and self._is_empty(PROMISE.sub("", rest.replace("guaranteed", "")))):
            return Constraint(text, [], False)
        options = tuple(int(x) if x.isdigit() and kinds[0].looks_numeric else x for x in variants)
        test = apply("any", apply("in", kinds[0].ref, options))
        return Constraint(text, self._places.resolved(test), True)

    def _conditions(self, sentence: str) -> tuple[list[Term], str]:
        for pattern in english.CONDITIONS:
            if (match := re.match(pattern, sentence, re.IGNORECASE)) and "§r" in match["rest"]:
                joint = "or" if " or " in match["condition"] else "and"
                condition = joined(joint, list(self._marks.terms(match["condition"])))
                return conjuncts(condition), match["rest"]
        return [], sentence

    def _counted(self, sentence: str) -> tuple[str, list[Term]]:
        """As in "there is exactly one i such that A_i = 0"."""
        if match := re.search(english.HOW_MANY_ITEMS, sentence, re.IGNORECASE):
            how, number, test = match[1].lower(), match[2].lower(), self._marks[match[3]]
            many = NUMBERS[number] if number in NUMBERS else self._marks[number]
        elif match := re.search(english.SOME_ITEM, sentence, re.IGNORECASE):
            how, many, test = "at least", 1, self._marks[match[1]]
        else:
            return sentence, []
        is_value = is_a(test, "==") and not names_in(test.operands[1])
        count = apply("count", *test.operands) if is_value else apply("total", test)
        operands = (many, count) if how == "at least" else (count, many)
        rest = sentence[: match.start()] + sentence[match.end() :]
        return rest, [apply("==" if how == "exactly" else "<=", *operands)]

    def _resolved(self, test: Term, conditions: list[Term], where: Where) -> list[Term]:
        if is_a(test, "<", "<=") and test.operands[0] == test.operands[1]:
            raise NotUnderstood
        if is_a(test, "==") and test.operands[0] == test.operands[1]:
            return []  # It only gives a name to a length.
        if tests := _of_pairs(test, self._places):
            return [x for test in tests for x in self._places.resolved(test, where)]
        indices = {index for name in names_in(test) for index in names_in(name.indices)}
        conditions = [x for x in conditions if not self._is_a_range(x, indices)]
        if conditions:
            test = apply("implies", joined("and", conditions), test)
        return self._places.resolved(test, where)

    def _is_a_range(self, condition: Term, indices: set[Name]) -> bool:
        is_plain = self._is_about(indices, condition) and not is_a(condition, "==")
        return is_plain and len(indices & {*names_in(condition)}) < 2


def _is_a_promise(sentence: str) -> bool:
    return bool(PROMISE.search(sentence)) and not CONSEQUENCE.search(sentence)


def _only_relations(description: re.Match[str]) -> str:
    """Those after "where" hold. One that says what a value means is an equation."""
    is_plain = re.fullmatch(rf"where (?:{RELATION}|and|[ ,.])+", description[0])
    return description[0] if is_plain else "; "


def _of_pairs(test: Term, places: Places) -> list[Term]:
    """A_i ≠ A_j says that the A_i are distinct, and A_i < A_{i+1} that they rise."""
    options = disjuncts(test)
    if not all(is_a(option, "!=", "<", "<=") for option in options):
        return []
    singles = {place.slot.name for place in places.all if not place.axes}
    if any(name in singles for name in _outer_names(test) if name.indices):
        return []  # It is a value of its own, as in X_A ≠ X_B.
    one, other = (tuple(option.operands[side] for option in options) for side in (0, 1))
    ones, others = ([x for n in names_in(side) for x in n.indices] for side in (one, other))
    moved = {pair for pair in zip(ones, others, strict=False) if pair[0] != pair[1]}
    if len(moved) != 1 and not (moved and is_a(test, "!=")):
        return []
    if _blurred(one) != _blurred(other) or any(
        not any(map(places.is_index, names_in(x))) for pair in moved for x in pair
    ):
        return []
    item = one[0] if len(one) == 1 else one
    if len(ones) > len(names_in(one)) - len(ones) and len(moved) == 1:
        item = replaced(item, {names_in(min(moved, key=str)[0])[0]: RUNNING})
    step = gap(*reversed(moved.pop()))
    if all(is_a(option, "!=") for option in options):
        if is_a(item, "set"):  # The same two ends, in either order.
            return [apply("graph", "simple")]
        return [apply("distinct" if step is None else "changing", item)]
    if len(options) > 1:
        return []
    order = apply("falling" if step == -1 else "rising", item)
    return [order, apply("distinct", item)] if is_a(test, "<") else [order]


def _outer_names(term: Term) -> list[Name]:
    indices = [x for name in names_in(term) for x in names_in(name.indices)]
    return [name for name in names_in(term) if name not in indices]


def _blurred(term: Term) -> Term:
    """Without its indices."""
    return rewritten(term, lambda part: Name(part.name) if isinstance(part, Name) else None)
