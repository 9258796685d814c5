"""A testlib validator as a format. It must have been built with the testlib.h of this folder."""

import re
from collections.abc import Callable
from pathlib import Path

from attrs import frozen

from ...errors import InputError
from ..fields import Field, Input, Kind, Refusal, Row, Rows
from ..tracing import allowance

HEADER = Path(__file__).with_name("testlib.h")
KINDS = (Kind.NUMBERS, Kind.LETTERS, Kind.CHOICE)  # In the header's order.
REPORT = re.compile(r"\n#banrye rows\n(.*?)#banrye (valid|invalid)\n(.*)", re.DOTALL)


@frozen
class Testlib:
    run: Callable[[str], str]  # From the validator's standard input to its output.

    def parse(self, text: str) -> Input:
        report = REPORT.search(self.run("#banrye trace\n" + text))
        if not report:
            raise InputError("the validator gave no trace of it")
        return Input(text, _rows(report[1]))

    def replay(self, rows: Rows) -> Input | Refusal:
        lines = ["#banrye replay", f"{allowance(rows)} {len(rows)}", *map(_script_line, rows)]
        report = REPORT.search(self.run("\n".join(lines)))
        if not report:
            return Refusal()
        read = _rows(report[1])
        return Input(report[3], read) if report[2] == "valid" else Refusal(read)


def _script_line(row: Row) -> str:
    words: list[object] = [len(row)]
    for field in row:
        words += [field.site, KINDS.index(field.kind), len(field.values), *field.values]
    return " ".join(map(str, words))


def _rows(trace: str) -> Rows:
    return [tuple(map(_field, line.split("\t")[:-1])) for line in trace.split("\n")[:-1]]


def _field(written: str) -> Field:
    site, kind, low, high, name, *values = written.split(" ")
    bounds = (int(low), int(high)) if int(low) <= int(high) else (None, None)
    return Field(int(site), name, KINDS[int(kind)], tuple(map(int, values)), *bounds)
