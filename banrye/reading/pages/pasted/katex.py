"""Mends a paste from a page that KaTeX has rendered, as on AtCoder and CSES."""

import re
from itertools import accumulate

from .. import prose
from .rendering import MAX_SYMBOLS, Rendering, symbols_in

_LOWERED = "\u200b"  # KaTeX ends a subscript or a fraction with this, on a line of its own.
_UNEQUAL = "\n\ue020\n="  # KaTeX draws a stroke over an equals sign.
_OPENING_WORDS = re.compile(
    r"[A-Z][a-z]+,? [A-Za-z]|[A-Z][a-z]+,$|(?:Let|When|If|Since)$|\S+ [a-z]{2,} "
)


class Katex(Rendering):
    """A line break comes before a formula, and around each script. Its symbols may come first."""

    keeps_scripts = True
    shatters_layouts = True

    def mended(self, text: str) -> str:
        lines = self._single(text.replace(_UNEQUAL, "≠").split("\n"))
        lines = _folded("\n".join(lines) + "\n").split("\n")
        written = []
        for line, following in zip(lines, [*lines[1:], ""], strict=True):
            # An editor may have dropped the spaces that show where a sentence goes on.
            is_open = line.endswith(" ") or re.search(r"(?:\s[a-z]{2,}|[a-z],|^[A-Z][a-z]+)$", line)
            goes_on = following.strip() and (is_open or line.endswith(("(", "-", '"')))
            gap = "" if line.endswith(("(", "-", '"')) else " "
            written.append(_opening_formula(line) + (gap if goes_on else "\n"))
        return "".join(written)

    def answer_end(self, lines: list[str]) -> int:
        end = super().answer_end(lines)
        # A line ends with a space before a formula, and before a formula's script.
        for place, line in enumerate(lines[:end]):
            is_script = "".join(lines[place + 2 : place + 3]).startswith((" ", _LOWERED))
            is_open = line.endswith(" ") and (is_script or re.search("[A-Za-z][a-z,:]+ $", line))
            if is_open or (place and end < len(lines) and _OPENING_WORDS.match(line)):
                return place
        return end

    def _single(self, lines: list[str]) -> list[str]:
        return lines


class DoubledKatex(Katex):
    def answer_end(self, lines: list[str]) -> int:
        if (end := super().answer_end(lines)) == len(lines):
            return end
        copies, before = _Copies(lines), range(max(1, end - MAX_SYMBOLS), end)
        starts = (i for i in before if copies.last_line(i, copies.end(i)) >= end)
        return next(starts, end)

    def _single(self, lines: list[str]) -> list[str]:
        copies, kept, place = _Copies(lines), [], 0
        while place < len(lines):
            end = copies.end(place)
            last = copies.last_line(place, end)
            kept += lines[end : last + 1]
            place = last + 1
        return kept


class _Copies:
    """Finds lines of single symbols that the following text repeats, in whichever order."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        symbols = [symbols_in(line) for line in lines]
        self.starts = [0, *accumulate(map(len, symbols))]
        self.sums = [0, *accumulate(ord(symbol) ** 3 for symbol in "".join(symbols))]

    def end(self, first: int) -> int:
        """The line after the longest such run from that line."""
        best, start = first, self.starts[first]
        if self.lines[first][:1] in ("", " ", _LOWERED):
            return first
        for end in range(first + 1, min(first + MAX_SYMBOLS, len(self.lines))):
            if (line := self.lines[end - 1]).strip() and line.endswith(" "):
                break
            middle = self.starts[end]
            if self.starts[end - 1] < middle and (stop := 2 * middle - start) < len(self.sums):
                is_same = 2 * self.sums[middle] == self.sums[start] + self.sums[stop]
                best = end if is_same else best
        return best

    def last_line(self, first: int, end: int) -> int:
        """The line on which the repetition of that run ends."""
        last = end
        while self.starts[last + 1] < 2 * self.starts[end] - self.starts[first]:
            last += 1
        return last


def _opening_formula(line: str) -> str:
    """A line that may open with a formula. KaTeX puts no plain space in one."""
    word = re.split(r"[ \"-]|(?<=\d)(?=st|nd|rd|th)|(?=[ぁ-ヿ一-鿿、。])", line, maxsplit=1)[0]
    while word.endswith((".", ",", ":", ";", "?")) or (
        word.endswith(")") and word.count(")") > word.count("(") and not word.startswith("[")
    ):
        word = word[:-1]
    rest = line[len(word) :]
    is_article = word in ("A", "I") and re.match(
        r" (?!is\b|and\b|are\b|or\b|of\b|has\b|does\b|to\b|\w+s\b|in\b|such\b|be\b)[a-z]", rest
    )
    if is_article or re.fullmatch(r"\(?[A-Za-z][a-z']+|\(", word) or not word:
        return line
    return prose.formula(word) + rest


def _folded(text: str) -> str:
    """With scripts and fractions in TeX. Each pass folds those that hold no others."""
    part, end = r"([^ \n\u200b]{1,200})", r"(?: |(?=[\n≠]))"
    # Some editors drop the character that ends a subscript, and leave its line.
    text = re.sub(rf"(?<=\S \n){part}\n\n ", f"\\1\n{_LOWERED}\n ", text)
    lowered = f"\n{_LOWERED}\n{end}"
    for _ in range(3):
        text = re.sub(rf"(\w=\d)\n([∑∏])\n{part}{lowered}", r"\2_{\1}^{\3}", text)
        text = re.sub(rf"(?<=[^\s\u200b]) \n{part}\n ", r"^{\1}", text)
        text = re.sub(rf"(?<=[\w∑∏]) \n{part}\n{part}{lowered}", r"_{\1}^{\2}", text)
        text = re.sub(
            rf"(?:(?<=[≤≥<>=+−×⋅]) ?|(?<=[(,])(?<![a-z]{{2}},) )\n{part}\n{part}{lowered}",
            r"\\frac{\2}{\1}",
            text,
        )
        text = re.sub(rf"(?<=[\w)\]∣}}∑∏]) ?\n{part}{lowered}", r"_{\1}", text)
        text = re.sub(rf"(?<=\d)\n{part}\n ", r"^{\1}", text)
    return (
        re.sub(r"(?<=\d)\n(−?\d{1,2})\n(?=\n)", r"^{\1}", text)
        .replace(_LOWERED, "")
        .replace("^{′}", "'")
    )
