"""A result as one line of JSON."""

import json

from ..search.events import Result, Size, Stop
from ..text import excerpt, well_formed
from . import words


def line(result: Result) -> str:
    failure, notes = result.failure, list(result.notes)
    if result.failed_sample:
        notes.insert(0, f"It fails the sample {result.failed_sample}.")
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
    if hazard := result.hazard:
        notes.append(f"Warning: {words.warning(result.solution, hazard)} Input:\n{hazard.input}")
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
        "doubt": failure and failure.case.doubt,
        "reach": [_size(size) for size in result.reach],
    }
    return json.dumps({k: well_formed(v) if isinstance(v, str) else v for k, v in record.items()})


def _size(size: Size) -> dict[str, object]:
    name = well_formed(size.name)
    return {"name": name, "limit": size.limit, "answered": size.answered, "ran": size.ran}
