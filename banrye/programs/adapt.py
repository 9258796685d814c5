"""Edits that make a copy of a source file run as its author meant. No edit moves a line."""

import re
from collections.abc import Callable, Iterable

Edit = tuple[int, int, str]  # Start, end, replacement.

_NOT_CODE = re.compile(
    r'//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n]){1,6}\'', re.DOTALL
)
_C_NAMES = re.compile(
    r"(?<![\w<.])(?:std\s*::\s*)?(fopen|freopen|[io]?fstream"
    r"|(?:[fs]?scanf|fopen|freopen|gets|printf)_s|__int64)\b"
)
_C_LOCAL_HEADERS = re.compile(
    r'^[ \t]*#[ \t]*include[ \t]*[<"](stdafx|pch|conio|windows)\.h[>"]',
    re.MULTILINE | re.IGNORECASE,
)
_CPP = re.compile(r"#\s*include\s*<(bits/.*|\w+)>|using\s+namespace\b")
_JAVA_OPENERS = {
    "input": r"new\s+[\w.]*(?:FileInputStream|FileReader)"
    r"|Files\s*\.\s*(?:newBufferedReader|newInputStream|read\w+|lines)",
    "scanned": r"new\s+[\w.]*Scanner",
    "output": r"new\s+[\w.]*(?:FileOutputStream|FileWriter|PrintStream|PrintWriter)"
    r"|Files\s*\.\s*(?:newBufferedWriter|newOutputStream|write\w*)",
}


def code_only(source: str) -> str:
    """The source with its comments and literals blanked, at the same offsets."""
    return _NOT_CODE.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), source)


def looks_like_cpp(source: str) -> bool:
    return bool(_CPP.search(code_only(source)))


def c_family(source: str, redirect: bool) -> str:
    """Route file calls and Visual Studio's names through banrye_compat.h."""
    code = code_only(source)
    names = [
        match
        for match in _C_NAMES.finditer(code)
        if (redirect or match[1].endswith("_s")) and not _defines(code, match[1])
        if not code[: match.start()].rstrip().endswith("using")
    ]
    edits = [(*match.span(), f"banrye_{match[1]}") for match in names]
    edits += [(*m.span(1), "int") for m in re.finditer(r"\b(void)\s+main\s*\(", code)]
    header = "#define BANRYE_STREAMS\n" * any("stream" in match[1] for match in names)
    header += '#include "banrye_compat.h"\n' * bool(names)
    return header + "#line 1\n" + _C_LOCAL_HEADERS.sub("", _edited(source, edits))


def _defines(code: str, name: str) -> bool:
    return bool(re.search(rf"#\s*define\s+{name}\b", code))


def java(source: str, redirect: bool) -> str:
    """Free the file's name from its public class, and route exits and files through Redirect."""
    code = code_only(source)
    edits = [
        (*match.span(), "@banrye.Redirect.Public")
        for match in re.finditer(r"\bpublic\b", code)
        if code.count("{", 0, match.start()) == code.count("}", 0, match.start())
    ]
    exits = re.finditer(r"\b(?:java\.lang\.)?(?:System|Runtime\.getRuntime\(\))(?=\.exit\b)", code)
    edits += [(*match.span(), "banrye.Redirect") for match in exits]
    for method, opener in _JAVA_OPENERS.items() if redirect else ():
        for match in re.finditer(rf"\b(?:{opener})\s*\(", code):
            start, end = match.end(), _argument_end(code, match.end())
            if source[start:end].strip() not in ("", "System.in", "System.out", "System.err"):
                edits += [(start, start, f"banrye.Redirect.{method}("), (end, end, ")")]
    return _edited(source, edits)


def _argument_end(code: str, start: int) -> int:
    depth = 0
    for index in range(start, len(code)):
        if not depth and code[index] in ",)":
            return index
        depth += (code[index] in "([{") - (code[index] in ")]}")
    return start


def literal_paths(openers: str) -> Callable[[str, bool], str]:
    """For languages with no run-time hook: point the paths in these calls at the case."""
    pattern = re.compile(rf'(\b(?:{openers})\s*\(\s*)"(?!/dev/)[^"\n]*"')
    return lambda source, redirect: pattern.sub(r'\1"../case"', source) if redirect else source


def _edited(source: str, edits: Iterable[Edit]) -> str:
    for start, end, replacement in sorted(edits, reverse=True):
        source = source[:start] + replacement + source[end:]
    return source
