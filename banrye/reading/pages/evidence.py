"""Tells a statement from other documents that have a section on their input."""

import re
from collections.abc import Sequence

from .page import Page
from .pieces import Heading, NoStatementError, Part, Piece

NOTHING = "it has no input section and no samples"
_DESCRIBES_DATA = re.compile(
    r"\b(?:line|integer|number|string|word|character|quer(?:y|ie)|test case|standard input)s?\b"
    r"|[≤≦]|<=|\$\S|[A-Za-z]_\{?[1i]\b|줄|주어|정수|標準入力|整数|строк|числ",
    re.IGNORECASE,
)


def require_statement(page: Page, pieces: Sequence[Piece]) -> Page:
    """A judge's address or a time limit is proof enough. Other pages are judged by their words."""
    if not (page.input or page.samples or page.parameters):
        raise NoStatementError(NOTHING)
    if page.url or page.seconds or (page.parameters and page.constraints):
        return page
    for piece in pieces:
        if isinstance(piece, Heading) and piece.part is Part.MANUAL:
            raise NoStatementError(f"it has the heading {piece.text!r}, as a project's manual does")
    has_data = any(p.is_block or _DESCRIBES_DATA.search(p.text) for p in page.input)
    if not (has_data or page.samples or page.constraints):
        raise NoStatementError(
            "it has no samples or constraints, and its input section names no lines or values"
        )
    return page


def require_whole(page: Page) -> Page:
    """People may type only a part of a statement, but a web page has all of it."""
    if not (page.output or page.constraints or page.samples or page.interactive):
        raise NoStatementError("it has an input section, but no output, constraints or samples")
    return page
