"""Cases in the layouts that other tools read."""

from pathlib import Path

from ..errors import BanryeError
from ..problem.compare import trimmed
from ..text import read_text

LAYOUTS = {"oj": ("test", ".out"), "icpc": ("", ".ans")}  # Subfolder, and the answer's ending.


def write_case(folder: Path, name: str, text: str, answer: str, layout: str = "icpc") -> None:
    """Write an input and its answer. A file with other content is never replaced."""
    subfolder, suffix = LAYOUTS[layout]
    folder /= subfolder
    if layout == "oj":
        answer = _as_oj_expects(answer)
    files = {folder / f"{name}.in": text, folder / f"{name}{suffix}": answer}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            if path.exists() and _as_oj_expects(read_text(path)) != _as_oj_expects(content):
                raise BanryeError(f"{path} exists with other content: choose another --out")
        for path, content in files.items():
            path.write_bytes(content.encode(errors="surrogateescape"))
    except OSError as error:
        raise BanryeError(f"cannot write to {folder}: {error.strerror}") from error


def _as_oj_expects(output: str) -> str:
    """`oj test` compares exactly, so a stray space or no last line end would fail a solution."""
    return output and trimmed(output.removesuffix("\n")) + "\n"
