"""Sentences and safe text that every front shares."""

import re

from ..problem.solver import Verdict
from ..problem.text import counted, well_formed
from ..regressions.entry import Entry
from ..search.events import Result, Stop

MAX_LINES = 20
MAX_LINE_LENGTH = 200

# Control characters, and those that reorder or hide the text around them.
_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]")


def safe(text: str) -> str:
    """Text that cannot steer a terminal: such characters are spelled out."""
    plain = well_formed(text).replace("\r\n", "\n")
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), plain)


def clipped(text: str, other: str | None = None) -> str:
    """At most a screenful: both ends or, with `other`, the part where the two first differ."""
    lines = text.rstrip().split("\n")
    theirs = [*(other or "").rstrip().split("\n"), ""]
    pairs = enumerate(zip(lines, theirs, strict=False))
    differs = next((i for i, (a, b) in pairs if a.split() != b.split()), 0) if other else 0
    half = MAX_LINES // 2
    start = max(0, differs - half // 2)
    wanted = {*range(start, start + half), *range(len(lines) - half, len(lines))}
    shown = []
    for index, line in enumerate(lines):
        if index in wanted or len(lines) <= MAX_LINES:
            extra = len(line) - MAX_LINE_LENGTH
            shown.append(line[:MAX_LINE_LENGTH] + f"... ({extra:,} more characters)" * (extra > 0))
        elif not index or index - 1 in wanted:
            shown.append(f"... (lines are left out here; there are {len(lines):,})")
    return "\n".join(shown)


def outcome(result: Result) -> str:
    """What came of a hunt, in one sentence that never calls a solution correct."""
    tried = counted(result.cases, "distinct input")
    how = f"{result.seconds:.1f} s, seed {result.seed}"
    if result.failure:
        return f"found after {tried} ({how})"
    if result.stop == Stop.INTERRUPTED:
        return f"interrupted; nothing found in {tried} ({how})"
    if result.stop == Stop.GIVEN:
        return "it does not fail on this input, so there is nothing to shrink"
    if result.verdict == Verdict.PASS:
        scope = f"{result.stored:,} stored, the longest {counted(result.largest, 'byte')}"
        return f"no counterexample in {tried} ({scope}); stopped as {result.stop} ({how})"
    return result.error or ""


def label(result: Result) -> str:
    stopped = "interrupted" if result.stop == Stop.INTERRUPTED else "error"
    return str(result.verdict or stopped)


def defeated(entry: Entry) -> str:
    return ", ".join(defeat.solver for defeat in entry.defeats)


def original_path(result: Result) -> str | None:
    path = result.saved and result.saved.with_suffix(".original")
    return str(path) if path and path.is_file() else None
