"""Cuts plain text at its headings, and tells the samples from the words around them."""

import re
from textwrap import dedent

from attrs import evolve, frozen

from .. import prose
from ..page import Passage
from ..pieces import SAMPLE_OF, Heading, Part, Piece, Verbatim, as_heading
from .rendering import Rendering

_SIDE_BY_SIDE = re.compile(r"(Sample Input \d+)\s+(Sample Output \d+)", re.IGNORECASE)
_DECORATION = re.compile(r"Copy|복사|[-=]{3,}|```\w*|")
_DESCRIBES_INPUT = re.compile(r"\b(?:lines?|input|integers?)\b|줄에|주어진다", re.IGNORECASE)
_KOREAN = re.compile("[가-힣]")
_ONE_ANSWER = re.compile(r"\b(?:one|single|the) (?:line|integer|number|word|answer)\b", re.I)
_MORE_ANSWERS = re.compile(r"\b(?:each|every|lines|then|second|next|follow\w*|per)\b", re.I)
_BEFORE_SAMPLES = (Part.OUTPUT, Part.EXAMPLES, *SAMPLE_OF.values())


@frozen
class Chapter:
    heading: Heading
    text: str = ""  # What is not a sample.
    sample: str | None = None

    def pieces(self) -> list[Piece]:
        """Its heading and its sample."""
        if self.sample is None:
            return [self.heading]
        return [self.heading, Verbatim(self.sample, Passage("", is_block=True))]


def heading_of(line: str) -> Heading | None:
    if _SIDE_BY_SIDE.fullmatch(line.strip()):
        return Heading(line.strip(), Part.EXAMPLES)
    # A sentence that is broken at each formula may have "input" or "output" alone on a line.
    if re.fullmatch(r" [a-z]+[ ,]*|\w+ \(|[a-z]+,? ", line):
        return None
    return as_heading(prose.single_line(line))


def is_input_heading(line: str) -> bool:
    heading = heading_of(line.partition(":")[0])
    return heading is not None and heading.part is Part.INPUT


def cut(text: str, rendering: Rendering) -> tuple[list[Chapter], tuple[str, ...]]:
    """The chapters, and a sentence on each guess."""
    chapters: list[Chapter] = []
    guesses: dict[str, None] = {}
    output, is_late = "", False
    for heading, lines in _under_headings(text):
        part, body = heading.part, "\n".join(lines)
        if part in SAMPLE_OF and _is_sample(heading, body, chapters[-1].heading.part, is_late):
            part = SAMPLE_OF[part]
        if sides := _SIDE_BY_SIDE.fullmatch(heading.text):
            halves, guess = _halves(_trimmed(lines), output)
            guesses |= {guess: None} if guess else {}
            for name, side, half in zip(sides.groups(), SAMPLE_OF.values(), halves, strict=False):
                chapters.append(Chapter(Heading(name, side), sample="\n".join(half)))
        elif part in SAMPLE_OF.values():
            lines = _trimmed(lines)
            end = (
                len(lines) if part is Part.SAMPLE_INPUT else _answer_end(heading, lines, rendering)
            )
            sample = dedent("\n".join(_trimmed(lines[:end])))
            chapters.append(Chapter(evolve(heading, part=part), "\n".join(lines[end:]), sample))
        else:
            chapters.append(Chapter(heading, body))
        output += body if part is Part.OUTPUT else ""
        is_late = is_late or part in _BEFORE_SAMPLES
    return chapters, tuple(guesses)


def _under_headings(text: str) -> list[tuple[Heading, list[str]]]:
    cut: list[tuple[Heading, list[str]]] = [(Heading("", Part.STORY), [])]
    for line in text.split("\n"):
        label, _, rest = line.partition(":")
        above, lines = cut[-1]
        heading = heading_of(line)
        if rest.strip() and (labelled := heading_of(label + ":")):
            # "Note: ..." is a remark within its section, and "Output: 3" is a whole section.
            is_remark = labelled.part in (Part.NOTES, Part.ASIDE, Part.EXAMPLES)
            heading = None if is_remark and above.part not in _BEFORE_SAMPLES[1:] else labelled
        if heading and not _is_data(heading, above, lines):
            cut.append((heading, [rest.strip()] if rest.strip() else []))
        else:
            lines.append(line)
    return cut


def _is_data(heading: Heading, above: Heading, lines: list[str]) -> bool:
    """Whether a word such as "Hint" or "TASK" is a line of a sample, and no heading."""
    if above.part not in SAMPLE_OF.values() and not above.text.endswith("Copy"):
        return False
    if heading.part in (*SAMPLE_OF, *SAMPLE_OF.values()):
        return False
    return above.part in (Part.INPUT, Part.SAMPLE_INPUT) or not _trimmed(lines)


def _is_sample(heading: Heading, body: str, above: Part | None, is_late: bool) -> bool:
    """Whether "Input" or "Output" stands over a sample, and not over its description."""
    if heading.part is Part.OUTPUT:
        return above is Part.SAMPLE_INPUT
    if heading.text.endswith("Copy") or above is Part.EXAMPLES:
        return True
    if is_late:
        return not (prose.is_prose(body) and _DESCRIBES_INPUT.search(body))
    return not re.search(r"[^\W\d]", body)


def _trimmed(lines: list[str]) -> list[str]:
    """Without a button's label, a heading's underline, fences, or blank lines around them."""
    start, end = 0, len(lines)
    while start < end and _DECORATION.fullmatch(lines[start].strip()):
        if lines[start].startswith(("---", "===")) and (start or len(lines) < 3):
            break  # It is a row of a grid, or the whole answer.
        start += 1
    while start < end and lines[end - 1].strip() in ("", "```"):
        end -= 1
    return lines[start:end]


def _answer_end(heading: Heading, lines: list[str], rendering: Rendering) -> int:
    if heading.text.lower() == "outputcopy":  # Codeforces explains under a heading of its own.
        return len(lines)
    if _KOREAN.search(heading.text):  # Then an English sentence is still part of the answer.
        return next((i for i in range(1, len(lines)) if _KOREAN.search(lines[i])), len(lines))
    return rendering.answer_end(lines)


def _halves(lines: list[str], output: str) -> tuple[list[list[str]], str]:
    """Kattis has a sample in two columns, and a paste has nothing between them."""
    if "\t" in lines:  # Firefox keeps the cells apart.
        place = lines.index("\t")
        return [_trimmed(lines[:place]), _trimmed(lines[place + 1 :])], ""
    has_columns = any(re.search(r"\S(?:\t|   )\s*\S", line) for line in lines[:1])
    if len(lines) == 2 and not has_columns:
        return [lines[:1], lines[1:]], ""
    if not has_columns and _ONE_ANSWER.search(output) and not _MORE_ANSWERS.search(output):
        guess = "Pasting joined each sample to its answer, which is taken to be the last line."
        return [lines[:-1], lines[-1:]], guess
    return [], "Pasting joined a sample to its answer, so that sample is left out."
