"""Sorts a page's pieces into its sections and samples."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve

from banrye.text import visible

from .header import is_header
from .page import Page, Passage
from .pieces import SAMPLE_OF, Heading, PageError, Part, Piece, Verbatim

_INTERACTIVE = re.compile(
    r"this (?:is an interactive|(?:problem|task) is (?:an )?interactive)|인터랙티브 문제"
    r"|インタラクティブな問題|это интерактивная",
    re.IGNORECASE,
)
_SAMPLE_PARTS = (Part.EXAMPLES, Part.SAMPLE_INPUT, Part.SAMPLE_OUTPUT)
_KEPT_IN = {Part.INTERACTION: Part.INPUT} | dict.fromkeys(_SAMPLE_PARTS, Part.NOTES)
_OPENING = Heading("", Part.STORY)

Chapter = tuple[Heading, list[Passage | Verbatim]]


def page_of(pieces: Sequence[Piece]) -> Page:
    """A page with its sections and samples, and the title if a heading gives one."""
    title = ""
    for place, piece in enumerate(pieces):
        if isinstance(piece, Heading):
            if piece.part is None and all(map(_is_brief, pieces[:place])):
                title, pieces = piece.text, pieces[place + 1 :]
            break
    chapters = list(_chapters(pieces))
    _refuse_several(chapters)
    sections: dict[Part | None, list[Passage]] = defaultdict(list)
    for heading, body in chapters:
        part = heading.part and _KEPT_IN.get(heading.part, heading.part)
        has_sample = heading.part in SAMPLE_OF.values() and _sample(body) is not None
        passages = (p.passage if isinstance(p, Verbatim) else p for p in body[has_sample:])
        sections[part] += (p for p in passages if p.text and not is_header(p.text))
    parts = {heading.part for heading, _ in chapters}
    return Page(
        title=title,
        story=_without_copies(sections[Part.STORY], sections[Part.INPUT] + sections[Part.OUTPUT]),
        input=tuple(sections[Part.INPUT]),
        constraints=tuple(sections[Part.CONSTRAINTS]),
        output=tuple(sections[Part.OUTPUT]),
        notes=tuple(sections[Part.NOTES]),
        samples=tuple(_samples(chapters)),
        interactive=Part.INTERACTION in parts
        or any(_INTERACTIVE.search(p.text) for p in sections[Part.STORY] + sections[Part.INPUT]),
    )


def _is_brief(piece: Piece) -> bool:
    return isinstance(piece, Passage) and len(piece.text) < 80


def _chapters(pieces: Sequence[Piece]) -> Iterator[Chapter]:
    """Each heading with what follows it. Its part is the one that it has in that place."""
    cut: list[Chapter] = [(_OPENING, [])]
    for piece in pieces:
        if isinstance(piece, Heading):
            cut.append((piece, []))
        else:
            cut[-1][1].append(piece)
    above, seen = _OPENING, set[Part | None]()
    for heading, body in cut:
        part = _mended_part(heading, body, above)
        if part is None:
            is_below = heading.level > above.level and above.part not in _SAMPLE_PARTS
            is_late = bool(seen & {Part.OUTPUT, *_SAMPLE_PARTS})
            part = above.part if is_below else Part.NOTES if is_late else Part.STORY
            body.insert(0, Passage(heading.text))
            heading = above if is_below else heading
        elif part in SAMPLE_OF and (sample := _sample(body)) is not None:
            if part is Part.OUTPUT:
                is_sample = above.part is Part.SAMPLE_INPUT
            else:
                is_late = bool(seen & {Part.OUTPUT, *_SAMPLE_PARTS})
                is_sample = is_late or not re.search(r"[^\W\d]", sample)
            part = SAMPLE_OF[part] if is_sample else part
        above = evolve(heading, part=part)
        seen.add(part)
        yield above, body


def _mended_part(heading: Heading, body: list[Passage | Verbatim], above: Heading) -> Part | None:
    """A few of AtCoder's tasks have a wrong heading over the input or the output."""
    opening = body[0].text if body and isinstance(body[0], Passage) else ""
    if heading.part in (None, Part.CONSTRAINTS, Part.OUTPUT) and heading.level <= above.level:
        if re.match("(?:The i|I)nput is given from Standard Input", opening):
            return Part.INPUT
        if above.part is Part.INPUT and opening.startswith("Print "):
            return Part.OUTPUT
    return heading.part


def _refuse_several(chapters: list[Chapter]) -> None:
    order = [h for h, body in chapters if h.part in (Part.INPUT, Part.OUTPUT) and body]
    rounds = [a for a, b in pairwise(order) if (a.part, b.part) == (Part.INPUT, Part.OUTPUT)]
    if rounds and (count := rounds.count(rounds[0])) > 1:
        raise several_problems(count)


def several_problems(count: int) -> PageError:
    return PageError(f"it holds {count} problems. Save the page of the one that you want")


def _sample(body: list[Passage | Verbatim]) -> str | None:
    match body:
        case [Verbatim(exact=text), *_]:
            lines = visible(text).replace("\xa0", " ").split("\n")
            while lines and not lines[-1].strip():
                lines.pop()
            return "".join(line + "\n" for line in lines)
        case [Passage(text=text), *_] if re.fullmatch(r"`[^`\\]+`", text):
            return text[1:-1] + "\n"
    return None


def _samples(chapters: list[Chapter]) -> Iterator[tuple[str, str]]:
    """An answer belongs to the last input with its number, which need not be just before it."""
    inputs: dict[tuple[str, ...], str] = {}
    for heading, body in chapters:
        number = tuple(re.findall(r"\d+", heading.text))
        if heading.part not in SAMPLE_OF.values() or (text := _sample(body)) is None:
            continue
        if heading.part is Part.SAMPLE_INPUT:
            inputs[number] = text
        elif inputs:
            given = inputs.pop(number) if number in inputs else inputs.popitem()[1]
            if not re.match(r"\w+ = [\[\"\d-]", given):  # Those are a function's arguments.
                yield given, text


def _without_copies(story: list[Passage], later: list[Passage]) -> tuple[Passage, ...]:
    """Some archives repeat the later sections at the end of the story."""
    if not later or later[0] not in story:
        return tuple(story)
    start, copied = len(story) - story[::-1].index(later[0]) - 1, set(later)
    return (*story[:start], *(passage for passage in story[start:] if passage not in copied))
