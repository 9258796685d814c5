"""Puts an input's layout together again, after a paste has left a name on each line."""

import re
from collections.abc import Iterator
from itertools import pairwise

from attrs import evolve

from .. import prose
from ..page import Page

_ACROSS = ("$…$", "$⋯$", "...")
_DOWN = ("$⋮$", ":")
_GUESS = "Pasting broke up the input's layout, so its lines are guessed from the names and samples."


def with_layouts(page: Page, *, has_spaces: bool) -> Page:
    """With `has_spaces`, the spaces at the ends of lines have shown most of what goes together."""
    passages, guesses = list(page.input), page.guesses
    sample = page.samples[0][0] if page.samples else ""
    widths = [len(line.split()) for line in sample.split("\n")]
    for place, passage in enumerate(passages):
        if not passage.is_block:
            continue
        lines = passage.text.split("\n")
        if has_spaces:
            text = _with_rows([*_first_lines(lines[0], widths), *lines[1:]])
        else:
            text = "".join(_guessed(" ".join(lines).split(), widths))
            guesses += (_GUESS,) * (len(lines) > 1 and _GUESS not in guesses)
        passages[place] = evolve(passage, text=prose.block(text.replace("$⋮$", "\n$⋮$\n")))
        widths = []  # A later block shows a query or a case, and not the sample's start.
    return evolve(page, input=tuple(passages), guesses=guesses)


def _parts(word: str) -> tuple[str, list[str]]:
    """The name and the indices of a word such as `$A_{1,2}$`."""
    found = re.fullmatch(r"\$([^_$]+)_\{([^_$]+)\}\$", word)
    return (found[1], found[2].split(",")) if found else (word, [])


def _is_same_row(word: str, other: str) -> bool:
    (name, indices), (other_name, others) = _parts(word), _parts(other)
    return name == other_name and len(indices) == len(others) == 2 and indices[0] == others[0]


def _first_lines(line: str, widths: list[int]) -> list[str]:
    """A stray space at the end of the first line has joined the second to it."""
    words, width = line.split(), widths[0] if widths else 0
    if 0 < width < len(words) and not any(_parts(w)[1] or w in _ACROSS for w in words[:width]):
        return [" ".join(words[:width]), " ".join(words[width:])]
    return [line]


def _with_rows(lines: list[str]) -> str:
    """A grid's cells have no spaces between them, so each seems to be a line."""
    written = lines[:1]
    for place, (before, line) in enumerate(pairwise(lines), 1):
        left = lines[place - 2] if before in _ACROSS else before
        right = "".join(lines[place + 1 : place + 2]) if line in _ACROSS else line
        written += "" if _is_same_row(left, right) else "\n", line
    return "".join(written)


def _guessed(words: list[str], widths: list[int]) -> Iterator[str]:
    """The words with a space or a line break between them. `widths` are a sample's lines'."""
    leading = next((i for i, w in enumerate(words) if _parts(w)[1] or w in _ACROSS), len(words))
    ends, total = set(), 0
    for width in widths:
        ends.add(total := total + width)
    yield words[0]
    for place in range(1, len(words)):
        is_on_line = place not in ends if place < leading else _is_on_line(words, place)
        yield (" " if is_on_line else "\n") + words[place]


def _is_on_line(words: list[str], place: int) -> bool:
    """Whether a word belongs on the line of the one before it."""
    before, word = words[place - 1], words[place]
    if before in _DOWN or word in _DOWN:
        return False
    if before in _ACROSS or word in _ACROSS:
        return True
    (name, indices), (last_name, last_indices) = _parts(word), _parts(before)
    if not (indices and last_indices):
        return not (indices or last_indices)
    if name != last_name or len(indices) > 1:
        return indices[0] == last_indices[0]
    dots = next((w for w in words[place : place + 4] if w in _ACROSS + _DOWN), None)
    return dots not in _DOWN
