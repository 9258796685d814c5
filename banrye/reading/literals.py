"""The words and numbers that programs spell out. A bug often lies just beside one of them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

NOT_A_WORD = re.compile(r"^\s*#\s*(include|pragma).*|__main__|%\w+", re.MULTILINE)
QUOTED = re.compile(r""""([^"\\\s]{1,30})"|'([^'\\\s]{1,30})'""")
NUMBER = re.compile(
    r"(?<![\w.])(?:0[xX](?P<hex>[\da-fA-F]{1,16})|(?P<base>\d[\d_']{0,24})[lLuU]*"
    r"(?:\s*(?P<operator>\*\*|<<|[eE])\s*(?P<exponent>\d\d?)\b)?)"
)
PLAIN = 4  # Numbers below this come up all the time.


class Literals(NamedTuple):
    words: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()


def spelled_out_in(sources: Iterable[str]) -> Literals:
    text = NOT_A_WORD.sub("", "\n".join(sources))
    words = (double or single for double, single in QUOTED.findall(text))
    numbers = (number for number in _numbers(text) if number >= PLAIN)
    return Literals(tuple(dict.fromkeys(words)), tuple(dict.fromkeys(numbers)))


def _numbers(text: str) -> Iterator[int]:
    for match in NUMBER.finditer(text):
        if match["hex"]:
            yield int(match["hex"], 16)
            continue
        base, exponent = int(re.sub(r"\D", "", match["base"])), int(match["exponent"] or 0)
        if match["operator"] == "**":
            yield base**exponent
        else:
            yield base * (2 if match["operator"] == "<<" else 10) ** exponent
