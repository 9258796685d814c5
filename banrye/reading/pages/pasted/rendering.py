"""Undoes what each way of showing formulas does to a paste."""

import re
import unicodedata
from itertools import accumulate

from .. import prose

MAX_SYMBOLS = 120  # A formula with more keeps both of its copies.
_LOWERED = "\u200b"  # KaTeX ends a subscript or a fraction with this, on a line of its own.
_UNEQUAL = "\n\ue020\n="  # KaTeX draws a stroke over an equals sign.
_SENTENCE = re.compile(r"[A-Za-z]{2} [A-Za-z][^\n]{0,200}[.:!?]$|[≤≥≠×⋅−→…]")
_SIGN = re.compile("[≤≥≠<>=×⋅−+…⋯⋮∣_^]")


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


class MathJax2(Rendering):
    """A formula is flat, and a line break follows it. Then a copy may, with a symbol on a line."""

    def mended(self, text: str) -> str:
        lines, written, place = text.split("\n"), [], 0
        while place < len(lines):
            line = lines[place]
            place += 1 + (copied := _symbols_that_repeat(line, lines, place + 1))
            goes_on = place < len(lines) and re.match(r"[ ).,;:?!'\"\]—-]", lines[place])
            if line.strip() and (goes_on or copied or _SIGN.search(line.rpartition(" ")[2])):
                start, space, last = line.rpartition(" ")
                line = start + space + _closing_formula(last)
            written.append(line + ("" if goes_on else "\n"))
        return "".join(written)


class Doubled(Rendering):
    """Each formula is flat, and stands there twice in a row: "1≤n≤1051≤n≤105"."""

    def mended(self, text: str) -> str:
        return re.sub(r"\S{2,400}", lambda word: _halved(word[0]), text)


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
            if line.endswith(" ") and (is_script or re.search("[A-Za-z][a-z,:]+ $", line)):
                return place
        return end

    def _single(self, lines: list[str]) -> list[str]:
        return lines


class DoubledKatex(Katex):
    def answer_end(self, lines: list[str]) -> int:
        if (end := super().answer_end(lines)) == len(lines):
            return end
        copies, before = _Copies(lines), range(max(1, end - MAX_SYMBOLS), end)
        return next((i for i in before if copies.last_line(i, copies.end(i)) >= end), end)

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
        symbols = [_symbols(line) for line in lines]
        self.starts = [0, *accumulate(map(len, symbols))]
        self.sums = [0, *accumulate(ord(symbol) ** 3 for symbol in "".join(symbols))]

    def end(self, first: int) -> int:
        """The line after the longest such run from that line."""
        best, start = first, self.starts[first]
        if self.lines[first].startswith((" ", _LOWERED)):
            return first
        for end in range(first + 1, min(first + MAX_SYMBOLS, len(self.lines))):
            if not self.lines[end - 1]:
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


def rendering_of(text: str) -> Rendering:
    if re.search(r"\$[^$\n]*[\\_^]", text):
        return Rendering()
    if f"\n{_LOWERED}\n" in text or re.search(r"10 \n\d|(?:Score|配点) ?: ?\n|[a-z] \n\w\n", text):
        is_doubled = re.search(r"(?m)^≤$|^(\d+)\n\1 (?:points|点)|[a-z] \n(\w)\n\2\b", text)
        return DoubledKatex() if is_doubled else Katex()
    if re.search(r"≤\S{1,40}\n(?:\)|\S{1,9}\n≤\n)|\w\n (?:\(|integers|lines)", text):
        return MathJax2()
    if any(_halved(word) != word for word in re.findall(r"(?<!\S)\S{0,200}≤\S{1,200}", text)):
        return Doubled()
    if re.search(r"(?m)^≤$", text):
        return DoubledKatex()
    if re.search(r"integers? \n[A-Za-z]\b|format:\n\n\w \n", text):
        return Katex()
    return Rendering()


def _is_words(line: str) -> bool:
    return prose.is_prose(line) or bool(_SENTENCE.search(line.rstrip()))


def _symbols(text: str) -> str:
    return re.sub(r"[\s\u200b\u2061-\u2064]", "", unicodedata.normalize("NFKC", text))


def _symbols_that_repeat(line: str, lines: list[str], first: int) -> int:
    """How many lines, from `first` on, say the end of that line again."""
    ending, copy, count = _symbols(line[-4 * MAX_SYMBOLS :]), "", 0
    for place, symbol in enumerate(lines[first : first + MAX_SYMBOLS], 1):
        copy += _symbols(symbol[: len(ending) + 1])
        if " " in symbol or not symbol or len(copy) > len(ending):
            break
        # A sum's limits change places, and a font may lack a letter.
        tail = ending[-len(copy) :]
        if _is_copy(tail, copy) or (len(copy) > 4 and "∑" in copy and sorted(tail) == sorted(copy)):
            count = place
    return count


def _is_copy(text: str, copy: str) -> bool:
    return len(text) == len(copy) and all(b in (a, "\ufffd") for a, b in zip(text, copy, strict=True))


def _halved(word: str) -> str:
    if not (parts := re.fullmatch(r"([(\"]?)(.+?)(-th|[).,;:\"]{0,3})", word)):
        return word
    for opening in parts[1], "":
        for end in range(parts.end(2), len(word) + 1):
            both = word[len(opening) : end]
            half = both[: len(both) // 2]
            if _is_copy(half, both[len(half) :]) and not re.fullmatch(r"[a-z]{3,}|\W", half):
                return opening + prose.formula(half) + word[end:]
    return word


def _closing_formula(word: str) -> str:
    """A word that ends with a formula, and may open with a bracket or a quotation mark."""
    surplus = max(0, word.count("(") - word.count(")"))
    opening = word[: min(surplus, len(word) - len(word.lstrip("("))) or word.startswith('"')]
    return opening + prose.formula(word[len(opening) :])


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
    part, end = r"([^ \n\u200b]{1,200})", r"(?: |(?=\n))"
    # Some editors drop the character that ends a subscript, and leave its line.
    text = re.sub(rf"(?<=\S \n){part}\n\n ", f"\\1\n{_LOWERED}\n ", text)
    lowered = f"\n{_LOWERED}\n{end}"
    for _ in range(3):
        text = re.sub(rf"(?<=[^\s\u200b]) \n{part}\n ", r"^{\1}", text)
        text = re.sub(rf"(?<=[\w∑∏]) \n{part}\n{part}{lowered}", r"_{\1}^{\2}", text)
        text = re.sub(rf"(?<=[≤≥<>=+−×⋅(,])(?<![a-z]{{2}},) ?\n{part}\n{part}{lowered}", r"\\frac{\2}{\1}", text)
        text = re.sub(rf"(?<=[\w)\]∣}}]) ?\n{part}{lowered}", r"_{\1}", text)
        text = re.sub(rf"(?<=\d)\n{part}\n (?=\S)", r"^{\1}", text)
    return re.sub(r"(?<=\d)\n(−?\d{1,2})\n(?=\n)", r"^{\1}", text).replace(_LOWERED, "")
