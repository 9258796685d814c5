"""Finds a formula's TeX, in whichever way a page has rendered it."""

import unicodedata
from xml.etree.ElementTree import Element

from .page import PICTURE
from .prose import undelimited
from .tree import marks

_FORMULAS = {"var", "math", "mjx-container", ".katex", ".math", ".tex-span"}
# MathJax 2 puts these before the script that has the TeX.
_RENDERED = {".MathJax", ".MathJax_Display", ".MathJax_CHTML", ".MathJax_SVG", ".mjx-chtml"}
_RENDERED |= {".MathJax_SVG_Display", ".MathJax_MathML", ".MathJax_Preview"}
_AROUND = {"sub": "_{%s}", "sup": "^{%s}", "msqrt": r"\sqrt{%s}"}
_MATHML = {
    "msub": "%s_{%s}",
    "munder": "%s_{%s}",
    "msup": "%s^{%s}",
    "msubsup": "%s_{%s}^{%s}",
    "munderover": "%s_{%s}^{%s}",
    "mfrac": r"\frac{%s}{%s}",
}


def is_tex_script(element: Element) -> bool:
    return element.tag == "script" and element.get("type", "").startswith("math/tex")


def tex_of(element: Element, *, has_scripts: bool) -> str | None:
    """None for what is no formula, and nothing for a copy of one that a script holds."""
    own = marks(element)
    if own & _FORMULAS or is_tex_script(element):
        return _tex(element)
    if own & _RENDERED:
        return "" if has_scripts or ".MathJax_Preview" in own else _tex(element)
    return None


def _tex(formula: Element) -> str:
    for part in formula.iter():
        if part.tag == "annotation" or is_tex_script(part) or ".mjx-copytext" in marks(part):
            return undelimited("".join(part.itertext()))
    if (mathml := next(formula.iter("math"), None)) is not None:
        return unicodedata.normalize("NFKC", _spelled(mathml)).replace("...", "…")
    return undelimited(_spelled(formula)) or (PICTURE if len(formula) else "")


def _spelled(element: Element) -> str:
    """TeX for what has only HTML's or MathML's markup."""
    if element.tag == "img":
        return PICTURE
    parts = tuple(map(_spelled, element))
    if (form := _MATHML.get(element.tag)) and form.count("%s") == len(parts):
        return form % parts
    tails = (part + (child.tail or "") for part, child in zip(parts, element, strict=True))
    return _AROUND.get(element.tag, "%s") % ((element.text or "") + "".join(tails))
