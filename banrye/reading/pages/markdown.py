"""Turns Markdown into HTML, and leaves its formulas as they are."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from . import prose
from .pieces import PageError

MAX_NESTING = 24  # Each level of a list counts twice. The parser drops whatever lies deeper.
MAX_BRACKETS = 20_000  # The parser looks for a link at each one, which is slow.
_SAMPLE_FENCE = re.compile(r"(?:in|out)put\d*\b")  # As in ```input1, or ```input1|2,3.
# A converter of AtCoder's pages leaves an inner list's first item on the line of the outer one.
_JOINED_ITEM = re.compile(r"(?<=[\w.,:;$)])(?=(?:(?:-|1\.) {3,4}){1,4}(?:-|1\.) [\w$(`*<])")
# CommonMark takes these for no emphasis where a word goes on after them, as Korean ones do.
_UNUSED_STARS = re.compile(r"(?<![\w*])\*\*(?=[^\s*])|(?<=[^\s*])\*\*(?![\d*])")
# In 2*10^5, 10**9 and "a<b and c>d", nothing is emphasis or a tag.
_ARITHMETIC = re.compile(
    r"(?<=[A-Za-z\d)])(?:\*(?=[A-Za-z\d(])|\*\*(?=\d))|<(?=\w{1,9} [^=<>]{1,80}>)"
)


def as_html(markdown: str) -> str:
    if markdown.count("[") > MAX_BRACKETS:
        raise PageError(f"it has more than {MAX_BRACKETS:,} brackets")
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING}).enable("table")
    parser.inline.ruler.before("escape", "mathematics", _mathematics)
    tokens = parser.parse(_JOINED_ITEM.sub("\n", markdown))
    for token in tokens:
        if token.level >= MAX_NESTING - 1:
            raise PageError("its lists or quotations are nested too deeply")
        if token.type == "code_block" and re.match(r"\s*</?[a-z]+[ >]", token.content):
            token.type = "html_block"  # BaekjoonHub keeps the indentation of the judge's HTML.
        elif token.type == "fence" and (sample := _SAMPLE_FENCE.match(token.info)):
            token.type = "html_block"
            fence = parser.renderer.render([token.copy(type="code_block")], parser.options, {})
            token.content = f"<h6>Sample {sample[0]}</h6>{fence}"
        elif token.children:
            _keep_line_breaks(token.children)
            _drop_leftovers(token.children)
    return str(parser.renderer.render(tokens, parser.options, {}))


def _mathematics(state: StateInline, silent: bool) -> bool:
    """An inline rule that passes on formulas, and escaped dollar signs, untouched."""
    arithmetic = _ARITHMETIC.match(state.src, state.pos)
    text = arithmetic[0] if arithmetic else prose.formula_at(state.src, state.pos)
    if state.src.startswith(r"\$", state.pos):
        text = r"\$"
    # Markdown escapes plain brackets in the way that TeX opens a displayed formula.
    if not text or text.startswith(r"\[") or state.pos + len(text) > state.posMax:
        return False
    if not silent:
        state.push("text", "", 0).content = text
    state.pos += len(text)
    return True


def _keep_line_breaks(tokens: list[Token]) -> None:
    """People type a constraint on each line, and do not mean them to run together."""
    breaks = [token for token in tokens if token.type == "softbreak"]
    texts = ("\n" if t.type == "softbreak" else t.content.replace("\n", " ") for t in tokens)
    for token, (line, following) in zip(breaks, pairwise("".join(texts).split("\n")), strict=True):
        if not prose.is_wrapped(line, following):
            token.type = "hardbreak"


def _drop_leftovers(tokens: list[Token]) -> None:
    for token in tokens:
        if token.type == "text":
            token.content = _UNUSED_STARS.sub("", token.content)
        elif token.type == "code_inline" and "&amp;" in token.content:
            token.content = prose.unescaped(token.content)
