"""Calls in a corpus: the input of each case is the call's JSON lines, or else its source."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import frozen

from ..errors import BanryeError, InputError
from ..inputs.calls import as_lines, from_lines
from ..problem.solver import Verdict
from ..regressions.corpus import Corpus
from ..regressions.entry import Defeat, Entry
from ..text import excerpt, tidy, well_formed
from .call import Call, Function
from .hints import named_classes
from .objects import Classes
from .pair import Mismatch, Pair
from .source import read_call, write_call
from .values import same

MAX_NAME = 80  # Characters, which leaves room for Hangul in a file name of 255 bytes.
_SOURCE = re.compile(r"\s*(it\s*=\s*)?[\w.]+\s*\(")  # No JSON value starts like this.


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


def load(corpus: Corpus, folder: str, pair: Pair) -> Iterator[StoredCall | BanryeError]:
    for entry in corpus.read(folder):
        if not isinstance(entry, Entry):
            yield entry
            continue
        path = corpus.root / folder / f"{entry.name}.in"
        try:
            yield StoredCall(path, _read(entry.input, pair))
        except InputError as error:
            yield InputError(f"{path} is damaged and was skipped: {error}")


def save(corpus: Corpus, folder: str, pair: Pair, failure: Mismatch) -> Path:
    """Store the call if its text gives the failure back. Otherwise raise, with the reason."""
    text = _as_json(failure.call, pair) or write_call(pair.solution_name, failure.call) + "\n"
    call = _read(text, pair)
    if not _same_call(call, failure.call):
        raise BanryeError("the arguments change when they are written as text")
    if failure.verdict != Verdict.TIME_LIMIT and not isinstance(pair.judge(call), Mismatch):
        raise BanryeError(
            "it does not fail when it is read back. The solution may be random or keep state, "
            "or two of the arguments may be one object"
        )
    calls = pair.shown(call).replace("\n", "; ")
    entry = Entry(
        problem=folder,
        name="",
        input=text,
        answer=failure.expected + "\n",
        why=f"{pair.solution_name} and {pair.reference_name} differ on {excerpt(calls, 200)}",
        source="banrye.testing.compare",
        call=True,
        defeats=(Defeat(pair.solution_name, failure.verdict, failure.actual + "\n"),),
    )
    return corpus.save(entry)


def _as_json(call: Call, pair: Pair) -> str | None:
    """None unless the very same call comes back. JSON has no tuples, keywords or NaN."""
    values = list(call.arguments)
    if isinstance(pair, Classes):
        names = [pair.solution_name, *(step.method for step in call.then)]
        values = [names, [list(step.arguments) for step in (call, *call.then)]]
    with suppress(TypeError, ValueError, RecursionError, InputError):
        json.dumps(values, allow_nan=False)
        text = as_lines(values)
        if write_call("", _read(tidy(well_formed(text)), pair)) == write_call("", call):
            return text
    return None


def _read(text: str, pair: Pair) -> Call:
    if _SOURCE.match(text) or not text.strip():
        return read_call(text, named_classes(pair.functions()))
    values = from_lines(text)
    return _sequence(values) if isinstance(pair, Classes) else Call(tuple(values), {})


def _sequence(values: list[Any]) -> Call:
    match values:
        case [[_, *names], [list(first), *later]] if len(names) == len(later):
            pairs: list[Any] = list(zip(names, later, strict=True))
            if all(isinstance(name, str) and isinstance(given, list) for name, given in pairs):
                steps = (Call(tuple(given), {}, name) for name, given in pairs)
                return Call(tuple(first), {}, then=tuple(steps))
    raise InputError("it must have a list of names, and then a list of arguments for each")


def _same_call(one: Call, other: Call) -> bool:
    def parts(call: Call) -> object:
        return [(step.arguments, step.keywords) for step in (call, *call.then)]

    return same(parts(one), parts(other))
