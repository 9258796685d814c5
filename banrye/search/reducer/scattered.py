"""Deletes lines, tokens and letters that do not form a block behind their count."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from ...problem.reader import number
from .counts import FEW_LINES, MAX_HEADER, header_width
from .lines import Lines, join, picked, split, with_token
from .reduction import Reduction


def cut_typed_lines(reduction: Reduction) -> None:
    """Queries of several types, where the header has a count for each type."""
    while any(reduction.cut(count, build) for count, build in _typed(split(reduction.best))):
        pass


def _typed(lines: Lines) -> Iterator[tuple[int, "partial[str]"]]:
    places = [(i, j) for i, line in enumerate(lines[:2]) for j in range(header_width(line))]
    for row, column in places:
        groups = defaultdict(list)
        for index in range(row + 1, len(lines)):
            groups[len(lines[index]), *lines[index][:1]].append(index)
        for group in groups.values():
            if lines[row][column] == str(len(group)) and (
                len(group) > 1 or len(groups) < FEW_LINES
            ):
                yield len(group), partial(_without, lines, group, [(row, column)])
                for total in places:
                    if (number(lines[total[0]][total[1]]) or 0) > len(group):
                        yield len(group), partial(_without, lines, group, [(row, column), total])


def _without(
    lines: Lines, group: list[int], counts: Sequence[tuple[int, int]], kept: list[int]
) -> str:
    gone = set(group).difference(picked(group, kept))
    for row, column in counts:
        lines = with_token(lines, row, column, int(lines[row][column]) - len(gone))
    return join(line for index, line in enumerate(lines) if index not in gone)


def cut_uncounted(reduction: Reduction) -> None:
    """Lines, tokens and letters that no number counts; strings of one length shrink together."""
    lines = split(reduction.best)
    reduction.cut(len(lines) - 1, partial(_without, lines, list(range(1, len(lines))), []))
    misses = row = 0
    while row < len(lines := split(reduction.best)) and not reduction.tired(misses):
        line = lines[row]
        cuts = [(len(line), partial(_fewer_tokens, lines, row))] * (len(line) > 1)
        for column, token in enumerate(line[:MAX_HEADER]):
            if len(token) > 1 and (number(token) is None or len(token) > 4):
                alike = [
                    (i, j)
                    for i, other in enumerate(lines)
                    for j in range(min(len(other), MAX_HEADER))
                    if len(other[j]) == len(token) and (i, j) >= (row, column)
                ]
                for group in alike, alike[:2], alike[:1]:
                    cuts.append((len(token), partial(_fewer_letters, lines, group)))
        if any(reduction.cut(count, build) for count, build in cuts):
            misses = 0
        else:
            row, misses = row + 1, misses + 1


def _fewer_tokens(lines: Lines, row: int, kept: list[int]) -> str:
    return join([*lines[:row], picked(lines[row], kept), *lines[row + 1 :]])


def _fewer_letters(lines: Lines, places: list[tuple[int, int]], kept: list[int]) -> str:
    lines = [line.copy() for line in lines]
    for row, column in places:
        lines[row][column] = "".join(picked(lines[row][column], kept))
    return join(lines)
