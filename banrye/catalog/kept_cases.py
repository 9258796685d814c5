"""Cases that a user has kept by hand: files, folders of .in files, or one file of many."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from attrs import evolve

from ..errors import InputError
from ..problem.case import Case
from ..problem.rules import Rules
from ..text import read_text, tidy

ANSWER_LINE = re.compile(r"^(?:answer|output|expected|정답|답)(?:[ \t]*:|\b)\s*", re.I | re.M)


def cases_in(paths: Sequence[Path], rules: Rules) -> Iterator[Case]:
    """Each is valid, and has the answer that was written for it. Raises InputError."""
    for path in paths:
        files = sorted(path.glob("*.in")) if os.path.isdir(path) else [path]
        if not files:
            raise InputError(f"{path} has no .in files")
        for file in files:
            yield from _in_file(file, rules, is_alone=[file] == list(paths))


def _in_file(path: Path, rules: Rules, *, is_alone: bool) -> Iterator[Case]:
    text = read_text(path)
    try:
        whole = rules.admit(text)
    except InputError as error:
        blocks = re.split(r"\n\n+", tidy(text).strip("\n"))
        if len(blocks) == 1 and not ANSWER_LINE.search(text):
            raise error if is_alone else InputError(f"{path}: {error}") from None
        for number, block in enumerate(blocks, 1):
            yield _in_block(block, f"case {number} of {path}", rules)
        return
    answers = (path.with_suffix(x) for x in (".ans", ".out") if path.suffix == ".in")
    written = None if is_alone else next(map(read_text, filter(os.path.isfile, answers)), None)
    yield evolve(whole, name=str(path), answer=written)


def _in_block(block: str, name: str, rules: Rules) -> Case:
    text, *answer = ANSWER_LINE.split(block, maxsplit=1)
    try:
        return evolve(rules.admit(text), name=name, answer=answer[0] if answer else None)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
