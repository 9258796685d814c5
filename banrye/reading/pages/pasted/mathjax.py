"""Mends a paste from a page that MathJax 2 has rendered, as on Codeforces."""

import re

from .. import prose
from .rendering import MAX_SYMBOLS, Rendering, symbols_in

_SIGN = re.compile("[≤≥≠<>=×⋅−+…⋯⋮∣_^]")


class Mathjax(Rendering):
    """A formula is flat, and a line break follows it. Then a copy may, with a symbol on a line."""

    def mended(self, text: str) -> str:
        lines, written, place = text.split("\n"), [], 0
        while place < len(lines):
            line = lines[place]
            place += 1 + (copied := _symbols_that_repeat(line, lines, place + 1))
            goes_on = place < len(lines) and re.match(r"[ ).,;:?!'\"\]—-]", lines[place])
            if line.strip() and (goes_on or copied or _SIGN.search(line.rpartition(" ")[2])):
                start, space, last = line.rpartition(" ")
                line = start + space + _closing_formula(last)
            written.append(line + ("" if goes_on else "\n"))
        return "".join(written)


class DoubledMathjax(Rendering):
    """Each formula is flat, and stands there twice in a row: "1≤n≤1051≤n≤105"."""

    def mended(self, text: str) -> str:
        return re.sub(r"\S+", lambda word: halved(word[0]), text)


def _symbols_that_repeat(line: str, lines: list[str], first: int) -> int:
    """How many lines, from `first` on, say the end of that line again."""
    ending, copy, count = symbols_in(line[-4 * MAX_SYMBOLS :]), "", 0
    for place, symbol in enumerate(lines[first : first + MAX_SYMBOLS], 1):
        copy += symbols_in(symbol[: len(ending) + 1])
        if " " in symbol or not symbol or len(copy) > len(ending):
            break
        # A sum's limits change places, and a font may lack a letter.
        tail = ending[-len(copy) :]
        if _is_copy(tail, copy) or (len(copy) > 4 and "∑" in copy and sorted(tail) == sorted(copy)):
            count = place
    return count


def _is_copy(text: str, copy: str) -> bool:
    return len(text) == len(copy) and all(
        b in (a, "\ufffd") for a, b in zip(text, copy, strict=True)
    )


def halved(word: str) -> str:
    """The formula that a word has twice, with the punctuation around it. Else the word."""
    if len(word) > 2 * MAX_SYMBOLS:
        return word
    bare = len(word.removesuffix("-th").rstrip(').,;:"'))
    for start in int(word[0] in '("'), 0:
        for end in range(bare, min(len(word), bare + 3) + 1):
            half = word[start : (start + end) // 2]
            is_word = re.fullmatch(r"[a-z]{3,}|\W?", half)  # As "murmur" and "--" are.
            if not is_word and _is_copy(half, word[start + len(half) : end]):
                return word[:start] + prose.formula(half) + word[end:]
    return word


def _closing_formula(word: str) -> str:
    """A word that ends with a formula, and may open with a bracket or a quotation mark."""
    surplus = max(0, word.count("(") - word.count(")"))
    opening = word[: min(surplus, len(word) - len(word.lstrip("("))) or word.startswith('"')]
    return opening + prose.formula(word[len(opening) :])
