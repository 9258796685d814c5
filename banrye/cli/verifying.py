"""`verify`: a table for each problem, then whatever went wrong."""

import shlex
from argparse import Namespace
from collections.abc import Iterator

from attrs import evolve
from rich.text import Text

from ..catalog.builtin import LISTINGS
from ..catalog.overrides import Overrides
from ..errors import BanryeError
from ..problem.origins import ONLY_VALIDATED
from ..programs.scratch import workspace
from ..regressions.corpus import Corpus
from ..report import finding, jsonlines, terminal, text, words
from ..search.events import Result, Stop
from ..search.saving import saved
from ..search.verify import Check, verify
from ..text import counted
from .arguments import DEFAULT_CORPUS
from .hunting import settings
from .subjects import overrides, problem_alone

SHRINK_SECONDS = 3


def verify_all(args: Namespace) -> int:
    status, chosen = 0, settings(args, shrink_budget=SHRINK_SECONDS)
    is_loose = overrides(args) != Overrides(reference=[], generator=[])
    for spec in args.problems or ([None] if is_loose else LISTINGS):
        checks: list[Check] = []
        try:
            with workspace(), terminal.progress(spec or "verify") as listen:
                task = problem_alone(args, spec)
                for check in verify(task, chosen, listen):
                    if check.result.stop == Stop.INTERRUPTED:
                        raise KeyboardInterrupt
                    checks.append(check)
        except BanryeError as error:
            terminal.warn(error)
            status = 2
            continue
        failed = [check.result for check in checks if not (check.holds or check.skipped)]
        status = max([status, *(2 if result.error else 1 for result in failed)])
        if all(check.skipped for check in checks):
            terminal.warn(f"no solution of {spec or task.name} can be run here")
            status = 2
        if not args.no_save:
            checks = [_kept(check, Corpus(args.corpus)) for check in checks]
        if args.json:
            print(*(jsonlines.line(check.result) for check in checks), sep="\n", flush=True)
            continue
        head = (task.name, "should be", "verdict", "cases", "")
        notes = [
            note
            for check in checks
            if check.holds and not check.known_wrong
            for note in check.result.notes
        ]
        terminal.show(text.table(head, list(map(_row, checks))))
        terminal.show([*text.notes(list(dict.fromkeys(notes))), Text()])
        for result in failed:
            terminal.show([*finding.result(result), Text()])
        if survivors := [check.result for check in checks if check.survives]:
            terminal.show([*map(text.plain, _survival(survivors, str(spec), args)), Text()])
    return status


def _kept(check: Check, corpus: Corpus) -> Check:
    return evolve(check, result=saved(check.result, corpus)) if check.survives else check


def _survival(survivors: list[Result], spec: str, args: Namespace) -> Iterator[str]:
    tests = counted(survivors[0].stored, "test")
    for one in survivors:
        fate = f"A new input gives {one.verdict}." if one.failure else "No new input defeats it."
        yield f"{one.solution} passes the package's {tests}. {fate}"
    if not (finds := [one.failure for one in survivors if one.saved and one.failure]):
        return
    command = ["banrye", "corpus", "export", spec, "--minimal", "--format", "package"]
    command += ["--corpus", str(args.corpus)] if args.corpus != DEFAULT_CORPUS else []
    condition = ""
    if any(find.doubt == ONLY_VALIDATED for find in finds):
        condition = ", if your validator has every rule of the statement"
        command.append("--trust")
    yield f"This writes the tests to add{condition}:"
    yield f"  {shlex.join([*command, '--out', 'new-tests'])}"


def _row(check: Check) -> list[str | Text]:
    result = check.result
    state = "ok" if check.holds else "NOT CAUGHT" if result.verdict == "pass" else "FAILED"
    if check.holds and check.survives:
        state = "SURVIVES YOUR TESTS"
    return [
        result.solution,
        {True: "wrong", False: "right", None: "-"}[check.known_wrong],
        "-" if check.skipped else words.label(result),
        f"{result.cases:,}",
        f"skipped: {result.error}" if check.skipped else text.verdict(state),
    ]
