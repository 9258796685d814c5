"""The command line. Commands import their work only when they run, so that it starts quickly."""

import io
import os
import signal
import sys
from contextlib import suppress
from typing import NoReturn

from ..problem.errors import BanryeError

__all__ = ["main"]


def main() -> NoReturn:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    for name in "SIGTERM", "SIGHUP":
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Unused, and slow to start.
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Run one command, and give its exit status."""
    from .app import app

    try:
        app(arguments, prog_name="banrye")
    except SystemExit as stop:
        return int(stop.code or 0)
    except (BanryeError, OSError) as error:
        from ..report.terminal import warn

        with suppress(OSError):
            warn(error)
        return 2
    return 0
