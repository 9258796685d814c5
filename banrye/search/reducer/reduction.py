"""A value, a predicate and an ordering."""

import re
import time
from collections import Counter
from collections.abc import Callable
from functools import lru_cache

NUMBER = re.compile(r"-?\d+(\.\d+)?", re.ASCII)
LEAST_PATIENCE, PATIENCE_BYTES = 6, 60_000
FEW_CELLS = 8  # So few have no background: `1 777` is plainer than `777 777`.
CHUNKS_PER_EFFORT = 2
REBUILD_SIZE = 50  # A sweep over more items than this stops once half are gone.


class OutOfTime(BaseException):
    """Not an Exception, so that it passes through Hypothesis and through a problem's own code."""


@lru_cache(maxsize=8)
def size(text: str) -> tuple[int, int, float, int, str]:
    """Fewer cells, then fewer that differ from the background, then lower values.

    A cell is a number or a letter. The background is the commonest cell after the first line.
    """
    head, _, body = text.partition("\n")
    first, rest = _cells(head), _cells(body)
    odd = rest.total() - max(rest.values()) if rest.total() > FEW_CELLS else 0
    cells = first + rest
    weight = sum(n * (abs(float(c)) if c[-1] in "0123456789" else ord(c)) for c, n in cells.items())
    return cells.total(), odd, weight, len(text), text


def _cells(text: str) -> Counter[str]:
    cells = Counter(text.split())
    for token in [token for token in cells if not NUMBER.fullmatch(token)]:
        for _ in range(cells.pop(token)):
            cells.update(token)
    return cells


class Reduction:
    """`best` is always valid and failing, and never grows."""

    def __init__(
        self,
        text: str,
        valid: Callable[[str], bool],
        fails: Callable[[str], bool],
        deadline: float = float("inf"),
    ) -> None:
        self.best, self._size = text, size(text)
        self.effort, self.gave_way = 0, False
        self._is_valid, self._fails, self._deadline = valid, fails, deadline
        self._valid = {hash(text): True}
        self._failing = {hash(text): True}

    def tired(self, misses: int) -> bool:
        """Whether a pass should give way. A long text costs more to try, so it gets fewer tries."""
        patience = min(self.effort, max(LEAST_PATIENCE, PATIENCE_BYTES // (len(self.best) + 1)))
        self.gave_way |= misses > patience == self.effort
        return misses > patience

    def valid(self, text: str) -> bool:
        self._check_time()
        if hash(text) not in self._valid:
            self._valid[hash(text)] = self._is_valid(text)
        return self._valid[hash(text)]

    def offer(self, text: str) -> bool:
        """Whether the text is valid and fails. If it is also smaller, it becomes the best."""
        if not self.valid(text):
            return False
        if hash(text) not in self._failing:
            self._failing[hash(text)] = self._fails(text)
        if self._failing[hash(text)] and size(text) < self._size:
            self.best, self._size = text, size(text)
        return self._failing[hash(text)]

    def attempt(self, text: str) -> bool:
        """Whether the text became the best. The cheapest test comes first."""
        self._check_time()
        if not (self._valid.get(hash(text), True) and self._failing.get(hash(text), True)):
            return False
        return size(text) < self._size and self.offer(text)

    def sweep(self, count: int, build: Callable[[list[int]], str], finest: int = 1) -> bool:
        """Drop as many of `count` items as possible, in ever smaller chunks.

        `build` makes a text from the indexes that are kept. Says whether any was dropped.
        """
        kept, chunk = list(range(count)), count
        while chunk:
            end, misses = len(kept), 0
            while end > 0 and not self.tired(misses):
                trial = kept[: max(0, end - chunk)] + kept[end:]
                if self.attempt(build(trial)):
                    kept, misses = trial, 0
                    if count > REBUILD_SIZE and 2 * len(kept) <= count:
                        return True  # Starting again from the smaller text is quicker.
                else:
                    misses += 1
                end -= chunk
            if chunk > 1 and len(kept) > CHUNKS_PER_EFFORT * self.effort * chunk:
                self.gave_way = True  # Finer chunks wait until the other passes have had a turn.
                break
            chunk = min((chunk + 1) // 2, (len(kept) + 1) // 2) if chunk > max(1, finest) else 0
        return len(kept) < count

    def plausible(self, count: int, build: Callable[[list[int]], str]) -> bool:
        """Whether dropping items this way ever gives a valid text, as far as a few tries tell."""
        every = list(range(count))
        trials = [every[:-1], every[1:]]
        if count > 3:
            trials += [every[: count // 4 * 2], every[:-2]]
        return any(self.valid(build(trial)) for trial in trials)

    def cut(self, count: int, build: Callable[[list[int]], str]) -> bool:
        """Sweep, if the guess about the format that `build` makes is plausible."""
        return count > 0 and self.plausible(count, build) and self.sweep(count, build)

    def _check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise OutOfTime
