"""Tells from a paste how its page showed formulas."""

import re

from .katex import DoubledKatex, Katex
from .mathjax import DoubledMathjax, Mathjax, halved
from .rendering import Rendering

_TEX = re.compile(r"\$[^$\n]{0,200}(?:\\[a-z]|[_^]\w)")
_KATEX = re.compile(r"\n\u200b\n|10 \n\d|(?:Score|配点) ?: ?\n|(?:integers?|string) \n[A-Za-z]\b")
_SYMBOL_LINES = re.compile(r"^≤$|^(\d{1,4})\n\1 (?:points|点)|[a-z] \n(\w)\n\2\b", re.MULTILINE)
# The formula comes before its symbols, whereas with KaTeX it comes after them.
_MATHJAX = re.compile(r"≤\S{1,40}\n(?:\)|\S{1,9}\n≤\n)|\b\w\n (?:\(|integers|lines)")
_FROM_CSES = re.compile(r"^Time limit: \d\.\d\d s$", re.MULTILINE)


def rendering_of(text: str) -> Rendering:
    if _TEX.search(text):
        return Rendering()
    has_symbol_lines = _SYMBOL_LINES.search(text)
    if _KATEX.search(text) or (has_symbol_lines and _FROM_CSES.search(text)):
        return DoubledKatex() if has_symbol_lines else Katex()
    if _MATHJAX.search(text):
        return Mathjax()
    if any("≤" in word and halved(word) != word for word in text.split()):
        return DoubledMathjax()
    return DoubledKatex() if has_symbol_lines else Rendering()
