"""Sentences and safe text that every front shares."""

import re
from collections.abc import Sequence

from ..problem.solver import Verdict
from ..regressions.entry import Entry
from ..search.events import Hazard, Result, Size, Stop
from ..text import counted, well_formed

MAX_LINES = 20
MAX_LINE_LENGTH = 200
NO_ANSWER = "(not known: it was found without a reference)"

# Control characters, and those that reorder or hide the text around them.
_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]")


def safe(text: str) -> str:
    """Text that cannot steer a terminal: such characters are spelled out."""
    plain = well_formed(text).replace("\r\n", "\n")
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), plain)


def clipped(text: str, other: str | None = None) -> str:
    """At most a screenful: both ends or, with `other`, the part where the two first differ."""
    lines, theirs = text.rstrip().split("\n"), (other or "").rstrip().split("\n")
    differs, column = _first_difference(lines, theirs) if other else (0, 0)
    half = MAX_LINES // 2
    start = max(0, differs - half // 2)
    wanted = {*range(start, start + half), *range(len(lines) - half, len(lines))}
    shown = []
    for index, line in enumerate(lines):
        if index in wanted or len(lines) <= MAX_LINES:
            shown.append(_part(line, column if index == differs else 0))
        elif not index or index - 1 in wanted:
            shown.append(f"... (lines are left out here; there are {len(lines):,})")
    return "\n".join(shown)


def _first_difference(lines: list[str], theirs: list[str]) -> tuple[int, int]:
    """The line and the column of the first word that differs, however the words are spaced."""
    their_words = (word for line in theirs for word in line.split())
    for index, line in enumerate(lines):
        for word in re.finditer(r"\S+", line):
            if (their_word := next(their_words, "")) != word[0]:
                return index, word.start() + _agreeing(word[0], their_word)
    if next(their_words, None):
        return len(lines) - 1, len(lines[-1])
    pairs = enumerate(zip(lines, theirs, strict=False))
    return next((index for index, (one, other) in pairs if one != other), 0), 0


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


def spacing(expected: str, actual: str) -> str:
    """Where two outputs first differ, quoted so that spaces and line ends show."""
    at = _agreeing(expected, actual)
    start, number = max(expected.rfind("\n", 0, at) + 1, at - 30), expected.count("\n", 0, at) + 1
    ours, theirs = (re.match(r".{0,60}\n?", text[start:]) for text in (expected, actual))
    return f"line {number}: expected {ours and ours[0]!r}, got {theirs and theirs[0]!r}"


def outcome(result: Result) -> str:
    """What came of a hunt, in one sentence that never calls a solution correct."""
    tried = counted(result.cases, "distinct input")
    how = f"{result.seconds:.1f} s, seed {result.seed}"
    if result.failed_sample:
        return f"it fails the sample {result.failed_sample} ({how})"
    if result.failure:
        return f"found after {tried} ({how})"
    if result.stop == Stop.INTERRUPTED:
        return f"interrupted; nothing found in {tried} ({how})"
    if result.stop == Stop.GIVEN:
        return "it does not fail on this input, so there is nothing to shrink"
    if result.verdict == Verdict.PASS:
        stored = result.stored - result.samples
        scope = f"{stored:,} stored, the longest {counted(result.largest, 'byte')}"
        if result.samples:
            scope = f"{counted(result.samples, 'sample')}, {scope}"
        return f"no counterexample in {tried} ({scope}); stopped as {result.stop} ({how})"
    return result.error or ""


def label(result: Result) -> str:
    stopped = "interrupted" if result.stop == Stop.INTERRUPTED else "error"
    if result.failure and result.failure.case.doubt:
        return f"possible counterexample ({result.verdict})"
    return str(result.verdict or stopped)


def reach(sizes: Sequence[Size]) -> str:
    return "Reached " + "; ".join(map(_reached, sizes))


def _reached(size: Size) -> str:
    ran = f"{size.label} = {size.ran:,} of {size.limit:,}"
    if size.answered == size.ran:
        return ran
    checked = f"answers checked up to {size.answered:,}" if size.answered else "no answer checked"
    return f"{ran} ({checked})"


def warning(solution: str, hazard: Hazard) -> str:
    where = f"{solution}, line {hazard.line}" if hazard.line else solution
    return " ".join(filter(None, [f"{where}: {hazard.what}.", hazard.doubt]))


def defeated(entry: Entry) -> str:
    return ", ".join(defeat.solver for defeat in entry.defeats)


def original_path(result: Result) -> str | None:
    path = result.saved and result.saved.with_suffix(".original")
    return str(path) if path and path.is_file() else None
