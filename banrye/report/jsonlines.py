"""A result as one line of JSON."""

import json

from ..search.events import Result, Stop
from ..text import excerpt, well_formed
from . import words


def line(result: Result) -> str:
    failure, notes = result.failure, list(result.notes)
    if result.stop == Stop.INTERRUPTED and not failure:
        notes.append("The hunt was interrupted.")
    if result.error and not result.verdict:
        notes.append(result.error)
    if result.original:
        place = words.original_path(result)
        if place:
            notes.append(f"The failure as it was found is in {place}.")
        if not (place and result.validated):
            notes.append(f"It was shrunk from:\n{excerpt(result.original.input, 100_000)}")
    record = {
        "problem": result.problem,
        "solution": result.solution,
        "verdict": result.verdict,
        "input": failure and failure.input,
        "expected": failure and failure.expected,
        "actual": failure and failure.actual,
        "stderr": failure.errors if failure else result.verdict and result.error,
        "cases": result.cases,
        "seconds": round(result.seconds, 3),
        "seed": result.seed,
        "saved": result.saved and str(result.saved),
        "notes": list(map(well_formed, notes)),
    }
    return json.dumps({k: well_formed(v) if isinstance(v, str) else v for k, v in record.items()})
