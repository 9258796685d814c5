"""Parses HTML within limits, and finds its elements."""

from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element, TreeBuilder

from lxml import etree

from .pieces import PageError

MAX_DEPTH = 150  # A rendered fraction in a list in a judge's layout is about 60 deep.
MAX_ELEMENTS = 200_000  # A long statement with rendered formulas has about 20,000.


class _Builder:
    """Takes the parser's events. Its own tree would take quadratic time over many attributes."""

    def __init__(self) -> None:
        self.tree = TreeBuilder()
        self.root = self.tree.start("document", {})
        self.depth = self.elements = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self.depth += 1
        self.elements += 1
        if self.depth > MAX_DEPTH:
            raise PageError(f"it is nested more than {MAX_DEPTH} deep")
        if self.elements > MAX_ELEMENTS:
            raise PageError(f"it has more than {MAX_ELEMENTS:,} elements")
        self.tree.start(tag, dict(attributes))

    def end(self, tag: str) -> None:
        self.depth -= 1
        self.tree.end(tag)

    def data(self, text: str) -> None:
        self.tree.data(text)

    def close(self) -> Element:
        return self.root


def parse(html: str) -> Element:
    builder = _Builder()
    parser = etree.HTMLParser(target=builder, encoding="utf-8", huge_tree=True)  # type: ignore[arg-type]
    etree.fromstring(html.encode(errors="replace") or b" ", parser)
    return builder.root


def marks(element: Element) -> set[str]:
    """The selectors that an element fits: its tag, `#id` and each `.class`."""
    classes = ("." + name for name in element.get("class", "").split())
    return {element.tag, "#" + element.get("id", ""), *classes}


def index(root: Element, selectors: Iterable[str]) -> dict[str, list[Element]]:
    """The elements that fit each selector, in the page's order."""
    found: dict[str, list[Element]] = {selector: [] for selector in selectors}
    for element in root.iter():
        for selector in marks(element) & found.keys():
            found[selector].append(element)
    return found
