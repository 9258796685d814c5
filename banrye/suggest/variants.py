"""Turns edits into solvers, with as few builds as the language allows."""

import math
import re
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial

from attrs import frozen

from ..errors import BanryeError, CompileError
from ..problem.case import PLAIN, Case, Setup
from ..problem.solver import Outcome
from ..programs.program import Program
from ..programs.session import Files
from . import switch
from .edits import Edit
from .grammars import CHOICE_FILE, RAN, Role, Switch
from .syntax import Syntax

SOURCE_FILE = ".banrye-source"  # The Python host runs it in place of the program.
MOST_AT_ONCE = 700  # Edits in one build. A Java method may have 64 KB.
MOST_ROUNDS = 8  # Of building, and leaving out the edits that the compiler refuses.
TRACED = f"""
def banrye_trace():
    import os, sys, threading
    seen = set()
    def trace(frame, event, argument):
        if frame.f_code.co_filename != "solution":
            return None
        if frame.f_lineno not in seen:
            seen.add(frame.f_lineno)
            os.write(2, b"{RAN} %d\\n" % frame.f_lineno)
        return trace
    threading.settrace(trace)
    sys.settrace(trace)
banrye_trace()
exec(compile(SOURCE, "solution", "exec"), globals())
"""


@frozen
class Variant:
    """A program, with the files that make it run one edit."""

    program: Program
    files: Files

    @property
    def name(self) -> str:
        return self.program.name

    @property
    def seconds(self) -> float:
        return self.program.seconds

    def prepare(self) -> None:
        self.program.prepare()

    def run(
        self, text: str, setup: Setup = PLAIN, *, fresh: bool = False, seconds: float | None = None
    ) -> Outcome:
        return self.program.run(text, setup, fresh=fresh, seconds=seconds, files=self.files)


Variants = dict[Edit, Variant]


def unedited(variant: Variant) -> Variant:
    return _choosing(variant.program, 0)


def lines_run(program: Program, syntax: Syntax, case: Case, seconds: float) -> set[int]:
    """The first lines of the units that the case reaches, or of all if that cannot be told."""
    units = [unit for unit in syntax.units if unit.role is not Role.FIXED]
    if how := syntax.grammar.switch:
        probed = program.rewritten(switch.with_probes(syntax.source, how, units), how.flags)
        variant = _choosing(probed, 0)
    else:
        variant = _sending(program, f"SOURCE = {syntax.source!r}{TRACED}")
    with suppress(BanryeError):
        errors = variant.run(case.text, case.setup, seconds=seconds).errors
        if lines := re.findall(rf"{RAN} (\d+)", errors):
            return set(map(int, lines))
    return {unit.line for unit in units}


def variants(
    program: Program,
    syntax: Syntax,
    edits: Sequence[Edit],
    jobs: int,
    deadline: float,
    tick: Callable[[], None],
) -> Variants:
    """Those of the edits that compile before the deadline, in their order."""
    if not (how := syntax.grammar.switch):
        # A program of its own keeps what edits do to the file habits away from the user's.
        host = program.rewritten(syntax.source)
        host.prepare()
        return {edit: _sending(host, edit.applied(syntax.source)) for edit in edits}
    fixed = [edit for edit in edits if edit.unit.role is Role.FIXED]
    free = [edit for edit in edits if edit.unit.role is not Role.FIXED]
    size = min(MOST_AT_ONCE, math.ceil(len(free) / jobs)) or 1
    batches = [free[at : at + size] for at in range(0, len(free), size)]
    builds = [partial(_switched, program, syntax.source, how, own, deadline) for own in batches]
    builds += [partial(_alone, program, syntax.source, edit) for edit in fixed]
    pool = ThreadPoolExecutor(jobs)
    try:
        pending = [pool.submit(build) for build in builds]
        while wait(pending, timeout=0.2).not_done and time.monotonic() < deadline:
            tick()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    built: Variants = {}
    for future in pending:
        if future.done() and not future.cancelled():
            built |= future.result()
    return {edit: built[edit] for edit in edits if edit in built}


def _alone(program: Program, source: str, edit: Edit) -> Variants:
    with suppress(BanryeError):
        (edited := program.rewritten(edit.applied(source))).prepare()
        return {edit: Variant(edited, {})}
    return {}


def _switched(
    program: Program, source: str, how: Switch, edits: Sequence[Edit], deadline: float
) -> Variants:
    kept = switch.numbered(edits)
    for _ in range(MOST_ROUNDS):
        if not kept or time.monotonic() > deadline:
            break
        text = switch.with_edits(source, how, kept)
        try:
            (built := program.rewritten(text, how.flags)).prepare()
            return {edit: _choosing(built, number) for number, edit in kept.items()}
        except CompileError as error:
            refused = _refused(error.log, program.name, text, kept)
            if not refused:
                break
            kept = {number: edit for number, edit in kept.items() if number not in refused}
    return {}


def _refused(log: str, name: str, text: str, edits: Mapping[int, Edit]) -> set[int]:
    """GCC puts an error in a template or a macro where that is defined, and then names its use."""
    complaint = (
        rf"{re.escape(name)}:(\d+)(?:[:\d]* +(?:error|required from here|note: in expansion)|$)"
    )
    lines = set(map(int, re.findall(complaint, log, re.MULTILINE)))
    refused = set[int]().union(*(switch.blamed(text, line, edits) for line in lines))
    for function in re.findall(r"undefined reference to .(\w+)", log):
        refused |= {number for number, edit in edits.items() if function in edit.text}
    return refused


def _choosing(program: Program, number: int) -> Variant:
    return Variant(program, {CHOICE_FILE: str(number).encode()})


def _sending(program: Program, source: str) -> Variant:
    return Variant(program, {SOURCE_FILE: source.encode()})
