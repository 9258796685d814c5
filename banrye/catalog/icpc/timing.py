"""A package's time limit: the one that it states, or one derived from its submissions."""

import math
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from ...errors import BanryeError
from ...problem.case import Case
from ...problem.limits import Limits, Timing
from ...problem.solver import Verdict
from ...programs.program import Program
from ...text import read_text
from .. import folders
from .config import Config, Official
from .submissions import Submission

LONGEST_SECONDS = 60  # A submission that needs longer for one case is taken to hang.
ASSUMED_SECONDS = 5  # If no submission can be timed.
LEAST_MARGIN = 1.5  # One program's runs differ by about this much on a shared machine.


class Stopwatch:
    def __init__(
        self, config: Config, examples: Sequence[Submission], cases: Sequence[Official]
    ) -> None:
        self._cases, self._stated = cases, _stated_seconds(config)
        limits = config.limits
        if config.legacy:
            multiplier, resolution = limits.get("time_multiplier", 5), 1
            self._examples = [example for example in examples if example.is_right]
        else:
            multipliers = folders.mapping(limits.get("time_multipliers"), "time_multipliers")
            multiplier, resolution = (
                multipliers.get("ac_to_time_limit", 2),
                limits.get("time_resolution", 1),
            )
            self._examples = [example for example in examples if example.is_never_slow]
        self._multiplier = max(LEAST_MARGIN, folders.positive(multiplier, "the time multiplier"))
        self._resolution = folders.positive(resolution, "time_resolution")
        self.least = self._stated or self._resolution
        self.timing = cache(self._timing)
        self._seconds = cache(self._measure)

    def _timing(self, code: str) -> Timing:
        if self._stated:
            return self._stated_timing(self._stated, code)
        slowest, name = self._slowest(self._examples)
        if not slowest:
            note = (
                f"No submission could be timed, so a time limit of {ASSUMED_SECONDS} s is assumed."
            )
            return Timing(ASSUMED_SECONDS, note)
        seconds = math.ceil(slowest * self._multiplier / self._resolution) * self._resolution
        how = f"{self._multiplier:g} times the {slowest:.2f} s that {name} takes here, rounded up"
        return Timing(seconds, f"The time limit is {seconds:g} s: {how}.")

    def _stated_timing(self, stated: float, code: str) -> Timing:
        """The limit was set on another machine, and for Python perhaps with PyPy."""
        peers = [example for example in self._examples if example.is_right and example.code == code]
        slowest, name = self._slowest(peers)
        if slowest * LEAST_MARGIN <= stated:
            return Timing(stated)
        seconds = slowest * LEAST_MARGIN
        why = f"since {name} takes {slowest:.1f} s here"
        return Timing(
            seconds, f"The time limit of {stated:g} s was raised to {seconds:.1f} s, {why}."
        )

    def _slowest(self, examples: Sequence[Submission]) -> tuple[float, str]:
        timed = ((self._seconds(self._examples.index(e)), e.name) for e in examples)
        return max(timed, default=(0, ""))

    def _measure(self, index: int) -> float:
        """The longest that a submission takes on any case, or 0 if it cannot be timed."""
        example, longest = self._examples[index], 0.0
        program = Program(example.path, Limits(memory=4096), example.options)
        with suppress(BanryeError):
            program.prepare()
            for official in self._cases:
                if isinstance(case := official.load(), Case):
                    start = time.monotonic()
                    outcome = program.run(
                        case.text, case.setup, fresh=True, seconds=LONGEST_SECONDS
                    )
                    if outcome.fault == Verdict.TIME_LIMIT:
                        return 0
                    longest = max(longest, time.monotonic() - start)
        return longest


def _stated_seconds(config: Config) -> float | None:
    """Kattis and DOMjudge each keep the limit in a file of their own."""
    seconds = config.limits.get("time_limit")
    if seconds is None and (kattis := config.folder / ".timelimit").is_file():
        seconds = read_text(kattis)
    if seconds is None and (domjudge := config.folder / "domjudge-problem.ini").is_file():
        match = re.search(
            r"""^timelimit\s*=\s*['"]?([^\s'"]+)""", read_text(domjudge), re.MULTILINE
        )
        seconds = match and match[1]
    return None if seconds is None else folders.positive(seconds, "time_limit")
