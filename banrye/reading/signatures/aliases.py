"""Finds the names that a statement gives to parts of the arguments, such as n or u_i."""

import re
from collections.abc import Iterator, Mapping

from ...inputs.shapes import Many, Row, Shape
from .paths import INDEX
from .shaping import columns_of

_PATH = rf"(?<![-+*/] )(?P<path>[A-Za-z_]\w*(?:\[{INDEX}\])*\.length)(?! ?[-+*/])"
_NAME = (
    r"(?<![\w.])(?<![-+*/] )(?:(?P<times>\d) ?\* ?)?(?P<name>[A-Zb-z]\d?)(?: ?(?P<plus>[-+] ?\d))?"
    r"(?![\w.\[]\w| ?[-+*/]|\w)"
)
EQUATIONS = (
    rf"{_NAME} ?(?:==?|is the length of) ?(?:\S+\.length ?==? ?)*?{_PATH}",
    rf"{_PATH},? ?(?:==?|is|\(=) ?(?:\S+\.length ?==? ?)*{_NAME}",
)
_SIZES = r"`(?P<rows>[a-z]) [x×*] (?P<columns>[a-z])`"
IN_THE_STORY = (
    r"`(?P<of>\w+)`,? (?:\w+ ){0,3}?of (?:length|size) `(?P<rows>[a-z])`",
    r"(?:array|list) of `(?P<rows>[a-z])` (?:\w+ ){1,2}`(?P<of>\w+)`",
    r"`(?P<of>\w+)` (?:of|consisting of|containing|with) `(?P<rows>[a-z])` \w+",
    rf"{_SIZES}(?: [\w-]+){{1,4}} `(?P<of>\w+)`",
    rf"`(?P<of>\w+)`(?: \w+){{0,3}}? of (?:size|dimensions?) {_SIZES}",
)


class Aliases:
    def __init__(self, shapes: Mapping[str, Shape], constraints: str, story: str) -> None:
        self._shapes = shapes
        self._paths: dict[str, str] = {}
        self.equations = list(self._equations_in(story))  # As constraints would have them.
        for name in shapes:
            self._name_columns(name, f"{constraints}\n{story}")
        self._name_lengths([*constraints.replace("`", "").split("\n"), *self.equations])

    def replaced(self, text: str) -> str:
        """With a path in the place of each alias."""

        def path(match: re.Match[str]) -> str:
            return self._paths[match[1]].replace("[i]", f"[{match[2] or 'i'}]")

        names = "|".join(map(re.escape, sorted(self._paths, key=len, reverse=True))) or "(?!)"
        alias = rf"(?<![A-Za-z\d_.'\"\[])({names})(?:_?\{{?([ij])\}}?)?"
        return re.sub(rf"{alias}(?![A-Za-z\d_\[]|(?<=\ba) [a-z])", path, text)

    def _equations_in(self, story: str) -> Iterator[str]:
        for match in (match for pattern in IN_THE_STORY for match in re.finditer(pattern, story)):
            if match["of"] in self._shapes:
                yield f"{match['rows']} == {match['of']}.length"
                if columns := match.groupdict().get("columns"):
                    yield f"{columns} == {match['of']}[i].length"

    def _name_columns(self, name: str, text: str) -> None:
        shape, path = self._shapes[name], name
        if isinstance(shape, Many):
            shape, path = shape.item, f"{name}[i]"
        columns = columns_of(path, text)
        if isinstance(shape, Row) and len(columns) == shape.width:
            for at, column in enumerate(columns):
                bare = re.sub(r"_\{?[ij]\}?$", "", column)
                if bare not in self._shapes:  # Two lists may share the names of their columns.
                    self._paths[bare] = f"{self._paths.get(bare, '')}, {path}[{at}]".lstrip(", ")

    def _name_lengths(self, lines: list[str]) -> None:
        """A name stands for the first length that it is tied to, since later values may need it."""
        order = list(self._shapes)
        found = [x for line in lines for pattern in EQUATIONS for x in re.finditer(pattern, line)]
        known = [x for x in found if _argument(x) in order and x["name"] not in order]
        for match in sorted(known, key=lambda match: order.index(_argument(match))):
            path = match["path"]
            if match["plus"]:
                path = f"({path} + {-int(match['plus'].replace(' ', ''))})".replace("+ -", "- ")
            if match["times"]:
                self.equations.append(f"{path} % {match['times']} == 0")
                path = f"({path} / {match['times']})"
            self._paths.setdefault(match["name"], path)


def _argument(match: re.Match[str]) -> str:
    return re.split(r"[.\[]", match["path"])[0]
