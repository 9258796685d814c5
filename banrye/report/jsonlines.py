"""A result as one line of JSON."""

import json

from ..judging.hazards import Hazard
from ..search.events import Other, Reached, Result, Stop
from ..text import counted, well_formed_all
from . import parts, words

SUGGESTION_KEYS = ("line", "before", "after", "cases")


def line(result: Result) -> str:
    failure, notes = result.failure, list(result.notes)
    if result.failed_sample:
        notes.insert(0, f"It fails the sample {result.failed_sample}.")
    if narrowness := words.narrowness(result):
        notes.insert(0, f"It passed, but {narrowness}.")
    if result.stop == Stop.INTERRUPTED and not failure:
        notes.append("The hunt was interrupted.")
    if result.error and not result.verdict:
        notes.append(result.error)
    if original := result.original:
        place = words.original_path(result)
        kept = f", which are kept in {place}" if place else ""
        notes.append(f"It was shrunk from {counted(len(original.input), 'byte')}{kept}.")
    notes += [words.other(other.failure) for other in result.others]
    if hazard := result.hazard:
        notes.append(f"Warning: {words.warning(result.solution, hazard)} {_whereabouts(hazard)}")
    if (edit := result.suggestion) and edit.caveat:
        notes.append(edit.caveat)
    if result.no_suggestion:
        notes.append(result.no_suggestion)
    record = {
        "problem": result.problem,
        "solution": result.solution,
        "verdict": result.verdict,
        "input": failure and failure.input,
        "call": failure and words.call(result.task, failure.input),
        "expected": failure and failure.expected,
        "actual": failure and failure.actual,
        "stderr": failure.errors if failure else result.verdict and result.error,
        "cases": result.cases,
        "seconds": round(result.seconds, 3),
        "seed": result.seed,
        "saved": result.saved and str(result.saved),
        "notes": notes,
        "doubt": failure and failure.doubt,
        "reach": [_size(size) for size in result.reach],
        "others": [_other(other) for other in result.others],
        "group": result.group,
        "suggestion": edit and {key: getattr(edit, key) for key in SUGGESTION_KEYS},
        "judge": result.task and result.task.limits.judge.name,
        "assumptions": list(result.task.assumptions) if result.task else [],
        "covered": result.covered,
    }
    return json.dumps(well_formed_all(record))


def _other(other: Other) -> dict[str, object]:
    failure = other.failure
    return {
        "verdict": failure.verdict,
        "input": failure.input,
        "expected": failure.expected,
        "actual": failure.actual,
        "stderr": failure.errors,
        "saved": other.saved and str(other.saved),
        "doubt": failure.doubt,
    }


def _size(size: Reached) -> dict[str, object]:
    return {"name": size.name, "limit": size.limit, "answered": size.answered, "ran": size.ran}


def _whereabouts(hazard: Hazard) -> str:
    if hazard.saved:
        return f"Its input is in {hazard.saved}."
    return f"Its input, which was not saved: {parts.summary(parts.parts_of(hazard.input, None))}."
