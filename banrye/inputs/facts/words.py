"""Facts about a list of words, and about the letters of one."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from string import ascii_lowercase, ascii_uppercase, digits, punctuation
from typing import Self

from attrs import frozen

from ..expressions import Expression, Scope, evaluate
from .fact import Condition, Examples, Fact, Items, earlier
from .lists import Distinct

FAMILIES = (ascii_lowercase, ascii_uppercase, digits[1:])
NUMERAL = re.compile(r"(?:(?<!\d)-)?\d{1,30}")  # The dash of 3-5 is no sign.
FEW_LETTERS = 4  # Samples that show more of a family's letters have it all.


@frozen
class Alphabet(Fact):
    letters: str

    is_range = True

    def holds(self, items: Items, scope: Scope) -> bool:
        return set("".join(items)) <= set(self.letters)

    def brief(self) -> str:
        """Such as [#.a-z]."""
        letters = self.letters
        for family in FAMILIES:
            letters = letters.replace(family, f"{family[0]}-{family[-1]}")
        return f"[{letters}]"

    @classmethod
    def candidates(cls, examples: Examples) -> Iterator[Self]:
        yield cls("".join(sorted(set().union(*("".join(items) for items, _ in examples)))))

    @classmethod
    def around(cls, words: Iterable[str]) -> Self:
        """The letters of the words, and the rest of each family that they show much of."""
        letters = set("".join(words))
        whole = "".join(family for family in FAMILIES if len(letters & set(family)) > FEW_LETTERS)
        return cls("".join(sorted(letters - set(whole))) + whole)


@frozen
class OfLength(Fact):
    length: Expression

    def holds(self, items: Items, scope: Scope) -> bool:
        length = evaluate(self.length, scope)
        return all(len(str(item)) == length for item in items)

    @classmethod
    def candidates(cls, examples: Examples) -> Iterator[Self]:
        return map(cls, earlier(examples))


class OfDigits(OfLength):
    """Numbers that may be rows of digits. Small ones often have some length by chance."""

    is_range = True


@frozen
class Packed(Fact):
    """Numbers that punctuation joins into one word, such as (3,14) or 12:05."""

    frame: tuple[str, ...]  # What stands before, between and after the numbers.
    low: int
    high: int
    is_padded: bool  # A number may start with a needless 0.

    is_range = True

    def holds(self, items: Items, scope: Scope) -> bool:
        numerals = NUMERAL.findall(" ".join(items))
        return (
            all(tuple(NUMERAL.split(word)) == self.frame for word in items)
            and all(self.low <= int(numeral) <= self.high for numeral in numerals)
            and (self.is_padded or not _is_padded(numerals))
        )

    @classmethod
    def candidates(cls, examples: Examples) -> Iterator[Self]:
        frame = tuple(NUMERAL.split(examples[0].items[0]))
        if len(frame) > 1 and all(frame[1:-1]) and set("".join(frame)) & set(punctuation):
            numerals = [x for words, _ in examples for x in NUMERAL.findall(" ".join(words))]
            values = list(map(int, numerals))
            yield cls(frame, min(values), max(values), _is_padded(numerals))


def _is_padded(numerals: Iterable[str]) -> bool:
    return any(numeral != str(int(numeral)) for numeral in numerals)


@frozen
class Once(Fact):
    """A mark such as the S of a maze, in a list of rows."""

    mark: str

    def holds(self, items: Items, scope: Scope) -> bool:
        return "".join(items).count(self.mark) == 1

    @classmethod
    def candidates(cls, examples: Examples) -> Iterator[Self]:
        counts = Counter("".join(examples[0].items))
        return (cls(mark) for mark, count in counts.items() if count == 1 and mark > " ")


class DistinctLetters(Distinct):
    demand = "repeat no letter"

    def is_telling(self, examples: Examples) -> bool:
        """Among so many pairs of letters, some would be equal."""
        words = {"".join(letters) for letters, _ in examples}
        pairs = sum(math.comb(len(word), 2) for word in words)
        return pairs >= 1.5 * len(Alphabet.around(words).letters)


@frozen
class Anagram(Condition):
    word: str

    test = "sorted({items}) == sorted({word})"
    demand = "be an anagram of {word}"

    def holds(self, items: Items, scope: Scope) -> bool:
        return sorted(items) == sorted(self.word)

    @classmethod
    def candidates(cls, examples: Examples) -> Iterator[Self]:
        yield cls("".join(examples[0].items))

    def is_telling(self, examples: Examples) -> bool:
        return len(set(self.word)) > 2 and any(word != self.word for word, _ in examples)
