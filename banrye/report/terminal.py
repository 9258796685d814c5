"""The two streams: results to standard output, and progress and errors to standard error."""

import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.live import Live
from rich.text import Text

from ..search.events import Building, Confirming, Editing, Event, Listener, Replaying, Searching
from .text import plain

REFRESH_SECONDS = 0.1


def show(lines: Iterable[Text], *, error: bool = False) -> None:
    console = Console(stderr=error, soft_wrap=True, highlight=False)
    for line in lines:
        if console.color_system and (line.spans or line.style):
            console.print(line)
        else:
            console.file.write(line.plain + "\n")
    console.file.flush()


def width(piped: int = 80) -> int:
    """The terminal's columns. `piped` stands in for them in a log, unless COLUMNS is set."""
    return shutil.get_terminal_size((piped, 0)).columns


def warn(message: object) -> None:
    show([plain(f"banrye: {message}")], error=True)


@contextmanager
def progress(subject: str) -> Iterator[Listener]:
    """One line that follows a hunt's events, on a terminal only. It uses no thread: hunts fork."""
    console = Console(stderr=True)
    if not console.file.isatty():
        yield lambda _: None
        return
    start, due, kind = time.monotonic(), 0.0, None

    def listen(event: Event) -> None:
        nonlocal due, kind
        now = time.monotonic()
        if now >= due or type(event) is not kind or isinstance(event, Building):
            due, kind = now + REFRESH_SECONDS, type(event)
            line = plain(f"{_describe(event)} ({now - start:.0f} s): {subject}", "cyan")
            line.truncate(console.width - 1, overflow="crop")
            live.update(line, refresh=True)

    options = {"redirect_stdout": False, "redirect_stderr": False, "auto_refresh": False}
    with Live(console=console, transient=True, **options) as live:  # type: ignore[arg-type]
        yield listen


def _describe(event: Event) -> str:
    if isinstance(event, Building):
        return f"building, {event.done} of {event.total} done"
    if isinstance(event, Searching):
        return f"searching, {event.cases:,} inputs tried"
    if isinstance(event, Confirming):
        return f"confirming {event.verdict}"
    if isinstance(event, Editing):
        return f"trying edits, {event.done:,} of {event.total:,}" if event.total else "making edits"
    if isinstance(event, Replaying):
        return f"trying the cases, {event.done:,} of {event.total:,} solutions done"
    return f"shrinking, down to {event.size:,} bytes"
