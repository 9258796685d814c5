"""What the two kinds of imported folder have in common."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..errors import ProblemError
from ..judging.limits_alone import LimitsAlone
from ..judging.references import Accepted
from ..problem.compare import Comparison
from ..problem.oracle import Oracle
from ..problem.solver import Solver
from ..text import read_text


def settings(path: Path, edit: Callable[[str], str] = str) -> dict[Any, Any]:
    """The mapping in a YAML file; a missing or empty file gives an empty one."""
    import yaml  # It is slow to import, and only folders need it.

    try:
        content = yaml.safe_load(edit(read_text(path))) if path.is_file() else None
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise ProblemError(f"{path} is not valid YAML: {error}") from error
    return mapping(content, str(path))


def mapping(value: object, what: str) -> dict[Any, Any]:
    if value is not None and not isinstance(value, dict):
        raise ProblemError(f"{what} must be a mapping, got {value!r}")
    return value or {}


def positive(value: object, what: str) -> float:
    try:
        if (number := float(str(value))) > 0:
            return number
    except ValueError:
        pass
    raise ProblemError(f"{what} must be a positive number, got {value!r}")


def slug(*words: str) -> str:
    return re.sub(r"\W+", "-", "-".join(words)).strip("-")[:80] or "problem"


def oracle(accepted: Sequence[Solver], comparison: Comparison, wait: float) -> Oracle:
    if not accepted:
        return LimitsAlone(comparison=comparison, wait=wait)
    return Accepted(references=tuple(accepted), comparison=comparison, wait=wait)


def refuse_kind(folder: Path, kind: str) -> ProblemError:
    return ProblemError(
        f"{folder} is {kind} problem, which banrye cannot judge from such a folder."
    )
