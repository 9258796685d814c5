"""The two short cuts for C and C++. Neither changes the program that is built."""

import re
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from ..errors import BanryeError
from . import compilers
from .adapt import Draft, code_only
from .cache import cached
from .languages import Language
from .session import SUPPORT

EVERYTHING = "bits/stdc++.h"
# With this flag, a build only screens edits. It is the lowest level that the header fits.
HASTY = "-Og"
# Nothing may come first, since a macro or a pragma there changes what the headers mean.
STARTS_WITH_EVERYTHING = re.compile(r"\s*#\s*include\s*<bits/stdc\+\+\.h>")
# A program that takes over its own start would never reach the fork server.
OWN_START = re.compile(r"\b(__libc_start_main|_start\s*\()")
# The sanitizers keep state that a bare fork would upset, and a static program loads no library.
UNFORKABLE_FLAGS = re.compile("sanitize|-static|-nostd|-m32")

_filling = threading.Lock()  # The first builds all need the same thing at the same moment.


def precompiled(language: Language, draft: Draft) -> tuple[str, ...]:
    """Flags that lead the language's first command to a precompiled <bits/stdc++.h>, if it helps.

    It is the compiler's own header. GCC reads that anew if a flag or a macro would change it.
    """
    compiler, standard, *_ = language.builds[0].split()
    has_it = EVERYTHING in draft.flags or STARTS_WITH_EVERYTHING.match(code_only(draft.source))
    if compiler != "g++" or not has_it:
        return ()
    template = f"g++ {standard} -O2 -pthread -idirafter {{support}}/fallback -x c++-header"
    template += " {file} -o bits/stdc++.h.gch"
    files = {
        # It has the program's name, which the compiler's messages will then give.
        language.file: "#include <bits/stdc++.h>\n",
        # GCC turns to this where it does not take the precompiled one.
        "bits/stdc++.h": "#include_next <bits/stdc++.h>\n",
    }
    folder = _made(language, template, files)
    return ("-isystem", str(folder)) if folder else ()


def precompiled_first(language: Language, draft: Draft) -> tuple[str, ...]:
    """Flags that put the header before all else. That may change a program, and so only screens."""
    if EVERYTHING not in draft.source:
        return ()
    header = precompiled(language, evolve(draft, flags=(EVERYTHING,)))
    return header and (*header, "-include", EVERYTHING)


def fork_server(language: Language, source: str, flags: Sequence[str]) -> Path | None:
    """The library that runs the program warm, if it can be run so."""
    if sys.platform != "linux" or OWN_START.search(source):
        return None
    if UNFORKABLE_FLAGS.search(" ".join(flags)):
        return None
    compiler = language.builds[0].split()[0]
    template = f"{compiler} -x c -O1 -shared -fPIC fork_server.c -o fork_server.so"
    template += " -Wl,--as-needed -ldl"
    folder = _made(language, template, {"fork_server.c": (SUPPORT / "fork_server.c").read_text()})
    return folder and folder / "fork_server.so"


def _made(language: Language, template: str, files: dict[str, str]) -> Path | None:
    """The cached folder in which the command has run. A short cut that fails is done without."""

    def fill(folder: Path) -> None:
        for name, text in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text)
        succeeded, log = compilers.run_tool(compilers.command(language, template), "", folder)
        if not succeeded:
            raise BanryeError(log)

    with _filling, suppress(BanryeError, OSError):
        return cached((compilers.identity(language, template), template, files), fill)
    return None
