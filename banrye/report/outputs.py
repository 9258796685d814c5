"""Shows two outputs where they first differ, however long they are."""

import re
from difflib import SequenceMatcher
from itertools import islice, zip_longest
from typing import NamedTuple

from ..problem.case import Case
from ..problem.compare import Rule

MAX_LINES = 20
MAX_LINE_LENGTH = 200
LONGEST_WORD = 30  # Characters. Of a longer word, the part that differs is shown.
WORD_FOR_WORD = Rule()


class _Spot(NamedTuple):
    """It counts from 0."""

    line: int
    column: int


def clipped(text: str, other: str | None = None, rule: Rule = WORD_FOR_WORD) -> str:
    """At most a screenful: both ends or, with `other`, the part where the two first differ."""
    lines = text.rstrip().split("\n")
    spot = _spot(text.rstrip(), other.rstrip(), rule) if other else _Spot(0, 0)
    half = MAX_LINES // 2
    start = max(0, spot.line - half // 2)
    wanted = {*range(start, start + half), *range(len(lines) - half, len(lines))}
    shown = []
    for index, line in enumerate(lines):
        if index in wanted or len(lines) <= MAX_LINES:
            shown.append(_part(line, spot.column if index == spot.line else 0))
        elif not index or index - 1 in wanted:
            shown.append(f"... (lines are left out here; there are {len(lines):,})")
    return "\n".join(shown)


def difference(expected: str, actual: str, rule: Rule = WORD_FOR_WORD) -> str | None:
    """Such as "line 3, word 12: expected 7, got 6". None where that is plain at a glance."""
    ours, theirs = expected.split(), actual.split()
    if not (ours and theirs) or (len(ours) == len(theirs) == 1 and len(ours[0]) <= LONGEST_WORD):
        return None
    index = _first_other_word(ours, theirs, rule)
    if index is None:
        return None
    holder = expected if index < len(ours) else actual
    start = _start_of_word(holder, index)
    line_start = holder.rfind("\n", 0, start) + 1
    line, word = holder.count("\n", 0, start) + 1, len(holder[line_start:start].split()) + 1
    place = f"line {line:,}, word {word:,}"
    one, other = ("".join(words[index : index + 1]) for words in (ours, theirs))
    same = _agreeing(one, other)
    if one and other and max(len(one), len(other)) > LONGEST_WORD:
        place += f", character {same + 1:,}"
        one, other = one[same:], other[same:]
    return f"{place}: expected {_word(one)}, got {_word(other)}"


def spacing(expected: str, actual: str) -> str:
    """Where two outputs first differ, quoted so that spaces and line ends show."""
    at = _agreeing(expected, actual)
    start, number = max(expected.rfind("\n", 0, at) + 1, at - 30), expected.count("\n", 0, at) + 1
    ours, theirs = (re.match(r".{0,60}\n?", text[start:]) for text in (expected, actual))
    return f"line {number}: expected {ours and ours[0]!r}, got {theirs and theirs[0]!r}"


def _word(word: str) -> str:
    return word[:LONGEST_WORD] + "..." if len(word) > LONGEST_WORD else word or "nothing more"


def _first_other_word(ours: list[str], theirs: list[str], rule: Rule) -> int | None:
    for index, (one, other) in enumerate(zip_longest(ours, theirs, fillvalue="")):
        if one != other and rule.mismatch(Case(""), one, other):
            return index
    return None


def _start_of_word(text: str, index: int) -> int:
    """The end of the text, if it has fewer words."""
    word = next(islice(re.finditer(r"\S+", text), index, None), None)
    return word.start() if word else len(text)


def _spot(text: str, other: str, rule: Rule) -> _Spot:
    ours, theirs = text.split(), other.split()
    if (index := _first_other_word(ours, theirs, rule)) is None:
        at = _agreeing(text, other)
    else:
        words = ("".join(words[index : index + 1]) for words in (ours, theirs))
        at = _start_of_word(text, index) + _agreeing(*words)
    return _Spot(text.count("\n", 0, at), at - text.rfind("\n", 0, at) - 1)


def _agreeing(one: str, other: str) -> int:
    """The number of characters at their start that two texts share."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def _part(line: str, column: int) -> str:
    """A long line is cut to the part around a column."""
    start = max(0, min(column - MAX_LINE_LENGTH // 4, len(line) - MAX_LINE_LENGTH))
    if column < MAX_LINE_LENGTH * 3 // 4:
        start = 0
    rest = len(line) - start - MAX_LINE_LENGTH
    before = f"({start:,} characters) ..." if start else ""
    after = f"... ({rest:,} more characters)" if rest > 0 else ""
    return before + line[start : start + MAX_LINE_LENGTH] + after


def changed_lines(before: str, after: str) -> tuple[int, list[str]]:
    """The number of the first line that differs, and a diff of what differs between two inputs."""
    ours, theirs = before.splitlines(), after.splitlines()
    if len(ours) == len(theirs):
        pairs = enumerate(zip(ours, theirs, strict=True))
        spans = [(at, at + 1, at, at + 1) for at, (one, other) in pairs if one != other]
    else:
        opcodes = SequenceMatcher(None, ours, theirs).get_opcodes()
        spans = [opcode[1:] for opcode in opcodes if opcode[0] != "equal"]
    lines = []
    for start, end, their_start, their_end in spans:
        old, new = "\n".join(ours[start:end]), "\n".join(theirs[their_start:their_end])
        lines += [f"- {line}" for line in clipped(old, new).splitlines()]
        lines += [f"+ {line}" for line in clipped(new, old).splitlines()]
    return spans[0][0] + 1, lines
