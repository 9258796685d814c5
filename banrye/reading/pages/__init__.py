"""Turns a saved page, Markdown or pasted text into a Page."""

from pathlib import Path

from banrye.errors import BanryeError
from banrye.text import MEGABYTE, read_text

from .page import Page
from .pieces import NoStatementError, PageError

__all__ = ["MAX_HTML_BYTES", "MAX_TEXT_BYTES", "SUFFIXES", "NoStatementError", "Page", "read_page"]

MAX_HTML_BYTES = 16 * MEGABYTE  # A page saved with its styles and pictures has a few.
MAX_TEXT_BYTES = MEGABYTE  # A long statement has a fiftieth of this.
SUFFIXES = (".html", ".htm", ".md", ".txt")


def read_page(path: Path, name: str | None = None) -> Page:
    """The one statement in a file. Errors call the file by `name`, or else by its path."""
    from .formats import from_html, from_plain

    name = name or str(path)
    try:
        match path.suffix.lower():
            case ".html" | ".htm":
                return from_html(read_text(path, MAX_HTML_BYTES))
            case ".md" | ".txt":
                return from_plain(read_text(path, MAX_TEXT_BYTES))
    except PageError as error:
        raise type(error)(f"cannot read a statement from {name}: {error}") from error
    raise BanryeError(
        f"cannot read a statement from {name}: its name must end in one of {', '.join(SUFFIXES)}"
    )
