"""The source of a `read` function, as it is being written."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ..facts.fact import Fact

MARK = "# guess"


class Claim(NamedTuple):
    """What a line of the source rests on. It is a guess unless every one of its facts is stated."""

    facts: Sequence[Fact]
    sentence: str
    seen: str = ""  # What the samples have.


class Script:
    def __init__(self) -> None:
        self._lines: list[str] = []
        self._depth = 0
        self.assumptions: list[str] = []

    def add(self, code: str, claim: Claim | None = None) -> None:
        facts = claim.facts if claim else ()
        if quotes := dict.fromkeys(repr(fact.stated) for fact in facts if fact.stated):
            code += f"  # stated: {'; '.join(quotes)}"
        if claim and not all(fact.stated for fact in facts):
            code += f"  {MARK}: the samples have {claim.seen}" if claim.seen else f"  {MARK}"
            self.assumptions.append(claim.sentence)
        self._lines.append("    " * self._depth + code)

    @contextmanager
    def block(self, header: str, claim: Claim | None = None) -> Iterator[None]:
        self.add(header, claim)
        self._depth += 1
        yield
        self._depth -= 1

    def text(self) -> str:
        return "\n".join(self._lines) + "\n"
