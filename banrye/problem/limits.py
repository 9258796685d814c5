"""The time, memory and output that a judge allows."""

from collections.abc import Callable

from attrs import frozen

ALLOWANCES = ("baekjoon", "none")


@frozen
class Timing:
    """A time limit that was worked out on this machine, and a sentence that says how."""

    seconds: float
    note: str | None = None


@frozen
class Limits:
    seconds: float = 2
    memory: float = 256  # Megabytes, resident.
    output: float = 32  # Megabytes.
    allowance: str = "baekjoon"  # Whose extra time and memory the slower languages get.
    native_memory: float = 0  # What C, C++ and Rust get at the least.
    # Where this is given, `seconds` is only the least that the limit can be. The true limit for a
    # language takes long to measure, so it is asked for only when a run goes past the least.
    timing: Callable[[str], Timing] | None = None
