"""Finds the kinds of query that a statement lists, such as "1 x y: add y to A_x"."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ...pages.page import Page, Section
from ..formulas.terms import NotUnderstood
from .blocks import DOTS, Drawn, drawn

LEAD = r"(?:(?:type|query|operation) ?-?\$?\d\$? ?[:.] ?)?"
PIECES = r"(?:`[^`]{1,40}`|\$[^$]{1,40}\$)(?: ?(?:`[^`]{1,40}`|\$[^$]{1,40}\$))*"
SHOWN = re.compile(
    rf'{LEAD}["«]?({PIECES}|[!-9;-~]{{1,12}}(?: [A-Za-z]\w?){{0,6}}(?= ?[:—]))', re.IGNORECASE
)
NAMED = re.compile(
    rf'(?:format|form|query|as follows|given as):? ["«]?({PIECES})'
    r"|(?<![\w^,+-])([`$]?\d(?:(?:~|\\[ ,;]|[`$]? \$?)[a-z](?:_\w|_\{\w\})?\b){2,5})",
    re.IGNORECASE,
)


def variants_in(page: Page) -> list[Drawn]:
    """The input section has the last word, if it lists any."""
    for section in (page.input, page.story):
        found: dict[str | None, Drawn] = {}
        for line in _lines(section):
            found.setdefault(line.head, line)
        is_plain = all(DOTS not in line.names for line in found.values())
        if len(found) > 1 and is_plain and any(line.names for line in found.values()):
            return list(found.values())
    return []


def _lines(section: Section) -> Iterator[Drawn]:
    for passage in (passage for passage in section if not passage.is_block):
        first = SHOWN.match(passage.text)
        for match in [first] if first else NAMED.finditer(passage.text):
            text = match[1] or match[2]
            text = re.sub(r"\\(?:texttt|tt|mathtt|text)\b|\\[ ,;]|~", " ", text)
            head, _, rest = re.sub(r"[`$]", " ", text).strip(" {").partition(" ")
            with suppress(NotUnderstood):
                line = drawn(f"${rest}$") if rest.strip() else Drawn(())
                if line and not line.head and head and head.lower() not in ("note", "hint"):
                    yield line._replace(head=head.strip("{}"))
