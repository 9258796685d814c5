"""Rewrites a constraint on a function's arguments in the statement reader's notation.

`1 <= nums.length <= 10^5` becomes `$1 <= Qqa <= 10^5$`, where Qqa is the place of that length.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from ...inputs.shapes import Many, Row, Shape
from ..statements.formulas.terms import NotUnderstood
from .paths import INDEX, whole_word
from .places import CALLS, Parts
from .shaping import columns_of

PATH = rf"[A-Za-z_]\w*(?:\[{INDEX}\])*\.length"
NODES = re.compile(
    r"(?:the )?(?:total )?number of (?:the )?nodes(?: in (?:the |each |both |either )?"
    r"(?:given |original |binary |linked[- ])?(?:tree|list|BST)s?| in(?= `))?",
    re.IGNORECASE,
)
NODE_VALUES = re.compile(
    r"`?\b(?:[Nn]ode|TreeNode|ListNode)\.val(?:ue)?\b`?|(?<=values )(?:of|in) the (?:\w+ )?(?:tree|nodes)"
)
MANY_CALLS = re.compile(
    r"^(?:at most|there will be at most|no more than|up to) (.+?) (?:total )?calls\b.*", re.I
)
GENERATED = re.compile(
    r"^(?:the )?(?:inputs?|test ?cases?|tests) (?:is|are) generated (?:such|so) that,? ", re.I
)
IS_A_FORMULA = re.compile(r"[<>≤≥≠]|[=!]=| = ")
STORY_LENGTHS = (
    r"`(?P<of>\w+)`,? (?:\w+ ){0,3}?of (?:length|size) `(?P<name>[a-z])`",
    r"(?:array|list) of `(?P<name>[a-z])` (?:\w+ ){1,2}`(?P<of>\w+)`",
    r"`(?P<of>\w+)` (?:of|consisting of|containing|with) `(?P<name>[a-z])` \w+",
)
STORY_GRIDS = (
    r"`(?P<rows>[a-z]) [x×*] (?P<columns>[a-z])`(?: [\w-]+){1,4} `(?P<of>\w+)`",
    r"`(?P<of>\w+)`(?: \w+){0,3}? of (?:size|dimensions?) `(?P<rows>[a-z]) [x×*] (?P<columns>[a-z])`",
)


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
        self._aliases: dict[str, str] = {}  # A name that the statement gives to a path.
        self.equations: list[str] = []  # Between lengths, as the story has them.
        for name in shapes:
            self._name_columns(name, f"{constraints}\n{story}")
        for line in self._in_paths(constraints).replace("`", "").split("\n"):
            self._name_lengths(line)
        self._read_story(story)

    def rewritten(self, text: str) -> str:
        text = self._in_paths(GENERATED.sub("", text))
        text = re.sub(r"\((?:= ?)`?[A-Za-z]`?\)|(?<=\w\]`) \([가-힣 ]+\)", "", text)
        if calls := MANY_CALLS.match(text):
            return f"$1 <= {self._parts.code(CALLS)} <= {calls[1].replace('`', '')}$"
        if IS_A_FORMULA.search(text) and not re.search(r"[a-z]{2} [a-z]{2}|[가-힣]", text):
            text = f"`{text.replace('`', '')}`"
        pieces = re.split(r"`((?:[^`\\]|\\.)*)`", text.replace("``", ""))
        return "".join(self._code(x) if at % 2 else self._words(x) for at, x in enumerate(pieces))

    def _in_paths(self, text: str) -> str:
        if not self._nodes:
            return text
        lengths, values = (
            ", ".join(f"`{name}{ending}`" for name in self._nodes) for ending in (".length", "[i]")
        )
        text = re.sub(rf"(?:{NODES.pattern}) `(\w+)`", r"`\1.length`", text, flags=re.IGNORECASE)
        if IS_A_FORMULA.search(text):
            text = re.sub(r"\b(?:[Nn]ode|TreeNode|ListNode)\.val\b", values.replace("`", ""), text)
        return NODE_VALUES.sub(values, NODES.sub(lengths, text))

    def _name_columns(self, name: str, text: str) -> None:
        shape, path = self._shapes[name], name
        if isinstance(shape, Many):
            shape, path = shape.item, f"{name}[i]"
        columns = columns_of(path, text)
        if isinstance(shape, Row) and len(columns) == shape.width:
            for at, column in enumerate(columns):
                bare = re.sub(r"_\{?\w\}?$", "", column)
                paths = self._aliases.get(bare, "")
                self._aliases[bare] = f"{paths}, {path}[{at}]".lstrip(", ")

    def _name_lengths(self, line: str) -> None:
        for pattern in (
            rf"(?<![\w.])(?<![-+*/] )(?P<name>[A-Za-z]\w?) ?(?:==?|is the length of) ?(?P<path>{PATH})(?! ?[-+*/])",
            rf"(?<![-+*/] )(?P<path>{PATH}),? ?(?:==?|is|\(=) ?(?P<name>[A-Za-z]\w?)(?![\w.\[]| ?[-+*/])",
        ):
            for found in re.finditer(pattern, line):
                self._alias(found["name"], found["path"])

    def _read_story(self, story: str) -> None:
        found = [x for p in (*STORY_LENGTHS, *STORY_GRIDS) for x in re.finditer(p, story)]
        for match in (match for match in found if match["of"] in self._shapes):
            of, parts = match["of"], match.groupdict()
            sizes = (("name", of), ("rows", of), ("columns", f"{of}[i]"))
            for name, path in ((parts[key], f"{x}.length") for key, x in sizes if key in parts):
                if self._alias(name, path) != path:
                    self.equations.append(f"`{name} == {path}`")

    def _alias(self, name: str, path: str) -> str:
        """What the name stands for from now on."""
        return name if name in self._shapes else self._aliases.setdefault(name, path)

    def _code(self, code: str) -> str:
        code = code.strip()
        if re.fullmatch(r"'.*'|\".*\"", code) and not IS_A_FORMULA.search(code[2:-2]):
            return f"`{code[1:-1]}`" if code[1:-1] != " " else "spaces"
        formula = self._with_codes(code)
        if formula == code and not (IS_A_FORMULA.search(code[1:]) or re.match(r"[-\[(]*\d", code)):
            return f"`{code}`"
        formula = re.sub(r"['\"](.+?)['\"]", r"\\texttt{\1}", formula.replace("==", "="))
        return "$" + re.sub(r"\bsum\((.+?)\)", r"\\sum \1", formula) + "$"

    def _words(self, text: str) -> str:
        """In English, a name such as `words` is a word too, unless it is plainly a path."""
        is_korean = re.search("[가-힣]", text)
        return self._with_codes(text, "${}$", must_be_path=not is_korean).replace("==", "=")

    def _with_codes(self, text: str, form: str = "{}", *, must_be_path: bool = False) -> str:
        def alias(match: re.Match[str]) -> str:
            path = self._aliases[match[1]]
            return path.replace("[i]", f"[{match[2]}]") if match[2] else path

        def code(match: re.Match[str]) -> str:
            name, indices = match[1], re.findall(r"\[(.*?)\]", match[2])
            with suppress(NotUnderstood):
                if indices or match[3] or not must_be_path or len(name) == 1:
                    shape = self._shapes[name]
                    return form.format(
                        self._parts.formula(name, shape, indices, is_length=bool(match[3]))
                    )
            return match[0]

        if self._aliases:
            names = "|".join(map(re.escape, sorted(self._aliases, key=len, reverse=True)))
            text = re.sub(
                rf"(?<![A-Za-z\d_.'\"\[])({names})(?:_?\{{?([ij])\}}?)?(?![A-Za-z\d_.\[]|(?<=\ba) [a-z])",
                alias,
                text,
            )
        names = "|".join(
            whole_word(name) for name in self._shapes if name != "a" or not must_be_path
        )
        return re.sub(rf"(?<!['\"])({names or '(?!)'})((?:\[{INDEX}\])*)(\.length)?", code, text)
