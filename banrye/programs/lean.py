"""Halves the build of a program that includes <bits/stdc++.h>, by leaving out what it never names.

If the program needs more, that build fails, and the next one has the real header.
"""

import re

from .session import SUPPORT

# Nothing may come first, since a macro or a pragma there changes what the headers mean.
STARTS_WITH_EVERYTHING = re.compile(r"\s*#\s*include\s*<bits/stdc\+\+\.h>")
# The headers that support/lean lacks, by the names that call for them.
OCCASIONAL = {
    "bitset": r"bitset",
    "chrono": r"chrono",
    "complex": r"complex",
    "fstream": r"[io]?fstream",
    "functional": r"function|bind|c?ref|hash|invoke",
    "iomanip": r"setprecision|setw|setfill|setbase",
    "iterator": r"[io]stream_iterator",
    "list": r"list",
    "memory": r"(unique|shared)_ptr|make_(unique|shared)",
    "optional": r"optional",
    "random": r"mt19937\w*|random_device|\w+_distribution|default_random_engine",
    "sstream": r"[io]?stringstream",
    "unordered_map": r"unordered_(multi)?map",
    "unordered_set": r"unordered_(multi)?set",
}
RARE = re.compile(r"\b(regex|valarray|thread|variant|views|span|format|numbers\s*::)\b")


def flags(code: str) -> tuple[str, ...]:
    """No flags, if it is not worth a try. `code` is the source without comments and literals."""
    if not STARTS_WITH_EVERYTHING.match(code) or RARE.search(code):
        return ()
    named = (header for header, names in OCCASIONAL.items() if re.search(rf"\b({names})\b", code))
    return (f"-I{SUPPORT / 'lean'}", *(word for header in named for word in ("-include", header)))
