"""A way of showing formulas leaves its own marks on a paste, and a Rendering undoes them."""

import re
import unicodedata

from .. import prose

MAX_SYMBOLS = 120  # A formula with more keeps both of its copies.
_SENTENCE = re.compile(r"[A-Za-z]{2} [A-Za-z][^\n]{0,200}[.:!?]$|[≤≥≠×⋅−→…]")


class Rendering:
    """Text that was typed, or whose formulas are plain text or TeX."""

    keeps_scripts = False
    shatters_layouts = False

    def mended(self, text: str) -> str:
        """With each sentence on one line."""
        return prose.rejoined_tex(text)

    def answer_end(self, lines: list[str]) -> int:
        """Where a sample's explanation starts. A paste has no blank line before it."""
        is_wordy = bool(lines) and _is_words(lines[0])
        for place, line in enumerate(lines[1:], 1):
            if _is_words(line) and not (is_wordy and lines[place - 1].strip()):
                return place
        return len(lines)


def _is_words(line: str) -> bool:
    return prose.is_prose(line + " ") or bool(_SENTENCE.search(line.rstrip()))


def symbols_in(text: str) -> str:
    return re.sub(r"[\s\u200b\u2061-\u2064]", "", unicodedata.normalize("NFKC", text))
