"""Sentences and safe text that every front shares."""

import re
from collections.abc import Sequence
from contextlib import suppress

from ..errors import InputError
from ..judging.hazards import Hazard
from ..problem.compare import AnyAnswer, Rule
from ..problem.oracle import Failure
from ..problem.solver import Verdict
from ..problem.task import Task
from ..regressions.table import Group, Table
from ..search.events import Neighbour, Reached, Result, Stop, Suggestion
from ..text import counted, well_formed
from . import outputs

NO_ANSWER = "(not known: it was found without a reference)"
ASK_FOR_AN_EDIT = "Add --suggest to look for a one-line edit with which it passes."
NOT_A_PROOF = "That points at a line, and proves nothing. Your file was not changed."
MARKS: dict[str, str] = {
    Verdict.WRONG_ANSWER: "WA",
    Verdict.RUNTIME_ERROR: "RE",
    Verdict.TIME_LIMIT: "TL",
    Verdict.MEMORY_LIMIT: "ML",
    Verdict.OUTPUT_LIMIT: "OL",
}
OF_THE_PROBLEM = ("Skipped ", "The hunt went on", "no new input", "the generator")
MIXED = "XX"

# Control characters, and those that reorder or hide the text around them.
_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]")


def safe(text: str) -> str:
    """Text that cannot steer a terminal: such characters are spelled out."""
    plain = well_formed(text).replace("\r\n", "\n")
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), plain)


def rule_of(task: Task | None) -> Rule:
    """How two words of its outputs are compared, as far as that can be told without a checker."""
    comparison = task.oracle.comparison if task else None
    return comparison if isinstance(comparison, Rule) else Rule()


def call(task: Task | None, text: str) -> str | None:
    """The input as a call, with its parameters' names, if the solution is a function."""
    with suppress(InputError):
        if task and task.signature:
            return task.signature.show(text)
    return None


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
    doubt = " That one is only a possible counterexample." if failure.doubt else ""
    return f"It also gets {failure.verdict}{where}, with another input.{doubt}"


def nearest(line: int, near: Neighbour, who: str = "It") -> str:
    answer = near.output.strip()
    is_short = 0 < len(answer) <= outputs.LONGEST_WORD and "\n" not in answer
    return f"{who} passes with this change to line {line:,} of the input" + (
        f", where {answer} is right:" if is_short else ":"
    )


def outcome(result: Result) -> str:
    """What came of a hunt, in one sentence that never calls a solution correct."""
    tried = counted(result.cases, "distinct input")
    how = f"{result.seconds:.1f} s, seed {result.seed}"
    if result.task:
        how += f", {result.task.limits.judge.rules}"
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
    if result.failure and result.failure.doubt:
        return f"possible counterexample ({result.verdict})"
    return str(result.verdict or stopped)


def reservation(result: Result) -> str | None:
    """All that a pass's headline must add."""
    if result.verdict == Verdict.PASS and (hazard := result.hazard):
        where = f" on line {hazard.line}" if hazard.line else ""
        found = f"a sanitizer reports {hazard.what.partition(':')[0]}{where}"
        return ", and ".join(filter(None, [found, narrowness(result)]))
    return narrowness(result)


def narrowness(result: Result) -> str | None:
    """What a pass rests on, if no new input was held to its answer."""
    if result.verdict != Verdict.PASS or result.stop == Stop.GIVEN:
        return None
    if result.task and isinstance(result.task.oracle.comparison, AnyAnswer):
        return "no checker judged its answers"
    if result.checked:
        return None
    counts = {"sample": result.samples, "stored case": result.stored - result.samples}
    known = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    if result.cases == result.stored:
        return f"only {known} {'was' if result.stored == 1 else 'were'} run"
    return f"no answer was checked{f' beyond {known}' if known else ''}"


def gist(message: str) -> str:
    """What stays the same where one fault is met again, with other seeds and counts."""
    return re.sub(r"\d[\d,]*", "0", message) if message.startswith(OF_THE_PROBLEM) else message


def reach(sizes: Sequence[Reached]) -> str:
    return "Reached " + "; ".join(map(_reached, sizes))


def _reached(size: Reached) -> str:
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


def tally(table: Table) -> str:
    cases = counted(len(table.entries), "case")
    if not table.groups:
        return f"{cases}, and no defeat"
    defeated = counted(len(table.defeated), "solution")
    return f"{cases}; {defeated} defeated, in {counted(len(table.groups), 'group')}"


def mark(group: Group, case: str) -> str:
    """The group's verdict on the case, in two letters. It is empty for a pass."""
    verdicts = group.verdicts.get(case, ())
    return MIXED if len(verdicts) > 1 else "".join(MARKS.get(one, MIXED) for one in verdicts)


def key(table: Table) -> list[str]:
    """The meaning of each mark in the table."""
    used = {mark(group, case) for group in table.groups for case in group.verdicts}
    meanings = {short: str(verdict) for verdict, short in MARKS.items()}
    meanings[MIXED] = "fails in various ways"
    return [f"{short} {meaning}" for short, meaning in meanings.items() if short in used]


def against(answer: str, output: str) -> str:
    """Such as ": expected 31, got 32", where both are short."""
    texts = [" / ".join(text.strip().split("\n")) for text in (answer, output)]
    if max(map(len, texts)) > outputs.LONGEST_WORD:
        return ""
    return f": expected {texts[0]}, got {texts[1]}"


def complaint(errors: str) -> str:
    """The line of standard error that names a crash."""
    lines = errors.strip().split("\n")
    named = (line for line in reversed(lines) if re.search(r"Error|Exception|error", line))
    return next(named, lines[-1]).strip()


def original_path(result: Result) -> str | None:
    path = result.saved and result.saved.with_suffix(".original")
    return str(path) if path and path.is_file() else None
