"""Spells each way to speak of a part of an argument as a path, such as `grid[i].length`."""

import re
from collections.abc import Iterable

INDEX = r"[\w +-]{1,9}"
_EACH = r"(?:각|모든) "
_ITEMS = rf"(?:{_EACH})?(?:원소|문자열|단어)들?의?"
_OF = r"(?: 배열)?(?:의| ?에 담긴|에 있는)? ?"
# What follows a name in Korean, and the path that it means. The first that fits is taken.
_KOREAN = {
    rf"{_OF}{_ITEMS} 길이의 총?합": "∑",
    rf"{_OF}(?:{_ITEMS}|열의?|가로(?:\(열\))?|각 행의) 길이": "[i].length",
    rf"{_OF}(?:행의? |세로(?:\(행\))? )?(?:길이|크기)|{_OF}원소의? (?:개수|수)": ".length",
    rf"{_OF}(?:{_EACH})?(?:원소|행|문자열)들?(?:의 (?:값|범위))?(?=\W|[은는이가]|$)": "[i]",
}


def whole_word(name: str) -> str:
    return rf"(?<![A-Za-z\d_.]){re.escape(name)}(?![A-Za-z\d_])"


def with_paths(text: str, names: Iterable[str]) -> str:
    text = re.sub(r"(?<=\]) (?=\[\d\])", "", text)
    text = re.sub(r"\.(?:size|length)(?:\(\))?", ".length", text)
    text = re.sub(rf"\blen\((\w+(?:\[{INDEX}\])*)\)", r"\1.length", text)
    for name in filter(None, names):
        path = rf"({whole_word(name)}(?:\[{INDEX}\])*)"
        text = re.sub(rf"(`?){path}\1[은는] 길이가? (?=\d+ ?이상)", r"`\2.length`는 ", text)
        text = re.sub(rf"(`?){path}\1[은는] 길이가? (\d+)인 [가-힣 ]+", r"`\2.length == \3`", text)
        for words, ending in _KOREAN.items():
            spelled = r"sum(\2[i].length)" if ending == "∑" else rf"\2{ending}"
            text = re.sub(rf"(`?){path}\1(?:{words})", rf"`{spelled}`", text)
    return text.replace("[i][i]", "[i][j]")


def as_text(line: str) -> str:
    """As a person would type it."""
    return re.sub(r"([_^])\{(\w+)\}", r"\1\2", line.replace("`", ""))
