"""Takes values from text as people bring it, and says exactly where it is wrong."""

import re
from collections.abc import Iterator, Sequence
from typing import NoReturn

from ...errors import InputError
from ...text import counted, excerpt, visible
from ..numbers import in_units, number
from .rules.checks import SHOWN, between
from .supply import Label, Letters, Mend, Numbers, Tokens

# Looking a token up checks its form and converts it, several times as quickly as int() would.
_SMALL = {str(number): number for number in range(-128, 1025)}
_PLAIN = re.compile(r"(?:(?:0|-?[1-9][0-9]{0,40})(?: |$))++")


class Scanner(Tokens):
    def __init__(self, text: str) -> None:
        self._lines = visible(text).split("\n")
        self._number = 0  # Of the line that is being read, from 1.
        self._tokens: list[str] | None = None  # None between lines.
        self._used = 0
        self._canonical: list[str] = []
        self._last = "the input"

    def numbers(self, rule: Numbers, count: int, label: Label) -> list[int]:
        line, used = self._tokens, self._used
        # A long input is mostly single numbers, and this spares each of them most of the work.
        if count == rule.step == 1 and not rule.decimals and line and used < len(line):
            token = line[used]
            if _PLAIN.fullmatch(token) and rule.low <= (value := int(token)) <= rule.high:
                self._used, self._last = used + 1, label(0)
                return [value]
        tokens = self._take(label, count)
        if rule.step == 1 and not rule.decimals and _PLAIN.fullmatch(" ".join(tokens)):
            values = list(map(int, tokens))
            if rule.low <= min(values) and max(values) <= rule.high:
                return values
        return self._checked(rule, tokens, label)

    def word(self, rule: Letters) -> str:
        [word] = self._take(lambda _: rule.name, 1)
        self._check_letters(rule, word, -1)
        return word

    def choice(self, name: str, words: Sequence[str]) -> int:
        [word] = self._take(lambda _: name, 1)
        if word not in words:
            self.break_rule(f"{name} must be one of {', '.join(words)}", -1)
        return words.index(word)

    def grid_rows(self, rule: Letters, count: int, mend: Mend[list[str]]) -> Iterator[str]:
        for row in range(1, count + 1):
            self.end_line()
            yield self.grid_row(rule, f"{rule.name} row {row}")

    def grid_row(self, rule: Letters, label: str) -> str:
        self._take(lambda _: label, 1)
        alphabet = rule.alphabet
        given = letters = "".join(self._tokens or ())
        if letters.strip(alphabet) and (alphabet.isupper() or alphabet.islower()):
            letters = letters.upper() if alphabet.isupper() else letters.lower()
        if stray := letters.lstrip(alphabet):
            column = len(letters) - len(stray)
            got = f"got {given[column]!r} as letter {column + 1}"
            self.break_rule(f"{label} must hold only {', '.join(alphabet)}, {got}")
        if len(letters) != rule.longest:
            self.break_rule(f"{label} must have {rule.longest} letters, got {len(letters)}")
        self._tokens = [letters]
        return letters

    def line(self, rule: Letters, *, loose: bool) -> str:
        if loose or not rule.shortest:  # Such a line may be blank, so none is skipped.
            raw = "".join(self._lines[self._number : self._number + 1]).removesuffix("\r")
            self._number += 1
            line = raw if loose else " ".join(raw.split())
        else:
            self._take(lambda _: rule.name, 1)
            line = " ".join(self._tokens or ())
        self._tokens, self._used, self._last = [line], 1, rule.name
        self._check_letters(rule, line, None)
        return line

    def plain_grid(self, rows: int, columns: int, low: int, high: int) -> list[list[int]] | None:
        lines = self._lines[self._number : self._number + rows]
        try:
            grid = [list(map(_SMALL.__getitem__, line.split(" "))) for line in lines]
        except KeyError:
            return None
        if len(grid) != rows or set(map(len, grid)) != {columns}:
            return None
        values = set().union(*grid)
        if min(values) < low or max(values) > high:
            return None
        self._canonical.append("\n".join(lines) + "\n")
        self._number, self._last = self._number + rows, "the last row"
        return grid

    def has_more(self) -> bool:
        return any(self._lines[index].strip() for index in range(self._number, len(self._lines)))

    def end_line(self) -> None:
        if self._tokens is None:
            return
        if self._used < len(self._tokens):
            self.break_rule(f"the line must end after {self._last}", 0)
        self._canonical.append(" ".join(self._tokens) + "\n")
        self._tokens = None

    def finish(self) -> str:
        self.end_line()
        if self._load():
            self.break_rule(f"the input must end after {self._last}", 0)
        return "".join(self._canonical)

    def break_rule(self, message: str, offset: int | None = None) -> NoReturn:
        place = f"line {max(1, self._number)}"
        if offset is None:
            raise InputError(f"{place}: {message}")
        line = self._lines[self._number - 1]
        rest = line.split(None, self._used + offset)[-1].lstrip()
        column, value = len(line) - len(rest) + 1, excerpt(rest.split(None, 1)[0], SHOWN)
        raise InputError(f"{place}, column {column}: {message}, got {value!r}")

    def _load(self) -> list[str]:
        """Move to the next line that is not blank, and give its tokens."""
        self._used, self._tokens = 0, []
        for index in range(self._number, len(self._lines)):
            if tokens := self._lines[index].split():
                self._number, self._tokens = index + 1, tokens
                break
        return self._tokens

    def _take(self, label: Label, count: int) -> list[str]:
        if not count:
            if not self._tokens:  # An empty list that stands alone is a blank line.
                self._tokens, self._used = [], 0
            return []
        tokens = self._tokens or self._load()
        taken = tokens[self._used : self._used + count]
        if not tokens:
            self._number += 1
            self.break_rule(f"{label(0)} is missing: the input ends here")
        if len(taken) < count:
            needs = f"the line needs {counted(self._used + count, 'value')}, got {len(tokens)}"
            self.break_rule(f"{label(len(taken))} is missing: {needs}")
        self._used += count
        self._last = label(count - 1)
        return taken

    def _checked(self, rule: Numbers, tokens: list[str], label: Label) -> list[int]:
        # A token that is far too long is refused before the slow work of converting it.
        longest = max(rule.low.bit_length(), rule.high.bit_length()) + rule.decimals + SHOWN
        values = []
        for index, token in enumerate(tokens):
            value = None
            if len(token) <= longest:
                value = in_units(token, rule.decimals) if rule.decimals else number(token)
            if (
                value is None
                or not rule.low <= value <= rule.high
                or (value - rule.low) % rule.step
            ):
                wanted = _described(rule, well_formed=value is not None)
                self.break_rule(f"{label(index)} must be {wanted}", index - len(tokens))
            values.append(value)
        return values

    def _check_letters(self, rule: Letters, text: str, offset: int | None) -> None:
        if not rule.shortest <= len(text) <= rule.longest:
            wanted = f"have {between(rule.shortest, rule.longest)} characters"
        elif text.strip(rule.alphabet):
            wanted = f"hold only characters of {rule.alphabet!r}"
        else:
            return
        got = f", got {excerpt(text, SHOWN)!r}" if offset is None else ""
        self.break_rule(f"{rule.name} must {wanted}{got}", offset)


def _described(rule: Numbers, *, well_formed: bool) -> str:
    wanted = between(rule.low, rule.high, rule.decimals)
    if rule.step > 1:
        wanted += f" in steps of {rule.step}"
    if well_formed:
        return wanted
    if rule.decimals:
        return f"a plain number with at most {counted(rule.decimals, 'decimal')}, {wanted}"
    return f"a plain integer, {wanted}"
