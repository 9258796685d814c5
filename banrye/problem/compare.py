"""Whether an output is right, by the rules that judges use."""

import math
import re
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext
from typing import Protocol

from attrs import frozen

from .case import Case

NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
ANY_ORDER = "any-order"  # This one is for the results of functions: see values.py.
RULES = ("tokens", "baekjoon", "icpc", "exact", "codeforces", "usaco", ANY_ORDER)
YES_OR_NO = re.compile(r"(?<!\S)(yes|no)(?!\S)", re.IGNORECASE)
SPARE_SPACE = re.compile(r"[ \t]$|\n\n\Z", re.MULTILINE)


@frozen
class Mismatch:
    reason: str = ""  # In a checker's own words, if it gave any.
    doubt: str | None = None


class Comparison(Protocol):
    @property
    def is_checker(self) -> bool:
        """Whether outputs that are unlike the expected one can be right."""

    def prepare(self) -> None:
        """Build whatever it needs, or raise BanryeError."""

    def mismatch(
        self, case: Case, expected: str, actual: str, *, fresh: bool = True
    ) -> Mismatch | None:
        """Unless `fresh`, a checker may run warm, and its word then needs confirming."""


@frozen
class Rule:
    """One of RULES. With a tolerance, numbers may differ by it, and spacing is free."""

    name: str | None = None  # Where nobody has chosen one, the words must be the same.
    tolerance: float | None = None
    doubt: str | None = None  # Why the judge may take an output that it refuses.
    is_checker = False

    def prepare(self) -> None:
        """A rule needs no building."""

    def mismatch(
        self, case: Case, expected: str, actual: str, *, fresh: bool = True
    ) -> Mismatch | None:
        return (
            None
            if expected == actual or self._same(expected, actual)
            else Mismatch(doubt=self.doubt)
        )

    def warning(self, expected: str, actual: str) -> str | None:
        """On the spacing of an output that has passed, where the judge may be stricter."""
        if self.name == "usaco" and SPARE_SPACE.search(actual):
            return (
                "It prints a space at the end of a line, or a blank line at the end. That was not "
                "counted, but USACO is reported to reject such spacing."
            )
        if self != Rule() or expected == actual:
            return None
        if same_for_baekjoon(trimmed(expected), trimmed(actual)):
            return None
        return (
            "Its spacing differs from the reference's, which was not counted. "
            "Baekjoon would count it: see --compare."
        )

    def _same(self, expected: str, actual: str) -> bool:
        if self.name == "icpc":
            return same_for_icpc(expected, actual, self.tolerance, self.tolerance)
        if self.name == "codeforces":
            expected, actual = (
                YES_OR_NO.sub(lambda m: m[0].lower(), t) for t in (expected, actual)
            )
        if self.name in ("baekjoon", "exact") and not self.tolerance:
            return self.name == "baekjoon" and same_for_baekjoon(expected, actual)
        return same_tokens(expected.split(), actual.split(), self.tolerance, self.tolerance)


@frozen
class AnyAnswer:
    """Stands where several answers are right and no checker is at hand.

    It refuses only what no right answer could be: a YES against a NO, or an answer where there is
    none. Later lines may belong to the answer itself, so the first line decides.
    """

    statement: str  # Its words that allow several answers.
    refusals: tuple[str, ...] = ()  # The lines that say that there is no answer, such as -1.
    is_checker = True

    @property
    def note(self) -> str:
        verdicts = " or ".join(self.refusals) or "NO"
        return (
            f"Several answers may be right (“{self.statement}”), so outputs were not compared: "
            f"only a crash, a broken limit or a wrong {verdicts} counts. To judge the rest, give "
            "--checker. If only one answer is right, add --compare tokens."
        )

    def prepare(self) -> None:
        """There is nothing to build."""

    def mismatch(
        self, case: Case, expected: str, actual: str, *, fresh: bool = True
    ) -> Mismatch | None:
        first = {text.strip().partition("\n")[0].strip().lower() for text in (expected, actual)}
        refused = first & {refusal.lower() for refusal in self.refusals}
        return Mismatch() if first == {"yes", "no"} or 0 < len(refused) < len(first) else None


def same_for_baekjoon(expected: str, actual: str) -> bool:
    """Line ends may stand for spaces, or lines may end with one space, but not both."""
    ours, theirs = expected.rstrip("\n\r\t "), actual.rstrip("\n\r\t ")
    if ours.replace("\n", " ") == theirs.replace("\n", " "):
        return True
    return ours.replace(" \n", "\n") == theirs.replace(" \n", "\n")


def same_for_icpc(
    expected: str,
    actual: str,
    absolute: float | None = None,
    relative: float | None = None,
    *,
    case_sensitive: bool = False,
    space_sensitive: bool = False,
) -> bool:
    """The default output validator. It works on bytes, so only ASCII has spaces and capitals."""
    outputs = [text.encode(errors="surrogateescape") for text in (expected, actual)]
    if not case_sensitive:
        outputs = [output.lower() for output in outputs]
    if space_sensitive and re.sub(rb"\S+", b"x", outputs[0]) != re.sub(rb"\S+", b"x", outputs[1]):
        return False
    ours, theirs = ([word.decode("latin-1") for word in output.split()] for output in outputs)
    return same_tokens(ours, theirs, absolute, relative)


def same_tokens(
    expected: list[str], actual: list[str], absolute: float | None, relative: float | None
) -> bool:
    """Numbers are compared by value if there is a tolerance, even one of 0."""
    if expected == actual or len(expected) != len(actual) or (absolute, relative) == (None, None):
        return expected == actual
    return all(
        ours == theirs or _close(ours, theirs, absolute or 0, relative or 0)
        for ours, theirs in zip(expected, actual, strict=True)
    )


def _close(expected: str, actual: str, absolute: float, relative: float) -> bool:
    if not (NUMBER.fullmatch(expected) and NUMBER.fullmatch(actual)):
        return False
    right, given = float(expected), float(actual)
    if math.isinf(right):
        return _close_beyond_floats(expected, actual, absolute, relative)
    room = max(absolute, relative * abs(right))
    # Rounding to binary must not push a difference of exactly the tolerance over it.
    return abs(right - given) <= (room and room + 2 * math.ulp(right))


def _close_beyond_floats(expected: str, actual: str, absolute: float, relative: float) -> bool:
    with localcontext(Context(Emax=MAX_EMAX, Emin=MIN_EMIN, traps=[])):
        right, given = Decimal(expected), Decimal(actual)
        return abs(right - given) <= max(Decimal(absolute), Decimal(relative) * abs(right))


def trimmed(output: str) -> str:
    """With no space at the end of any line."""
    return "\n".join(line.rstrip(" \t\r") for line in output.split("\n"))
