"""Reads what a function's arguments may be, from its statement, its samples and its types."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from typing import Any

from attrs import evolve, frozen

from ...errors import InputError
from ...inputs.calls import Named
from ...inputs.expressions import apply
from ...inputs.shapes import Arguments, Row, Scalar, Shape
from ...inputs.signatures import CHAR, NODES, STRING, Method, Signature
from ..pages.page import Page, Passage
from ..statements.formulas.sentences import Marks
from ..statements.formulas.terms import NotUnderstood
from ..statements.layouts.layout import Layout, seen_in
from ..statements.rules.constraints import Constraint, ConstraintReader
from ..statements.rules.kinds import Rule
from ..statements.rules.places import Places
from ..statements.trial import LONGEST_SAMPLE, MOST_PASSAGES, Reading, Trial
from .paths import as_text, with_paths
from .places import Parts
from .promises import promises_in
from .shaping import shape_of
from .wording import Wording

SINGLE_SPACES = re.compile(
    r"single space|leading or trailing|consecutive spaces|공백 ?(?:하나|문자 하나)"
)
NO_STATEMENT = "With no constraints to read, the arguments' rules are guessed from the {}."
NO_FORMAT = "The samples do not fit the function's parameters."
# The samples stand in for this line. It leaves out "distinct", which they often are by chance.
ANY_RULE = Constraint("in order, connected", [], is_whole=False)
SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")


@frozen
class FunctionReading:
    reading: Reading  # Its spec reads the plain lines of the notation.
    notation: Arguments | None

    @property
    def assumptions(self) -> tuple[str, ...]:
        """With the arguments' own names, where the reader has written those of its variables."""
        names = self.notation.signature.first.names if self.notation else []
        spelled = [name + ending for name in names for ending in ("", ".length")]
        own = {re.sub(r"[^A-Z\d,]", "", x.upper().replace("_", ",")): x for x in spelled}
        return tuple(
            re.sub(r"(?<=is at most )[A-Z][A-Z\d,]*", lambda x: own.get(x[0], x[0]), sentence)
            for sentence in (x.translate(SUBSCRIPTS) for x in self.reading.assumptions)
        )


def read_function(signature: Signature, page: Page, samples: Sequence[str]) -> FunctionReading:
    """The signature's names are those of the statement. Each sample fits the signature."""
    samples = [text for text in samples if len(text) <= LONGEST_SAMPLE]
    names = [name for method in signature.methods for name in method.names]
    lines, story = (
        [with_paths(x.text, names) for x in section[:MOST_PASSAGES] if not x.is_block]
        for section in (page.constraints, page.story)
    )
    text = "\n".join([*lines, *story]).replace("`", "")
    try:
        notation = _notation(signature, samples, text)
        plain_lines = [notation.lines(sample) for sample in samples]
    except InputError as error:
        return FunctionReading(Reading(None, (), guesses=(f"No input was made: {error}.",)), None)
    parts = Parts(are_spaces_free=bool(text) and not SINGLE_SPACES.search(text))
    layout, shapes = _layout(signature, notation, parts)
    if (seen := seen_in(layout, plain_lines)) is None:
        return FunctionReading(Reading(None, (), guesses=(NO_FORMAT,)), None)
    places = Places(layout, seen)
    trial = Trial(layout, places, list(map(notation.plain, samples)))
    implied = [Rule(x) for test in parts.implied for x in places.resolved(test)]
    if not trial.accepting(implied):
        return FunctionReading(Reading(None, (), guesses=(NO_FORMAT,)), None)
    nodes = [
        x.name for method in signature.methods for x in method.parameters if x.type.item in NODES
    ]
    wording = Wording(parts, shapes, nodes, "\n".join(lines), "\n".join(story))
    reader = ConstraintReader(Marks(), places)

    def read(line: str, quoted: str) -> Iterator[Constraint]:
        found = reader.listed([Passage(wording.rewritten(line), 1)])
        return (evolve(constraint, text=as_text(quoted)) for constraint in found)

    originals = [x.text for x in page.constraints[:MOST_PASSAGES] if not x.is_block]
    listed = [x for pair in zip(lines, originals, strict=True) for x in read(*pair)]
    told = [
        evolve(x, is_optional=True) for line in wording.aliases.equations for x in read(line, line)
    ]
    told += promises_in(page.story, listed, has_nodes=bool(nodes))
    if lines:
        return FunctionReading(trial.reading(listed, told, page.guesses, implied), notation)
    guessed = trial.those_that_fit(implied, list(_equal_sizes(places)))
    reading = trial.reading([ANY_RULE], told, page.guesses, guessed)
    source = NO_STATEMENT.format("samples" if samples else "types")
    return FunctionReading(evolve(reading, unread=(), guesses=(source, *page.guesses)), notation)


def _notation(signature: Signature, samples: Sequence[str], text: str) -> Arguments:
    calls: list[Named] = [call for sample in samples for call in signature.calls(sample)]

    def shapes(method: Method) -> list[Shape]:
        own = [call.arguments for call in calls if call.function == method.name]
        return [
            shape_of(parameter.name, parameter.type, [values[at] for values in own], text)
            for at, parameter in enumerate(method.parameters)
        ]

    operations = {x.name: list(_on_one_line(x, shapes(x))) for x in signature.operations}
    return Arguments(signature, shapes(signature.first), operations)


def _on_one_line(method: Method, shapes: Sequence[Shape]) -> Iterator[Scalar | Row]:
    for parameter, shape in zip(method.parameters, shapes, strict=True):
        item, depth = parameter.type
        if item in (STRING, CHAR) and depth <= 1:
            yield Row(Scalar(STRING)) if depth else Scalar(STRING)
        elif isinstance(shape, Scalar | Row):
            yield shape
        else:
            raise InputError(f"{parameter.name} of {method.name} is nested too deeply for a method")


def _layout(
    signature: Signature, notation: Arguments, parts: Parts
) -> tuple[Layout, dict[str, Any]]:
    """With the shape that each name has."""
    first = signature.first
    pairs = list(zip(first.parameters, notation.first, strict=True))
    layout = [part for x, shape in pairs for part in parts.layout(x.name, shape, x.type)]
    shapes = {parameter.name: shape for parameter, shape in pairs}
    if signature.operations:
        layout += parts.operations(signature.operations, notation.operations)
    for method in signature.operations:
        shapes = dict(zip(method.names, notation.operations[method.name], strict=True)) | shapes
    return tuple(layout), shapes


def _equal_sizes(places: Places) -> Iterator[Rule]:
    """Candidates, such as that two lists are equally long. The samples rule most of them out."""
    singles = [x for x in places.all if not x.axes and x.looks_numeric and len(set(x.tokens)) > 1]
    for one, other in combinations(singles, 2):
        with suppress(NotUnderstood):
            if not places.sizes.isdisjoint([one, other]) and one.tokens == other.tokens:
                phrase = f"{other.slot.label} equals {one.slot.label}"
                yield Rule(apply("==", other.ref, one.ref), guess=phrase)
