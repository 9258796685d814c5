"""Chooses each argument's shape, from its type, its examples and what the statement says."""

import re
from collections.abc import Sequence
from typing import Any

from ...errors import InputError
from ...inputs.shapes import Grid, Many, Row, Scalar, Shape, Text, Tree
from ...inputs.signatures import ANY, CHAR, INT, LINKED_LIST, STRING, TREE, UNKNOWN, Type
from .paths import INDEX, whole_word

WIDEST_RECORD = 6  # In a longer list of a fixed length, the items are all of one kind.
SEARCH_TREE = re.compile(r"binary search trees?|\bBSTs?\b|이진 탐색 트리", re.IGNORECASE)
GRID = re.compile(r"\b(?:matrix|grid|board|image)\b|\b\w x \w\b|격자|행렬|보드", re.IGNORECASE)


def shape_of(name: str, type: Type, examples: Sequence[Any], text: str) -> Shape:
    """`text` is all that the statement says, with its paths spelled as in `grid[i].length`."""
    if type == ANY:
        raise InputError(f"nothing tells the type of {name}: give a sample, or a type hint")
    item, depth = type.item or INT, type.depth
    if item in (TREE, LINKED_LIST) and not depth:
        return _tree(examples, text) if item == TREE else Row(Scalar(INT))
    is_text = item in (STRING, CHAR)
    if not depth or (depth == 1 and item == CHAR):
        return Text(is_list=bool(depth)) if is_text else Scalar(item)
    lists = [example for example in examples if isinstance(example, list)]
    if depth == 1 and not is_text and item not in (TREE, LINKED_LIST):
        return Row(Scalar(item), _width(name, lists, text))
    inner, rows = f"{name}[i]", [row for example in lists for row in example]
    row = shape_of(inner, Type(item, depth - 1), rows, text)
    match row:
        case Text() if _is_a_grid(inner, type, lists, text):
            return Grid(row)
        case Row(cell, None) if depth == 2 and _is_a_grid(inner, type, lists, text):
            return Grid(cell)
    return Many(row)


def columns_of(name: str, text: str) -> list[str]:
    """The names of a record's items, as in "edges[i] = [u_i, v_i]"."""
    word = r"[^\W\d][\w ]*(?:\{\w+\})?"
    pattern = rf"{_pattern(name)}(?: ?==? ?|[^\[\n.]{{0,30}}[은는] | )\[({word}(?:, ?{word})+)\]"
    found = re.search(pattern, re.sub(r"`|(?<=\w) ?\([a-z_]+\)(?=[,\]])", "", text))
    return [column.strip() for column in found[1].split(",")] if found else []


def _pattern(name: str) -> str:
    return whole_word(name.partition("[")[0]) + rf"\[{INDEX}\]" * name.count("[")


def _stated_length(name: str, text: str) -> str | None:
    """What the statement sets it equal to."""
    length, equals = rf"{_pattern(name)}\.length", " ?==? ?"
    found = re.search(rf"{length}{equals}(?:\S+\.length{equals})*(\w+)|(\w+){equals}{length}", text)
    return found[1] or found[2] if found else None


def _width(name: str, lists: Sequence[Sequence[Any]], text: str) -> int | None:
    """Of a record, whose items may each have bounds of their own."""
    widths = {len(items) for items in lists if isinstance(items, list)}
    columns = columns_of(name, text)
    are_named = columns or re.search(rf"{_pattern(name)}\[\d\]", text)
    stated = _stated_length(name, text) or str(len(columns) or "")
    if stated.isdigit() and (are_named or "[" in name):
        widths.add(int(stated))
    elif (
        re.search(rf"{_pattern(name)}\.length", text)
        or "[" not in name
        or len(lists) < 3
        or (GRID.search(text) and not are_named)
    ):
        return None
    return min(widths) if len(widths) == 1 and 0 < min(widths) <= WIDEST_RECORD else None


def _is_a_grid(row: str, type: Type, lists: Sequence[Sequence[Any]], text: str) -> bool:
    for rows in lists:
        if any(isinstance(row, list | str) and " " in row for row in rows):
            return False  # A grid of letters has no spaces.
        if not all(isinstance(x, list | str) for x in rows) or len(set(map(len, rows))) > 1:
            return False
    from_zero = rf"\b0 ?(?:<=|≤) ?{_pattern(row.removesuffix('[i]'))}\.length"
    may_be_empty = re.search(from_zero, text) or [] in lists
    if _stated_length(row, text) or may_be_empty:
        return not may_be_empty  # Without a row, JSON has no place for the width.
    is_told = GRID.search(text) or not text or re.search(r"\[0\]\.length", text)
    has_rows = type.depth == 2 or any(len(rows) > 2 for rows in lists)
    return bool(is_told and has_rows and type.item != UNKNOWN)


def _tree(examples: Sequence[Any], text: str) -> Tree:
    try:
        for example in examples:
            Tree(is_sorted=True).lines(example)
    except InputError:
        return Tree()
    return Tree(is_sorted=bool(SEARCH_TREE.search(text)))
