"""Makes a Page from text that was pasted from a browser, or typed."""

import re
from collections.abc import Iterator

from attrs import evolve

from .. import prose
from ..evidence import require_statement
from ..header import TIME_LIMIT, is_header, with_header
from ..page import Page, Passage
from ..pieces import Heading, PageError, Part, Piece, Verbatim, as_heading
from ..sections import page_of, several_problems
from ..sites import site_by_style
from . import chapters
from .flattened import with_scripts as with_scripts
from .layouts import with_layouts
from .marks import rendering_of
from .rendering import Rendering

# In "- - 1 ≤ N", the second dash is an inner list's bullet, as it is in Markdown.
_BULLET = re.compile(r"( *)(?:[-*•·▪◦]|\d{1,2}[.)]) +((?:[-*•·▪◦] +){0,4})(?=\S)")
_RULE = re.compile(r"[-=_*~`]{3,}")
# MathJax 3 draws its symbols with style sheets, so a paste has a line break in their place.
_HOLE = re.compile(r"\(\n\)[ ,.]|\bintegers? (?:\n[ ,.]|, |\(\))")
_NOT_A_TITLE = re.compile(r"Task|Statistics|Submit|Results|Analysis|Tests|Queue|Hide|/|", re.I)


def page_from(text: str) -> Page:
    site = site_by_style(text)
    if (count := len(re.findall(f"(?m)^(?:{TIME_LIMIT})", text, re.IGNORECASE))) > 1:
        raise several_problems(count)
    rendering = rendering_of(text)
    title, body = _title_and_body(text)
    if site and site.footer:
        body = re.split(f"(?m)^(?:{site.footer})", body, maxsplit=1)[0]
    cut, guesses = chapters.cut(body, rendering)
    pieces: list[Piece] = [Heading(title, None)]
    for chapter in cut:
        pieces += chapter.pieces()
        pieces += _passages(chapter.text, chapter.heading.part, rendering)
    page = evolve(page_of(pieces), url=site.home if site else "", guesses=guesses)
    page = require_statement(with_header(page, text), pieces)
    if not rendering.keeps_scripts:
        page = with_scripts(page)
    if rendering.shatters_layouts:
        page = with_layouts(page, has_spaces=" \n" in body)
    return page


def pieces_in(text: str) -> list[Piece]:
    """Of a function's statement, which has no formulas. Each line is a heading or a passage."""
    pieces: list[Piece] = []
    depth = 0
    for line in filter(None, map(prose.single_line, text.split("\n"))):
        bullet = _BULLET.match(line)
        if heading := as_heading("Follow-up:" if line.startswith("Follow") else line):
            pieces.append(heading)
            depth = int(heading.part is Part.CONSTRAINTS)
        elif not pieces and not line.endswith("."):
            pieces.append(Heading(line, None))
        else:
            pieces.append(Passage(prose.marked(line[bullet.end() if bullet else 0 :]), depth))
    return pieces


def _title_and_body(text: str) -> tuple[str, str]:
    """The title stands just above the limits, and above it may be the site's menus."""
    # Codeforces can have a line break between each label and its value.
    lines = re.sub(
        r"(?mi)^(\w+ limit(?: per test)?|input|output)\n(?=\d.{0,9} (?:sec|mega|MB)|"
        r"standard \w{2,3}put$|std(?:in|out)$|[\w-]{1,40}\.(?:txt|in|out)$)",
        r"\1 ",
        text,
    ).split("\n")
    first = next((i for i, line in enumerate(lines) if chapters.is_input_heading(line)), 0)
    limits = next((i for i, line in enumerate(lines[:first]) if is_header(line.strip())), None)
    above = [i for i in range(limits or first) if not _NOT_A_TITLE.fullmatch(lines[i].strip())]
    if not above or limits == 0:
        return "", "\n".join(lines)
    place = above[-1 if limits else 0]
    title = prose.single_line(lines[place])
    if len(title) > 80 or title.endswith((".", ":")) or chapters.heading_of(title):
        return "", "\n".join(lines)
    if not limits and lines[place].endswith(" ") and lines[place + 1].strip():
        return "", "\n".join(lines)  # It is the start of a sentence, up to its first formula.
    return title, "\n".join(lines[limits or place + 1 :])


def _passages(text: str, part: Part | None, rendering: Rendering) -> Iterator[Piece]:
    if part is Part.INPUT and _HOLE.search(text):
        raise PageError("its formulas were lost in pasting. Save the page from the browser instead")
    block: list[str] = []
    for line in *_unwrapped(rendering.mended(text).split("\n")), "":
        bullet = _BULLET.match(line)
        written = prose.single_line(prose.marked(line[bullet.end() if bullet else 0 :]))
        if part is Part.INPUT and written and not bullet and _is_layout(written):
            block.append(written)
            continue
        if block:
            yield Verbatim("\n".join(block), Passage("\n".join(block), is_block=True))
            block = []
        depth = _depth(bullet) if bullet else int(part is Part.CONSTRAINTS)
        if written:
            yield Passage(written, depth)


def _depth(bullet: re.Match[str]) -> int:
    is_indented, inner_bullets = len(bullet[1]) > 1, bullet[2].split()
    return 1 + is_indented + len(inner_bullets)


def _unwrapped(lines: list[str]) -> Iterator[str]:
    sentence: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        sentence.append("" if _RULE.fullmatch(line.strip()) else line)
        if is_header(line) or _BULLET.match(following) or not prose.is_wrapped(line, following):
            yield " ".join(sentence)
            sentence = []


def _is_layout(line: str) -> bool:
    """Whether a line has only names, as in "A_1 ... A_N", and neither words nor bounds."""
    words = re.sub(r"\$[^$]*\$", "x", line)
    return not (
        prose.is_prose(words)
        or re.search(r"[<>=≤≥≦≧]|\\[lg]eq?\b|[^.]\.$|\w:$", line)
        or re.search(r"\b[A-Za-z]{3,} [a-z]{3,}\b", words)
    )
