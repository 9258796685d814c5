"""Raises and lowers again what a paste has flattened: 105 for 10^5, and ai for a_i."""

import re
from collections.abc import Callable

from attrs import evolve

from ..page import Page, Section

_START = r"(?<![\w.^{])(?<!\d[, ])"
_END = r"(?![A-Za-z\d^]|[., ]\d{3}|\.\d)"
_SIGN_BEFORE = re.compile(r"[≤≥<>=×⋅·*−-] ?$|(?:exceeds?|most|than|to|and|modulo) \$?$|[a-z], ?$")
_SIGN_AFTER = re.compile(r"\$? ?(?:[≤≥<>+]|이하|이상|미만|보다|[을를] 넘)")
# No other powers of two are common as limits, and 256 or 210 are as likely to be meant.
_POWER = re.compile(
    rf"{_START}(?:(10)([3-9]|1[0-8])|(2)(20|3[0-2]|6[0-4])){_END}|"
    rf"{_START}(10) ?[−-] ?([2-9]|1[0-5]){_END}",
    re.ASCII,
)
_INDEXED = re.compile(
    r"(?<![A-Za-z_\\{'’])([A-Za-z])(i,?[j\d]|\d{1,2}|[ijkmnqtNMKQ])(?![A-Za-z\d_'’])"
)
_WORDS = {"am", "an", "at", "hi", "in", "it", "ok", "on", "OK", "An", "At", "In", "It", "On", "Hi"}
_PAIRS = re.compile(r"(\b([A-Za-z])[⋅·]?\(\2 ?[−+-] ?1\))2\b")  # The count of pairs: n(n-1)/2.
_RAISED = re.compile(r"\b10 ?(?:\^|\*\*)|\b1e\d")


def with_scripts(page: Page) -> Page:
    text = " ".join(p.text for p in page.story + page.input + page.constraints + page.output)
    page = _changed(page, lambda text: _PAIRS.sub(r"\\frac{\1}{2}", text))
    if not re.search(r"\b[A-Za-z]_[\w{]", text):
        firsts = (found for found in _INDEXED.finditer(text) if found[0] not in _WORDS)
        names = {found[1] for found in firsts if found[2] in ("1", "i", "j", "ij", "i,j")}
        page = _changed(page, lambda text: _INDEXED.sub(lambda f: _lowered(f, names), text))
    if _RAISED.search(text):  # A text that can show one power has lost none.
        return page
    powers: dict[str, str] = {}

    def raised(found: re.Match[str]) -> str:
        text, (start, end) = found.string, found.span()
        before = text[max(0, start - 12) : start]
        if found[5]:
            is_power = re.search(r"error|precis|accura|오차", text[max(0, start - 200) : end + 200])
        else:
            is_power = _SIGN_BEFORE.search(before) or _SIGN_AFTER.match(text, end)
        if not is_power:
            return found[0]
        base, exponent = filter(None, found.groups())
        exponent = "-" * bool(found[5]) + exponent
        powers[found[0]] = f"{base}^{exponent}"
        return f"{base}^{{{exponent}}}"

    page = _changed(page, lambda text: _POWER.sub(raised, text))
    if not powers:
        return page
    readings = ", ".join(f"{flat} as {power}" for flat, power in powers.items())
    return evolve(
        page, guesses=(*page.guesses, f"Pasting flattens powers, so it reads {readings}.")
    )


def _lowered(found: re.Match[str], names: set[str]) -> str:
    text, (start, end) = found.string, found.span()
    is_in_formula = re.search(r"(?:\$|[≤<…]|\.\.\.),? ?$", text[max(0, start - 5) : start])
    # The word "in" may follow a formula too, but then a space stands after the dollar sign.
    is_word = found[0] in _WORDS and (not is_in_formula or "$" in text[start - 3 : start - 1])
    return f"{found[1]}_{{{found[2]}}}" if found[1] in names and not is_word else text[start:end]


def _changed(page: Page, change: Callable[[str], str]) -> Page:
    def changed(section: Section) -> Section:
        return tuple(evolve(passage, text=change(passage.text)) for passage in section)

    return evolve(
        page,
        story=changed(page.story),
        input=changed(page.input),
        constraints=changed(page.constraints),
        output=changed(page.output),
    )
