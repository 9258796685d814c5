"""Settles on one signature, from all that the files, the samples and the statement say of it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from attrs import evolve

from ...errors import BanryeError, InputError
from ...inputs.calls import Named
from ...inputs.signatures import CHAR, STRING, SUPPORTED, Method, Signature, Type, type_of
from ..pages.page import Page
from .entries import likeness

SUPPORTED_TYPES = "numbers, booleans, characters, strings, lists, ListNode and TreeNode"


def agreed(files: Sequence[Sequence[Signature]], page: Page, samples: Sequence[str]) -> Signature:
    """`files` has the entries of each file. Raises BanryeError for a type that is not supported."""

    def fit(one: Signature) -> tuple[int, ...]:
        is_named = tuple(one.first.names) == page.parameters
        shared = sum(any(all(likeness(one, x)[:2]) for x in entries) for entries in files)
        return bool(_calls(one, samples)), not one.first.is_helper, is_named, shared

    signature = max(files[0], key=fit)
    others = [max(entries, key=partial(likeness, signature)) for entries in files[1:]]
    calls, story = _calls(signature, samples), " ".join(passage.text for passage in page.story)
    named = {call.function for call in calls} | set(re.findall(r"\w+", story))

    def is_an_operation(method: Method) -> bool:
        """People leave their helpers public, and a statement names the true operations."""
        is_shared = all(method.name in [x.name for x in other.operations] for other in others)
        return method.name in named or (is_shared and not (story or method.is_helper))

    operations = tuple(filter(is_an_operation, signature.operations))
    signature = evolve(signature, operations=operations or signature.operations)
    for other in others:
        signature = signature.merged(other)
    return signature.changed(partial(_typed, calls))


def as_stated(signature: Signature, page: Page) -> Signature:
    """People rename parameters, and the constraints have the statement's names."""
    story = " ".join(passage.text for passage in page.story)

    def renamed(method: Method) -> Method:
        heading = re.search(rf"\b{re.escape(method.name)}\(([^()]*)\)`", story)
        stated = re.findall(r"(\w+)\s*(?:,|$)", heading[1]) if heading else []
        names = stated if signature.operations else page.parameters
        if len(names) != len(method.parameters):
            return method
        pairs = zip(method.parameters, names, strict=True)
        parameters = tuple(own._replace(name=name or own.name) for own, name in pairs)
        return evolve(method, parameters=parameters)

    return signature.changed(renamed)


def _calls(signature: Signature, samples: Sequence[str]) -> list[Named]:
    calls = []
    for text in samples:
        with suppress(InputError):
            calls += signature.calls(text)
    return calls


def _typed(calls: Sequence[Named], method: Method) -> Method:
    """With the types that only the samples show."""
    own = [call.arguments for call in calls if call.function == method.name]
    parameters = []
    for at, parameter in enumerate(method.parameters):
        values = [arguments[at] for arguments in own]
        item, depth = type_of(values)
        is_a_grid = item == STRING and depth > 2 and set(map(len, _strings(values))) == {1}
        shown = Type(CHAR if is_a_grid else item, depth - 1)
        parameters.append(parameter._replace(type=parameter.type.merged(shown)))
    roles = [(f"takes {x.name} of", x.type) for x in parameters] + [("returns", method.result)]
    for role, type in roles:
        if type.item not in SUPPORTED:
            raise BanryeError(
                f"{method.name} {role} the type {type.item}, which banrye cannot handle. "
                f"It takes {SUPPORTED_TYPES}."
            )
    return evolve(method, parameters=tuple(parameters))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        yield from (text for item in value for text in _strings(item))
