"""Words and lines of text."""

from attrs import frozen

from ....errors import ProblemError
from ..repairs.letters import Stock
from ..supply import LOADED_DICE, Letters, Page, Policy, Tokens, nearest
from .checks import disorder, has_room, need_room, require_counts


@frozen
class Word:
    allowed: Letters

    def read(self, tokens: Tokens) -> str:
        return tokens.word(self.allowed)

    def make(self, policy: Policy, page: Page) -> str:
        word = _drawn(policy, self.allowed)
        page.write([word])
        return word


@frozen
class CountedWord:
    allowed: Letters
    stock: Stock

    def read(self, tokens: Tokens) -> str:
        name, word = self.allowed.name, tokens.mended_word(self.allowed, self._mended)
        if self.stock.distinct:
            for index, _ in disorder(word, distinct=True, ordered=False):
                tokens.break_rule(f"{name} must not repeat {word[index]!r}", -1)
        require_counts(tokens, name, word, self.stock.counts)
        return word

    def make(self, policy: Policy, page: Page) -> str:
        name, shortest, longest, _ = self.allowed
        lengths = self.stock.lengths(shortest, longest)
        if not has_room(policy, name, lengths):
            return Word(self.allowed).make(policy, page)
        word = _drawn(policy, Letters(name, lengths[0], lengths[-1], self.stock.ground()))
        word = self.stock.recounted(policy.dice(0), word, policy.amount)
        page.write([word])
        return word

    def _mended(self, word: str) -> str:
        if lengths := self.stock.lengths(self.allowed.shortest, self.allowed.longest):
            word = word[: lengths[-1]].ljust(lengths[0], self.stock.ground()[0])
            return self.stock.recounted(LOADED_DICE, word, nearest)
        return word


@frozen
class Line:
    allowed: Letters
    loose: bool

    def read(self, tokens: Tokens) -> str:
        tokens.end_line()
        line = tokens.line(self.allowed, loose=self.loose)
        tokens.end_line()
        return line

    def make(self, policy: Policy, page: Page) -> str:
        from banrye.strategies import generic  # It loads NumPy, which reading does not need.

        name, shortest, longest, alphabet = self.allowed
        need_room(name, shortest, longest)
        line = policy.letters(self.allowed._replace(alphabet=alphabet.replace(" ", "") or " "))
        if " " in alphabet:
            line = generic.spaced(policy.dice(0), line, loose=self.loose)
        page.write_lines([[line]])
        return line


def _drawn(policy: Policy, allowed: Letters) -> str:
    name, shortest, longest, alphabet = allowed
    if any(map(str.isspace, alphabet)):
        raise ProblemError(
            f"r.string reads one word, but the alphabet of {name} has a space: "
            "use r.line, which reads a whole line"
        )
    need_room(name, shortest, longest)
    return policy.letters(allowed)
