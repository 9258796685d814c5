"""Guesses how to read one token: as an integer, a real number, a word or one of a few words."""

import math
import re
from collections.abc import Sequence
from string import ascii_lowercase, ascii_uppercase, digits

from ..numbers import INTEGER, REAL
from .bounds import Cell, Range, integer_range, literal, number_limits, seen, size_limits, spoken
from .script import Call, quoted

LONGEST_NUMBER = 60  # Characters. A longer one is a string of digits to every solution.
LONGEST_MACHINE_NUMBER = 19
SHORTEST_ROW = 4  # Of digits. A shorter number has some length by chance.
FEW_LETTERS = 4  # Samples that show more of an alphabet's letters have it all.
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
    return not (is_binary or lacks_zero or _length_name(cells))


def are_reals(cells: Sequence[Cell]) -> bool:
    tokens = [cell.token for cell in cells]
    plain = all(len(token) <= LONGEST_NUMBER and REAL.fullmatch(token) for token in tokens)
    return plain and any("." in token for token in tokens)


def integers_of(cells: Sequence[Cell]) -> list[int]:
    return [int(cell.token) for cell in cells]


def listed_range(cells: Sequence[Cell], after: str | None = None) -> Range:
    """For a value of which an input has many."""
    return integer_range(cells, number_limits(integers_of(cells), alone=False), after=after)


def highest_type(cells: Sequence[Cell]) -> int | None:
    """Where a column has just 1, 2 and 3 or the like, they may be the types of queries."""
    values = set(integers_of(cells))
    are_consecutive = min(values) in (0, 1) and max(values) - min(values) == len(values) - 1
    is_few = 1 < len(values) <= min(MOST_TYPES, len(cells) - 2)
    return max(values) if are_consecutive and is_few else None


def integer_call(name: str, bounds: Range) -> Call:
    return Call(f'r.integer("{name}", {bounds.code})', f"{name} in {bounds.words}", bounds.seen)


def token_call(name: str, cells: Sequence[Cell], after: str | None = None) -> Call:
    if are_integers(cells):
        return integer_call(name, listed_range(cells, after))
    if are_reals(cells):
        return _real_call(name, cells)
    words = [cell.token for cell in cells]
    if are_options(words) or _have_a_pattern(words):
        return choice_call(name, words)
    lengths, (alphabet, letters) = length_range(cells), alphabet_of(words)
    many = spoken(lengths.low) if lengths.low == lengths.high else lengths.words
    code = f'r.string("{name}", {lengths.code}, {quoted(alphabet)})'
    return Call(code, f"{name} has {many} of {letters}", f"{lengths.seen} letters")


def options_of(words: Sequence[str]) -> dict[str, str]:
    """Each distinct word, with its literal."""
    if all(INTEGER.fullmatch(word) and len(word) <= LONGEST_NUMBER for word in words):
        return {word: word for word in sorted(words, key=int)}
    return {word: quoted(word) for word in sorted(words)}


def choice_call(name: str, words: Sequence[str]) -> Call:
    options = options_of(words)
    code = f'r.choice("{name}", [{", ".join(options.values())}])'
    return Call(code, f"{name} is one of {' '.join(options)}")


def are_options(words: Sequence[str]) -> bool:
    """A few words that come again and again, such as the names of commands."""
    options = set(words)
    is_repeated = len(options) <= MOST_OPTIONS and len(words) >= 2 * len(options)
    # Short rows of a grid repeat too, but have few letters between them.
    return is_repeated and len(set("".join(options))) > FEW_LETTERS and max(map(len, options)) > 1


def have_distinct_letters(words: Sequence[str]) -> bool:
    """Whether no word repeats a letter, though among so many pairs of letters some would."""
    pairs = sum(math.comb(len(word), 2) for word in set(words))
    is_telling = pairs >= 1.5 * len(alphabet_of(words)[0])
    return is_telling and all(len(set(word)) == len(word) for word in words)


def are_anagrams(words: Sequence[str]) -> bool:
    is_telling = len(set(words)) > 1 and len(set(words[0])) > 2
    return is_telling and all(sorted(word) == sorted(words[0]) for word in words)


def length_range(cells: Sequence[Cell]) -> Range:
    lengths = [len(cell.token) for cell in cells]
    if name := _length_name(cells):
        return Range(name, name, seen(lengths))
    if len(lengths) > 1 and len(set(lengths)) == 1:
        return Range(str(lengths[0]), str(lengths[0]), seen(lengths))
    low, high = size_limits(lengths)
    return Range(str(low), literal(high), seen(lengths))


def alphabet_of(words: Sequence[str]) -> tuple[str, str]:
    """The letters, and a short way to say them."""
    letters, alphabet, parts = set("".join(words)), "", []
    for family in () if are_anagrams(words) else (ascii_lowercase, ascii_uppercase, digits[1:]):
        if len(letters & set(family)) > FEW_LETTERS:
            alphabet += family
            parts.append(f"{family[0]}-{family[-1]}")
    others = "".join(sorted(letters - set(alphabet)))
    return others + alphabet, f"[{others}{''.join(parts)}]"


def _length_name(cells: Sequence[Cell]) -> str | None:
    """The expression that gives each word its length."""
    for change, offset in ("", 0), (" - 1", -1):
        for name in reversed(list(cells[0].scope)):
            if all(len(token) == scope[name] + offset for token, scope in cells):
                return name + change
    return None


def _have_a_pattern(words: Sequence[str]) -> bool:
    """Words such as 12:30 or ABC123, which letters in any order would not be."""
    shapes = {re.sub("[A-Z]", "A", re.sub("[a-z]", "a", re.sub(r"\d", "0", w))) for w in words}
    shape = min(shapes)
    return len(shapes) == 1 and "0" in shape and len(set(shape)) > 1


def _real_call(name: str, cells: Sequence[Cell]) -> Call:
    values = [float(cell.token) for cell in cells]
    decimals = max(len(cell.token.partition(".")[2]) for cell in cells)
    # The next whole number is the bound, since a share or a probability ends at 1.
    high = math.floor(max(map(abs, values))) + 1
    low = -high if min(values) < 0 else 0
    code = f'r.real("{name}", {literal(low)}, {literal(high)}, decimals={decimals})'
    return Call(code, f"{name} in {low}..{high} with {decimals} decimals", seen(values))
