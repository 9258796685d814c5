"""A package's tests, each of which is a file or the output of a generator's command."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from attrs import evolve, frozen

from ..errors import BanryeError
from ..problem.case import Case
from ..problem.rules import Rules
from ..problem.skip import Skip
from ..text import excerpt, read_text
from .tools import Generator


@frozen
class Test:
    name: str
    input: Path
    answer: Path | None = None
    generator: Generator | None = None  # It makes the input, where the package lacks that file.


def cases(tests: Sequence[Test], rules: Rules) -> Iterator[Case | Skip]:
    for test in tests:
        try:
            case = _case(test, rules)
        except BanryeError as error:
            case = Skip(excerpt(str(error), 300))
        if isinstance(case, Skip):
            yield Skip(f"The package's test {test.name} was left out: {case}", counted=False)
        else:
            yield evolve(case, name=test.name)


def _case(test: Test, rules: Rules) -> Case | Skip:
    if test.generator and not test.input.is_file():
        return test.generator.make(rules, *test.generator.arguments)
    answer = read_text(test.answer) if test.answer and test.answer.is_file() else None
    return Case(read_text(test.input), answer=answer)
