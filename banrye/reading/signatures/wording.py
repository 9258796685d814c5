"""Rewrites a constraint on a function's arguments in the statement reader's notation.

`1 <= nums.length <= 10^5` becomes `$1 <= Qqa <= 10^5$`, where Qqa is the place of that length.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from ...inputs.shapes import Shape
from ..statements.formulas.terms import NotUnderstood
from .aliases import Aliases
from .paths import INDEX, whole_word
from .places import CALLS, Parts

COUNT_OF_NODES = re.compile(
    r"(?:the )?(?:total )?number of (?:the )?nodes(?: in (?:the |each |both |either )?"
    r"(?:(?:given |original |binary |linked[- ])?(?:tree|list|BST)s?|`(\w+)`))?",
    re.IGNORECASE,
)
VALUE_OF_A_NODE = re.compile(r"\b(?:[Nn]ode|TreeNode|ListNode)\.val(?:ue)?\b")
COUNT_OF_CALLS = re.compile(
    r"(?:there will be )?(?:at most|no more than|up to) (.+?) (?:total )?(?:calls|queries$)", re.I
)
IS_A_FORMULA = re.compile(r"[<>≤≥≠]|[=!]=| = ")
HAS_WORDS = re.compile(r"[a-z]{2} [a-z]{2}| (?:or|and|for|if) |[가-힣]")
# Such a line only names or explains the parts of an argument.
EXPLAINS = re.compile(
    r"`?[\w\[\]]+ ==? \[[^\d\]]+\]`?\.?|[^\d≤<]*(?:나타냅니다|의미합니다|뜻입니다)\.?"
    r"|[^\d≤<]*\[[^\]]+\]`? ?(?:형태|형식|의 형태|로 이루)[가-힣 ]*\.?"
)
# Each wording, and the plainer one that the statement reader knows.
PLAINER = {
    r"(?i)^(?:the )?(?:inputs?|test ?cases?|tests) (?:is|are) generated (?:such|so) that,? ": "",
    r"\b(?:strings|integers|numbers|pairs|points|words|tuples|arrays)(?= (?:of|in) `)": "values",
    r"(?<=values )(?:of|in) the (?:\w+ )?(?:tree|nodes)": "`Node.val`",
    r"^Each node has a unique value": "All `Node.val` are unique",
    r"^`?(\S+) % (\d+) == 0`?$": r"`\1` is a multiple of \2",
    r"`true` or `false`|`false` or `true`": "0 or 1",
    r"'(.)' <= (\S+) <= '(.)'": r"\2` is from `'\1'` to `'\3'",
    r"_\{(\w),\}": r"_{\1},",
    r"\((?:= ?)`?[A-Za-z]`?\)|(?<=\]`) \([가-힣 ]+\)|(?<=이상, )길이 ": "",
    r"(?<=이하)인 (?:정수 )?(?:배열|문자열|리스트)입니다": "입니다",
    r"^[가-힣 ]+ (?=`?[A-Za-z]\w*`? ?[은는] )": "",
}


class Wording:
    def __init__(
        self,
        parts: Parts,
        shapes: Mapping[str, Shape],
        nodes: Sequence[str],
        constraints: str,
        story: str,
    ) -> None:
        """`nodes` are the arguments that are trees or linked lists."""
        self._parts, self._shapes, self._nodes = parts, shapes, nodes
        self.aliases = Aliases(shapes, self._with_nodes(constraints), story)

    def rewritten(self, text: str) -> str:
        if EXPLAINS.fullmatch(text):
            return ""
        if calls := COUNT_OF_CALLS.match(text.rstrip(".")):
            return f"$1 <= {self._parts.code(CALLS)} <= {calls[1].replace('`', '')}$"
        for wording, plainer in PLAINER.items():
            text = re.sub(wording, plainer, text)
        if IS_A_FORMULA.search(text) and not HAS_WORDS.search(text):
            text = f"`{text.replace('`', '')}`"
        pieces = re.split(r"`((?:[^`\\]|\\.)*)`", self._with_nodes(text).replace("``", ""))
        return "".join(self._code(x) if at % 2 else self._words(x) for at, x in enumerate(pieces))

    def _with_nodes(self, text: str) -> str:
        def lengths(match: re.Match[str]) -> str:
            names = [match[1]] if match[1] else self._nodes
            return ", ".join(f"`{name}.length`" for name in names)

        if not self._nodes:
            return text
        values = ", ".join(f"{name}[i]" for name in self._nodes)
        return VALUE_OF_A_NODE.sub(values, COUNT_OF_NODES.sub(lengths, text))

    def _code(self, code: str) -> str:
        code = code.strip()
        if re.fullmatch(r"'.*'|\".*\"", code) and not IS_A_FORMULA.search(code[2:-2]):
            return f"`{code[1:-1]}`" if code[1:-1] != " " else "spaces"
        formula = self._with_codes(code, "{}", must_be_path=False)
        if formula == code and not (IS_A_FORMULA.search(code[1:]) or re.match(r"[-\[(]*\d", code)):
            return f"`{code}`"
        formula = re.sub(r"['\"](.+?)['\"]", r"\\texttt{\1}", formula.replace("==", "="))
        return "$" + re.sub(r"\bsum\((.+?)\)", r"\\sum \1", formula) + "$"

    def _words(self, text: str) -> str:
        """In English, a name such as `words` is a word too, unless it is plainly a path."""
        must_be_path = not re.search("[가-힣]", text)
        return self._with_codes(text, "${}$", must_be_path=must_be_path).replace("==", "=")

    def _with_codes(self, text: str, form: str, *, must_be_path: bool) -> str:
        def code(match: re.Match[str]) -> str:
            name, indices, is_length = match[1], re.findall(r"\[(.*?)\]", match[2]), bool(match[3])
            is_a_word = not (indices or is_length) and (len(name) > 1 or name == "a")
            with suppress(NotUnderstood):
                if not (is_a_word and must_be_path):
                    shape = self._shapes[name]
                    return form.format(self._parts.formula(name, shape, indices, is_length))
            return match[0]

        names = "|".join(map(whole_word, self._shapes)) or "(?!)"
        path = rf"(?<!['\"])({names})((?:\[{INDEX}\])*)(\.length)?"
        return re.sub(path, code, self.aliases.replaced(text))
