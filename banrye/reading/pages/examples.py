"""Finds the examples of a problem that calls a function, on LeetCode or on Programmers."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from attrs import evolve

from banrye.errors import InputError
from banrye.inputs.calls import as_lines, first_value, named_values
from banrye.text import visible

from .page import Page
from .walk import exact_text

# Each part stops at the next "Input", so a scan takes linear time.
_EXAMPLE = re.compile(
    r"\bInput\b[:\s]*(?=[\[\w])((?:(?!\bInput\b).)*?)\s*\bOutput\b[:\s]*((?:(?!\bInput\b).)*)",
    re.DOTALL,
)
_TABLE_OF_EXAMPLES = re.compile(r"입출력 ?예")
_RESULT = re.compile(r"returns?|results?|answer|결과|반환값?", re.IGNORECASE)
_UPRIGHT = ["매개변수", "값"]  # The head of a table that is one example, with the result last.
_LOOKALIKES = str.maketrans({"\xa0": " ", "“": '"', "”": '"'})
PREFIX_UNCHECKED = (
    "Only the number that it returns is compared, and not what it leaves in the list."
)


class Example(NamedTuple):
    names: Sequence[str | None]
    arguments: Sequence[Any]
    answer: str


def with_examples(page: Page, examples: Sequence[Example]) -> Page:
    samples = []
    for example in examples:
        with suppress(InputError):
            samples.append((as_lines(example.arguments), as_lines([first_value(example.answer)])))
    has_prefix = any(re.match(r"\d+, *\w+ ?=", example.answer) for example in examples)
    return evolve(
        page,
        samples=tuple(samples),
        parameters=tuple(name or "" for name in examples[0].names),
        guesses=(*page.guesses, *[PREFIX_UNCHECKED] * has_prefix),
    )


def examples_in(root: Element) -> list[Example]:
    tables = (
        [["".join(cell.itertext()) for cell in row] for row in table.iter("tr")]
        for table in root.iter("table")
    )
    text = exact_text(root)
    return _in_words(text) or (_in_tables(tables) if _TABLE_OF_EXAMPLES.search(text) else [])


def examples_in_text(text: str) -> list[Example]:
    """A pasted table has tabs between its cells."""
    blocks = re.findall(r"(?m)(?:^.*\t.*\n?)+", "".join(_TABLE_OF_EXAMPLES.split(text, 1)[1:]))
    tables = ([line.split("\t") for line in block.splitlines()] for block in blocks)
    return _in_words(text) or _in_tables(tables)


def _in_words(text: str) -> list[Example]:
    examples = []
    for given, answer in _EXAMPLE.findall(_plain(text)):
        with suppress(InputError):
            pairs = list(named_values(given))
            names, values = [name for name, _ in pairs], [value for _, value in pairs]
            is_a_class = len(values) == 2 and all(isinstance(value, list) for value in values)
            if any(names[:1]) or is_a_class:
                examples.append(Example(names, values, answer))
    return examples


def _in_tables(tables: Iterator[list[list[str]]]) -> list[Example]:
    upright: list[Example] = []
    for table in tables:
        head, *rows = [[_plain(cell).strip() for cell in row] for row in table] or [[]]
        if head == _UPRIGHT and len(rows) > 1 and all(len(row) == 2 for row in rows):
            names, values = map(list, zip(*rows, strict=True))
            upright += _in_rows(names[:-1], [values])
        elif (names := _parameters(head)) and (examples := list(_in_rows(names, rows))):
            return examples
    return upright


def _parameters(head: list[str]) -> list[str]:
    """Their names, if this is the head of a table of examples."""
    if head and _RESULT.fullmatch(head[-1]):
        return head[:-1]
    labels = [re.fullmatch(r".+\((\w+)\)", cell, re.ASCII) for cell in head[:-1]]
    return [label[1] for label in labels if label] if all(labels) else []


def _in_rows(names: list[str], rows: list[list[str]]) -> Iterator[Example]:
    for *cells, answer in (row for row in rows if len(row) == len(names) + 1):
        with suppress(InputError):
            yield Example(names, [first_value(_as_json(cell)) for cell in cells], _as_json(answer))


def _as_json(cell: str) -> str:
    """Some tables are written as Python."""
    if '"' in cell:
        return cell
    return re.sub(r"\b(?:True|False)\b", lambda word: word[0].lower(), cell).replace("'", '"')


def _plain(text: str) -> str:
    return visible(text).translate(_LOOKALIKES)
