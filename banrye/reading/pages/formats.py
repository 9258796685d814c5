"""Makes a Page from each kind of file."""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile
from unicodedata import normalize
from xml.etree.ElementTree import Element

from attrs import evolve

from . import pasted, tree
from .evidence import NOTHING, require_statement, require_whole
from .examples import Example, examples_in, examples_in_text, with_examples
from .header import with_header
from .markdown import as_html
from .page import Page, Passage
from .pieces import Heading, NoStatementError, PageError, Part, Piece, as_heading
from .prose import rejoined_tex, single_line
from .sections import page_of, several_problems
from .sites import PROBLEM_URL, SITES, home_by_style
from .walk import pieces_of

MAX_LINES = 10_000  # A paste with each symbol on a line of its own has about 2,000.
MAX_CHARACTERS = 500_000  # Of the text that a page shows. A long statement has about 20,000.
OPENING_LINES = 12  # Enough for a title, the limits, tags and a link.
_SELECTORS = {mark for site in SITES for mark in (site.sign, site.title, *site.bodies)}
_INPUT_WORD = re.compile("input|interaction|입출?력|入力|入出力|входные", re.IGNORECASE)
_MARKUP = re.compile(
    r"^ {0,3}(?:#{1,6} [^\w\n]{0,9}\w\w|```|~~~$|\*\*\w\w[\w :]{0,40}\*\*(?!\*))|</(?:p|h\d|pre)>",
    re.MULTILINE,
)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # A command that shows statements may have written these.
_BARRIERS = {
    "a check for robots": r"Just a moment|Attention Required|challenge-platform|cf-chl",
    "a login page": r"type=[\"']?password",
}


def from_html(html: str) -> Page:
    root = tree.parse(html)
    page, pieces = _read_tree(root)
    if not (page.input or page.samples):
        for barrier, pattern in _BARRIERS.items():
            if re.search(pattern, html):
                raise NoStatementError(f"{NOTHING}, and looks like {barrier}")
    page = require_whole(require_statement(page, pieces))
    return evolve(page, url=_address(html, root) or page.url)


def from_plain(text: str) -> Page:
    """People paste into a `.md` file, and keep Markdown in a `.txt` file."""
    text = _COLOUR.sub("", text)
    # A no-break space stays where no word is next to it, since it may hold a formula together.
    text = re.sub(r"(?<=[^\W\d]{2})\xa0|\xa0(?=[^\W\d]{2})", " ", normalize("NFC", text))
    return from_markdown(text) if _MARKUP.search(text) else from_text(text)


def from_markdown(markdown: str) -> Page:
    _check_text(markdown)
    page, pieces = _read_tree(tree.parse(as_html(rejoined_tex(markdown))))
    page = evolve(page, url=_link(markdown) or page.url or home_by_style(markdown))
    return require_statement(page, pieces)


def from_text(text: str) -> Page:
    _check_text(text)
    # A browser may give italic letters as characters of their own.
    plain = re.sub("[\U0001d400-\U0001d7ffℎ]+", lambda found: normalize("NFKC", found[0]), text)
    if examples := examples_in_text(plain):
        page = pasted.with_scripts(_of_a_function(pasted.pieces_in(plain), examples))
        return evolve(page, title=_bare_title(page.title), url=_link(text))
    page = pasted.page_from(_unpadded(plain.replace("\ufeff", "")))
    return evolve(page, title=_bare_title(page.title), url=_link(text) or page.url)


def _unpadded(text: str) -> str:
    """A space at a line's end shows that a formula follows, unless a terminal pads every line."""
    lines = text.split("\n")
    if all(line.endswith((" ", "\t")) for line in lines[:-1] if line):
        return "\n".join(line.rstrip(" \t") for line in lines)
    return text


def _check_text(text: str) -> None:
    if not _INPUT_WORD.search(text):  # This spares most READMEs the parsing.
        raise NoStatementError(NOTHING)
    if text.count("\n") > MAX_LINES:
        raise PageError(f"it has more than {MAX_LINES:,} lines")
    _check_length(text)


def _check_length(text: str) -> None:
    if len(text) - sum(map(text.count, " \t\n")) > MAX_CHARACTERS:
        raise PageError(f"its text has more than {MAX_CHARACTERS:,} characters")


def _read_tree(root: Element) -> tuple[Page, list[Piece]]:
    text = _shown_text(root)
    _check_length(text)
    found = tree.index(root, {*_SELECTORS, ".lang-ja", "title"})
    if examples := examples_in(root):
        page = _of_a_function(pieces := pieces_of(root), examples)
        title = page.title or "".join(map(_title, found["title"][:1]))
        return evolve(page, title=_bare_title(title)), pieces
    site = next((site for site in SITES if found[site.sign]), None)
    if site and len(found[site.sign]) > 1:
        raise several_problems(len(found[site.sign]))
    selectors = (*site.bodies, ".lang-ja") if site else (".lang-en", ".lang-ja")
    for body in *(found[selector][0] for selector in selectors if found[selector]), root:
        if body is not root:
            _drop_header(body)
        page = page_of(pieces := pieces_of(body))
        if page.input or page.samples:
            break
    titles = [*(found[site.title] if site else ()), *(() if page.title else found["title"])]
    title = _title(titles[0]) if titles else page.title
    page = evolve(page, title=_bare_title(title), url=site.home if site else home_by_style(text))
    return with_header(page, text), pieces


def _of_a_function(pieces: Sequence[Piece], examples: Sequence[Example]) -> Page:
    """The "Input" and "Output" of an example start no section. The constraints are a list."""
    titles = (x.text for x in pieces if isinstance(x, Heading) and x.level == 1)
    labels = [x for x in pieces if isinstance(x, Heading) and re.match("Input|Output", x.text)]
    page = page_of([x for x in pieces if x not in labels])
    stated = page.constraints or page.input
    items = dropwhile(lambda passage: not passage.depth, stated)
    constraints = tuple(takewhile(lambda passage: passage.depth, items)) or stated
    page = evolve(page, title=next(titles, page.title), constraints=constraints)
    return with_examples(page, examples)


def _drop_header(body: Element) -> None:
    """Codeforces has the title and the limits inside the statement's element."""
    for child in body:
        if ".header" in tree.marks(child):
            child.tag = "nav"


def _title(element: Element) -> str:
    pieces = pieces_of(element)
    return " ".join(piece.text for piece in pieces if isinstance(piece, Passage | Heading))


def _bare_title(title: str) -> str:
    """Without the judge's name, the problem's letter or number, or its rank."""
    title = single_line(title)[:200]
    rank = "(?:Bronze|Silver|Gold|Platinum|Diamond|Ruby|Unrated)[ IV]*"
    label = "(?:성공|실패|다국어|스페셜 저지|서브태스크|인터랙티브|언어 제한)"
    for pattern in (
        rf"\[{rank}\] (.+) - \d+",
        r"\[level \d\] (.+) - \d+",
        r"(?:\d+\. |코딩테스트 연습 - )(.+?)(?: - LeetCode| \| 프로그래머스.*| 🔒)?",
        r"(.+) - LeetCode",
        rf"\d+번[:：] (.+?)(?: - {rank})?",
        r"(?:CSES -|(?:[A-Z]\d?|Ex)(?: -|\.)) (.+?)(?: Editorial| 解説)?(?: /)?",
        rf"(?:\d+번 - )?(.+?)(?: ?{label})+",
    ):
        if found := re.fullmatch(pattern, title):
            return found[1]
    return title


def _shown_text(element: Element) -> str:
    if element.tag in ("script", "style", "title"):
        return ""
    parts = (f"{_shown_text(child)} {child.tail or ''}" for child in element)
    return " ".join((element.text or "", *parts))


def _address(html: str, root: Element) -> str:
    saved = re.search(r"<!-- saved from url=\(\d+\)(\S+)|SingleFile\s+url: (\S+)", html[:2000])
    addresses = [
        *(link.get("href") for link in root.iter("link") if link.get("rel") == "canonical"),
        *(meta.get("content") for meta in root.iter("meta") if meta.get("property") == "og:url"),
        *(saved.groups() if saved else ()),
    ]
    return next((url for url in addresses if url and re.fullmatch(r"https?://[!-~]+", url)), "")


def _link(text: str) -> str:
    """A problem's address in the opening lines. Further down, it may be another problem's."""
    for line in [*filter(str.strip, text.split("\n"))][:OPENING_LINES]:
        if found := PROBLEM_URL.search(line):
            return found[0]
        heading = as_heading(line.strip("#* "))
        if heading and heading.part is not Part.ASIDE:
            break
    return ""
