"""One counterexample in the terminal: its input, both outputs, and what helps to read them."""

from collections.abc import Iterator
from pathlib import Path

from rich.text import Text

from ..judging.hazards import Hazard
from ..problem.drawing import Drawing
from ..problem.oracle import Failure
from ..search.events import Result
from ..text import counted
from . import outputs, parts, words
from .outputs import clipped
from .text import changes, explanation, input_section, notes, panels, plain, section, verdict


def result(result: Result, drawing: Drawing | None = None) -> Iterator[Text]:
    failure = result.failure
    heading = plain(f"{result.solution} on {result.problem}: ", "bold")
    narrowness = words.reservation(result)
    yield (
        heading + verdict(words.label(result)) + plain(f", but {narrowness}" if narrowness else "")
    )
    yield plain(words.outcome(result))
    if result.reach:
        yield plain(words.reach(result.reach))
    if result.covered:
        yield plain(result.covered)
    if failure:
        if failure.doubt:
            yield plain(failure.doubt, "yellow")
        yield from _failure(result, failure, result.saved)
        yield from _aids(result, failure, drawing)
    for other in result.others:
        yield from (Text(), plain(words.other(other.failure), "bold"))
        yield from _failure(result, other.failure, other.saved)
    if result.hazard:
        yield from warning(result.solution, result.hazard)
    place = words.original_path(result)
    original = result.original
    if original and not result.validated and not (place and parts.is_large(original.input)):
        yield from input_section("The input as it was found", original.input, None, None)
    if failure or result.notes:
        yield Text()
    yield from notes(result.notes)
    if original:
        kept = f", which are kept in {place}" if place else ""
        yield plain(f"Shrunk from {counted(len(original.input), 'byte')}{kept}")
    if result.saved:
        yield plain(f"Saved as {result.saved}")


def suggestion(result: Result, *, named: bool) -> Iterator[Text]:
    if edit := result.suggestion:
        yield from (Text(), plain(words.suggestion(result.solution, edit), "bold"))
        yield from changes([f"- {edit.before}", f"+ {edit.after}"])
        yield plain(words.NOT_A_PROOF)
        yield from notes([edit.caveat] if edit.caveat else [])
    elif result.no_suggestion:
        yield plain(f"{result.solution}: {result.no_suggestion}" if named else result.no_suggestion)


def _failure(result: Result, failure: Failure, saved: Path | None) -> Iterator[Text]:
    rule = words.rule_of(result.task)
    yield from input_section("Input", failure.input, failure.rows, saved)
    if failure.expected is not None:
        title = "Expected (one right answer)" if failure.one_of_many else "Expected"
        yield from section(title, clipped(failure.expected, failure.actual, rule))
    title = "Dialogue" if failure.is_dialogue else "Actual"
    yield from section(title, clipped(failure.actual, failure.expected, rule))
    if difference := words.difference(failure, rule):
        yield from section("The first difference", difference)
    if failure.errors.strip():
        yield from section("Standard error", clipped(failure.errors))


def _aids(result: Result, failure: Failure, drawing: Drawing | None) -> Iterator[Text]:
    found = parts.parts_of(failure.input, failure.rows)
    if call := words.call(result.task, failure.input):
        yield from section("Call", clipped(call))
        found = []
    elif not parts.is_large(failure.input) and (named := parts.by_name(found)):
        yield from section("By name", named)
    if not (drawing and drawing.panels) and not parts.is_large(failure.input):
        yield from panels(parts.panels(found))
    if drawing:
        yield from explanation(drawing)
    if near := result.nearest:
        line, lines = outputs.changed_lines(failure.input, near.input)
        yield from (Text(), plain(words.nearest(line, near), "bold"), *changes(lines))


def warning(solution: str, hazard: Hazard) -> Iterator[Text]:
    yield from (Text(), Text("Warning: ", "yellow") + plain(words.warning(solution, hazard)))
    yield from input_section("Its input", hazard.input, None, hazard.saved)
