"""Brings TeX, and formulas that were typed or pasted as text, to one notation and into tokens."""

import re
from enum import Enum, auto
from typing import NamedTuple

_COMMANDS = {
    "≤": "le leq leqq leqslant",
    "≥": "ge geq geqq geqslant",
    "<": "lt",
    ">": "gt",
    "≠": "ne neq",
    "≡": "equiv",
    "∈": "in",
    "⇒": "Rightarrow implies Longrightarrow rightarrow to",
    "×": "times cdot ast",
    "…": "dots ldots cdots dotsc dotsb dotsm ddots",
    "⋮": "vdots",
    "|": "lvert rvert vert",
    "{": "lbrace {",
    "}": "rbrace }",
    "[": "lbrack",
    "]": "rbrack",
    "⌊": "lfloor",
    "⌋": "rfloor",
    "∑": "sum",
    "'": "prime",
    "#": "#",
    "~": "sim",
    " mod ": "mod bmod",
    "": "left right big Big bigl bigr Bigl Bigr displaystyle textstyle limits rm it bf !",
    " ": "quad qquad space , ; : \\",
}
COMMANDS = {name: symbol for symbol, names in _COMMANDS.items() for name in names.split()}
LOOKALIKES = str.maketrans(
    dict(zip("≦⩽≧⩾·⋅∙*−⋯（）＜＞，′︙", "≤≤≥≥××××-…()<>,'⋮", strict=True))
    | dict.fromkeys("\u2009\u202f\xa0", " ")
)
TYPED = {"<=": "≤", ">=": "≥", "!=": "≠", "=>": "⇒", "...": "…", ". . .": "…", "×××": "…"}
RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
MYRIADS = {"만": "0" * 4, "억": "0" * 8}
SIGNS = "≤≥<>≠=≡∈"

GROUP = r"\s*(\{(?:[^{}]|\{[^{}]{0,40}\}){0,80}\}|\w)"
LITERAL = r"`([^`]{1,200})`"
QUOTED = r"""(?<![A-Za-z0-9])(?:["“«]`?([^"”»`$]{1,40})`?["”»]|['‘]`?([^'’`$]{1,12})`?['’])"""
PIECE = re.compile(rf"\\\$|{QUOTED}|{LITERAL}|\$([^$]{{1,600}})\$")
THOUSANDS = re.compile(r"(?<![\d.^_])(?<!\d,)\d{1,3}(?:(?:, ?| {1,2})\d{3}(?!\d))+")
TOKEN = re.compile(
    rf"{LITERAL}|(?P<number>\d+(?:\.\d+)?(?:e\d{{1,3}}\b)?)|(?P<letters>[A-Za-z]{{2,}}'(?:t|s|re|ll)\b|[A-Za-z]+)"
    r"|(?P<word>[^\W\d_A-Za-z]+)|\S"
)
BESIDE_A_SIGN = re.compile(
    rf"[{SIGNS}] ?[A-Za-z]+ ?[{SIGNS}]|[A-Z]+ ?[{SIGNS}]|[{SIGNS}] ?[A-Z]+\b"
)
FUNCTIONS = ("min", "max")


class Kind(Enum):
    NUMBER = auto()
    NAME = auto()
    LITERAL = auto()
    WORD = auto()
    SYMBOL = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    space: str = ""  # What stands before it.
    touches: bool = False  # With the token before it, it may be a product: 2N, N(N-1).

    @property
    def source(self) -> str:
        return self.space + (f"`{self.text}`" if self.kind == Kind.LITERAL else self.text)


def tokens_of(text: str) -> list[Token]:
    """Dollar signs are gone afterwards. They only tell that a run of letters is no word."""
    tokens: list[Token] = []
    space = ""
    for piece, is_formula in _pieces(text):
        end = 0
        for match in TOKEN.finditer(piece):
            space += piece[end : match.start()]
            touches = bool(end) and (is_formula or not space)
            kind = _kind(match, is_formula, tokens[-1].text if tokens else "")
            tokens.append(Token(kind, match[1] or match[0], space[:1] and " ", touches))
            end, space = match.end(), ""
        space += piece[end:]
        if (
            is_formula
            and len(re.findall(f"[{SIGNS}]", piece)) > 1
            and piece.strip()[-1] not in SIGNS
        ):
            tokens.append(Token(Kind.SYMBOL, ""))  # A comma after this does not go on with it.
    return _with_described_names(tokens)


def _pieces(text: str) -> list[tuple[str, bool]]:
    """Each stretch of the text in our notation, and whether it was set as a formula."""
    pieces, end = [], 0
    for match in PIECE.finditer(text):
        pieces.append((_from_text(text[end : match.start()]), False))
        if tex := match[4]:
            # Words that stand in a formula split it.
            pieces += [(part, not at % 2) for at, part in enumerate(_from_tex(tex).split("$"))]
        else:
            literal = re.sub(r"^'(.+)'$", r"\1", match[1] or match[2] or match[3] or "$")
            pieces.append((f"`{literal}`", False))
        end = match.end()
    return [*pieces, (_from_text(text[end:]), False)]


def _from_tex(tex: str) -> str:
    tex = re.sub(r"\\[hv](?:space|phantom)\*?\{[^{}]*\}|\\ |~", " ", tex)
    tex = re.sub(r"\\(?:texttt|mathtt|tt)\s*\{([^{}]*)\}", lambda m: f"`{_unescaped(m[1])}`", tex)
    tex = re.sub(r"\\(?:text\w*|math\w*|operatorname|rm|it|bf)\s*\{([^{}]*)\}", _words, tex)
    tex = re.sub(r"\{\\(?:rm|it|bf)\b\s*([^{}]*)\}", r"\1", tex)
    tex = re.sub(rf"\\[dt]?frac{GROUP}{GROUP}", lambda m: f" {_term(m[1])}/{_term(m[2])} ", tex)
    tex = re.sub(rf"\\pmod{GROUP}", lambda m: f" mod {m[1].strip('{}')}", tex)
    tex = re.sub(r"\\(?:not\s*=)", "≠", tex).replace("{,}", ",")
    tex = re.sub(r"\\([lcv]?dots)(?=[A-Z])", r"\\\1 ", tex)
    tex = re.sub(r"\\([A-Za-z]+|.)", lambda m: COMMANDS.get(m[1], f" {m[1]}"), tex)
    tex = re.sub(r"\s*([_^])\s*", r"\1", _plain(tex)).replace("^'", "'").replace("^{'}", "'")
    return re.sub(r"(_[A-Za-z])(?=[A-Za-z])", r"\1 ", tex)


def _unescaped(tex: str) -> str:
    return re.sub(r"\\(\W)", r"\1", tex)


def _words(match: re.Match[str]) -> str:
    is_prose = re.search(r"\S \S|^\s*(if|or|and|for|when|where)\s*$", match[1])
    is_lowered = match.string[: match.start()].rstrip().endswith("_")
    return f"$ {match[1]} $" if is_prose else f"{{{match[1]}}}" if is_lowered else match[1]


def _term(group: str) -> str:
    inner = group.removeprefix("{").removesuffix("}").strip()
    return inner if re.fullmatch(r"\w+(\([^()]*\))?", inner) and inner[0] != "_" else f"({inner})"


def _from_text(text: str) -> str:
    """Pasting turns a_1, ..., a_n into "a1,…,an", and a_i into "ai"."""
    text = re.sub("[⁰¹²³⁴-⁹⁻]+", lambda m: f"^{{{m[0].translate(RAISED)}}}", _plain(text))
    alone, over = r"(?<![A-Za-z0-9_])([A-Za-z])", r"(?![A-Za-z0-9_])"
    text = re.sub(rf"{alone}(\d\d?|[ij]|ij){over}", r"\1_\2", text)
    return re.sub(rf"(…[, ]{{0,3}}){alone}([A-Za-z]){over}", r"\1\2_\3", text)


def _plain(text: str) -> str:
    text = re.sub(r"(?<=[a-z])’(?=[a-z])", "'", text.translate(LOOKALIKES))
    text = re.sub(r"_\{([ij])([a-zA-Z\d])\}", r"_{\1,\2}", text)
    for typed, symbol in TYPED.items():
        text = text.replace(typed, symbol)
    text = THOUSANDS.sub(_one_number, text)
    return re.sub(r"(?<=\d)(?:만(?![을의으큼이])|만(?=이[상하])|억)", lambda m: MYRIADS[m[0]], text)


def _one_number(match: re.Match[str]) -> str:
    """After a comma and a space comes the next number of a list, unless it starts with 0."""
    return match[0] if re.search(", [1-9]", match[0]) else re.sub(r"\D", "", match[0])


def _kind(match: re.Match[str], is_formula: bool, before: str) -> Kind:
    if not match["letters"]:
        kinds = {1: Kind.LITERAL, 2: Kind.NUMBER, 4: Kind.WORD}
        return kinds.get(match.lastindex or 0, Kind.SYMBOL)
    letters, text = match[0], match.string
    after = text[match.end() : match.end() + 12]
    if letters == "mod":
        return Kind.WORD
    if (
        is_formula
        or before == "_"
        or after[:1] == "_"
        or (letters in FUNCTIONS and after[:1] == "(")
    ):
        return Kind.NAME
    if len(letters) > 1:
        nearby = text[max(0, match.start() - 2) : match.end() + 2]
        return Kind.NAME if BESIDE_A_SIGN.search(nearby) else Kind.WORD
    if letters in "aAI":  # These are words too, where another word follows.
        is_word = re.match(r" (?!(and|is|are|or|to|lines)\b)[a-z]{2}| ?$", after)
        return Kind.WORD if is_word and (after or letters != "I") and after[:1] else Kind.NAME
    is_suffix = not match.start() or text[match.start() - 1] in "'’."
    is_short_form = re.match(r"\.[eg]\b", after) or (letters in "eg" and before == ".")
    return Kind.WORD if is_short_form or (letters == "s" and before and is_suffix) else Kind.NAME


def _with_described_names(tokens: list[Token]) -> list[Token]:
    """In "1 ≤ 집의 수 ≤ 100", the words between the signs are a name."""
    result: list[Token] = []
    for token in tokens:
        if token.text in ("≤", "<"):
            words = 0
            while words < len(result) and result[-1 - words].kind == Kind.WORD:
                words += 1
            if 0 < words < len(result) and result[-1 - words].text in ("≤", "<"):
                phrase = " ".join(word.text for word in result[-words:])
                result[-words:] = [Token(Kind.NAME, phrase, " ")]
        result.append(token)
    return result
