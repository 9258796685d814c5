"""Cases in the layouts that other tools read."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..errors import BanryeError
from ..files import write_whole, writing
from ..problem.compare import trimmed
from ..problem.layouts import OJ, PAIRS, Layout
from ..text import read_text


class Exported(NamedTuple):
    name: str
    input: str
    answer: str


def write_cases(folder: Path, cases: Iterable[Exported], layout: Layout = PAIRS) -> int:
    """Write each input with its answer, and count them. No file with other content is replaced.

    If a case cannot be written, the new files before it go too, since they would stand in the way
    of a second try with other inputs.
    """
    count, new = 0, list[Path]()
    for case in cases:
        try:
            new += _write_case(folder, case, layout.first + count, layout)
        except BanryeError:
            for path in reversed(new):
                path.unlink(missing_ok=True)
            raise
        count += 1
    return count


def _write_case(folder: Path, case: Exported, number: int, layout: Layout) -> list[Path]:
    answer = _as_oj_expects(case.answer) if layout == OJ else case.answer
    # The answer comes first, so that not even a kill leaves an input without one.
    parts = (layout.answer, answer), (layout.input, case.input)
    texts = {folder / x.format(name=case.name, number=number): text for x, text in parts if x}
    folder = next(iter(texts)).parent
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in texts.items():
            if path.exists() and _as_oj_expects(read_text(path)) != _as_oj_expects(text):
                raise BanryeError(f"{path} exists with other content: choose another --out")
        return write_whole({p: text.encode(errors="surrogateescape") for p, text in texts.items()})


def _as_oj_expects(output: str) -> str:
    """`oj test` compares exactly, so a stray space or no last line end would fail a solution."""
    return output and trimmed(output.removesuffix("\n")) + "\n"
