"""Decides how far a guess goes beyond the samples, and notes each step that it could take."""

from collections.abc import Callable, Sequence

from attrs import evolve, field, frozen

from ..inputs.facts.words import Alphabet
from .steps import Breach, Higher, Lower, NewLetter, Risk, Step, Unsorted

USUAL_LEAST = 2  # Of a number that stands alone. Many statements forbid a 1, and few a 2.
FAR_SIZE = 100  # Enough to overflow a count, or a word of bits. Most statements allow it.


@frozen
class Leeway:
    allows: Callable[[Step], bool]
    name: str = ""  # Of the value that is being guessed.
    offered: dict[Step, None] = field(factory=dict)  # All values share it.

    def of(self, name: str) -> "Leeway":
        return evolve(self, name=name)

    def low(self, values: Sequence[int], limit: int, seen: str, *, alone: bool) -> int:
        """The least of the values, or as near to the limit as is allowed."""
        risks = {limit: Risk.SAFE}
        if alone and 0 < limit < USUAL_LEAST:
            risks = {USUAL_LEAST: Risk.SAFE, limit: Risk.EDGE}
        least = min(values)
        steps = (Lower(name=self.name, risk=x, limit=end, seen=seen) for end, x in risks.items())
        return min([least, *(x.limit for x in steps if x.limit < least and self._takes(x))])

    def high(self, values: Sequence[int], limit: int, seen: str, *, is_size: bool) -> int:
        risks = {limit: Risk.SAFE}
        if is_size and limit < FAR_SIZE:
            risks[FAR_SIZE] = Risk.BOLD
        most = max(values)
        steps = (Higher(name=self.name, risk=x, limit=end, seen=seen) for end, x in risks.items())
        return max([most, *(x.limit for x in steps if x.limit > most and self._takes(x))])

    def alphabet(self, words: Sequence[str], widest: Alphabet) -> Alphabet:
        seen = frozenset("".join(words))
        step = NewLetter(name=self.name, risk=Risk.SAFE, seen=seen)
        if seen == set(widest.letters) or self._takes(step):
            return widest
        return Alphabet("".join(letter for letter in widest.letters if letter in seen))

    def breaks(self, deed: str, risk: Risk = Risk.BOLD) -> bool:
        return self._takes(Breach(name=self.name, risk=risk, deed=deed))

    def unsorts(self) -> bool:
        return self._takes(Unsorted(name=self.name, risk=Risk.BOLD))

    def _takes(self, step: Step) -> bool:
        self.offered[step] = None
        return self.allows(step)
