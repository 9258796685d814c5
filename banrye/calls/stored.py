"""Calls in a corpus: the input of each case is the call's source."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

from ..errors import BanryeError, InputError
from ..problem.solver import Verdict
from ..regressions.corpus import Corpus
from ..regressions.entry import Defeat, Entry
from .call import Call, Function
from .pair import Mismatch, Pair
from .source import read_call
from .values import same

MAX_NAME = 80  # Characters, which leaves room for Hangul in a file name of 255 bytes.


@frozen
class StoredCall:
    path: Path
    call: Call


def folder_name(solution: Function, reference: Function, chosen: str | None) -> str:
    """As in `sorting.fast-vs-naive`. The module keeps apart functions that share a name."""
    if chosen is None:
        short = _qualified(reference).rpartition("<locals>.")[2]
        full = f"{_module(solution)}.{_qualified(solution).replace('<locals>.', '')}-vs-{short}"
        return re.sub(r"[^\w.-]", "", full)[-MAX_NAME:].lstrip("._-")
    if not re.fullmatch(r"[^\W_][\w.-]*", chosen) or len(chosen) > MAX_NAME:
        raise BanryeError(f"name must be up to {MAX_NAME} letters, digits and -, got {chosen!r}")
    return chosen


def _qualified(function: Function) -> str:
    inner = getattr(function, "func", function)  # A partial is named after what it wraps.
    return str(getattr(inner, "__qualname__", type(inner).__qualname__))


def _module(function: Function) -> str:
    module = getattr(getattr(function, "func", function), "__module__", None) or ""
    if module == "__main__":
        return Path(getattr(sys.modules[module], "__file__", "main")).stem
    return module


def load(corpus: Corpus, folder: str) -> Iterator[StoredCall | BanryeError]:
    for entry in corpus.read(folder):
        if not isinstance(entry, Entry):
            yield entry
            continue
        path = corpus.root / folder / f"{entry.name}.in"
        try:
            yield StoredCall(path, read_call(entry.input))
        except InputError as error:
            yield InputError(f"{path} is damaged and was skipped: {error}")


def save(corpus: Corpus, folder: str, pair: Pair, failure: Mismatch) -> Path:
    """Store the call if its text gives the failure back. Otherwise raise, with the reason."""
    call = read_call(failure.text)
    if not _same_call(call, failure.call):
        raise BanryeError("the arguments change when they are written as text")
    if failure.verdict != Verdict.TIME_LIMIT and not isinstance(pair.judge(call), Mismatch):
        raise BanryeError(
            "it does not fail when it is read back. The solution may be random or keep state, "
            "or two of the arguments may be one object"
        )
    entry = Entry(
        problem=folder,
        name="",
        input=failure.text + "\n",
        answer=failure.expected + "\n",
        why=f"{pair.solution_name} and {pair.reference_name} differ on this call.",
        source="banrye.testing.compare",
        call=True,
        defeats=(Defeat(pair.solution_name, failure.verdict, failure.actual + "\n"),),
    )
    return corpus.save(entry)


def _same_call(one: Call, other: Call) -> bool:
    return same((one.arguments, one.keywords), (other.arguments, other.keywords))
