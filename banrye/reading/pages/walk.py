"""Cuts any HTML into pieces."""

import re
from itertools import groupby
from xml.etree.ElementTree import Element

from . import prose
from .formulas import is_tex_script, tex_of
from .page import PICTURE, Passage
from .pieces import Heading, Part, Piece, Verbatim, as_heading, part_named
from .tree import marks

# The head is read: without a <body> tag, the parser leaves elements such as <main> in it.
_UNREAD = {"script", "style", "title", "noscript", "template", "button", "select"}
_UNREAD |= {"textarea", "nav", "footer", "del", "s", "strike", ".tex-font-style-striked"}
_UNREAD |= {".btn", ".btn-copy", ".div-btn-copy", ".input-output-copier", ".source-code-for-copy"}
_UNREAD |= {"#problem-lang-base64"}
_BLOCKS = {"p", "div", "section", "article", "center", "table", "tr", "li", "dt", "dd", "hr", "br"}
_BLOCKS |= {"details", "summary", "figure", "figcaption", "caption", "header", "main", "aside"}
_CODE = {"code", "tt", "kbd", "samp", ".tex-font-style-tt", ".ttfamily"}
_LEVELS = {f"h{level}": level for level in range(1, 7)} | {".section-title": 2}
_SCRIPTS = {"sub": "_{", "sup": "^{"}
_SIDES = ([Part.SAMPLE_INPUT, Part.SAMPLE_OUTPUT], [Part.INPUT, Part.OUTPUT])


def pieces_of(element: Element) -> list[Piece]:
    walk = _Walk(any(map(is_tex_script, element.iter("script"))))
    walk.inside(element)
    walk.end_passage()
    return walk.pieces


def exact_text(element: Element) -> str:
    """The text that a browser shows for a preformatted element."""
    parts: list[str] = []

    def add(node: Element) -> None:
        if node.text:
            parts.append(node.text)
        for child in node:
            size = len(parts)
            is_line = child.tag in _BLOCKS - {"br"}
            if is_line and parts and not parts[-1].endswith("\n"):
                parts.append("\n")
            if not marks(child) & _UNREAD:
                add(child)
                is_open = len(parts) == size or not parts[-1].endswith("\n")
                if child.tag == "br" or (is_line and is_open):
                    parts.append("\n")
            if child.tail:
                parts.append(child.tail)

    add(element)
    return "".join(parts).removeprefix("\n" if (element.text or "").startswith("\n") else "")


class _Walk:
    def __init__(self, has_scripts: bool) -> None:
        self.has_scripts = has_scripts
        self.pieces: list[Piece] = []
        self.runs: list[tuple[str, str]] = []  # The open passage: "text", "code" or "formula".
        self.depth = 0
        self.is_one_piece = False  # In a heading or a preformatted block, nothing ends the piece.

    def inside(self, element: Element, kind: str = "text") -> None:
        self.runs.append((kind, element.text or ""))
        for child in element:
            self.visit(child, kind)
            self.runs.append((kind, child.tail or ""))

    def visit(self, element: Element, kind: str) -> None:
        own, tag = marks(element), element.tag
        if (tex := tex_of(element, has_scripts=self.has_scripts)) is not None:
            self.runs.append(("formula", prose.formula(tex)))
        elif own & _UNREAD:
            return
        elif tag in ("img", "svg"):
            self.runs.append(("text", PICTURE))
        elif tag in _SCRIPTS:
            self.runs.append((kind, _SCRIPTS[tag]))
            self.inside(element, kind)
            self.runs.append((kind, "}"))
        elif self.is_one_piece:
            self.inside(element, kind)
            self.runs.append((kind, "\n" if tag in _BLOCKS else ""))
        elif tag == "pre" or (tag == "code" and element.find("br") is not None):
            passage = Passage(prose.block(self.whole(element)), self.depth, is_block=True)
            self.pieces.append(Verbatim(exact_text(element), passage))
        elif own & _CODE:
            self.inside(element, "code")
        elif levels := own & _LEVELS.keys():
            text = prose.single_line(self.whole(element).replace(PICTURE, ""))
            self.pieces.append(Heading(text, part_named(text), _LEVELS[min(levels)]))
        elif tag in ("ul", "ol"):
            self.end_passage()
            self.depth += 1
            self.apart(element)
            self.depth -= 1
        elif tag == "blockquote":
            self.quotation(element)
        elif tag == "table" and self.samples_side_by_side(element):
            return
        elif tag in _BLOCKS:
            self.apart(element, kind)
        else:
            self.inside(element, kind)
            self.runs.append((kind, " " if tag in ("td", "th") else ""))

    def apart(self, element: Element, kind: str = "text") -> None:
        self.end_passage()
        self.inside(element, kind)
        self.end_passage()

    def whole(self, element: Element) -> str:
        self.end_passage()
        self.is_one_piece = True
        self.inside(element)
        self.is_one_piece = False
        return self.written()

    def quotation(self, element: Element) -> None:
        """Markdown has no formulas in its code blocks, so it quotes an input's layout."""
        self.end_passage()
        start = len(self.pieces)
        self.apart(element)
        quoted = self.pieces[start:]
        lines = [piece.text for piece in quoted if isinstance(piece, Passage)]
        words = re.sub(r"\$[^$]*\$", "", "\n".join(lines))
        if lines and len(lines) == len(quoted) and not prose.is_prose(words):
            text = "\n".join(lines)
            self.pieces[start:] = [Verbatim(text, Passage(text, self.depth, is_block=True))]

    def samples_side_by_side(self, table: Element) -> bool:
        """Reads a table whose columns are inputs and answers, and says whether this is one."""
        rows = [*table.iterfind("tr"), *table.iterfind("*/tr")]
        if not rows or any(len(row) != 2 for row in rows) or rows[0].find("*/table") is not None:
            return False
        if [part_named("".join(cell.itertext()).strip()) for cell in rows[0]] not in _SIDES:
            return False
        self.end_passage()
        for row in rows[1:]:
            for part, cell in zip(_SIDES[0], row, strict=True):
                pre = next(cell.iter("pre"), None)
                text = exact_text(cell).strip() if pre is None else exact_text(pre)
                self.pieces += Heading("", part), Verbatim(text, Passage("", is_block=True))
        return True

    def written(self) -> str:
        runs, self.runs = [run for run in self.runs if run[1]], []
        parts = []
        for kind, group in groupby(runs, key=lambda run: run[0]):
            text = "".join(text for _, text in group)
            parts.append(text if kind == "formula" else prose.marked(text, is_code=kind == "code"))
        return "".join(parts)

    def end_passage(self) -> None:
        if text := prose.single_line(self.written()):
            heading = None if self.depth else as_heading(text)
            self.pieces.append(heading or Passage(text, self.depth))
