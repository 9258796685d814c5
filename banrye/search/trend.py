"""Sees from a program's last runs that a longer input will take it too long."""

import math

NOTICEABLE = 0.015  # Seconds above the start-up. Less is noise, as is less than the start-up.
LEAST_SECONDS = 0.0005
LEAST_STEP = 2  # Times the length. Inputs that are closer than this show no growth.
STEEP = 1.4  # A power of the length. Sorting and cache misses stay below it.


class Trend:
    def __init__(self) -> None:
        self._runs: list[tuple[int, float]] = []  # The last two lengths, with their seconds.
        self._start_up = math.inf

    def add(self, length: int, seconds: float) -> None:
        self._runs = [*self._runs[-1:], (length, seconds)]
        self._start_up = min(self._start_up, seconds)

    def feared(self, length: int) -> float:
        """The seconds for this length if the time grows steeply towards it, and else 0."""
        if len(self._runs) < 2:
            return 0
        (short, before), (long, after) = ((n, s - self._start_up) for n, s in self._runs)
        noise = max(NOTICEABLE, self._start_up)
        if after < noise or long < LEAST_STEP * short or length < LEAST_STEP * long:
            return 0
        before = max(before, self._start_up / 4, LEAST_SECONDS)
        power = math.log(after / before) / math.log(long / short)
        feared: float = after * (length / long) ** min(2, power)
        return feared if power >= STEEP else 0
