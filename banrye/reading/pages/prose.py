"""Writes text the way a Passage has it, and tells sentences from data."""

import re
from html import unescape

from banrye.text import visible

# No alternative reads past the next mark that could open it again, so a scan takes linear time.
_FORMULA = re.compile(
    r"""
      (?P<fence> \${6} | \${3} | \$\$ ) (?P<fenced> (?!\$) (?: \\. | (?!(?P=fence)) [^\\] )++ )
        (?P=fence)
    | \\\( (?P<round> (?: \\[^()] | [^\\] )++ ) \\\)
    | \\\[ (?P<square> (?: \\[^][] | [^\\] )++ ) \\\]
    | (?P<single>
        (?! (?<=['"\u2018\u201c(]) \$ ['"\u2019\u201d)] )  # This is the character: '$'.
        (?! \$\d [^$\\]*+ (?<=[\s,/-]) \$\d )              # This is money: $5 or $10.
        \$ (?: \\. | [^$\\] )++ \$ (?!\$\$)
      )
    """,
    re.VERBOSE | re.DOTALL,
)
_FORMULA_OR_ESCAPE = re.compile(_FORMULA.pattern + r"| \\[\\$]", _FORMULA.flags)
# Between numbers or short names, an entity is a sign that was escaped once too often. Among words,
# as in "print &lt; for it", the statement means the entity itself.
_ESCAPED_SIGN = re.compile(
    r"(?<![A-Za-z]{2})(?<=[\w)}\]|]) ?&(?:amp;){0,3}[lg][te];"
    r"(?==? ?(?![A-Za-z]{2})[A-Za-z\d(|-])",
    re.ASCII,
)
_SMALL_WORDS = (
    "the|an|is|are|of|for|we|you|in|to|there|and|or|that|this|if|be|can|has|have|with|it|on|by"
    "|each|from|as|at|than|contains|not"
)
_SMALL_WORD = re.compile(rf"(?<![^\s(])(?:{_SMALL_WORDS})(?=[ ,])", re.IGNORECASE)
_MID_SENTENCE = re.compile(rf"(?:{_SMALL_WORDS})\b(?! ?[<≤=])|[a-z]{{3,}}[,.]? [a-z(\d$]|[(≤<—]")
# A joiner after an emoji, or within a Persian word, is a part of the text.
_UNSEEN = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x9f\xad\u200e\u200f\u2060-\u2064]|(?<![^\0-\x7f])[\u200c\u200d]+"
)
_KOREAN_OR_JAPANESE = re.compile("[가-힣ぁ-ん]")
_WRAPPED_WIDTH = 70  # Editors wrap at 72 columns or more.


def formula_at(text: str, place: int) -> str:
    """The formula that starts there, with its delimiters, or nothing."""
    found = _FORMULA.match(text, place)
    return found[0] if found else ""


def unescaped(text: str) -> str:
    """Without HTML's entities, which a converter to Markdown may have escaped a second time."""
    return re.sub(r"&(?:amp;)*(#?\w{1,8};)", lambda found: unescape("&" + found[1]), text)


def formula(tex: str) -> str:
    bare = single_line(re.sub(r"(\\.)|\$", r"\1", unescaped(tex)))
    # A backslash at the end was TeX's space, and would now escape the dollar sign.
    if (len(bare) - len(bare.rstrip("\\"))) % 2:
        bare = bare[:-1].rstrip()
    return bare and f"${bare}$"


def undelimited(tex: str) -> str:
    found = _FORMULA.fullmatch(tex.strip())
    return _tex(found) if found else tex


def _tex(found: re.Match[str]) -> str:
    return found["fenced"] or found["round"] or found["square"] or found["single"][1:-1]


def marked(text: str, *, is_code: bool = False) -> str:
    """Text with each formula between single dollar signs, and every other one escaped."""
    written, start = list[str](), 0
    plain = _code if is_code else _escaped
    for found in _FORMULA_OR_ESCAPE.finditer(text):
        is_formula = found["fence"] == "$$$" if is_code else found.lastgroup is not None
        if is_formula:
            written += plain(text[start : found.start()]), formula(_tex(found))
            start = found.end()
    return "".join(written) + plain(text[start:])


def _escaped(text: str) -> str:
    text = _ESCAPED_SIGN.sub(lambda found: unescaped(found[0]), text)
    return re.sub(r"\\?\$", r"\\$", text)


def _code(text: str) -> str:
    if not (literal := text.strip()):
        return text
    escaped = literal.replace("$", r"\$").replace("`", r"\`")
    return text.replace(literal, f"`{escaped}`", 1)


def single_line(text: str) -> str:
    """With plain single spaces, and no character that would steer a terminal."""
    return " ".join(_UNSEEN.sub("", visible(text)).split())


def block(text: str) -> str:
    return "\n".join(filter(None, map(single_line, text.split("\n"))))


def is_prose(line: str) -> bool:
    """Whether a line has words of a sentence, as a sample or an input's layout does not."""
    return bool(_SMALL_WORD.search(line) or _KOREAN_OR_JAPANESE.search(line))


def rejoined_tex(text: str) -> str:
    """A paste from Baekjoon has a line break before each formula's TeX."""
    if not re.search(r"(?:[가-힣] |\()\n\$", text):
        return text
    return re.sub(r"(?<=[가-힣,]) ?\n(?=\$)", " ", text.replace("(\n$", "($"))


def is_wrapped(line: str, following: str) -> bool:
    """Whether a sentence goes on in the following line."""
    line, following = line.rstrip(), following.lstrip()
    if not line or not following or line.endswith((".", ":", "!", "?", "。")):
        return False
    last_word = line.rpartition(" ")[2]
    if line.endswith((",", "(", "≤", "<=", "—")) or re.fullmatch(_SMALL_WORDS, last_word):
        return True
    if _MID_SENTENCE.match(following):
        return is_prose(line + " ")
    return len(line) >= _WRAPPED_WIDTH and is_prose(line)
