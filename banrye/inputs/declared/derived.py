"""The inputs of a problem that has only a `read` function."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from banrye.strategies import dice as rolls

from ...errors import InputError, ProblemError
from .inventor import Inventor
from .reader import Reader, run_read

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

T = TypeVar("T")
Dice = rolls.Dice

MAX_DROPS = 5_000  # In a row, before the declaration is called impossible.


class Derived:
    """The default inputs of a problem."""

    def __init__(self, read: Callable[[Reader], Any]) -> None:
        self._read = read
        self._is_size: dict[str, bool] = {}

    def strategy(self) -> "SearchStrategy[str]":
        from hypothesis import reject

        def recipe(dice: Dice) -> str:
            try:
                return run_read(self._read, Inventor(dice, self.is_size))[1]
            except InputError:
                reject()

        return rolls.strategy(recipe)

    def generate(self, rng: Random) -> str:
        dice = Dice.seeded(rng)
        for _ in range(MAX_DROPS):
            try:
                return run_read(self._read, Inventor(dice, self.is_size))[1]
            except InputError as error:
                reason = error
        raise ProblemError(
            f"no valid input came of {MAX_DROPS:,} tries ({reason}). "
            "State the rule with bounds, or give the problem a strategy."
        )

    def is_size(self, name: str) -> bool:
        """Whether raising this integer makes the input longer. In doubt, it is taken to."""
        if name not in self._is_size:
            pairs = [[self._length(name, rise, seed) for rise in (1, 6)] for seed in range(12)]
            grew = [short < long for short, long in pairs if short and long]
            self._is_size[name] = any(grew) or not grew
        return self._is_size[name]

    def _length(self, name: str, rise: int, seed: int) -> int:
        probe = _Probe(name, rise, seed)
        try:
            run_read(self._read, probe)
        except InputError:
            return 0
        return probe.cells


class _Probe(Inventor):
    """Keeps every size a little above its lower bound, and one integer where it is told."""

    _most = 20_000

    def __init__(self, name: str, rise: int, seed: int) -> None:
        super().__init__(Dice.seeded(Random(seed)), lambda _: True)
        self._name, self._rise = name, rise
        self._steps = Random(seed)

    def _size(self, name: str, low: int, high: int) -> int:
        self._spend(1)
        return min(high, low + (self._rise if name == self._name else self._steps.randint(0, 4)))

    def choice(self, name: str, options: Sequence[T]) -> T:
        self._spend(1)
        return self._steps.choice(options)
