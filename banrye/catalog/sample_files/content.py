"""What a file or folder of samples holds, whichever tool saved it."""

from collections.abc import Iterable
from pathlib import Path

from attrs import frozen

from ...problem.case import Case
from ...text import counted, unix


@frozen(kw_only=True)
class SampleFiles:
    """The samples of one folder or file, with what it says of their problem."""

    place: Path
    cases: tuple[Case, ...]
    title: str = ""
    url: str = ""  # The problem's page, or else the home page of the judge that the tool serves.
    seconds: float | None = None
    megabytes: float | None = None
    interactive: bool = False
    checker: Path | None = None  # CPH's custom checker, which may not exist.
    input_file: str | None = None  # Where the judge wants files and not the standard streams.
    output_file: str | None = None
    notes: tuple[str, ...] = ()


def sample(name: str, text: str, answer: str | None) -> Case:
    """A sample as it was saved, but for its line ends and byte order mark."""
    return Case(_plain(text), name=name, answer=answer and _plain(answer))


def _plain(text: str) -> str:
    return unix(text).lstrip("\ufeff")


def without_placeholders(place: Path, cases: Iterable[Case]) -> SampleFiles:
    """Editors save a blank test to fill in, and a blank answer where their user gave none."""
    kept, unanswered = [], []
    for case in cases:
        if case.answer and case.answer.strip():
            kept.append(case)
        elif case.text.strip():
            kept.append(Case(case.text, name=case.name))
            if case.answer is not None:
                unanswered.append(case.name)
    notes = []
    if unanswered:
        first, *rest = unanswered
        more = f" (and of {counted(len(rest), 'other')})" if rest else ""
        notes.append(f"The answer of the sample {first}{more} is empty, so it was set aside.")
    return SampleFiles(place=place, cases=tuple(kept), notes=tuple(notes))
