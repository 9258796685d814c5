"""The source of a guessed `read` function, as it is being written."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

MARK = "# guess"
# The names that statements give to each kind of thing.
SIZES, NUMBERS, LISTS, WORDS, COLUMNS = "NMQK", "KXYZ", "ABCD", "STUV", "ABCDEFG"
ANY_NAME = "ABCDEFGHJKMNPQSTUVWXYZ"  # R is the reader, and I, L and O look like digits.


class Unreadable(Exception):
    """The samples have a part that no call of a Reader describes."""


class Call(NamedTuple):
    """A call of the Reader, and what it takes for granted."""

    code: str
    assumption: str
    seen: str = ""  # What the samples show, against which the user can hold the guess.


class Script:
    def __init__(self) -> None:
        self._lines, self._depth = ["def read(r):"], 1
        self._taken: set[str] = set()
        self.assumptions: list[str] = []

    def name(self, preferred: str) -> str:
        """A new name in capitals. Its variable is the same in lower case."""
        doubled = (letter * times for times in count(1) for letter in ANY_NAME)
        names = (name for group in (preferred, doubled) for name in group)
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        return name

    def variable(self, word: str) -> str:
        """The word, with a number after it if it is taken."""
        names = (f"{word}_{number}" if number > 1 else word for number in count(1))
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        return name

    def add(self, code: str) -> None:
        self._lines.append("    " * self._depth + code)

    def guess(self, call: Call, into: str | None = None) -> None:
        statement = f"{into} = {call.code}" if into else call.code
        self.add(f"{statement}  {MARK}" + (f": the samples have {call.seen}" if call.seen else ""))
        self.assumptions.append(call.assumption)

    @contextmanager
    def block(self, header: str | None = None) -> Iterator[None]:
        """Indent what is added, below this header or the last line."""
        if header:
            self.add(header)
        self._depth += 1
        yield
        self._depth -= 1

    def text(self) -> str:
        return "\n".join(self._lines) + "\n"


def bundled(variables: Sequence[str]) -> str:
    return variables[0] if len(variables) == 1 else f"({', '.join(variables)})"


def quoted(text: str) -> str:
    """A literal, in double quotes where those need no escape."""
    literal = repr(text)
    return literal if '"' in text or "'" in text else f'"{literal[1:-1]}"'
