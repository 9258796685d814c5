"""Guesses what one token is: an integer, a real number, a word or one of a few words."""

import math
import re
from collections.abc import Sequence
from itertools import combinations

from ..inputs.expressions import Expression, apply, plus
from ..inputs.facts import FACTS, Subject
from ..inputs.facts.fact import Example, earlier
from ..inputs.facts.lists import Within
from ..inputs.facts.words import FEW_LETTERS, Alphabet, Anagram, DistinctLetters, OfLength
from ..inputs.numbers import INTEGER, REAL
from ..inputs.spec import values
from ..inputs.spec.parts import Value
from ..inputs.spec.values import Option
from .bounds import Cell, Role, integer_range, number_limits, seen, size_limits
from .leeway import Leeway
from .mining import evident, obeyed

LONGEST_NUMBER = 60  # Characters. A longer one is a string of digits to every solution.
LONGEST_MACHINE_NUMBER = 19
SHORTEST_ROW = 4  # Of digits. A shorter number has some length by chance.
MOST_OPTIONS = 12
MOST_TYPES = 4  # Of queries that have the same number of tokens.


def are_integers(cells: Sequence[Cell]) -> bool:
    """Rows of digits look like integers, and are not."""
    tokens = [cell.token for cell in cells]
    longest = max(map(len, tokens))
    if longest > LONGEST_NUMBER or not all(map(INTEGER.fullmatch, tokens)):
        return False
    if longest < SHORTEST_ROW or not all(map(str.isdigit, tokens)):
        return True
    letters = set("".join(tokens))
    is_binary = letters <= {"0", "1"} and any(token.count("1") > 2 for token in tokens)
    lacks_zero = longest > LONGEST_MACHINE_NUMBER and "0" not in letters
    return not (is_binary or lacks_zero or _length(cells))


def are_reals(cells: Sequence[Cell]) -> bool:
    tokens = [cell.token for cell in cells]
    plain = all(len(token) <= LONGEST_NUMBER and REAL.fullmatch(token) for token in tokens)
    return plain and any("." in token for token in tokens)


def integers_of(cells: Sequence[Cell]) -> list[int]:
    return [int(cell.token) for cell in cells]


def listed_range(leeway: Leeway, cells: Sequence[Cell], after: str | None = None) -> Within:
    """For a value of which an input has many."""
    return integer_range(
        leeway, cells, number_limits(integers_of(cells), alone=False), Role.LISTED, after
    )


def highest_type(cells: Sequence[Cell], *, repeats: int) -> int | None:
    """Where a column has just 1, 2 and 3 or the like, they may be the types of queries."""
    types = set(integers_of(cells))
    are_consecutive = min(types) in (0, 1) and max(types) - min(types) == len(types) - 1
    is_few = 1 < len(types) <= min(MOST_TYPES, len(cells) - repeats)
    return max(types) if are_consecutive and is_few else None


def token_value(leeway: Leeway, cells: Sequence[Cell], after: str | None = None) -> Value:
    name = leeway.name
    if are_integers(cells):
        return values.integer(name, listed_range(leeway, cells, after))
    if are_reals(cells):
        return _real(name, cells)
    words = [cell.token for cell in cells]
    if are_options(words) or have_a_pattern(words):
        return values.choice(name, options_of(words))
    # The first is enough, since an anagram also settles whether letters repeat.
    facts = evident(FACTS[Subject.LETTERS], [Example(*cell) for cell in cells])[:1]
    if facts == [DistinctLetters()] and leeway.breaks(f"repeats a letter in {name}"):
        facts = []
    return values.word(name, length_range(leeway, cells), alphabet_of(leeway, words), facts)


def options_of(words: Sequence[str]) -> tuple[Option, ...]:
    if all(INTEGER.fullmatch(word) and len(word) <= LONGEST_NUMBER for word in words):
        return tuple(sorted(set(map(int, words))))
    return tuple(sorted(set(words)))


def are_options(words: Sequence[str]) -> bool:
    """A few words that come again and again, such as the names of commands."""
    options = set(words)
    is_repeated = len(options) <= MOST_OPTIONS and len(words) >= 2 * len(options)
    # Short rows of a grid repeat too, but have few letters between them.
    return is_repeated and len(set("".join(options))) > FEW_LETTERS and max(map(len, options)) > 1


def set_length(cells: Sequence[Cell]) -> Expression | None:
    """The length of every word, where it is a constant or an earlier number."""
    lengths = {len(cell.token) for cell in cells}
    return _length(cells) or (min(lengths) if len(cells) > len(lengths) == 1 else None)


def length_range(leeway: Leeway, cells: Sequence[Cell]) -> Within:
    lengths = [len(cell.token) for cell in cells]
    if length := set_length(cells):
        return Within(length, length, seen(lengths))
    return free_lengths(leeway, lengths)


def free_lengths(leeway: Leeway, lengths: Sequence[int]) -> Within:
    (low, high), shown = size_limits(lengths), seen(lengths)
    return Within(
        leeway.low(lengths, low, shown, alone=True),
        leeway.high(lengths, high, shown, is_size=True),
        shown,
    )


def alphabet_of(leeway: Leeway, words: Sequence[str]) -> Alphabet:
    if evident([Anagram], [Example(word, {}) for word in words]):
        return Alphabet("".join(sorted(set(words[0]))))
    return leeway.alphabet(words, Alphabet.around(words))


def _length(cells: Sequence[Cell]) -> Expression | None:
    """What gives each word its length. The number that was read last is the likeliest."""
    words = [Example([token], scope) for token, scope in cells]
    numbers = earlier(words)[::-1]
    lengths = [plus(number, offset) for offset in (0, -1) for number in numbers]
    if len({len(cell.token) for cell in cells}) > 1:  # One length is some sum by chance.
        lengths += [apply("*", 2, number) for number in numbers]
        lengths += [apply("+", one, other) for other, one in combinations(numbers, 2)]
    return next((length for length in lengths if obeyed(OfLength(length), words)), None)


def have_a_pattern(words: Sequence[str]) -> bool:
    """Words such as 12:30 or ABC123, which letters in any order would not be."""
    shapes = {re.sub("[A-Z]", "A", re.sub("[a-z]", "a", re.sub(r"\d", "0", w))) for w in words}
    shape = min(shapes)
    return len(shapes) == 1 and "0" in shape and len(set(shape)) > 1


def _real(name: str, cells: Sequence[Cell]) -> Value:
    reals = [float(cell.token) for cell in cells]
    decimals = max(len(cell.token.partition(".")[2]) for cell in cells)
    # The next whole number is the bound, since a share or a probability ends at 1.
    high = math.floor(max(map(abs, reals))) + 1
    low = -high if min(reals) < 0 else 0
    return values.real(name, Within(low, high, seen(reals)), decimals)
