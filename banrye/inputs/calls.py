"""How a call is shown and stored, for a function in a file and for `compare` alike.

It is stored as one JSON value on each line, as LeetCode's test box takes it. A sequence of calls
has two lines: the names of the class and its methods, and then a list of arguments for each.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from ..errors import InputError
from ..text import excerpt

_GAP = re.compile(r"[\s,]*(?:([A-Za-z_]\w*)\s*=\s*)?")
_DECODER = json.JSONDecoder(strict=False)


class Named(NamedTuple):
    """One call, with as many of its parameters' names as are known."""

    function: str
    parameters: Sequence[str]
    arguments: Sequence[Any]
    keywords: Mapping[str, Any] = {}


def shown(call: Named, write: Callable[[Any], str] = repr) -> str:
    """As in `twoSum(nums=[2, 7], target=9)`. Either all arguments get their names, or none does."""
    names = call.parameters if len(call.parameters) >= len(call.arguments) else ()
    pairs = [*zip_longest(names[: len(call.arguments)], call.arguments), *call.keywords.items()]
    texts = (f"{name}={write(value)}" if name else write(value) for name, value in pairs)
    return f"{call.function}({', '.join(texts)})"


def shown_in_turn(calls: Sequence[Named], write: Callable[[Any], str] = repr) -> str:
    """A line for each call. The first makes the object on which the others are made."""
    first, *later = (shown(call, write) for call in calls)
    return "\n".join([f"it = {first}", *(f"it.{text}" for text in later)])


def as_lines(values: Iterable[Any]) -> str:
    return "".join(as_json(value) + "\n" for value in values)


def as_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def from_lines(text: str) -> list[Any]:
    return [value for _, value in named_values(text)]


def first_value(text: str) -> Any:
    """Whatever follows it is left out."""
    return _value_at(text.strip(), 0, 1)[0]


def named_values(text: str) -> list[tuple[str | None, Any]]:
    """Each value may have its name before it, as in a statement: `nums = [2,7], target = 9`."""
    values: list[tuple[str | None, Any]] = []
    at, text = 0, text.rstrip(", \t\r\n")
    while at < len(text) and (gap := _GAP.match(text, at)):
        value, at = _value_at(text, gap.end(), len(values) + 1)
        values.append((gap[1], value))
    return values


def _value_at(text: str, start: int, number: int) -> tuple[Any, int]:
    try:
        return _DECODER.raw_decode(text, start)
    except (ValueError, RecursionError) as error:
        rest = excerpt(text[start:].partition("\n")[0], 60)
        raise InputError(f"value {number} is not JSON: {rest!r}") from error
