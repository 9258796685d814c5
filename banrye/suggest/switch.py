"""Writes many edits into one source, where a number that is read at the start chooses among them.

With edits 1 and 2, the unit `i < n` becomes

    (choice < 1 || choice > 2 ? (i < n) : choice == 1 ? (i <= n) : (i > n))

but with each edit on a line of its own, so that a compiler's complaint shows which to leave out.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from .edits import Edit
from .grammars import Role, Switch
from .syntax import Unit

MARK = re.compile(r"/\*@(\d*)\*/")  # It starts an edit's text, or with no number ends it.
Rewrite = Callable[[Unit, str], str]  # It gets a unit's text with its inner units rewritten.


def numbered(edits: Iterable[Edit]) -> dict[int, Edit]:
    """Those of one unit come in a row, so that the others need only one test of the choice."""
    return dict(enumerate(sorted(edits, key=lambda edit: edit.unit[:2]), 1))


def with_edits(source: str, switch: Switch, edits: Mapping[int, Edit]) -> str:
    texts: dict[Unit, dict[int, str]] = defaultdict(dict)
    for number, edit in edits.items():
        texts[edit.unit][number] = edit.applied(source, edit.unit.start, edit.unit.end)

    def rewrite(unit: Unit, original: str) -> str:
        choice, own = switch.choice, texts[unit]
        *tested, last = own
        branches = [(f"{choice} < {min(own)} || {choice} > {last}", original)]
        branches += [(f"\n/*@{number}*/{choice} == {number}", own[number]) for number in tested]
        if unit.role is Role.STATEMENT:
            tests = "".join(f"if ({test}) {{{text}}} else " for test, text in branches)
            return f"{{{tests}\n/*@{last}*/{{{own[last]}}}\n/*@*/}}"
        cast = _cast(switch, unit)
        tests = "".join(f"{test} ? {cast}({text}) : " for test, text in branches)
        return _as_unit(switch, unit, f"{tests}\n/*@{last}*/{cast}({own[last]})\n/*@*/")

    return switch.before + _rewritten(source, texts, rewrite) + switch.after


def with_probes(source: str, switch: Switch, units: Iterable[Unit]) -> str:
    """A source that reports which of the units are reached."""

    def rewrite(unit: Unit, original: str) -> str:
        ran = switch.ran.format(unit.line)
        if unit.role is Role.STATEMENT:
            return f"{{{ran}; {original}}}"
        value = f"{_cast(switch, unit)}({original})"
        return _as_unit(switch, unit, f"{ran} ? {value} : {value}")

    return switch.before + _rewritten(source, units, rewrite) + switch.after


def blamed(text: str, line: int, edits: Mapping[int, Edit]) -> set[int]:
    """The edits that may have caused an error on this line of a switched source."""
    lines = text.split("\n", line + 1)
    if "".join(lines[line - 1 : line]).startswith("#"):
        return set()
    earlier = (MARK.match(earlier) for earlier in reversed(lines[:line]))
    if (mark := next(filter(None, earlier), None)) and mark[1]:
        return {int(mark[1])}
    # Where a switch opens, its branches may fit their place one by one, and not together.
    if len(lines) > line and (mark := MARK.match(lines[line])) and mark[1]:
        return {number for number, edit in edits.items() if edit.unit == edits[int(mark[1])].unit}
    return {number for number, edit in edits.items() if edit.alters_flow}


def _cast(switch: Switch, unit: Unit) -> str:
    return f"({unit.type})" if unit.type in switch.cast_types else ""


def _as_unit(switch: Switch, unit: Unit, expression: str) -> str:
    return (switch.step if unit.role is Role.STEP else "{}").format(f"({expression})")


def _rewritten(source: str, units: Iterable[Unit], rewrite: Rewrite) -> str:
    waiting = sorted(units, key=lambda unit: (-unit.start, unit.end))  # The first is at the end.

    def part(start: int, end: int) -> str:
        pieces = []
        while waiting and waiting[-1].start < end:
            unit = waiting.pop()
            pieces += [source[start : unit.start], rewrite(unit, part(unit.start, unit.end))]
            start = unit.end
        return "".join(pieces) + source[start:end]

    return part(0, len(source))
