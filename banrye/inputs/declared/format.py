"""A `read` function as a format."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import frozen

from ...errors import BanryeError
from ..fields import Input, Refusal, Rows
from ..plans import Draft, Plan, Uses
from ..tracing import Overrun, Trace
from .maker import Maker
from .notation import plain
from .planned import Planned
from .reader import Reader, run_read
from .replayer import Replayer
from .scanner import Scanner
from .sites import site_of
from .supply import Label, Letters, Numbers
from .traces import choice_field, letters_field, more_field, numbers_field
from .usage import MeasuringScanner


@frozen
class Declared:
    read: Callable[[Reader], Any]

    def parse(self, text: str) -> Input:
        scanner = _TracingScanner(plain(self.read, text))
        return Input(run_read(self.read, Reader(scanner))[1], scanner.trace.rows())

    def replay(self, rows: Rows) -> Input | Refusal:
        replayer = Replayer(rows)
        try:
            text = run_read(self.read, Reader(replayer))[1]
        except (BanryeError, Overrun):  # Past a broken rule, `read` may well crash.
            return Refusal()
        read = replayer.trace.rows()
        return Input(text, read) if replayer.is_valid else Refusal(read)

    def draw(self, plan: Plan) -> Draft:
        policy = Planned(plan)
        try:
            text: str | None = run_read(self.read, Reader(Maker(policy)))[1]
        except BanryeError:  # Past a broken rule, `read` may well crash.
            text = None
        return Draft(plan, policy.usage.uses(), text if policy.is_valid else None, policy.progress)

    def measure(self, text: str) -> Uses:
        scanner = MeasuringScanner(plain(self.read, text))
        run_read(self.read, Reader(scanner))
        return scanner.usage.uses()


class _TracingScanner(Scanner):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.trace = Trace()

    def numbers(self, rule: Numbers, count: int, label: Label) -> list[int]:
        values = super().numbers(rule, count, label)
        self.trace.add(numbers_field(site_of(rule.name), rule, values))
        return values

    def word(self, rule: Letters) -> str:
        word = super().word(rule)
        self.trace.add(letters_field(site_of(rule.name), rule, word))
        return word

    def choice(self, name: str, words: Sequence[str]) -> int:
        index = super().choice(name, words)
        self.trace.add(choice_field(site_of(name), name, words, index))
        return index

    def grid_row(self, rule: Letters, label: str) -> str:
        row = super().grid_row(rule, label)
        self.trace.add(letters_field(site_of(rule.name), rule, row))
        return row

    def line(self, rule: Letters, *, loose: bool) -> str:
        line = super().line(rule, loose=loose)
        self.trace.add(letters_field(site_of(rule.name), rule, line))
        return line

    def plain_grid(self, rows: int, columns: int, low: int, high: int) -> None:
        """There is no quick way, since each row is traced."""

    def has_more(self) -> bool:
        if more := super().has_more():
            self.trace.add(more_field(site_of("")))
        return more

    def end_line(self) -> None:
        super().end_line()
        self.trace.end_row()
