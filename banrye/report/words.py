"""Sentences and safe text that every front shares."""

import re
from collections.abc import Sequence

from ..problem.compare import Rule
from ..problem.solver import Verdict
from ..problem.task import Task
from ..regressions.entry import Entry
from ..search.events import Failure, Hazard, Neighbour, Result, Size, Stop, Suggestion
from ..text import counted, well_formed
from . import outputs

NO_ANSWER = "(not known: it was found without a reference)"
ASK_FOR_AN_EDIT = "Add --suggest to look for a one-line edit with which it passes."
NOT_A_PROOF = "That points at a line, and proves nothing. Your file was not changed."

# Control characters, and those that reorder or hide the text around them.
_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]")


def safe(text: str) -> str:
    """Text that cannot steer a terminal: such characters are spelled out."""
    plain = well_formed(text).replace("\r\n", "\n")
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), plain)


def rule_of(task: Task | None) -> Rule:
    """How two words of its outputs are compared, as far as that can be told without a checker."""
    return task.comparison if task and isinstance(task.comparison, Rule) else Rule()


def difference(failure: Failure, rule: Rule) -> str | None:
    if failure.spacing_only:
        return outputs.spacing(failure.expected or "", failure.actual)
    if failure.verdict != Verdict.WRONG_ANSWER or failure.one_of_many:
        return None
    return outputs.difference(failure.expected or "", failure.actual, rule)


def other(failure: Failure) -> str:
    if failure.spacing_only:
        return "On another input, only its spacing is wrong."
    where = f" on line {failure.line}" if failure.line else ""
    doubt = " That one is only a possible counterexample." if failure.case.doubt else ""
    return f"It also gets {failure.verdict}{where}, with another input.{doubt}"


def nearest(line: int, near: Neighbour) -> str:
    answer = near.output.strip()
    is_short = 0 < len(answer) <= outputs.LONGEST_WORD and "\n" not in answer
    return f"It passes with this change to line {line:,} of the input" + (
        f", where {answer} is right:" if is_short else ":"
    )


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


def suggestion(solution: str, edit: Suggestion) -> str:
    return f"With this edit of line {edit.line}, {solution} passed {counted(edit.cases, 'input')}:"


def defeated(entry: Entry) -> str:
    return ", ".join(defeat.solver for defeat in entry.defeats)


def original_path(result: Result) -> str | None:
    path = result.saved and result.saved.with_suffix(".original")
    return str(path) if path and path.is_file() else None
