"""Reads edited rows again, and repairs what it can."""

from collections.abc import Iterator, Sequence

from ..fields import Rows, Site, spelled
from ..numbers import all_written, simplest
from ..tracing import Overrun, Script, Trace
from .sites import site_of
from .supply import Label, Letters, Mend, Numbers, Page, Record, Tokens
from .traces import as_numbers, choice_field, letters_field, more_field, numbers_field


class Replayer(Tokens):
    """Takes values from rows, and brings each to the nearest that is allowed."""

    def __init__(self, rows: Rows) -> None:
        self._script, self._page = Script(rows), Page()
        self.trace, self.is_valid = Trace(), True

    def numbers(self, rule: Numbers, count: int, label: Label) -> list[int]:
        site = site_of(rule.name)
        return self._put_numbers(site, rule, self._clamped(site, rule, count))

    def mended_numbers(
        self, rule: Numbers, count: int, label: Label, mend: Mend[list[int]]
    ) -> list[int]:
        site = site_of(rule.name)
        return self._put_numbers(site, rule, mend(self._clamped(site, rule, count)))

    def records(
        self, name: str, count: int, columns: Sequence[Numbers], mend: Mend[list[Record]]
    ) -> Iterator[Record]:
        sites, records = [(site_of(rule.name), rule) for rule in columns], []
        for _ in range(count):
            self._script.end_row()
            records.append(tuple(self._clamped(site, rule, 1)[0] for site, rule in sites))
        for record in mend(records):
            self.end_line()
            for (site, rule), value in zip(sites, record, strict=True):
                self._put_numbers(site, rule, [value])
            yield record

    def word(self, rule: Letters) -> str:
        return self.mended_word(rule, lambda word: word)

    def mended_word(self, rule: Letters, mend: Mend[str]) -> str:
        site, unspaced = site_of(rule.name), "".join(rule.alphabet.split())
        return self._put(site, rule, mend(self._fitted(site, rule._replace(alphabet=unspaced))))

    def choice(self, name: str, words: Sequence[str]) -> int:
        site = site_of(name)
        if not words:
            raise Overrun
        if numbers := as_numbers(words):
            [wanted] = self._script.numbers(site, 1) or (0,)
            index = min(range(len(words)), key=lambda i: abs(numbers[i] - wanted))
        else:
            word = spelled(self._script.word(site))
            index = words.index(word) if word in words else 0
        self._page.write([words[index]])
        self.trace.add(choice_field(site, name, words, index))
        return index

    def grid_rows(self, rule: Letters, count: int, mend: Mend[list[str]]) -> Iterator[str]:
        site, rows = site_of(rule.name), []
        for _ in range(count):
            self._script.end_row()
            rows.append(self._fitted(site, rule))
        for row in mend(rows):
            self.end_line()
            yield self._put(site, rule, row)

    def line(self, rule: Letters, *, loose: bool) -> str:
        site = site_of(rule.name)
        line = self._fitted(site, rule)
        if not loose:
            line = " ".join(line.split())
            self._require(len(line) >= rule.shortest)
        return self._put(site, rule, line)

    def plain_grid(self, rows: int, columns: int, low: int, high: int) -> None:
        """There is no quick way, since each row is replayed."""

    def has_more(self) -> bool:
        site = site_of("")
        if more := self._script.has_more(site):
            self._script.numbers(site, 0)
            self.trace.add(more_field(site))
        return more

    def end_line(self) -> None:
        self._page.end_line()
        self._script.end_row()
        self.trace.end_row()

    def finish(self) -> str:
        return self._page.text()

    def break_rule(self, message: str, offset: int | None = None) -> None:
        self._script.spend(1)
        self.is_valid = False

    def _require(self, condition: bool) -> None:
        if not condition:
            self.is_valid = False

    def _clamped(self, site: Site, rule: Numbers, count: int) -> list[int]:
        low, high = rule.low, rule.high
        values = list(self._script.numbers(site, count))
        values += [simplest(low, high)] * (count - len(values))
        if values and (min(values) < low or max(values) > high or rule.step > 1):
            self._require(low <= high)
            values = [max(low, min(high, value)) for value in values]
            values = [value - (value - low) % rule.step for value in values]
        return values

    def _put_numbers(self, site: Site, rule: Numbers, values: list[int]) -> list[int]:
        self._page.write(all_written(values, rule.decimals))
        self.trace.add(numbers_field(site, rule, values))
        return values

    def _fitted(self, site: Site, rule: Letters) -> str:
        text, filler = spelled(self._script.word(site))[: rule.longest], rule.alphabet.strip()[0]
        if text.strip(rule.alphabet):
            text = "".join(letter if letter in rule.alphabet else filler for letter in text)
        self._script.spend(rule.shortest - len(text))
        self._require(0 <= rule.shortest <= rule.longest)
        return text.ljust(rule.shortest, filler)

    def _put(self, site: Site, rule: Letters, text: str) -> str:
        self._page.write([text])
        self.trace.add(letters_field(site, rule, text))
        return text
